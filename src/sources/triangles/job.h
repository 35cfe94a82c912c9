/* The triangles in view, sorted by the pixels that they touch. */
#pragma once

#include "core/job.h"
#include "raster/capsules.h"
#include "sources/triangles/triangles.h"

#define CG_TRIANGLE_BIN_SHIFT 5

/* A point, in pixels. */
typedef struct {
    cg_vector_t at;
    union {
        float levels[CG_CHANNELS];
        double value;
    };
} cg_vertex_t;

typedef struct {
    unsigned points[3]; /* From the top down. */
    unsigned mesh;
} cg_face_t;

typedef struct {
    cg_job_t job;
    cg_ramp_table_t *ramp; /* NULL for colours. */
    float nan_levels[CG_CHANNELS];
    bool is_solid; /* Every triangle is opaque. */
    bool is_one_mesh;
    bool replaces; /* A translucent triangle hides those beneath it, as a patch does. */
    guint n_triangles;
    cg_face_t *faces;
    cg_vertex_t *vertices;
    cg_bins_t bins;
} cg_triangles_job_t;

static inline bool
cg_face_has_nan (const cg_face_t *face, const cg_vertex_t *vertices)
{
    return isnan (vertices[face->points[0]].value + vertices[face->points[1]].value +
                  vertices[face->points[2]].value);
}

/* A face together with its vertices. */
typedef struct {
    cg_vector_t corners[3];
    union {
        float levels[3][CG_CHANNELS];
        double values[3];
    };
    bool has_values;
    cg_rect_t box; /* The pixels in view that it may touch. */
    unsigned mesh;
} cg_triangle_t;

cg_triangle_t cg_triangles_job_get (const cg_triangles_job_t *job, guint index);

/* For other sources that are drawn as triangles. Start with a new job, give it faces, vertices and
 * bounds, and then bin it. The job frees its vertices, and `ramp` is NULL for colours. */
void cg_triangles_job_init (cg_triangles_job_t *self, cg_ramp_table_t *ramp, cg_rgba_t nan_color);
bool cg_triangles_job_bin (cg_triangles_job_t *job, cg_error_t *error);
void cg_triangles_job_finalize (cg_job_t *job);

/* Takes over a job for the viewport's area, or NULL if making that failed. */
cairo_pattern_t *cg_triangles_job_to_vectors (cg_job_t *job, cg_viewport_t *viewport);
