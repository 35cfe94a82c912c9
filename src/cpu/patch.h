/* A small square of pixels as an array of vectors, for sources whose shapes are thin. */
#pragma once

#include "composite/write.h"

#define PATCH_SIZE 8
#define PATCH_VECTORS (PATCH_SIZE * PATCH_SIZE / LANES)

/* One bit for each vector of a patch. */
typedef unsigned vector_set_t;

#define ALL_VECTORS ((1u << PATCH_VECTORS) - 1)

#define FOR_EACH_VECTOR(i, set)                                                                    \
    for (unsigned rest_ = (set), i; rest_ && ((i) = __builtin_ctz (rest_), true);                  \
         rest_ &= rest_ - 1)

INLINE ints
patch_columns (unsigned vector)
{
    return (lane_numbers () + (int) vector * LANES) % PATCH_SIZE;
}

INLINE ints
patch_rows (unsigned vector)
{
    return (lane_numbers () + (int) vector * LANES) / PATCH_SIZE;
}

INLINE void
write_packed_patch (const colors_t colors[PATCH_VECTORS], vector_set_t set, int x, int y,
                    cg_rect_t part, const cg_canvas_t *canvas)
{
    pixels packed[PATCH_VECTORS] = { 0 };
    FOR_EACH_VECTOR (i, set)
        packed[i] =
            pack (clamp_colors (colors[i]),
                  rounding_of (&canvas->dither, x, y, patch_columns (i), patch_rows (i)), false);

    const int width = cg_rect_width (part);
    uint32_t *to = cg_canvas_at (canvas, part.x0, part.y0);
    for (int row = part.y0; row < part.y1; row++, to += canvas->stride) {
        const uint32_t *from =
            (const uint32_t *) packed + (ptrdiff_t) (row - y) * PATCH_SIZE + (part.x0 - x);
        if (width == PATCH_SIZE && canvas->write != CG_WRITE_OVER)
            memcpy (to, from, PATCH_SIZE * sizeof *to);
        else
            for (int i = 0; i < width; i += LANES)
                write_few (to + i, from + i, MIN (LANES, width - i), canvas->write);
    }
}

/* A vector holds part of a row of the patch, or whole rows. Each is written as a run of lanes. */
INLINE void
write_deep_patch (const colors_t colors[PATCH_VECTORS], vector_set_t set, int x, int y,
                  cg_rect_t part, const cg_canvas_t *canvas)
{
    const int run = MIN (LANES, PATCH_SIZE);
    for (int row = part.y0; row < part.y1; row++)
        for (int left = x + (part.x0 - x) / run * run; left < part.x1; left += run) {
            int index = (row - y) * PATCH_SIZE + (left - x), vector = index / LANES;
            write_colors_within (canvas, left - index % LANES, row,
                                 set >> vector & 1 ? colors[vector] : (colors_t){ 0 },
                                 MAX (left, part.x0), MIN (left + run, part.x1));
        }
}

/* Writes the part of the patch at (x, y) that lies in `window`. Vectors outside `set` are clear. */
static inline void
write_patch (const colors_t colors[PATCH_VECTORS], vector_set_t set, int x, int y, cg_rect_t window,
             const cg_canvas_t *canvas)
{
    cg_rect_t part =
        cg_rect_intersect (window, (cg_rect_t){ x, y, x + PATCH_SIZE, y + PATCH_SIZE });
    if (!set && canvas->write == CG_WRITE_OVER)
        return;
    if (canvas->format == CG_PIXEL_ARGB32)
        write_packed_patch (colors, set, x, y, part, canvas);
    else
        write_deep_patch (colors, set, x, y, part, canvas);
}
