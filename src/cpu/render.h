/* The CPU back end. */
#pragma once

#include "core/job.h"
#include "cpu/coverage.h"

/* Shades `area`, or with `coverage`, at least its covered part. The dither is the job's. */
void cg_cpu_render (const cg_job_t *job, cg_rect_t area, const cg_coverage_t *coverage,
                    cg_canvas_t canvas);

/* Writes the pixels of `area` from one canvas onto another, with threads as for shading. */
void cg_cpu_copy (cg_canvas_t from, cg_rect_t area, cg_canvas_t to);
