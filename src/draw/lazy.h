/* Pixels that are shaded only where and when cairo reads them. */
#pragma once

#include "core/job.h"

/* Returns a recording of `area`, with its corner at (0, 0), that keeps a reference to `job`. */
cairo_surface_t *cg_lazy_surface_create (cg_job_t *job, cg_rect_t area);
