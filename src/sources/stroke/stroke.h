/* Colour along and across a line: cairo's current path, or a polyline's own points. */
#pragma once

#include "core/points.h"

typedef struct {
    cg_points_t owner; /* Its ramp is the one along. */
    cg_ramp_table_t *across;
    bool is_closed, restarts, blends;
    double range_start, range_end; /* Equal for the whole path. */
} cg_stroke_t;

/* The float64 reference. It needs the view's chain. */
cg_rgba_t cg_stroke_color (const cgrad_source_t *source, const cg_view_t *view, double x, double y);

/* The members of its class. */
cg_prepare_func_t cg_stroke_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_stroke_shade);
cg_pack_func_t cg_stroke_pack;
cg_vectorize_func_t cg_stroke_to_vectors;
cg_stroke_place_t cg_stroke_find_place (const cg_job_t *stroke, int x, int y);
