/* The GPU back end. */
#pragma once

#include "core/job.h"

/* Returns the pixels of `area` as an image surface, or NULL on failure. */
cairo_surface_t *cg_gpu_render (const cg_job_t *job, cg_rect_t area, cairo_format_t format,
                                cg_error_t *error);

/* The same onto a canvas that copies, and whose first pixel is the area's. */
bool cg_gpu_render_into (const cg_job_t *job, cg_rect_t area, cg_canvas_t canvas,
                         cg_error_t *error);

/* Compiles the program of a source that has users' GLSL. */
bool cg_gpu_compile (const cgrad_source_t *source, cg_error_t *error);

/* As cg_dispatch_is_warm, for the job's shader. */
bool cg_gpu_is_warm_for (const cg_job_t *job);
