/* Shading a strip of a gradient by interpolating each column between two exact rows.
 *
 * Most of a gradient is so nearly straight down a column that this is within a fraction of a level,
 * at a few integer operations a vector. Columns where that cannot be proved are shaded exactly. */
#pragma once

#include "sources/gradient/kernel/exact.h"

#define TILE_VECTORS (TILE_WIDTH / LANES)
#define CACHE_LINE_PIXELS 16

/* Rows that are written together. More would crowd one set of the cache at some strides. */
#define ROW_GROUP 4

/* One exact row. Each channel has 8 whole bits, and as many fraction bits as the strip's height
 * leaves of 16, so the rows between are exact sums and keep colours within their alpha. */
typedef struct {
    floats t[TILE_VECTORS];
    pixels even[TILE_VECTORS]; /* Blue and red. */
    pixels odd[TILE_VECTORS];  /* Green and alpha. */
} row_t;

/* Each column's channels in the strip's first row, in 8.8 bits, and their change from row to row.
 * It is read at any offset, so there is a vector to spare. */
typedef struct {
    uint32_t even[TILE_WIDTH + LANES], even_step[TILE_WIDTH + LANES];
    uint32_t odd[TILE_WIDTH + LANES], odd_step[TILE_WIDTH + LANES];
} columns_t;

typedef struct {
    int x, n_vectors;
    int height;  /* A power of two. */
    float sag;   /* How far t may stray from a straight line down a column. */
    float slack; /* The error, in levels, that is left for kinks. */
} strip_t;

INLINE void
evaluate_row (const tile_t *tile, const strip_t *strip, int y, bool opaque, row_t *row)
{
    const cg_steps_t *steps = &tile->steps;
    trail_t trail = { strip->x - tile->frame.x, y - tile->frame.y, LANES, 0, strip->n_vectors };
    tile->kernel->position (&tile->frame, &trail, row->t);

    const float unit = 256.0f / (float) strip->height;
    const colors_t base = splat_color (steps->base);
    for (int i = 0; i < strip->n_vectors; i++) {
        floats t = row->t[i];
        colors_t colors = base;
        for (int j = 0; j < steps->n_slopes; j++)
            colors =
                add_weighted (colors, slope_weight (&steps->slopes[j], t), steps->slopes[j].change);
        for (int j = 0; j < steps->n_edges; j++)
            colors = add_weighted (colors, pick (t >= steps->edges[j].start, splat (1), splat (0)),
                                   steps->edges[j].change);
        if (opaque)
            colors.alpha = splat (255);
        else
            colors = limit_to_alpha (colors);
        row->even[i] = (pixels) truncate_to_ints (colors.blue * unit + 0.5f) |
                       (pixels) truncate_to_ints (colors.red * unit + 0.5f) << 16;
        row->odd[i] = (pixels) truncate_to_ints (colors.green * unit + 0.5f) |
                      (pixels) truncate_to_ints (colors.alpha * unit + 0.5f) << 16;
    }
}

static void
evaluate_any_row (const tile_t *tile, const strip_t *strip, int y, row_t *row)
{
    if (tile->opaque)
        evaluate_row (tile, strip, y, true, row);
    else
        evaluate_row (tile, strip, y, false, row);
}

/* A kink pulls a column off its chord by at most its size times its distance to the nearer end. */
INLINE bool
is_rough (const tile_t *tile, const strip_t *strip, floats top, floats bottom)
{
    const cg_steps_t *steps = &tile->steps;
    floats low = lesser (top, bottom), high = greater (top, bottom), bend = splat (0);
    for (const cg_kink_t *kink = steps->kinks; kink < steps->kinks + steps->n_kinks; kink++)
        bend += greater (lesser (kink->t - low, high - kink->t), splat (0)) * kink->size;

    low -= strip->sag;
    high += strip->sag;
    ints rough = (bend > strip->slack) | is_doubtful (steps, low, high);
    for (const cg_step_t *edge = steps->edges; edge < steps->edges + steps->n_edges; edge++)
        rough |= (high + tile->reach >= edge->start) & (low - tile->reach <= edge->start);
    return any (rough);
}

INLINE void
set_channels (uint32_t *first, uint32_t *step, pixels top, pixels bottom, int height, bool dither)
{
    halves scaled = (halves) top * (uint16_t) height + (uint16_t) (dither ? 0 : 0x80);
    halves difference = (halves) bottom - (halves) top;
    memcpy (first, &scaled, sizeof scaled);
    memcpy (step, &difference, sizeof difference);
}

INLINE halves
load_halves (const uint32_t *from)
{
    halves values;
    memcpy (&values, from, sizeof values);
    return values;
}

/* One row of a strip, as the write loops see it. */
typedef struct {
    halves row;
    const columns_t *columns;
    const cg_dither_t *dither; /* NULL for none. */
    int x, y;                  /* Of column 0. */
} line_t;

INLINE pixels
interpolate (line_t line, int column)
{
    const columns_t *columns = line.columns;
    halves even =
        load_halves (columns->even + column) + load_halves (columns->even_step + column) * line.row;
    halves odd =
        load_halves (columns->odd + column) + load_halves (columns->odd_step + column) * line.row;
    if (line.dither) {
        pixels threshold = dither_thresholds (line.dither, line.x + column, line.y);
        even += (halves) (threshold | threshold << 16);
        odd += (halves) (threshold | threshold << 16);
    }
    return (pixels) (even >> 8 | (odd & 0xff00));
}

/* A band's rows are too many and too short for the processor to foresee. Groups of rows that are
 * only stored to do better without this. */
INLINE void
prefetch_next_tile (const uint32_t *pixel)
{
    __builtin_prefetch ((const void *) ((uintptr_t) pixel + TILE_WIDTH * sizeof *pixel), 1, 2);
}

/* Writes columns from..end - 1. `to` is where column 0 would go. */
INLINE void
write_line (line_t line, uint32_t *to, int from, int end, cg_write_t write)
{
    for (; from + CACHE_LINE_PIXELS <= end; from += CACHE_LINE_PIXELS) {
        prefetch_next_tile (to + from);
        for (int i = 0; i < CACHE_LINE_PIXELS; i += LANES)
            write_vector (to + from + i, interpolate (line, from + i), write);
    }
    for (; from + LANES <= end; from += LANES)
        write_vector (to + from, interpolate (line, from), write);
    if (from < end)
        write_lanes (to + from, interpolate (line, from), 0, end - from, write);
}

/* Only whole cache lines stream well, so the ends of a line are copied. */
INLINE void
stream_line (line_t line, uint32_t *to, int from, int end)
{
    int head = (int) (-((uintptr_t) (to + from) / sizeof *to) % CACHE_LINE_PIXELS);
    int column = MIN (from + head, end);
    if ((uintptr_t) (to + end) / sizeof *to % CACHE_LINE_PIXELS)
        prefetch_next_tile (to + end);
    write_line (line, to, from, column, CG_WRITE_COPY);
    for (; column + CACHE_LINE_PIXELS <= end; column += CACHE_LINE_PIXELS)
        for (int i = 0; i < CACHE_LINE_PIXELS; i += LANES)
            stream (to + column + i, interpolate (line, column + i));
    write_line (line, to, column, end, CG_WRITE_COPY);
}

/* One vector of columns, for ROW_GROUP rows, from one load of its channels. */
INLINE void
copy_group_at (line_t line, uint32_t *to, ptrdiff_t stride, int column)
{
    const columns_t *columns = line.columns;
    halves even_step = load_halves (columns->even_step + column);
    halves odd_step = load_halves (columns->odd_step + column);
    halves even = load_halves (columns->even + column) + even_step * line.row;
    halves odd = load_halves (columns->odd + column) + odd_step * line.row;
#pragma GCC unroll 4
    for (int i = 0; i < ROW_GROUP; i++, even += even_step, odd += odd_step)
        write_vector (to + i * stride + column, (pixels) (even >> 8 | (odd & 0xff00)),
                      CG_WRITE_COPY);
}

/* A store across two cache lines takes twice as long. A pixel may be copied twice, so whole vectors
 * at the two ends let all between be aligned. */
INLINE void
copy_group (line_t line, uint32_t *to, ptrdiff_t stride, int from, int end)
{
    copy_group_at (line, to, stride, from);
    from += end - from > 4 * LANES ? LANES - (int) ((uintptr_t) (to + from) / sizeof *to % LANES)
                                   : LANES;
    for (; from + LANES <= end; from += LANES)
        copy_group_at (line, to, stride, from);
    if (from < end)
        copy_group_at (line, to, stride, end - LANES);
}

INLINE void
write_lines (const cg_canvas_t *canvas, line_t line, cg_rect_t part, cg_write_t write)
{
    uint32_t *to = cg_canvas_at (canvas, part.x0, part.y0) - (part.x0 - line.x);
    const ptrdiff_t stride = canvas->stride;
    line.y = part.y0;
    if (write == CG_WRITE_COPY && !line.dither && cg_rect_width (part) >= LANES)
        for (; line.y + ROW_GROUP <= part.y1;
             line.y += ROW_GROUP, line.row += ROW_GROUP, to += ROW_GROUP * stride)
            copy_group (line, to, stride, part.x0 - line.x, part.x1 - line.x);
    for (; line.y < part.y1; line.y++, line.row += 1, to += stride)
        if (write == CG_WRITE_STREAM)
            stream_line (line, to, part.x0 - line.x, part.x1 - line.x);
        else
            write_line (line, to, part.x0 - line.x, part.x1 - line.x, write);
}

/* Writes vectors first..end - 1 of the strip whose first row is y. */
static void
write_run (const tile_t *tile, const strip_t *strip, const columns_t *columns, int y, int first,
           int end)
{
    const cg_canvas_t *canvas = &tile->canvas;
    cg_rect_t part = { strip->x + first * LANES, y, strip->x + end * LANES, y + strip->height };
    part = cg_rect_intersect (part, tile->window);
    if (cg_rect_is_empty (part))
        return;

    line_t line = { (halves){ 0 } + (uint16_t) (part.y0 - y), columns, NULL, strip->x, 0 };
    if (tile->canvas.dither.is_on) {
        line.dither = &canvas->dither;
        write_lines (canvas, line, part, canvas->write);
    } else if (canvas->write == CG_WRITE_COPY) {
        write_lines (canvas, line, part, CG_WRITE_COPY);
    } else if (canvas->write == CG_WRITE_STREAM) {
        write_lines (canvas, line, part, CG_WRITE_STREAM);
    } else {
        write_lines (canvas, line, part, CG_WRITE_OVER);
    }
}

static void
shade_strip (const tile_t *tile, const strip_t *strip, int y, const row_t *top, const row_t *bottom)
{
    const cg_steps_t *steps = &tile->steps;
    const bool dither = tile->canvas.dither.is_on;
    const int height = strip->height, n_vectors = strip->n_vectors;
    columns_t columns;
    for (int i = 0; i < n_vectors; i++) {
        set_channels (columns.even + i * LANES, columns.even_step + i * LANES, top->even[i],
                      bottom->even[i], height, dither);
        set_channels (columns.odd + i * LANES, columns.odd_step + i * LANES, top->odd[i],
                      bottom->odd[i], height, dither);
    }

    int first = 0;
    if (steps->n_kinks + steps->n_edges + steps->n_doubts > 0)
        for (int i = 0; i < n_vectors; i++)
            if (is_rough (tile, strip, top->t[i], bottom->t[i])) {
                if (first < i)
                    write_run (tile, strip, &columns, y, first, i);
                shade_exactly (tile, strip->x + i * LANES, y, height);
                first = i + 1;
            }
    write_run (tile, strip, &columns, y, first, n_vectors);
}

/* Shades the strips of a tile whose first row is `tile_y`. */
static void
shade_strips (const tile_t *tile, const strip_t *strip, int tile_y)
{
    row_t rows[2];
    int y = cg_grid_floor (tile->window.y0, tile_y, strip->height);
    evaluate_any_row (tile, strip, y, &rows[0]);
    for (int top = 0; y < tile->window.y1; y += strip->height, top = !top) {
        evaluate_any_row (tile, strip, y + strip->height, &rows[!top]);
        shade_strip (tile, strip, y, &rows[top], &rows[!top]);
    }
}
