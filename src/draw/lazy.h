/* Pixels that are shaded only where and when cairo reads them. */
#pragma once

#include "core/job.h"

/* Returns a pattern, in the job's pixels, that covers `area` and keeps a reference to `job`. */
cairo_pattern_t *cg_lazy_pattern_create (cg_job_t *job, cg_rect_t area, cairo_format_t format);

/* The same for an `image` of `area` that is already shaded. A recording would copy an image, but it
 * shares this. */
cairo_pattern_t *cg_lazy_pattern_share (cairo_surface_t *image, cg_rect_t area);
