/* Exact area, one column of cells at a time.
 *
 * Each line of the boundary covers or uncovers all that lies beneath it. It adds to a row only how
 * that row's coverage differs from the one above, so the work follows the outline's length, and the
 * sum down the column is one vector add a row. Rows that no line reaches repeat the one above. */
#include "raster/fill.h"
#include "simd/lanes.h"

#define CELL_VECTORS (CG_CELL_WIDTH / LANES)

/* Stands in for the height of a level line, to divide by. */
#define MIN_HEIGHT 1e-6f

/* A shape of up to this many rows is summed on the stack, which saves a slow calloc.
 */
#define FEW_ROWS 128

typedef struct {
    floats vectors[CELL_VECTORS];
} row_t;

typedef struct {
    cg_mask_t *mask;
    int x;           /* Of the column's left side. */
    int top, bottom; /* The rows that are wanted, from the mask's first. */
    row_t *changes;  /* From row `top`, with one to spare. They are 0 between columns. */
    uint32_t *dirty; /* For each cell, the rows that may have changes. */
} column_t;

/* The bits from `first` to `last`. */
INLINE uint32_t
bit_range (int first, int last)
{
    return (CG_ALL_ROWS << first) & (CG_ALL_ROWS >> (CG_CELL_HEIGHT - 1 - last));
}

INLINE void
mark_rows (column_t *column, unsigned first, unsigned last)
{
    for (; first / CG_CELL_HEIGHT < last / CG_CELL_HEIGHT;
         first = (first | (CG_CELL_HEIGHT - 1)) + 1)
        column->dirty[first / CG_CELL_HEIGHT] |= CG_ALL_ROWS << first % CG_CELL_HEIGHT;
    column->dirty[last / CG_CELL_HEIGHT] |=
        bit_range ((int) (first % CG_CELL_HEIGHT), (int) (last % CG_CELL_HEIGHT));
}

/* Adds a line that runs right within one vector. Its x is from the vector's side, and its y from
 * the mask's top. */
INLINE void
add_line (column_t *column, int vector, cg_vector_t from, cg_vector_t to, double slope, float sign)
{
    double highest = MIN (from.y, to.y), lowest = MAX (from.y, to.y);
    if (highest >= column->bottom)
        return;
    int first = (int) MAX (highest, column->top);
    int last = (int) CLAMP (lowest, column->top, column->bottom - 1);
    mark_rows (column, first, MIN (last + 1, column->bottom - 1));

    /* The line's part in each lane: its width, and its top and height from the first row. */
    floats lanes = to_floats (lane_numbers ()) - (float) from.x,
           run = splat ((float) (to.x - from.x));
    floats left = lesser (greater (lanes, splat (0)), run);
    floats right = lesser (greater (lanes + 1, splat (0)), run);
    floats top = (slope < 0 ? right : left) * (float) slope + (float) (from.y - first);
    floats height = (right - left) * fabsf ((float) slope), width = (right - left) * sign;
    floats inverse = 1 / greater (height, splat (MIN_HEIGHT));

    /* With `above` and `through` the shares of the part that lie above a row's top and bottom, the
     * area beneath it in the row is a whole rectangle for the one, and a trapezium up to the other.
     */
    floats depth = 1 - top, above = saturate (-top * inverse), covered = splat (0);
    floats *change = &column->changes[first - column->top].vectors[vector];
    height *= 0.5f;
    for (int row = first; row <= last; row++, change += CELL_VECTORS, depth += 1) {
        floats through = saturate (depth * inverse);
        floats area = width * (above + (through - above) * (depth - height * (above + through)));
        *change += area - covered;
        covered = area;
        above = through;
    }
    *change += width - covered;
}

/* Adds the part of a border that lies in the column, and moves its start past that. */
INLINE void
add_border (column_t *column, cg_border_t *border)
{
    const cg_vector_t *line = border->point;
    const double end = MIN (border->x1, column->x + CG_CELL_WIDTH), mask_y = column->mask->y;
    double x = border->x0;
    while (x < end) {
        while (line[1].x <= x)
            line++;
        int vector = (int) (x - column->x) / LANES;
        double side = column->x + vector * LANES, next = MIN (MIN (line[1].x, side + LANES), end);
        double slope = (line[1].y - line[0].y) / (line[1].x - line[0].x), y = line->y - mask_y;
        add_line (column, vector, (cg_vector_t){ x - side, y + (x - line->x) * slope },
                  (cg_vector_t){ next - side, y + (next - line->x) * slope }, slope, border->sign);
        x = next;
    }
    border->point = line;
    border->x0 = x;
}

typedef uint8_t levels_t __attribute__ ((vector_size (CG_CELL_WIDTH)));
typedef uint64_t words_t __attribute__ ((vector_size (CG_CELL_WIDTH)));

INLINE levels_t
to_levels (const row_t *coverage)
{
    ints whole[CELL_VECTORS];
    for (int i = 0; i < CELL_VECTORS; i++)
        whole[i] = truncate_to_ints (coverage->vectors[i] * 255 + 0.5f);
    levels_t levels;
    narrow_to_bytes (whole, (uint8_t *) &levels);
    return levels;
}

INLINE bool
is_solid (levels_t levels)
{
    return (((words_t) levels)[0] & ((words_t) levels)[1]) == UINT64_MAX;
}

INLINE bool
is_clear (levels_t levels)
{
    return (((words_t) levels)[0] | ((words_t) levels)[1]) == 0;
}

/* The running sum down a column, and the cell that it is writing. */
typedef struct {
    row_t coverage;
    levels_t levels;
    uint32_t solid, partial;
    cg_cell_row_t *to;
} sum_t;

INLINE void
repeat_row (sum_t *sum, uint32_t rows)
{
    if (is_solid (sum->levels)) {
        sum->solid |= rows;
    } else if (!is_clear (sum->levels)) {
        sum->partial |= rows;
        for (; rows; rows &= rows - 1)
            memcpy (sum->to++, &sum->levels, sizeof sum->levels);
    }
}

/* Free of branches, as which rows are partial cannot be foreseen. */
INLINE void
sum_row (sum_t *sum, row_t *change, int row)
{
    for (int i = 0; i < CELL_VECTORS; i++) {
        sum->coverage.vectors[i] += change->vectors[i];
        change->vectors[i] = splat (0);
    }
    sum->levels = to_levels (&sum->coverage);
    uint32_t solid = is_solid (sum->levels), partial = !solid & !is_clear (sum->levels);
    memcpy (sum->to, &sum->levels, sizeof sum->levels);
    sum->to += partial;
    sum->solid |= solid << row;
    sum->partial |= partial << row;
}

INLINE void
sum_cell (column_t *column, sum_t *sum, int index)
{
    int y = index * CG_CELL_HEIGHT;
    uint32_t dirty = column->dirty[index];
    uint32_t rows = bit_range (0, MIN (column->bottom - y, CG_CELL_HEIGHT) - 1);
    if (dirty) {
        int first = __builtin_ctz (dirty), last = CG_CELL_HEIGHT - 1 - __builtin_clz (dirty);
        repeat_row (sum, ~(CG_ALL_ROWS << first));
        for (int row = first; row <= last; row++)
            sum_row (sum, &column->changes[y + row - column->top], row);
        rows &= ~bit_range (0, last);
        column->dirty[index] = 0;
    }
    repeat_row (sum, rows);
}

static bool
sum_column (column_t *column, int index)
{
    cg_mask_t *mask = column->mask;
    cg_array_t *partial_rows = &mask->partial_rows;
    size_t room = (size_t) partial_rows->len + (column->bottom - column->top) + 1;
    if (room > partial_rows->capacity &&
        !cg_array_reserve (partial_rows, 3 * room, sizeof (cg_cell_row_t)))
        return false;

    cg_cell_row_t *first = (cg_cell_row_t *) partial_rows->data;
    sum_t sum = { .to = first + partial_rows->len };
    cg_cell_t *cell = &mask->cells[index];
    size_t n_covered = 0;
    for (int i = 0, n = mask->rows, stride = mask->columns; i < n; i++, cell += stride) {
        cell->first_row = (guint) (sum.to - first);
        sum.solid = sum.partial = 0;
        sum_cell (column, &sum, i);
        cell->solid = sum.solid;
        cell->partial = sum.partial;
        n_covered += (sum.solid | sum.partial) != 0;
    }
    mask->n_covered += n_covered;
    partial_rows->len = (guint) (sum.to - first);
    return true;
}

static bool
sum_columns (cg_mask_t *mask, cg_rect_t area, cg_boundary_t *boundary, row_t *changes)
{
    uint32_t *dirty = (uint32_t *) (changes + cg_rect_height (area) + 1);
    column_t column = { mask, mask->x, area.y0 - mask->y, area.y1 - mask->y, changes, dirty };

    /* Borders that have begun and not ended are moved up to lie between `first` and `next`. */
    cg_border_t *borders = (cg_border_t *) boundary->borders.data;
    guint first = 0, next = 0;
    for (int i = 0; i < mask->columns; i++, column.x += CG_CELL_WIDTH) {
        while (next < boundary->borders.len && borders[next].x0 < column.x + CG_CELL_WIDTH)
            next++;
        for (guint j = first; j < next; j++) {
            add_border (&column, &borders[j]);
            if (borders[j].x0 >= borders[j].x1)
                borders[j] = borders[first++];
        }
        if (!sum_column (&column, i))
            return false;
    }
    return true;
}

bool
CG_THIS_BUILD_OF (cg_rasterize) (cg_mask_t *mask, cg_rect_t area, cg_boundary_t *boundary)
{
    size_t size = (cg_rect_height (area) + 1) * sizeof (row_t) + mask->rows * sizeof (uint32_t);
    row_t few[FEW_ROWS];
    if (size <= sizeof few)
        return sum_columns (mask, area, boundary, memset (few, 0, size));

    /* calloc does not align to a vector. */
    g_autofree char *memory = g_try_malloc0 (size + sizeof (row_t));
    return memory && sum_columns (mask, area, boundary,
                                  (row_t *) (memory + -(uintptr_t) memory % sizeof (row_t)));
}
