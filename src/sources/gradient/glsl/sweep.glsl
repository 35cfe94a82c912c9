// The sweep's field. The header has the formula.

#include "sources/gradient/sweep-field.h"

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
