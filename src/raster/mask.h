/* Coverage, as a grid of cells. Most are wholly clear or solid, and only the rest hold pixels. */
#pragma once

#include "path/flatten.h"

#include <stdint.h>

/* A cell is as wide as the widest vector, and has a bit for each of its rows. */
#define CG_CELL_WIDTH 16
#define CG_CELL_HEIGHT 32
#define CG_ALL_ROWS UINT32_MAX

/* One row of a cell, in levels of 255. */
typedef struct {
    uint8_t levels[CG_CELL_WIDTH];
} cg_cell_row_t;

typedef struct {
    uint32_t solid, partial; /* Its rows, with the top one in bit 0. The others are clear. */
    guint first_row;         /* Of its partial rows, among the mask's. */
} cg_cell_t;

typedef struct cg_mask {
    int x, y; /* The first cell's corner. */
    int columns, rows;
    size_t n_covered; /* The cells that are not clear. */
    cg_array_t partial_rows;
    cg_cell_t cells[];
} cg_mask_t;

/* A clear mask over `area`, with a corner of a cell at (grid_x, grid_y). NULL without memory. */
cg_mask_t *cg_mask_create (cg_rect_t area, int grid_x, int grid_y);
void cg_mask_destroy (cg_mask_t *mask);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cg_mask_t, cg_mask_destroy)

/* Gives each pixel of `area` in a clear mask the exact share of it that the path fills. Fails, with
 * the mask still clear or to be thrown away, as cg_boundary_init does. */
bool cg_mask_fill (cg_mask_t *mask, cg_rect_t area, const cg_path_t *path, cairo_fill_rule_t rule);

/* For a shape that cairo is to rasterise: makes solid the cells within `reach` pixels of the path,
 * and unless `rule` is NULL, those inside it. */
void cg_mask_surround (cg_mask_t *mask, const cg_path_t *path, double reach,
                       const cairo_fill_rule_t *rule);

/* Makes solid every cell that is not clear. */
void cg_mask_make_solid (cg_mask_t *mask);

/* Writes a byte for each pixel of `area`, onto rows that are all zeros. */
void cg_mask_write_levels (const cg_mask_t *mask, cg_rect_t area, uint8_t *levels,
                           ptrdiff_t stride);

static inline void
cg_mask_set_solid (cg_mask_t *mask, int column, int row)
{
    cg_cell_t *cell = &mask->cells[(size_t) row * mask->columns + column];
    mask->n_covered += cell->solid == 0;
    cell->solid = CG_ALL_ROWS;
}

static inline const cg_cell_t *
cg_mask_cell_at (const cg_mask_t *mask, int x, int y)
{
    return &mask->cells[(size_t) ((y - mask->y) / CG_CELL_HEIGHT) * mask->columns +
                        (x - mask->x) / CG_CELL_WIDTH];
}

/* The bits of the rows that `window` has in its row of cells. */
static inline uint32_t
cg_mask_rows_of (const cg_mask_t *mask, cg_rect_t window)
{
    return CG_ALL_ROWS >> (CG_CELL_HEIGHT - cg_rect_height (window))
                              << (window.y0 - mask->y) % CG_CELL_HEIGHT;
}

/* Neighbouring cells that are drawn in one way. */
typedef struct {
    cg_rect_t box;
    bool is_solid;
} cg_cell_run_t;

/* Finds the first run in `window`, which lies within one row of cells, and takes it off. */
bool cg_mask_take_run (const cg_mask_t *mask, cg_rect_t *window, cg_cell_run_t *run);

/* About how many pixels of `area` are covered. NULL covers them all. */
static inline size_t
cg_mask_count_pixels (const cg_mask_t *mask, cg_rect_t area)
{
    return mask ? MIN (mask->n_covered * CG_CELL_WIDTH * CG_CELL_HEIGHT, cg_rect_area (area))
                : cg_rect_area (area);
}
