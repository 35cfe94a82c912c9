/* What the sources whose points lie in rows and columns share. */
#pragma once

#include "core/points.h"

typedef struct {
    cg_points_t owner;
    int columns, rows;
    cgrad_interpolation_t interpolation;
} cg_lattice_t;

/* Sets the size, and leaves the points to the caller. `items` is what messages call them. */
bool cg_lattice_init (cg_lattice_t *lattice, size_t columns, size_t rows, const char *items);

/* Fails if it has neither values nor colours. */
bool cg_lattice_check_colors (const cg_lattice_t *lattice, cg_error_t *error);

/* Smooth interpolation is a bicubic Bézier patch between each four nodes. Round a node, the
 * patches' controls are node + x * slope_x + y * slope_y + x * y * twist for x and y of -1, 0
 * and 1. Since the patches share these, they meet without a crease. */
typedef struct {
    double node, slope_x, slope_y, twist;
} cg_spline_node_t;

static inline double
cg_spline_control (const cg_spline_node_t *node, int x, int y)
{
    return node->node + (x * node->slope_x + y * node->slope_y + x * y * node->twist);
}

/* Catmull and Rom's slopes for the middle one of nine nodes, by row and column. Any other may be
 * NaN, if it is missing. */
cg_spline_node_t cg_spline_fit (double around[3][3]);

/* The same, flattened just enough that the patches stay within the range of the nine. */
cg_spline_node_t cg_spline_fit_within (double around[3][3]);
