/* The blend modes of Compositing and Blending 1, for doubles or for vectors of floats. The file
 * that includes this defines real_t, and splat, pick, lesser, greater and square_root for it. */
#pragma once

#include "sources/layers/layers.h"

/* Stands in for a divisor of 0. */
#define LEAST_DIVISOR 1e-12f

/* A colour whose channels differ by less is a grey, with no hue but the noise of rounding. */
#define GREY_SPREAD 1e-5f

static inline real_t
divide (real_t a, real_t b)
{
    return a / greater (b, splat (LEAST_DIVISOR));
}

static inline real_t
hard_light (real_t below, real_t above)
{
    return pick (above <= 0.5f, 2 * below * above, 1 - 2 * (1 - below) * (1 - above));
}

static inline real_t
soft_light (real_t below, real_t above)
{
    real_t lifted = pick (below <= 0.25f, ((16 * below - 12) * below + 4) * below,
                          square_root (greater (below, splat (0))));
    return below + (2 * above - 1) * pick (above <= 0.5f, below * (1 - below), lifted - below);
}

static inline real_t
blend_channel (cg_blend_mode_t mode, real_t below, real_t above)
{
    switch (mode) {
    case CG_BLEND_MULTIPLY:
        return below * above;
    case CG_BLEND_SCREEN:
        return below + above - below * above;
    case CG_BLEND_OVERLAY:
        return hard_light (above, below); /* NOLINT(readability-suspicious-call-argument) */
    case CG_BLEND_DARKEN:
        return lesser (below, above);
    case CG_BLEND_LIGHTEN:
        return greater (below, above);
    case CG_BLEND_COLOR_DODGE:
        return pick (below < GREY_SPREAD, splat (0), lesser (divide (below, 1 - above), splat (1)));
    case CG_BLEND_COLOR_BURN:
        return pick (1 - below < GREY_SPREAD, splat (1),
                     1 - lesser (divide (1 - below, above), splat (1)));
    case CG_BLEND_HARD_LIGHT:
        return hard_light (below, above);
    case CG_BLEND_SOFT_LIGHT:
        return soft_light (below, above);
    case CG_BLEND_DIFFERENCE:
        return greater (below - above, above - below);
    default:
        return below + above - 2 * below * above;
    }
}

static inline real_t
lowest_of (const real_t *rgb)
{
    return lesser (rgb[0], lesser (rgb[1], rgb[2]));
}

static inline real_t
highest_of (const real_t *rgb)
{
    return greater (rgb[0], greater (rgb[1], rgb[2]));
}

static inline real_t
luminosity_of (const real_t *rgb)
{
    return 0.3f * rgb[0] + 0.59f * rgb[1] + 0.11f * rgb[2];
}

/* Takes the hue, the saturation and the luminosity each from one of the colours. The saturation is
 * then cut back as far as it must be for the channels to lie from 0 to 1. */
static inline void
blend_whole (cg_blend_mode_t mode, const real_t *below, const real_t *above, real_t *result)
{
    const real_t *hue = mode == CG_BLEND_HUE || mode == CG_BLEND_COLOR ? above : below;
    const real_t *vivid = mode == CG_BLEND_SATURATION || mode == CG_BLEND_COLOR ? above : below;
    real_t luminosity = luminosity_of (mode == CG_BLEND_LUMINOSITY ? above : below);
    real_t middle = luminosity_of (hue), low = lowest_of (hue), high = highest_of (hue);

    real_t gain = divide (highest_of (vivid) - lowest_of (vivid), high - low);
    gain = lesser (gain, divide (luminosity, middle - low));
    gain = lesser (gain, divide (1 - luminosity, high - middle));
    gain = pick (high - low < GREY_SPREAD, splat (0), gain);
    for (int i = 0; i < CG_ALPHA; i++)
        result[i] = luminosity + gain * (hue[i] - middle);
}

/* Replaces `layer` with the colour that gives the blend when it is simply painted over `backdrop`.
 * Both are premultiplied. */
static inline void
blend_layer (cg_blend_mode_t mode, const real_t *backdrop, real_t *layer)
{
    real_t below[CG_ALPHA], above[CG_ALPHA], mixed[CG_ALPHA];
    for (int i = 0; i < CG_ALPHA; i++) {
        below[i] = lesser (divide (backdrop[i], backdrop[CG_ALPHA]), splat (1));
        above[i] = lesser (divide (layer[i], layer[CG_ALPHA]), splat (1));
        mixed[i] = blend_channel (mode, below[i], above[i]);
    }
    if (mode >= CG_BLEND_HUE)
        blend_whole (mode, below, above, mixed);
    for (int i = 0; i < CG_ALPHA; i++)
        layer[i] += backdrop[CG_ALPHA] * (layer[CG_ALPHA] * mixed[i] - layer[i]);
}
