// The blend modes, as src/sources/layers/blend.h has them.

#include "sources/layers/layers.h"

const float LEAST_DIVISOR = 1e-12, GREY_SPREAD = 1e-5;

vec3 divide (vec3 a, vec3 b)
{
    return a / max (b, LEAST_DIVISOR);
}

vec3 hard_light (vec3 below, vec3 above)
{
    return mix (2.0 * below * above, 1.0 - 2.0 * (1.0 - below) * (1.0 - above), step (0.5, above));
}

vec3 soft_light (vec3 below, vec3 above)
{
    vec3 lifted = mix (((16.0 * below - 12.0) * below + 4.0) * below, sqrt (max (below, 0.0)),
                       step (0.25, below));
    return below + (2.0 * above - 1.0) * mix (below * (1.0 - below), lifted - below, step (0.5, above));
}

vec3 dodge (vec3 below, vec3 room)
{
    return step (GREY_SPREAD, below) * min (divide (below, room), 1.0);
}

// The lowest channel, the luminosity and the highest channel.
vec3 levels_of (vec3 rgb)
{
    return vec3 (min (rgb.r, min (rgb.g, rgb.b)), dot (rgb, vec3 (0.3, 0.59, 0.11)),
                 max (rgb.r, max (rgb.g, rgb.b)));
}

vec3 blend_whole (int mode, vec3 below, vec3 above)
{
    vec3 hue = mode == CG_BLEND_HUE || mode == CG_BLEND_COLOR ? above : below, own = levels_of (hue);
    vec3 vivid = levels_of (mode == CG_BLEND_SATURATION || mode == CG_BLEND_COLOR ? above : below);
    float luminosity = levels_of (mode == CG_BLEND_LUMINOSITY ? above : below).y;
    vec3 gains = divide (vec3 (vivid.z - vivid.x, luminosity, 1.0 - luminosity), own.zyz - own.xxy);
    return luminosity + step (GREY_SPREAD, own.z - own.x) * levels_of (gains).x * (hue - own.y);
}

vec3 blend_straight (int mode, vec3 below, vec3 above)
{
    switch (mode) {
    case CG_BLEND_MULTIPLY: return below * above;
    case CG_BLEND_SCREEN: return below + above - below * above;
    case CG_BLEND_OVERLAY: return hard_light (above, below);
    case CG_BLEND_DARKEN: return min (below, above);
    case CG_BLEND_LIGHTEN: return max (below, above);
    case CG_BLEND_COLOR_DODGE: return dodge (below, 1.0 - above);
    case CG_BLEND_COLOR_BURN: return 1.0 - dodge (1.0 - below, above);
    case CG_BLEND_HARD_LIGHT: return hard_light (below, above);
    case CG_BLEND_SOFT_LIGHT: return soft_light (below, above);
    case CG_BLEND_DIFFERENCE: return abs (below - above);
    case CG_BLEND_EXCLUSION: return below + above - 2.0 * below * above;
    }
    return blend_whole (mode, below, above);
}

// Paints a layer's colour over the backdrop. Both are premultiplied, from 0 to 1.
vec4 paint_over (int mode, vec4 backdrop, vec4 layer)
{
    if (mode != CG_BLEND_NORMAL) {
        vec3 mixed = blend_straight (mode, min (divide (backdrop.rgb, backdrop.aaa), 1.0),
                                     min (divide (layer.rgb, layer.aaa), 1.0));
        layer.rgb += backdrop.a * (layer.a * mixed - layer.rgb);
    }
    return layer + (1.0 - layer.a) * backdrop;
}
