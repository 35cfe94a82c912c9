/* A cone laid on the pixels, and the colour of each pixel in double.
 *
 * Its plane (u, v) has the first centre at the origin and the second on the u axis, and its unit is
 * about a pixel. Its parameter s = t / scale has the same unit. The quadratic of
 * sources/gradient/cone.h then has the roots s = (b ± root) / a, where nothing cancels in
 *
 *   root² = x² - a v²      x = growth * u + advance * radius
 *
 * If a < 0 every point has one circle of positive radius. Otherwise the circles fill the wedge
 * x > sqrt (a) |v|, which is a half plane if a = 0, and if a > 0 two pass through each point. */
#pragma once

#include "core/source.h"
#include "sources/gradient/cone.h"

/* A linear function of a pixel's offset from the first centre. */
typedef struct {
    cg_vector_t slope;
    double offset;
} cg_plane_t;

static inline double
cg_plane_at (cg_plane_t plane, cg_vector_t offset)
{
    return cg_vector_dot (plane.slope, offset) + plane.offset;
}

typedef struct {
    bool is_empty, antialias;
    bool is_cut; /* Circles past t = 1 do not count, and so uncover lesser roots. */

    cg_vector_t center;    /* In pixels. */
    cairo_matrix_t matrix; /* From offsets in pixels. It stretches by `flatness` to 1. */
    double flatness;

    double radius, advance, growth, a; /* The greater of |advance| and |growth| is 1. */
    double scale;
    double branch; /* The sign before the root in the solution that lies on top. */
    double apex;   /* The t of the circle of no radius, unless `growth` is 0. */

    /* Unless a < 0: the distances in pixels inside the wedge's two edges. Their product is
     * (root / root_unit)². */
    cg_plane_t edges[2];
    double root_unit;
} cg_placed_cone_t;

cg_placed_cone_t cg_cone_place (const cg_cone_t *cone, cairo_extend_t extend,
                                const cg_view_t *view);

/* Solves for s at an offset in pixels from the first centre, with `branch` before the root. */
double cg_placed_cone_solve (const cg_placed_cone_t *cone, cg_vector_t offset, double branch,
                             double *root);

/* The ramp's colour in a pixel over which t changes by `change`. */
typedef cg_rgba_t (*cg_look_up_func_t) (const void *ramp, double t, double change);

/* A pixel on the wedge's edge takes its colour from the middle of its covered part. */
cg_rgba_t cg_placed_cone_color (const cg_placed_cone_t *cone, cg_vector_t pixel,
                                cg_look_up_func_t look_up, const void *ramp);
