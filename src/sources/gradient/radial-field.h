/* A radial gradient as a field. */
#pragma once

#include "sources/gradient/field.h"

/* Within a tile, the quadratic of sources/gradient/placed-cone.h is solved for t - origin. With P,
 * Q and H linear in the pixel's offset, and N quadratic,
 *
 *   root = sqrt (P² + Q²) for nested circles, and otherwise sqrt (P Q)
 *   t - origin = gain * (root - H) = N / (root + H)
 *   its gradient = (grad N / 2 - (t - origin) * grad H) / root
 *
 * The first form cancels far from the centres and for touching circles, the second near the apex.
 * Each frame takes the one with less noise. In a wedge, P and Q are the distances inside its edges.
 */
enum {
    CG_RADIAL_P, /* x, y and 1. */
    CG_RADIAL_IS_WEDGE = 3,
    CG_RADIAL_Q,
    CG_RADIAL_GAIN = 7, /* 0 for the second form. */
    CG_RADIAL_H,
    CG_RADIAL_APEX = 11, /* Its t - origin. */
    CG_RADIAL_N,
    CG_RADIAL_N_SQUARES = 16 /* x², x y and y². */
};

/* Pixels within this distance of a wedge's edge are shaded in double: half a pixel for the
 * antialiasing, and a little for rounding. */
#define CG_RADIAL_MARGIN 0.51f
