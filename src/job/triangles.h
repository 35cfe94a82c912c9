/* The triangles in view, sorted by the pixels that they touch. */
#pragma once

#include "job/bins.h"
#include "source/triangles.h"

#define CG_TRIANGLE_BIN_SHIFT 5

typedef struct {
    cg_vector_t corners[3]; /* From the top down. */
    union {
        float levels[3][CG_CHANNELS];
        double values[3];
    };
    cg_rect_t box;
    unsigned mesh;
} cg_triangle_t;

typedef struct {
    cg_job_t job;
    cg_ramp_table_t *ramp; /* NULL for colours. */
    bool is_solid;         /* Every triangle is opaque. */
    bool is_one_mesh;
    guint n_triangles;
    cg_triangle_t *triangles;
    cg_bins_t bins;
} cg_triangles_job_t;

/* Holds every pixel that the triangle touches. */
cg_capsule_t cg_triangle_capsule (const cg_vector_t corners[3], cg_rect_t box);

cg_job_t *cg_triangles_job_create (const cgrad_source_t *source, const cg_view_t *view,
                                   cg_error_t *error);
