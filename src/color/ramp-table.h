/* A ramp in the form that renderers read: straight segments along the whole number line. */
#pragma once

#include "base/error.h"
#include "color/curve.h"

/* A window narrower than this share of t is lost in its rounding, and counts as a point. */
#define CG_MIN_WINDOW 1e-13

/* Runs up to the next segment's start.
 *
 * For antialiasing, the ramp is the sum of a continuous part and a staircase that holds its hard
 * edges. Only the staircase is filtered, so that every other colour stays an exact sample. */
typedef struct {
    double start;
    cg_rgba_t first, last;
    cg_rgba_t stair;      /* The sum of the jumps up to here. */
    cg_rgba_t stair_area; /* The integral of the staircase up to `start`. */
} cg_segment_t;

/* Immutable. If it has no period, its first and last segments are flat and go on for ever. */
typedef struct cg_ramp_table {
    cg_curve_t *curve;                  /* What it was flattened from, if anything. */
    struct cg_ramp_table *_Atomic fine; /* See cg_ramp_table_refine. */
    double period;                      /* 0 for none */
    bool opaque;
    bool has_edges;
    size_t n_segments;
    cg_segment_t segments[]; /* One more follows, to hold the end. */
} cg_ramp_table_t;

cg_ramp_table_t *cg_ramp_table_create (const cg_knot_t *knots, size_t n_knots,
                                       cairo_extend_t extend);

/* Sources of one ramp share its table. Returns NULL, and passes its error on, for a ramp that
 * cannot be drawn. */
cg_ramp_table_t *cg_ramp_table_create_for_ramp (const cgrad_ramp_t *ramp, cg_error_t *error);

/* Borrows a table of the same ramp within CG_CURVE_FINE_TOLERANCE, for deep colour. That is `table`
 * itself if it has no curve, or if a finer one would be past the limits. */
cg_ramp_table_t *cg_ramp_table_refine (cg_ramp_table_t *table);

cg_ramp_table_t *cg_ramp_table_reference (cg_ramp_table_t *table);
void cg_ramp_table_destroy (cg_ramp_table_t *table);

cg_rgba_t cg_ramp_table_color (const cg_ramp_table_t *table, double t);

/* The colour at t, with its hard edges averaged over a window that is centred there. Beside a
 * steep piece it may need clamping. */
cg_rgba_t cg_ramp_table_filter (const cg_ramp_table_t *table, double t, double window);

/* The fastest that any channel changes, hard edges aside. */
double cg_ramp_table_steepest_slope (const cg_ramp_table_t *table);

/* How much the continuous part changes between two places. */
cg_rgba_t cg_ramp_table_drift (const cg_ramp_table_t *table, double from, double to);

/* The integral over from..to of the staircase plus the continuous part's value at `anchor`. */
cg_rgba_t cg_ramp_table_integrate (const cg_ramp_table_t *table, double anchor, double from,
                                   double to);

/* Told of one straight piece. Returns whether to go on. */
typedef bool (*cg_piece_func_t) (void *closure, double start, double end, cg_rgba_t first,
                                 cg_rgba_t last);

/* Visits the pieces of origin + from .. origin + to in order, with their ends relative to `origin`.
 * Returns false if `visit` stopped it. */
bool cg_ramp_table_walk (const cg_ramp_table_t *table, double origin, double from, double to,
                         cg_piece_func_t visit, void *closure);
