/* A vector of colours, which is what kernels make. */
#pragma once

#include "color/rgba.h"
#include "simd/lanes.h"

/* Premultiplied, in levels of 255 at every depth. */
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

INLINE colors_t
scale_colors (colors_t colors, floats factor)
{
    return (colors_t){ colors.red * factor, colors.green * factor, colors.blue * factor,
                       colors.alpha * factor };
}

/* colors + weight * more */
INLINE colors_t
add_scaled_colors (colors_t colors, floats weight, colors_t more)
{
    return (colors_t){ colors.red + weight * more.red, colors.green + weight * more.green,
                       colors.blue + weight * more.blue, colors.alpha + weight * more.alpha };
}

INLINE void
set_lane (colors_t *colors, int lane, cg_rgba_t color)
{
    colors->red[lane] = (float) (255 * color.channel[CG_RED]);
    colors->green[lane] = (float) (255 * color.channel[CG_GREEN]);
    colors->blue[lane] = (float) (255 * color.channel[CG_BLUE]);
    colors->alpha[lane] = (float) (255 * color.channel[CG_ALPHA]);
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
