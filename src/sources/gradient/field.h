/* A gradient as a field of t over the pixels, and that field seen from one tile.
 *
 * The back ends work in float, which cannot tell close stops apart across a whole image. So for
 * each tile, the field and the ramp are restated in double relative to that tile. The few pixels
 * that float still cannot decide are shaded in double, by cg_field_pixel. */
#pragma once

#include "base/vector.h"
#include "core/job.h"
#include "sources/gradient/profile.h"

#include <float.h>

/* The relative error of a short chain of float operations, a polynomial included. */
#define CG_FLOAT_NOISE 4e-7

#define CG_FRAME_TERMS 20

/* The field over one tile. Kernels compute t - origin, from `terms` and a pixel's offset from
 * (x, y). The bounds hold at the tile's pixel centres and on the row below them. */
typedef struct {
    int x, y;
    float terms[CG_FRAME_TERMS];

    double origin;
    double low, high;              /* Bounds on t - origin. */
    double noise;                  /* A bound on the kernels' error in it. */
    double min_window, max_window; /* Bounds on the change in t over one pixel. */
    double curvature;              /* A bound on the second derivative of t down a column. */

    bool has_gaps; /* The kernels give NaN where they cannot decide, and infinity for no paint. */
    bool is_clear; /* Nothing is painted. All else is 0. */
} cg_frame_t;

static inline float
cg_frame_term (double value)
{
    return (float) CLAMP (value, -FLT_MAX, FLT_MAX);
}

typedef struct cg_field cg_field_t;

typedef struct {
    /* Whether halving the tile's width would give much tighter bounds. */
    bool (*is_too_wide) (const cg_field_t *field, cg_rect_t tile);
    void (*frame) (const cg_field_t *field, cg_rect_t tile, cg_frame_t *frame);

    /* The colour of the pixel whose centre is (x, y), in double. */
    cg_rgba_t (*color) (const cg_field_t *field, double x, double y);
} cg_field_class_t;

struct cg_field {
    cg_job_t job;
    const cg_field_class_t *class;
    cg_profile_t profile;
};

/* Takes over the profile's reference to its table. */
void cg_field_init (cg_field_t *field, const cg_field_class_t *class, cg_profile_t profile);

static inline cg_rgba_t
cg_field_pixel (const cg_field_t *field, int x, int y)
{
    return field->class->color (field, x + 0.5, y + 0.5);
}
