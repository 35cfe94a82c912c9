/* A stroke's coverage as a mask, for drawing any source with a pen. */
#include "raster/segment.h"

G_STATIC_ASSERT (CG_CELL_HEIGHT == BLOCK_WIDTH && BLOCK_WIDTH % CG_CELL_WIDTH == 0);

#define TILE_CELLS (BLOCK_WIDTH / CG_CELL_WIDTH)

/* The levels of a square of cells. */
typedef struct {
    cg_cell_row_t rows[TILE_CELLS][CG_CELL_HEIGHT];
} tile_t;

static inline void
store_levels (tile_t *tile, int x, int y, floats share)
{
    ints levels = truncate_to_ints (share * 255 + 0.5f);
    for (int lane = 0; lane < LANES; lane++)
        tile->rows[x / CG_CELL_WIDTH][y + lane / VECTOR_WIDTH]
            .levels[x % CG_CELL_WIDTH + lane % VECTOR_WIDTH] = (uint8_t) levels[lane];
}

static void
add_cell (cg_mask_t *mask, cg_cell_t *cell, const cg_cell_row_t rows[CG_CELL_HEIGHT])
{
    cell->first_row = mask->partial_rows.len;
    for (int y = 0; y < CG_CELL_HEIGHT; y++) {
        uint64_t words[2];
        memcpy (words, &rows[y], sizeof words);
        if ((words[0] & words[1]) == UINT64_MAX) {
            cell->solid |= 1u << y;
        } else if (words[0] | words[1]) {
            cell->partial |= 1u << y;
            cg_array_append (&mask->partial_rows, &rows[y], sizeof rows[y]);
        }
    }
    mask->n_covered += (cell->solid | cell->partial) != 0;
}

static void
cover_tile (cg_mask_t *mask, block_t *block, const cg_bins_t *bins, int x, int y)
{
    const cg_rect_t bounds = block->stroke->bounds;
    tile_t tile = { 0 };
    for (int top = y; top < MIN (y + CG_CELL_HEIGHT, bounds.y1); top += BLOCK_HEIGHT) {
        if (top + BLOCK_HEIGHT <= bounds.y0 || !move_block (block, bins, x, top, bounds))
            continue;
        coverage_t coverages[BLOCK_VECTORS];
        FOR_EACH_IN_BLOCK (
            i, cover_block (block, (float) block->stroke->outline, block->wanted, coverages))
        store_levels (&tile, (int) i % 8 * VECTOR_WIDTH, top - y + (int) i / 8 * VECTOR_HEIGHT,
                      final_share (block, coverages[i].share));
    }
    cg_cell_t *row = &mask->cells[(size_t) ((y - mask->y) / CG_CELL_HEIGHT) * mask->columns];
    for (int i = 0; i < TILE_CELLS; i++) {
        int column = (x - mask->x) / CG_CELL_WIDTH + i;
        if (column >= 0 && column < mask->columns)
            add_cell (mask, &row[column], tile.rows[i]);
    }
}

bool
CG_THIS_BUILD_OF (cg_cover_stroke) (cg_mask_t *mask, const cg_stroke_t *stroke,
                                    const cg_bins_t *bins, bool antialias)
{
    block_t block;
    init_block (&block, stroke, antialias);
    for (int y = mask->y; y < stroke->bounds.y1; y += CG_CELL_HEIGHT)
        for (int x = cg_grid_floor (stroke->bounds.x0, bins->x, BLOCK_WIDTH); x < stroke->bounds.x1;
             x += BLOCK_WIDTH) {
            guint first;
            if (cg_bins_find (bins, x, y, &first) > 0)
                cover_tile (mask, &block, bins, x, y);
        }
    return !mask->partial_rows.has_failed;
}
