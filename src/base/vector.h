/* Points and directions in the plane. */
#pragma once

#include <cgrad.h>
#include <math.h>

typedef cgrad_point_t cg_vector_t;

/* a + weight * b */
static inline cg_vector_t
cg_vector_add_scaled (cg_vector_t a, double weight, cg_vector_t b)
{
    return (cg_vector_t){ a.x + weight * b.x, a.y + weight * b.y };
}

static inline cg_vector_t
cg_vector_subtract (cg_vector_t a, cg_vector_t b)
{
    return (cg_vector_t){ a.x - b.x, a.y - b.y };
}

static inline cg_vector_t
cg_vector_scale (cg_vector_t a, double factor)
{
    return (cg_vector_t){ a.x * factor, a.y * factor };
}

static inline cg_vector_t
cg_vector_mix (cg_vector_t from, cg_vector_t to, double fraction)
{
    return cg_vector_add_scaled (from, fraction, cg_vector_subtract (to, from));
}

static inline double
cg_vector_dot (cg_vector_t a, cg_vector_t b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive if b points to the right of a, with y down. */
static inline double
cg_vector_cross (cg_vector_t a, cg_vector_t b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double
cg_vector_length (cg_vector_t a)
{
    return sqrt (cg_vector_dot (a, a));
}

/* `otherwise` if a has no direction. */
static inline cg_vector_t
cg_vector_unit (cg_vector_t a, cg_vector_t otherwise)
{
    double length = cg_vector_length (a);
    return length > 0 ? cg_vector_scale (a, 1 / length) : otherwise;
}

/* a's parts along the unit vector `axis` and to its right. */
static inline cg_vector_t
cg_vector_relative_to (cg_vector_t a, cg_vector_t axis)
{
    return (cg_vector_t){ cg_vector_dot (axis, a), cg_vector_cross (axis, a) };
}

static inline cg_vector_t
cg_vector_transform (const cairo_matrix_t *m, cg_vector_t a)
{
    return (cg_vector_t){ m->xx * a.x + m->xy * a.y, m->yx * a.x + m->yy * a.y };
}

/* The gradient before the matrix of a function whose gradient after it is `slope`. */
static inline cg_vector_t
cg_vector_pull_back (const cairo_matrix_t *m, cg_vector_t slope)
{
    return (cg_vector_t){ slope.x * m->xx + slope.y * m->yx, slope.x * m->xy + slope.y * m->yy };
}

static inline cg_vector_t
cg_point_transform (const cairo_matrix_t *m, cg_vector_t a)
{
    return cg_vector_add_scaled (cg_vector_transform (m, a), 1, (cg_vector_t){ m->x0, m->y0 });
}
