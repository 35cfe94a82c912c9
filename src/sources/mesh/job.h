/* A mesh's job is a job of triangles, so the GPU draws it with their program. */
#pragma once

#include "sources/mesh/steps.h"
#include "sources/triangles/job.h"

typedef struct {
    cg_triangles_job_t triangles;

    /* For each face: whether it may lie on an edge in the picture. Where no face does, colours are
     * continuous, and a pixel can simply take that of the last face at its centre. */
    bool *is_at_edge;
} cg_mesh_job_t;

cg_job_t *cg_mesh_tessellate (const cg_mesh_t *mesh, const cg_view_t *view, cg_fineness_t fineness,
                              cg_error_t *error);
