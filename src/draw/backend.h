/* Choosing the back end that shades an image. */
#pragma once

#include "draw/report.h"
#include "job/coverage.h"

/* Shades `area` into a new image, or returns NULL. With `coverage`, other pixels may be left
 * undefined. The report gets the back end or the error. */
cairo_surface_t *cg_shade_image (const cg_job_t *job, cg_rect_t area, const cg_coverage_t *coverage,
                                 cairo_format_t format, cgrad_backend_t backend,
                                 cg_report_t *report);
