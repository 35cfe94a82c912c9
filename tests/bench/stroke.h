/* What the stroke suite asks of cgrad and of its peers. */
#pragma once

#include "bench/harness/suite.h"

typedef enum {
    CG_ROUTE_TRACK, /* A seeded walk in steps of 3 pixels. */
    CG_ROUTE_WALK,  /* The same, but turning any way at each step. */
    CG_ROUTE_LOOPS, /* Smooth loops, in steps of about that length. */
    CG_ROUTE_CURVE, /* Béziers through seven points. */
    CG_ROUTE_SPIRAL /* Béziers whose turns overlap a little, and leave no pixel bare. */
} cg_route_kind_t;

/* A line with round caps and joins that runs from pink to cyan. */
typedef struct {
    cg_route_kind_t kind;
    double width;
    int n_points;    /* Of a track. */
    double box_size; /* The side of the square that a track stays in. With 0, the whole scene. */
} cg_bench_line_t;

typedef struct {
    GArray *controls; /* A start and three points for each Bézier. Empty for a track. */
    GArray *points;   /* The track, or samples of the Béziers. */
    GArray *lengths;  /* From the start to each of the points. */
    double length;
} cg_route_points_t;

/* Returns the scene's route, which lasts as long as the process. */
const cg_route_points_t *cg_stroke_route (const cg_bench_scene_t *scene);

void cg_stroke_set_pen (cairo_t *cr, const cg_bench_scene_t *scene);
void cg_stroke_add_path (cairo_t *cr, const cg_bench_scene_t *scene);

/* The colour at a fraction of the length. */
cgrad_color_t cg_stroke_color (double t);

bool cg_route_reference (const cg_bench_scene_t *scene, double x, double y, cgrad_color_t *color);
double cg_stroke_area (const cg_bench_scene_t *scene);

/* Strokes the route as a path, with cgrad_stroke(). */
void cg_stroke_path (cg_stage_t *stage);

/* Strokes the route as a polyline, with `ramp` over its length. */
void cg_stroke_polyline (cg_stage_t *stage, const cgrad_ramp_t *ramp);

void cg_stroke_solid (cg_stage_t *stage);
void cg_stroke_flat_segments (cg_stage_t *stage);
void cg_stroke_gradient_segments (cg_stage_t *stage);
