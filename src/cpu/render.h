/* The CPU back end. */
#pragma once

#include "cpu/canvas.h"
#include "cpu/coverage.h"

/* Shades `area`, or with `coverage`, at least its covered part. */
void cg_cpu_render (const cg_job_t *job, cg_rect_t area, const cg_coverage_t *coverage,
                    cg_canvas_t canvas);

/* Writes the pixels of `area` from one canvas onto another, with threads as for shading. */
void cg_cpu_copy (cg_canvas_t from, cg_rect_t area, cg_canvas_t to);

/* A canvas on which the first pixel of `image` is at (x, y). */
cg_canvas_t cg_image_canvas (cairo_surface_t *image, int x, int y, cg_write_t write);
