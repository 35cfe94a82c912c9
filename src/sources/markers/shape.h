/* A marker's shape at size 1, and its outline on a grid of pixels. */
#pragma once

#include "base/memory.h"
#include "base/vector.h"

/* Finite in float, even when multiplied by a distance in pixels. */
#define CG_MAX_MARKER_SLOPE 1e18

typedef struct {
    cairo_path_t path; /* Well formed. A circle has none. */
    cairo_fill_rule_t rule;
    bool is_circle, is_curved;
    double radius; /* It lies within this of its origin. */

    /* Every side of a built-in shape is this far from its origin, so a larger copy has them all
     * moved out equally. 0 for a path. */
    double inradius;
} cg_marker_shape_t;

typedef struct {
    double x0, y0, x1, y1;
} cg_marker_box_t;

/* Part of the border between inside and outside. */
typedef struct {
    double top, bottom;
    double x, slope; /* At the top, and its change with y. */
    double sign;     /* 1 if the inside is to its right, or else -1. */
    double lowest;   /* The greatest bottom of this edge and the earlier ones. */
} cg_marker_edge_t;

/* Of cg_marker_edge_t, by rising top. The fill rule is already applied, so a pixel's coverage is
 * the plain sum of the signed areas to the right of the edges. */
typedef cg_array_t cg_marker_outline_t;

/* On failure these leave the shape as it was. */
bool cg_marker_shape_set (cg_marker_shape_t *shape, cgrad_marker_t kind, cg_error_t *error);
bool cg_marker_shape_set_path (cg_marker_shape_t *shape, const cairo_path_t *path,
                               cairo_fill_rule_t rule, cg_error_t *error);
void cg_marker_shape_clear (cg_marker_shape_t *shape);

/* Both ignore the matrix's translation. The box holds the origin too. */
cg_marker_box_t cg_marker_shape_bound (const cg_marker_shape_t *shape,
                                       const cairo_matrix_t *matrix);

/* Grows it by `growth`, with round corners, and strays from curves by at most `tolerance`. Returns
 * NULL on failure. */
cg_marker_outline_t *cg_marker_shape_trace (const cg_marker_shape_t *shape,
                                            const cairo_matrix_t *matrix, double growth,
                                            double tolerance, cg_error_t *error);
void cg_marker_outline_destroy (cg_marker_outline_t *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cg_marker_outline_t, cg_marker_outline_destroy)
