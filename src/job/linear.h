/* A linear gradient as a field. */
#pragma once

#include "job/field.h"

/* t - origin = slope . the pixel's offset. shaders/linear.glsl reads the terms in this order. */
enum {
    CG_LINEAR_SLOPE_X,
    CG_LINEAR_SLOPE_Y,
    CG_LINEAR_SHARPNESS
};

cg_job_t *cg_linear_job_create (const cgrad_source_t *source, const cg_view_t *view,
                                cg_error_t *error);
