/* A small square of pixels as an array of vectors, for sources whose shapes are thin. */
#pragma once

#include "cpu/write.h"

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

/* Writes the part of the patch at (x, y) that lies in `window`. Vectors outside `set` are clear. */
static inline void
write_patch (const cg_job_t *job, const colors_t colors[PATCH_VECTORS], vector_set_t set, int x,
             int y, cg_rect_t window, const cg_canvas_t *canvas)
{
    pixels packed[PATCH_VECTORS] = { 0 };
    FOR_EACH_VECTOR (i, set)
        packed[i] = pack (clamp_colors (colors[i]),
                          rounding_of (job, x, y, patch_columns (i), patch_rows (i)), false);

    cg_rect_t part =
        cg_rect_intersect (window, (cg_rect_t){ x, y, x + PATCH_SIZE, y + PATCH_SIZE });
    for (int row = part.y0; row < part.y1; row++) {
        const uint32_t *from = (const uint32_t *) packed + (ptrdiff_t) (row - y) * PATCH_SIZE;
        uint32_t *to = cg_canvas_at (canvas, part.x0, row);
        if (cg_rect_width (part) == PATCH_SIZE)
            memcpy (to, from, PATCH_SIZE * sizeof *to);
        else
            memcpy (to, from + part.x0 - x, cg_rect_width (part) * sizeof *to);
    }
}
