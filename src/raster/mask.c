#include "raster/mask.h"

/* Each run costs a kernel its set-up again. For fewer solid cells than this, that is more than
 * blending them with their partial neighbours costs. */
#define MIN_SOLID_CELLS 6

cg_mask_t *
cg_mask_create (cg_rect_t area, int grid_x, int grid_y)
{
    int x = cg_grid_floor (area.x0, grid_x, CG_CELL_WIDTH);
    int y = cg_grid_floor (area.y0, grid_y, CG_CELL_HEIGHT);
    int columns = (area.x1 - x + CG_CELL_WIDTH - 1) / CG_CELL_WIDTH;
    int rows = (area.y1 - y + CG_CELL_HEIGHT - 1) / CG_CELL_HEIGHT;
    size_t size = (size_t) columns * rows * sizeof (cg_cell_t);

    /* glibc's calloc goes past its cache of small blocks. */
    cg_mask_t *mask = g_try_malloc (sizeof *mask + size);
    if (mask) {
        *mask = (cg_mask_t){ .x = x, .y = y, .columns = columns, .rows = rows };
        memset (mask->cells, 0, size);
    }
    return mask;
}

void
cg_mask_destroy (cg_mask_t *mask)
{
    if (mask)
        cg_array_clear (&mask->partial_rows);
    g_free (mask);
}

void
cg_mask_make_solid (cg_mask_t *mask)
{
    for (size_t i = 0; i < (size_t) mask->columns * mask->rows; i++)
        if (mask->cells[i].solid | mask->cells[i].partial)
            mask->cells[i] = (cg_cell_t){ .solid = CG_ALL_ROWS };
}

void
cg_mask_write_levels (const cg_mask_t *mask, cg_rect_t area, uint8_t *levels, ptrdiff_t stride)
{
    for (int top = mask->y; top < area.y1; top += CG_CELL_HEIGHT)
        for (int left = mask->x; left < area.x1; left += CG_CELL_WIDTH) {
            const cg_cell_t *cell = cg_mask_cell_at (mask, left, top);
            const int x = MAX (left, area.x0), n = MIN (left + CG_CELL_WIDTH, area.x1) - x;
            guint index = cell->first_row;
            for (uint32_t rows = cell->solid | cell->partial; rows; rows &= rows - 1) {
                const int row = __builtin_ctz (rows), y = top + row;
                const bool is_partial = cell->partial >> row & 1;
                index += is_partial;
                if (y < area.y0 || y >= area.y1)
                    continue;
                uint8_t *to = levels + (y - area.y0) * stride + (x - area.x0);
                if (is_partial)
                    memcpy (to,
                            g_array_index (&mask->partial_rows, cg_cell_row_t, index - 1).levels +
                                (x - left),
                            n);
                else
                    memset (to, 255, n);
            }
        }
}

static int
count_solid (const cg_cell_t *cell, const cg_cell_t *end, uint32_t rows)
{
    int n = 0;
    while (cell + n < end && (cell[n].solid & rows) == rows)
        n++;
    return n;
}

static inline uint32_t
covered_rows (const cg_cell_t *cell, const cg_cell_t *end, uint32_t rows)
{
    return cell < end ? (cell->solid | cell->partial) & rows : 0;
}

bool
cg_mask_take_run (const cg_mask_t *mask, cg_rect_t *window, cg_cell_run_t *run)
{
    if (cg_rect_is_empty (*window))
        return false;
    const cg_cell_t *row = cg_mask_cell_at (mask, mask->x, window->y0);
    const cg_cell_t *first = cg_mask_cell_at (mask, window->x0, window->y0);
    const cg_cell_t *end = cg_mask_cell_at (mask, window->x1 - 1, window->y0) + 1;
    const uint32_t rows = cg_mask_rows_of (mask, *window);
    while (first < end && !covered_rows (first, end, rows))
        first++;
    if (first == end)
        return false;

    const cg_cell_t *cell = first + count_solid (first, end, rows);
    uint32_t covered = cell > first ? rows : 0;
    run->is_solid = cell - first >= MIN_SOLID_CELLS || !covered_rows (cell, end, rows);
    while (!run->is_solid && covered_rows (cell, end, rows) &&
           count_solid (cell, MIN (cell + MIN_SOLID_CELLS, end), rows) < MIN_SOLID_CELLS)
        covered |= covered_rows (cell++, end, rows);

    int top = cg_grid_floor (window->y0, mask->y, CG_CELL_HEIGHT);
    cg_rect_t box = {
        mask->x + (int) (first - row) * CG_CELL_WIDTH,
        top + __builtin_ctz (covered),
        mask->x + (int) (cell - row) * CG_CELL_WIDTH,
        top + CG_CELL_HEIGHT - __builtin_clz (covered),
    };
    run->box = cg_rect_intersect (box, *window);
    window->x0 = box.x1;
    return true;
}
