// The linear gradient's field. The header has the formula.

#include "sources/gradient/linear-field.h"

Sample sample_field (int cell, vec2 offset)
{
    return Sample (dot (two_terms (cell, CG_LINEAR_SLOPE_X), offset),
                   term (cell, CG_LINEAR_SHARPNESS), PAINTED);
}
