/* Writing a vector of colours onto a canvas, whatever its format and operator. */
#pragma once

#include "composite/dither.h"
#include "composite/formats.h"

INLINE void
write_in_format (cg_pixel_format_t format, const cg_canvas_t *canvas, int x, int y, colors_t colors,
                 int first, int n)
{
    pixel_buffer_t buffer;
    uint32_t *to = cg_canvas_at (canvas, x + first, y), *whole = n == LANES ? to : buffer;
    uint32_t *part = buffer + (ptrdiff_t) first * cg_pixel_words (format);
    floats rounding = rounding_at (&canvas->dither, x, y);

    if (canvas->write == CG_WRITE_OVER) {
        if (n < LANES) {
            memset (buffer, 0, sizeof buffer);
            copy_pixels (format, part, to, n);
        }
        blend_colors (format, whole, colors, clearness_of (colors), rounding);
    } else {
        store_colors (format, whole, colors, rounding);
    }
    if (n < LANES)
        copy_pixels (format, to, part, n);
}

/* Out of line, so that it does not crowd the kernels' 8-bit loops. */
static __attribute__ ((noinline, unused)) void
write_deep_colors (const cg_canvas_t *canvas, int x, int y, colors_t colors, int first, int n)
{
    if (canvas->format == CG_PIXEL_RGB30)
        write_in_format (CG_PIXEL_RGB30, canvas, x, y, colors, first, n);
    else if (canvas->format == CG_PIXEL_RGB96F)
        write_in_format (CG_PIXEL_RGB96F, canvas, x, y, colors, first, n);
    else
        write_in_format (CG_PIXEL_RGBA128F, canvas, x, y, colors, first, n);
}

/* Clamps and writes lanes first to first + n - 1, at least one. Lane 0 is at (x, y). */
INLINE void
write_colors (const cg_canvas_t *canvas, int x, int y, colors_t colors, int first, int n)
{
    colors = clamp_colors (colors);
    if (G_LIKELY (canvas->format == CG_PIXEL_ARGB32))
        write_lanes (cg_canvas_at (canvas, x + first, y),
                     pack (colors, rounding_at (&canvas->dither, x, y), false), first, n,
                     canvas->write);
    else
        write_deep_colors (canvas, x, y, colors, first, n);
}

/* The same for the lanes that lie within columns `from` to `end` - 1. */
INLINE void
write_colors_within (const cg_canvas_t *canvas, int x, int y, colors_t colors, int from, int end)
{
    int first = MAX (from - x, 0);
    write_colors (canvas, x, y, colors, first, MIN (end - x, LANES) - first);
}
