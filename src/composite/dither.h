/* Rounding to whole levels, with or without dither. */
#pragma once

#include "composite/canvas.h"
#include "simd/lanes.h"

/* The dither thresholds, from 0 to 255, of the pixels at these offsets from (x, y). */
INLINE pixels
thresholds_of (const cg_dither_t *dither, int x, int y, ints right, ints down)
{
    uint32_t first =
        (uint32_t) (x - dither->x) * CG_DITHER_X + (uint32_t) (y - dither->y) * CG_DITHER_Y;
    return ((pixels) right * CG_DITHER_X + (pixels) down * CG_DITHER_Y + first) >> 8 & 0xff;
}

/* What to add to the colours of those pixels before they are cut down to whole levels. */
INLINE floats
rounding_of (const cg_dither_t *dither, int x, int y, ints right, ints down)
{
    return dither->is_on
               ? (to_floats ((ints) thresholds_of (dither, x, y, right, down)) + 0.5f) / 256
               : splat (0.5f);
}

/* The same two, for the pixels from (x, y) rightwards. */
INLINE pixels
dither_thresholds (const cg_dither_t *dither, int x, int y)
{
    return thresholds_of (dither, x, y, lane_numbers (), (ints){ 0 });
}

INLINE floats
rounding_at (const cg_dither_t *dither, int x, int y)
{
    return rounding_of (dither, x, y, lane_numbers (), (ints){ 0 });
}
