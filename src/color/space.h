/* The colour spaces of CSS Color 4, and conversion between them. */
#pragma once

#include "color/rgba.h"

#include <cgrad.h>

/* The public spaces, then those that only CSS text can name. */
typedef enum {
    CG_SPACE_SRGB = CGRAD_COLOR_SPACE_SRGB,
    CG_SPACE_SRGB_LINEAR = CGRAD_COLOR_SPACE_SRGB_LINEAR,
    CG_SPACE_OKLAB = CGRAD_COLOR_SPACE_OKLAB,
    CG_SPACE_OKLCH = CGRAD_COLOR_SPACE_OKLCH,
    CG_SPACE_LAB = CGRAD_COLOR_SPACE_LAB,
    CG_SPACE_LCH = CGRAD_COLOR_SPACE_LCH,
    CG_SPACE_HSL = CGRAD_COLOR_SPACE_HSL,
    CG_SPACE_HWB = CGRAD_COLOR_SPACE_HWB,
    CG_SPACE_DISPLAY_P3,
    CG_SPACE_DISPLAY_P3_LINEAR,
    CG_SPACE_A98_RGB,
    CG_SPACE_PROPHOTO_RGB,
    CG_SPACE_REC2020,
    CG_SPACE_XYZ_D50,
    CG_SPACE_XYZ_D65,
    CG_N_SPACES
} cg_space_t;

/* Three components in CSS's order, then straight alpha. NaN is a missing one, CSS's `none`. Hues
 * are in degrees, and the other components of HSL and HWB run from 0 to 1. */
typedef struct {
    cg_space_t space;
    double part[CG_CHANNELS];
} cg_space_color_t;

/* The slope of the sRGB transfer function at black, where it is steepest. */
#define CG_SRGB_TOE_SLOPE 12.92

/* Which component is the hue, or -1. */
int cg_space_hue_index (cg_space_t space);

/* Converts without clipping. A missing component stays missing if `space` has its analogue, and
 * otherwise counts as 0. If all those without one are missing, so are the rest in `space`. A
 * conversion that ends on a grey leaves the hue missing. */
cg_space_color_t cg_space_convert (cg_space_color_t color, cg_space_t space);

/* Converts, without clipping, to sRGB (from sRGB, HSL and HWB) or else to linear sRGB: the last
 * step at which a mix of two colours is still smooth. Missing components count as 0. */
cg_space_color_t cg_space_to_rgb (cg_space_color_t color);

/* What a screen shows: sRGB with each channel clipped. Missing components count as 0. */
cgrad_color_t cg_space_to_screen (cg_space_color_t color);

static inline cg_rgba_t
cg_color_premultiply (cgrad_color_t color)
{
    double alpha = color.alpha;
    return (cg_rgba_t){ { color.red * alpha, color.green * alpha, color.blue * alpha, alpha } };
}
