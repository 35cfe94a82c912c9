/* Colour along and across a line: cairo's current path, or a polyline's own points. */
#pragma once

#include "core/points.h"

typedef struct {
    cg_points_t owner; /* Its ramp is the one along. */
    cg_ramp_table_t *across;
    bool is_closed, restarts, blends;
    double range_start, range_end; /* Equal for the whole path. */
    double *factors;               /* Of the pen's width, or NULL. */
    size_t n_factors;
} cg_stroke_source_t;

/* In pen units. Distances stay this far inside a run, so that a cap takes the colour before an edge
 * that lies at the run's very end, as a repeating ramp's does. */
#define CG_END_INSET 2e-3

/* A place in the ramp is `start` + `rate` times the distance along a contour. */
typedef struct {
    double start, rate;
} cg_ruler_t;

/* `contour` is its part of the line's `length`. Both count `unit` to a user unit. */
cg_ruler_t cg_stroke_rule_contour (const cg_stroke_source_t *source, double unit, double length,
                                   cg_range_t contour);

/* The first point that is no gap, or the number of points. */
size_t cg_polyline_find_start (const cg_stroke_source_t *source);

/* The members of its class. */
cg_follow_pen_func_t cg_stroke_follow_pen;
cg_reference_func_t cg_stroke_reference_color;
cg_prepare_func_t cg_stroke_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_stroke_shade);
cg_pack_func_t cg_stroke_pack;
cg_vectorize_func_t cg_stroke_to_vectors;
cg_stroke_place_t cg_stroke_find_place (const cg_job_t *base, int x, int y);
