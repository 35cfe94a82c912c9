/* Loading, storing and blending a vector of colours in any pixel format. Pass the format as a
 * constant, so that the others' code is dropped. Colours to be stored must be clamped. */
#pragma once

#include "composite/packed.h"

/* The number that stands for a full channel. */
INLINE float
full_channel (cg_pixel_format_t format)
{
    return format == CG_PIXEL_ARGB32 ? 255.0f : format == CG_PIXEL_RGB30 ? 1023.0f : 1.0f;
}

/* The channels of LANES pixels, in the format's own units. */
INLINE colors_t
load_channels (cg_pixel_format_t format, const uint32_t *from)
{
    const int words = cg_pixel_words (format);
    if (words == 1) {
        const int bits = format == CG_PIXEL_RGB30 ? 10 : 8, mask = (1 << bits) - 1;
        ints packed;
        memcpy (&packed, from, sizeof packed);
        return (colors_t){ to_floats (packed >> 2 * bits & mask), to_floats (packed >> bits & mask),
                           to_floats (packed & mask),
                           bits == 8 ? to_floats (packed >> 24 & mask) : splat (1023) };
    }
    uint32_t planes[CG_CHANNELS][LANES];
    for (int lane = 0; lane < LANES; lane++)
#pragma GCC unroll 4
        for (int channel = 0; channel < words; channel++)
            planes[channel][lane] = from[lane * words + channel];
    colors_t channels = { .alpha = splat (1) };
    memcpy (&channels, planes, words * sizeof *planes);
    return channels;
}

INLINE void
store_channels (cg_pixel_format_t format, uint32_t *to, colors_t channels, floats rounding)
{
    const int words = cg_pixel_words (format);
    if (format == CG_PIXEL_ARGB32) {
        write_vector (to, pack (channels, rounding, false), CG_WRITE_COPY);
    } else if (format == CG_PIXEL_RGB30) {
        ints packed = truncate_to_ints (channels.red + rounding) << 20 |
                      truncate_to_ints (channels.green + rounding) << 10 |
                      truncate_to_ints (channels.blue + rounding);
        memcpy (to, &packed, sizeof packed);
    } else {
        uint32_t planes[CG_CHANNELS][LANES];
        memcpy (planes, &channels, sizeof planes);
        for (int lane = 0; lane < LANES; lane++)
#pragma GCC unroll 4
            for (int channel = 0; channel < words; channel++)
                to[lane * words + channel] = planes[channel][lane];
    }
}

INLINE colors_t
load_colors (cg_pixel_format_t format, const uint32_t *from)
{
    return scale_colors (load_channels (format, from), splat (255 / full_channel (format)));
}

/* `rounding` comes from composite/dither.h. */
INLINE void
store_colors (cg_pixel_format_t format, uint32_t *to, colors_t colors, floats rounding)
{
    store_channels (format, to, scale_colors (colors, splat (full_channel (format) / 255)),
                    rounding);
}

/* Stores colors + kept * what is there. A pixel that is wholly kept does not change by a bit. */
INLINE void
blend_colors (cg_pixel_format_t format, uint32_t *to, colors_t colors, floats kept, floats rounding)
{
    colors_t channels = scale_colors (colors, splat (full_channel (format) / 255));
    store_channels (format, to, add_scaled_colors (channels, kept, load_channels (format, to)),
                    rounding);
}

/* The share of the backdrop that OVER keeps: exactly 0 or 1 at the ends. */
INLINE floats
clearness_of (colors_t colors)
{
    return (255 - colors.alpha) * (1 / 255.0f);
}

/* Room for a vector of pixels, for runs that are shorter than one. */
typedef uint32_t pixel_buffer_t[LANES * CG_MAX_PIXEL_WORDS];

/* Copies `n` pixels. */
INLINE void
copy_pixels (cg_pixel_format_t format, uint32_t *to, const uint32_t *from, int n)
{
    memcpy (to, from, sizeof *to * cg_pixel_words (format) * n);
}

/* Loads the first `n` lanes, and reads no further. */
INLINE colors_t
load_some_colors (cg_pixel_format_t format, const uint32_t *from, int n)
{
    if (n == LANES)
        return load_colors (format, from);
    pixel_buffer_t buffer = { 0 };
    copy_pixels (format, buffer, from, n);
    return load_colors (format, buffer);
}
