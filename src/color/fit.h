/* Thins a stream of points on a curve to few knots, in one pass. */
#pragma once

#include "base/memory.h"
#include "color/curve.h"

typedef struct {
    cg_array_t *knots;
    double tolerance;
    /* The latest point, which becomes a knot if the next one cannot be reached without it. */
    double t;
    cg_rgba_t color;
    /* The slopes from the last knot that pass within the tolerance of every point since. */
    cg_rgba_t min_slope, max_slope;
} cg_fit_t;

/* Starts at t = 0, and appends to `knots`, an array of cg_knot_t with room for one. */
void cg_fit_begin (cg_fit_t *fit, cg_array_t *knots, double tolerance, cg_rgba_t color);

/* Adds a point at a greater t. */
void cg_fit_line_to (cg_fit_t *fit, double t, cg_rgba_t color);

/* Changes colour at the latest point. That makes a hard stop, unless the colour is the same. */
void cg_fit_jump_to (cg_fit_t *fit, cg_rgba_t color);

/* Makes the latest point a knot. */
void cg_fit_keep (cg_fit_t *fit);
