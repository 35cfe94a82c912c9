/* A stroke's centre line as straight legs in pen space, with their arc lengths. */
#pragma once

#include "base/vector.h"
#include "sources/stroke/pen.h"
#include "sources/stroke/stroke.h"

/* The most legs in a spine, and the most links cut from it. */
#define CG_MAX_SEGMENTS (1 << 25)

typedef struct {
    cg_vector_t start, direction;
    double length;
    double arc; /* At its start, from its subpath's. */

    /* How far the join at its end reaches, in radii, and whether cairo's join style applies there.
     * Joins within a curve are round. */
    double join_reach;
    bool ends_in_corner;

    /* The path seen at the scale of the pen, where jitter does not count: its headings at the leg's
     * ends, of any length, and the distance travelled at its start and for each unit along it. */
    cg_vector_t headings[2];
    double travel, pace;
} cg_leg_t;

/* Every subpath has a leg, if only one of no length. */
typedef struct {
    guint first_leg, n_legs;
    bool is_closed;
    double arc; /* At its start, from the path's. */
    double length;
} cg_subpath_t;

/* Where one of a polyline's points lies. */
typedef struct {
    guint point, subpath;
    double arc; /* From its subpath's start. */
} cg_station_t;

typedef struct {
    cg_array_t legs, subpaths, stations;
    double length;
} cg_spine_t;

/* Measures a polyline's points, or else `path`. Call cg_spine_clear whether or not it succeeds. */
bool cg_spine_init (cg_spine_t *spine, const cg_stroke_t *stroke, const cairo_path_t *path,
                    const cg_pen_t *pen, cg_error_t *error);
void cg_spine_clear (cg_spine_t *spine);

/* Sets the headings, travel and pace of one subpath's legs. */
void cg_legs_survey (cg_leg_t *legs, guint n, bool is_closed, const cg_pen_t *pen);

/* Told of the points of a polyline, in the source's space. A closed one comes back to its first. */
typedef void (*cg_polyline_func_t) (void *closure, cairo_path_data_type_t step, guint point);
void cg_polyline_trace (const cg_stroke_t *stroke, cg_polyline_func_t visit, void *closure);
