/* The arc tangent of vectors. shaders/angle.glsl is the GPU's. */
#pragma once

#include "simd/lanes.h"

#include <glib.h>

/* A minimax fit up to 1, with a relative error of 1.2e-7. */
INLINE floats
unit_atan (floats x)
{
    floats s = x * x, s2 = s * s;
    floats low = (0.0996847089f * s - 0.140413271f) * s2 + (0.19974214f * s - 0.333323916f);
    floats high = -0.0048225262f * s2 + (0.0247340367f * s - 0.0602030956f);
    return (high * (s2 * s2) + low) * (s * x) + x;
}

/* NaN at (0, 0). */
INLINE floats
full_atan2 (floats y, floats x)
{
    floats rise = magnitude (y), run = magnitude (x);
    floats angle = unit_atan (lesser (rise, run) / greater (rise, run));
    angle = pick (rise > run, (float) G_PI_2 - angle, angle);
    angle = pick (x < 0, (float) G_PI - angle, angle);
    return (floats) ((ints) angle | ((ints) y & INT32_MIN));
}
