/* Triangles that are too many to write one by one, as bands of colour within their outline. */
#pragma once

#include "sources/triangles/job.h"
#include "vector/viewport.h"

/* Returns NULL, and notes no obstacle, if they are translucent or past the budget. */
cairo_pattern_t *cg_triangles_to_bands (const cg_triangles_job_t *job,
                                        const cg_viewport_t *viewport);
