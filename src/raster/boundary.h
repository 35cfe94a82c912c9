/* The boundary of what a path fills: its edges, less those that have paint on both sides or on
 * neither.
 *
 * Summing signed areas gives a pixel's coverage only where the winding number is 0 or 1 all over
 * it. A circle traced twice comes out too dark at its edge, and parts of opposite winding that abut
 * show a seam. The boundary has the winding 1 inside and 0 outside, whatever the path and rule. */
#pragma once

#include "path/flatten.h"

/* A stretch of the boundary that never turns back to the left. */
typedef struct {
    const cg_vector_t *point; /* The last of its points that is not right of x0. */
    double x0, x1;
    float sign; /* 1 if the paint is below it, -1 if above. */
} cg_border_t;

typedef struct {
    cg_vector_t *points;
    cg_array_t borders; /* By rising x0. */
} cg_boundary_t;

/* Finds the part in the columns of `area`. Fails for want of memory, or if the path is so tangled
 * that this would take much longer than sampling it. Call cg_boundary_clear either way. */
bool cg_boundary_init (cg_boundary_t *boundary, const cg_path_t *path, cairo_fill_rule_t rule,
                       cg_rect_t area);

/* Joins the borders into closed contours that do not cross, in a path that starts as zeros. Fails
 * for want of memory. */
bool cg_boundary_to_path (const cg_boundary_t *boundary, cg_path_t *path);

void cg_boundary_clear (cg_boundary_t *boundary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_boundary_t, cg_boundary_clear)
