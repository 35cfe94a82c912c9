/* Pixels that are already shaded, onto a canvas through a mask. */
#include "composite/write.h"
#include "raster/mask.h"

/* a * weight + b * (1 - weight), with weights in levels of 255. */
INLINE pixels
mix_packed (pixels a, pixels b, ints levels)
{
    halves weight = (halves) (levels | levels << 16), rest = weight ^ 0xff;
    halves even = ((halves) a & 0xff) * weight + ((halves) b & 0xff) * rest;
    halves odd = ((halves) a >> 8) * weight + ((halves) b >> 8) * rest;
    return (pixels) (divide_by_255 (even) | divide_by_255 (odd) << 8);
}

/* `n` of a cell's columns. */
typedef struct {
    int x, y, n; /* y is the cell's top. */
    uint32_t solid, partial;
    const uint8_t *levels; /* In the first partial row. */
} column_t;

INLINE pixels
load_packed (const uint32_t *from, int n)
{
    uint32_t lanes[LANES] = { 0 };
    pixels values;
    if (n < LANES)
        copy_few (lanes, from, n);
    memcpy (&values, n < LANES ? lanes : from, sizeof values);
    return values;
}

INLINE ints
load_levels (const uint8_t *levels, int n)
{
    uint8_t lanes[LANES] = { 0 };
    if (n < LANES)
        memcpy (lanes, levels, n);
    return widen_bytes (n < LANES ? lanes : levels);
}

/* `n` is either whole vectors or less than one. */
INLINE void
blend_packed (const cg_canvas_t *from, column_t column, int n, const cg_canvas_t *to,
              cg_write_t write)
{
    const ptrdiff_t from_stride = from->stride, to_stride = to->stride;
    const ptrdiff_t from_top = (column.y - from->y) * from_stride + (column.x - from->x);
    const ptrdiff_t to_top = (column.y - to->y) * to_stride + (column.x - to->x);
    const uint32_t *sources = from->pixels;
    uint32_t *targets = to->pixels;
    const int lanes = MIN (n, LANES);

    for (uint32_t rows = column.solid; rows; rows &= rows - 1) {
        const uint32_t *source = &sources[from_top + __builtin_ctz (rows) * from_stride];
        uint32_t *target = &targets[to_top + __builtin_ctz (rows) * to_stride];
#pragma GCC unroll 4
        for (int i = 0; i < n; i += LANES)
            write_lanes (target + i, load_packed (source + i, lanes), 0, lanes, write);
    }
    for (uint32_t rows = column.partial; rows; rows &= rows - 1, column.levels += CG_CELL_WIDTH) {
        const uint32_t *source = &sources[from_top + __builtin_ctz (rows) * from_stride];
        uint32_t *target = &targets[to_top + __builtin_ctz (rows) * to_stride];
#pragma GCC unroll 4
        for (int i = 0; i < n; i += LANES) {
            pixels under = write == CG_WRITE_OVER ? (pixels){ 0 } : load_packed (target + i, lanes);
            pixels mixed = mix_packed (load_packed (source + i, lanes), under,
                                       load_levels (column.levels + i, lanes));
            write_lanes (target + i, mixed, 0, lanes, write);
        }
    }
}

static void
blend_deep (const cg_canvas_t *from, column_t column, const cg_canvas_t *to)
{
    for (uint32_t rows = column.solid | column.partial; rows; rows &= rows - 1) {
        int row = __builtin_ctz (rows), y = column.y + row;
        colors_t colors =
            load_some_colors (from->format, cg_canvas_at (from, column.x, y), column.n);
        floats coverage = splat (1);
        if (column.partial >> row & 1) {
            coverage = to_floats (load_levels (column.levels, column.n)) / 255;
            column.levels += CG_CELL_WIDTH;
        }
        colors = scale_colors (colors, coverage);

        pixel_buffer_t buffer = { 0 };
        uint32_t *place = cg_canvas_at (to, column.x, y);
        copy_pixels (to->format, buffer, place, column.n);
        blend_colors (to->format, buffer, colors,
                      to->write == CG_WRITE_OVER ? clearness_of (colors) : 1 - coverage,
                      rounding_at (&to->dither, column.x, y));
        copy_pixels (to->format, place, buffer, column.n);
    }
}

INLINE void
blend_whole (const cg_canvas_t *from, column_t column, int n, const cg_canvas_t *to)
{
    if (to->write == CG_WRITE_OVER)
        blend_packed (from, column, n, to, CG_WRITE_OVER);
    else
        blend_packed (from, column, n, to, CG_WRITE_COPY);
}

/* Blends the most of the columns that one loop can take, and returns how many that is. */
INLINE int
blend_columns (const cg_canvas_t *from, column_t column, const cg_canvas_t *to)
{
    bool is_packed = from->format == CG_PIXEL_ARGB32 && to->format == CG_PIXEL_ARGB32;
    if (is_packed && column.n == CG_CELL_WIDTH) {
        blend_whole (from, column, CG_CELL_WIDTH, to);
        return column.n;
    }
    column.n = MIN (column.n, LANES);
    if (!is_packed)
        blend_deep (from, column, to);
    else if (column.n == LANES)
        blend_whole (from, column, LANES, to);
    else
        blend_packed (from, column, column.n, to, to->write);
    return column.n;
}

void
CG_THIS_BUILD_OF (cg_canvas_blend) (const cg_canvas_t *from, const cg_mask_t *mask,
                                    cg_rect_t window, const cg_canvas_t *to)
{
    const cg_cell_row_t *partial_rows = (const cg_cell_row_t *) mask->partial_rows.data;
    const cg_cell_t *first = cg_mask_cell_at (mask, mask->x, window.y0);
    const uint32_t rows = cg_mask_rows_of (mask, window), above = (rows & -rows) - 1;
    column_t column = { .x = window.x0, .y = cg_grid_floor (window.y0, mask->y, CG_CELL_HEIGHT) };

    while (column.x < window.x1) {
        unsigned offset = column.x - mask->x;
        const cg_cell_t *cell = &first[offset / CG_CELL_WIDTH];
        column.n = MIN (CG_CELL_WIDTH - (int) (offset % CG_CELL_WIDTH), window.x1 - column.x);
        column.solid = cell->solid & rows;
        column.partial = cell->partial & rows;
        if (column.partial)
            column.levels =
                &partial_rows[cell->first_row + __builtin_popcount (cell->partial & above)]
                     .levels[offset % CG_CELL_WIDTH];
        column.x += blend_columns (from, column, to);
    }
}
