/* From colours to ARGB32 pixels, and from those to the canvas. */
#pragma once

#include "cpu/canvas.h"
#include "simd/lanes.h"

/* Premultiplied, in levels of 255. */
typedef struct {
    floats red, green, blue, alpha;
} colors_t;

INLINE colors_t
splat_color (const float color[CG_CHANNELS])
{
    return (colors_t){ splat (color[CG_RED]), splat (color[CG_GREEN]), splat (color[CG_BLUE]),
                       splat (color[CG_ALPHA]) };
}

INLINE colors_t
add_weighted (colors_t colors, floats weight, const float change[CG_CHANNELS])
{
    colors.red += weight * change[CG_RED];
    colors.green += weight * change[CG_GREEN];
    colors.blue += weight * change[CG_BLUE];
    colors.alpha += weight * change[CG_ALPHA];
    return colors;
}

/* Rounding in float can lift a colour just above its alpha, which cairo does not allow. */
INLINE colors_t
limit_to_alpha (colors_t colors)
{
    return (colors_t){ lesser (colors.red, colors.alpha), lesser (colors.green, colors.alpha),
                       lesser (colors.blue, colors.alpha), colors.alpha };
}

INLINE colors_t
clamp_colors (colors_t colors)
{
    const floats zero = splat (0);
    return limit_to_alpha ((colors_t){ greater (colors.red, zero), greater (colors.green, zero),
                                       greater (colors.blue, zero),
                                       lesser (greater (colors.alpha, zero), splat (255)) });
}

/* The dither thresholds, from 0 to 255, of the pixels at these offsets from (x, y). */
INLINE pixels
thresholds_of (const cg_job_t *job, int x, int y, ints right, ints down)
{
    uint32_t first =
        (uint32_t) (x - job->grid_x) * CG_DITHER_X + (uint32_t) (y - job->grid_y) * CG_DITHER_Y;
    return ((pixels) right * CG_DITHER_X + (pixels) down * CG_DITHER_Y + first) >> 8 & 0xff;
}

/* What to add to the colours of those pixels before they are cut down to whole levels. */
INLINE floats
rounding_of (const cg_job_t *job, int x, int y, ints right, ints down)
{
    return job->dither ? (to_floats ((ints) thresholds_of (job, x, y, right, down)) + 0.5f) / 256
                       : splat (0.5f);
}

/* The same two, for the pixels from (x, y) rightwards. */
INLINE pixels
dither_thresholds (const cg_job_t *job, int x, int y)
{
    return thresholds_of (job, x, y, lane_numbers (), (ints){ 0 });
}

INLINE floats
rounding_at (const cg_job_t *job, int x, int y)
{
    return rounding_of (job, x, y, lane_numbers (), (ints){ 0 });
}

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
    halves even = ((halves) backdrop & 0xff) * weight + 0x80;
    halves odd = ((halves) backdrop >> 8) * weight + 0x80;
    return source + (pixels) ((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00));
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

/* Copies fewer than LANES pixels in moves of fixed sizes, which beat a call and a masked store. */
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
