/* Exact-area coverage: how much of a pixel lies to the right of a straight edge. Summed with their
 * signs over a shape's edges, those areas are its coverage. shaders/area.glsl is the GPU's. */
#pragma once

#include "simd/lanes.h"

/* An upright edge is taken to move this far sideways in a row, so that nothing divides by zero. */
#define MIN_EDGE_RUN 1e-6f

/* The part of an edge within one row of pixels. */
typedef struct {
    floats left, width;
    floats steepness; /* Its height over its width. */
} crossing_t;

/* For the rows whose tops are `y`, of an edge that goes down from (x, top) by `slope` a row. */
INLINE crossing_t
cross_rows (float x, float top, float bottom, float slope, floats y)
{
    floats start = greater (y, splat (top));
    floats height = greater (lesser (y + 1, splat (bottom)) - start, splat (0));
    floats run = slope * height, width = greater (magnitude (run), splat (MIN_EDGE_RUN));
    return (crossing_t){ x + slope * (start - top) + lesser (run, splat (0)), width,
                         height / width };
}

/* Cuts off what lies left of x = 0, and returns that part's height, which is the area that it adds
 * to every pixel from there on. This keeps area_up_to small, and so exact, however long the edge.
 */
INLINE floats
clip_crossing (crossing_t *crossing)
{
    floats before = lesser (greater (-crossing->left, splat (0)), crossing->width);
    crossing->left = greater (crossing->left, splat (0));
    crossing->width -= before;
    return before * crossing->steepness;
}

/* The area between a crossing and an upright line to its right: a trapezium. */
INLINE floats
area_up_to (const crossing_t *crossing, floats x)
{
    floats gap = x - crossing->left, part = lesser (greater (gap, splat (0)), crossing->width);
    return crossing->steepness * part * (gap - 0.5f * part);
}

/* The area right of a crossing in the pixels whose left sides are `x`. This is area_up_to (x + 1)
 * less area_up_to (x), arranged so that nothing large cancels: a rectangle for the part of the
 * crossing before the pixel, and a trapezium for the part within it. */
INLINE floats
area_in_pixels (const crossing_t *crossing, floats x)
{
    floats gap = (x + 1) - crossing->left;
    floats enters = lesser (greater (x - crossing->left, splat (0)), crossing->width);
    floats leaves = lesser (greater (gap, splat (0)), crossing->width);
    return crossing->steepness * (enters + (leaves - enters) * (gap - 0.5f * (enters + leaves)));
}
