/* Colour along and across a line: cairo's current path, or a polyline's own points. */
#pragma once

#include "source/points.h"

typedef struct {
    cg_points_t owner; /* Its ramp is the one along. */
    cg_ramp_table_t *across;
    bool is_closed, restarts, blends;
    double range_start, range_end; /* Equal for the whole path. */
} cg_stroke_t;

/* The float64 reference. It needs the view's chain. */
cg_rgba_t cg_stroke_color (const cgrad_source_t *source, const cg_view_t *view, double x, double y);
