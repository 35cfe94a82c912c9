/* Shading an image on either back end. */
#pragma once

#include "draw/choice.h"
#include "draw/report.h"

/* Shades `area` into a new image, or returns NULL. With `coverage`, other pixels may be left
 * undefined. The report gets the back end or the error. */
cairo_surface_t *cg_shade_image (const cg_job_t *job, cg_rect_t area, const cg_coverage_t *coverage,
                                 cairo_format_t format, const cg_choice_t *choice,
                                 cg_report_t *report);
