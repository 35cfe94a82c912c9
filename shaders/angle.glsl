// GLSL ES promises no accuracy for atan. This is the minimax fit that src/simd/angle.h uses.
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
