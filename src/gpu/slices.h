/* Pixels with more items than a software renderer lets one run of a shade function's program take.
 * They are shaded in slices of the items, from the top down, which the CPU composites. */
#pragma once

#include "core/job.h"

/* As cg_fallback_shade, for a class that counts slices. */
bool cg_slices_shade (const cg_job_t *job, const GArray *blocks, cg_canvas_t canvas,
                      cg_error_t *error);
