// The radial gradient's field. src/sources/gradient/radial-field.h has the formulas.

const float MARGIN = 0.51;

// GLSL ES leaves division by zero unspecified.
const float TINY = 1e-30;

Sample sample_field (Frame frame, vec2 offset)
{
    vec3 place = vec3 (offset, 1.0), h = frame.terms[2].xyz, n = frame.terms[3].xyz;
    vec3 squares = frame.terms[4].xyz;
    bool is_wedge = frame.terms[0].w != 0.0;
    float gain = frame.terms[1].w, apex = frame.terms[2].w;

    float p = dot (frame.terms[0].xyz, place), q = dot (frame.terms[1].xyz, place);
    if (is_wedge && min (p, q) <= MARGIN)
        return Sample (0.0, 0.0, min (p, q) < -MARGIN ? CLEAR : IN_DOUBT);

    float root = sqrt (is_wedge ? p * q : p * p + q * q);
    vec2 bend = squares.xz * offset + 0.5 * squares.y * offset.yx;
    float t = gain != 0.0 ? gain * (root - dot (h, place))
                          : (dot (bend + n.xy, offset) + n.z) / (root + dot (h, place));
    float sharpness = root / max (length (bend + 0.5 * n.xy - t * h.xy), TINY);
    return Sample (t, max (sharpness, 0.5 / max (abs (t - apex), TINY)), PAINTED);
}
