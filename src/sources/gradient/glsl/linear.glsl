// The linear gradient's field. src/sources/gradient/linear-field.h has the formula.

Sample sample_field (Frame frame, vec2 offset)
{
    return Sample (dot (frame.terms[0].xy, offset), frame.terms[0].z, PAINTED);
}
