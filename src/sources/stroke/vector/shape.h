/* A stroke's shape as a path to fill, in a viewport's space. */
#pragma once

#include "path/stroker.h"

/* About how many points cg_stroke_trace adds. */
double cg_stroke_count_points (const cg_stroke_t *stroke);

/* Adds the shape, grown by `growth` pen units, as polygons that overlap and need the winding rule.
 * Takes their points off `budget`, and fails when that is spent. */
bool cg_stroke_trace (const cg_stroke_t *stroke, double growth, cairo_t *cr, double *budget);

/* Adds only the shape's boundary, which serves either rule. */
bool cg_stroke_trace_boundary (const cg_stroke_t *stroke, double growth, cg_rect_t area,
                               cairo_t *cr, double *budget);
