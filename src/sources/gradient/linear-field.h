/* A linear gradient as a field. */
#pragma once

#include "sources/gradient/field.h"

/* t - origin = slope . the pixel's offset. */
enum {
    CG_LINEAR_SLOPE_X,
    CG_LINEAR_SLOPE_Y,
    CG_LINEAR_SHARPNESS
};
