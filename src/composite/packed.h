/* Vectors of 8-bit pixels, which are blended and stored without being unpacked. */
#pragma once

#include "composite/canvas.h"
#include "composite/colors.h"

INLINE pixels
pack (colors_t colors, floats rounding, bool opaque)
{
    pixels alpha =
        opaque ? (pixels){ 0 } + 255 : (pixels) truncate_to_ints (colors.alpha + rounding);
    return alpha << 24 | (pixels) truncate_to_ints (colors.red + rounding) << 16 |
           (pixels) truncate_to_ints (colors.green + rounding) << 8 |
           (pixels) truncate_to_ints (colors.blue + rounding);
}

/* Rounds as pixman does, so that the result is bit for bit cairo's. */
INLINE pixels
over (pixels source, pixels backdrop)
{
    pixels clearness = ~source >> 24;
    halves weight = (halves) (clearness | clearness << 16);
    halves even = divide_by_255 (((halves) backdrop & 0xff) * weight);
    halves odd = divide_by_255 (((halves) backdrop >> 8) * weight);
    return source + (pixels) (even | odd << 8);
}

INLINE void
write_vector (uint32_t *to, pixels values, cg_write_t write)
{
    if (write == CG_WRITE_OVER) {
        pixels backdrop;
        memcpy (&backdrop, to, sizeof backdrop);
        values = over (values, backdrop);
    }
    memcpy (to, &values, sizeof values);
}

/* Copies 1 to LANES - 1 pixels in moves of fixed sizes, which beat a call and a masked store. */
INLINE void
copy_few (uint32_t *to, const uint32_t *from, int n)
{
    if (LANES > 8 && n >= 8) {
        memcpy (to, from, 8 * sizeof *to);
        memcpy (to + n - 8, from + n - 8, 8 * sizeof *to);
    } else if (LANES > 4 && n >= 4) {
        memcpy (to, from, 4 * sizeof *to);
        memcpy (to + n - 4, from + n - 4, 4 * sizeof *to);
    } else {
        to[0] = from[0];
        to[n / 2] = from[n / 2];
        to[n - 1] = from[n - 1];
    }
}

/* Writes lanes first to first + n - 1, at least one, starting at `to`. */
INLINE void
write_lanes (uint32_t *to, pixels values, int first, int n, cg_write_t write)
{
    if (n == LANES) {
        write_vector (to, values, write);
        return;
    }
    uint32_t lanes[LANES] = { 0 };
    if (write == CG_WRITE_OVER)
        copy_few (lanes + first, to, n);
    write_vector (lanes, values, write);
    copy_few (to, lanes + first, n);
}

/* Writes from 1 to LANES pixels that are in memory. */
INLINE void
write_few (uint32_t *to, const uint32_t *from, int n, cg_write_t write)
{
    uint32_t lanes[LANES] = { 0 };
    if (n == LANES)
        memcpy (lanes, from, sizeof lanes);
    else
        copy_few (lanes, from, n);
    pixels values;
    memcpy (&values, lanes, sizeof values);
    write_lanes (to, values, 0, n, write);
}
