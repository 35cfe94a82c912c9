/* A mesh's job is a job of triangles, so the GPU draws it with their program. */
#pragma once

#include "sources/mesh/cut.h"

typedef struct {
    cg_triangles_job_t triangles; /* It borrows the cut's arrays. */

    /* If the job is deferred, this is of the whole mesh, and is made only if the device needs it.
     */
    cg_mesh_cut_t cut;
} cg_mesh_job_t;

/* For pixels of this depth. */
cg_fineness_t cg_mesh_fineness (cg_depth_t depth);

cg_job_t *cg_mesh_tessellate (const cg_mesh_t *mesh, const cg_view_t *view, cg_fineness_t fineness,
                              cg_error_t *error);

/* Leaves placing and binning to the device, if that is allowed and pays. Returns whether it did. */
bool cg_mesh_defer (cg_mesh_job_t *job, const cg_mesh_t *mesh, const cg_view_t *view);
