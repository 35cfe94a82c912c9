/* Convex polygons: what is left of a triangle after a few straight cuts. */
#pragma once

#include "base/vector.h"

#include <glib.h>

/* A triangle cut to a box and then to a band has nine. Rounding may add a few. */
#define CG_MAX_CORNERS 16

typedef struct {
    int n;
    cg_vector_t corners[CG_MAX_CORNERS];
} cg_polygon_t;

/* A linear function of position. */
typedef struct {
    cg_vector_t origin, slope;
    double value; /* At the origin. */
} cg_affine_t;

static inline double
cg_affine_at (const cg_affine_t *plane, cg_vector_t point)
{
    return plane->value + cg_vector_dot (plane->slope, cg_vector_subtract (point, plane->origin));
}

/* The plane with the values a, b and c at the corners of a triangle that has some area. */
static inline cg_affine_t
cg_affine_through (const cg_vector_t corners[3], double a, double b, double c)
{
    cg_vector_t u = cg_vector_subtract (corners[1], corners[0]);
    cg_vector_t v = cg_vector_subtract (corners[2], corners[0]);
    cg_vector_t slope = { (b - a) * v.y - (c - a) * u.y, (c - a) * u.x - (b - a) * v.x };
    return (cg_affine_t){ corners[0], cg_vector_scale (slope, 1 / cg_vector_cross (u, v)), a };
}

/* Keeps the part where `plane` is above `level`, or with a `side` of -1, below it. */
static inline void
cg_polygon_cut (cg_polygon_t *polygon, const cg_affine_t *plane, double level, double side)
{
    cg_polygon_t whole = *polygon;
    polygon->n = 0;
    for (int i = 0; i < whole.n && polygon->n + 2 <= CG_MAX_CORNERS; i++) {
        cg_vector_t from = whole.corners[i], to = whole.corners[(i + 1) % whole.n];
        double here = side * (cg_affine_at (plane, from) - level);
        double there = side * (cg_affine_at (plane, to) - level);
        if (here >= 0)
            polygon->corners[polygon->n++] = from;
        if (here * there < 0)
            polygon->corners[polygon->n++] = cg_vector_mix (from, to, here / (here - there));
    }
}

static inline void
cg_polygon_cut_to_band (cg_polygon_t *polygon, const cg_affine_t *plane, double low, double high)
{
    cg_polygon_cut (polygon, plane, low, 1);
    cg_polygon_cut (polygon, plane, high, -1);
}

/* The part of a triangle within a box. */
static inline cg_polygon_t
cg_polygon_in_box (const cg_vector_t corners[3], double x0, double y0, double x1, double y1)
{
    cg_polygon_t polygon = { 3, { corners[0], corners[1], corners[2] } };
    cg_polygon_cut_to_band (&polygon, &(cg_affine_t){ .slope = { 1, 0 } }, x0, x1);
    cg_polygon_cut_to_band (&polygon, &(cg_affine_t){ .slope = { 0, 1 } }, y0, y1);
    return polygon;
}

/* Positive if it runs clockwise, with y down. */
static inline double
cg_polygon_area (const cg_polygon_t *polygon)
{
    const cg_vector_t *corners = polygon->corners;
    double sum = 0;
    for (int i = 2; i < polygon->n; i++)
        sum += cg_vector_cross (cg_vector_subtract (corners[i - 1], corners[0]),
                                cg_vector_subtract (corners[i], corners[0]));
    return sum / 2;
}
