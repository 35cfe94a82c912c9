// The radial gradient's field. The header has the formulas.

#include "sources/gradient/radial-field.h"

// GLSL ES leaves division by zero unspecified.
const float TINY = 1e-30;

Sample sample_field (int cell, vec2 offset)
{
    vec3 place = vec3 (offset, 1.0);
    vec3 h = three_terms (cell, CG_RADIAL_H), n = three_terms (cell, CG_RADIAL_N);
    vec3 squares = three_terms (cell, CG_RADIAL_N_SQUARES);
    bool is_wedge = term (cell, CG_RADIAL_IS_WEDGE) != 0.0;
    float gain = term (cell, CG_RADIAL_GAIN), apex = term (cell, CG_RADIAL_APEX);

    float p = dot (three_terms (cell, CG_RADIAL_P), place);
    float q = dot (three_terms (cell, CG_RADIAL_Q), place);
    if (is_wedge && min (p, q) <= CG_RADIAL_MARGIN)
        return Sample (0.0, 0.0, min (p, q) < -CG_RADIAL_MARGIN ? CLEAR : IN_DOUBT);

    float root = sqrt (is_wedge ? p * q : p * p + q * q);
    vec2 bend = squares.xz * offset + 0.5 * squares.y * offset.yx;
    float t = gain != 0.0 ? gain * (root - dot (h, place))
                          : (dot (bend + n.xy, offset) + n.z) / (root + dot (h, place));
    float sharpness = root / max (length (bend + 0.5 * n.xy - t * h.xy), TINY);
    return Sample (t, max (sharpness, 0.5 / max (abs (t - apex), TINY)), PAINTED);
}
