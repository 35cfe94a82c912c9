/* Comparing cairo's pixels with a source's float64 reference. */
#pragma once

#include "core/source.h"

/* How far, in pixels, cairo may misplace a colour before that is a finding. Its 16.16 matrix moves
 * an ordinary gradient by some hundredths of a pixel, which flips whole pixels on an edge. */
#define CG_CHECK_SLACK 0.125

typedef struct {
    size_t wrong_pixels;
    double worst_error; /* In levels. */
    int worst_x, worst_y;
} cg_comparison_t;

/* The source is a gradient. Fills in `rule` and `difference`. All three images are ARGB32 and of
 * one size. */
cg_comparison_t cg_compare (const cgrad_source_t *source, const cg_view_t *view,
                            cairo_surface_t *drawn, cairo_surface_t *rule,
                            cairo_surface_t *difference);
