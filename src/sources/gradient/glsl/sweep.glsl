// The sweep's field. The header has the formula.

#include "sources/gradient/sweep-field.h"

// GLSL ES promises no accuracy for atan. This is the minimax fit that the CPU kernels use.
float full_atan2 (float y, float x)
{
    float ratio = min (abs (x), abs (y)) / max (abs (x), abs (y)), s = ratio * ratio;
    float series = -0.0048225262;
    series = series * s + 0.0247340367;
    series = series * s - 0.0602030956;
    series = series * s + 0.0996847089;
    series = series * s - 0.140413271;
    series = series * s + 0.19974214;
    series = series * s - 0.333323916;
    float angle = ratio + ratio * s * series;
    angle = abs (y) > abs (x) ? 1.57079633 - angle : angle;
    angle = x < 0.0 ? 3.14159265 - angle : angle;
    return y < 0.0 ? -angle : angle;
}

Sample sample_field (int cell, vec2 offset)
{
    vec2 across = two_terms (cell, CG_SWEEP_CROSS_X), along = two_terms (cell, CG_SWEEP_DOT_X);
    vec2 d = offset + two_terms (cell, CG_SWEEP_SHIFT_X);
    float scale = term (cell, CG_SWEEP_SCALE);
    vec2 u = vec2 (term (cell, CG_SWEEP_DOT_0) + dot (along, d), dot (across, d));
    if (u == vec2 (0.0))
        return Sample (0.0, 0.0, IN_DOUBT);
    return Sample (scale * full_atan2 (u.y, u.x),
                   dot (u, u) / length (scale * (u.x * across - u.y * along)), PAINTED);
}
