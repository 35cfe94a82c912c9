#include "sources/mesh/job.h"

static void
finalize (cg_job_t *job)
{
    cg_mesh_job_t *self = (cg_mesh_job_t *) job;
    self->triangles.vertices = NULL;
    cg_mesh_cut_clear (&self->cut);
    cg_triangles_job_finalize (job);
}

/* Whole bins, so that each has the same faces whichever part of the picture is asked for. */
static cg_rect_t
round_to_bins (const cg_job_t *job, cg_rect_t area)
{
    const int size = 1 << CG_TRIANGLE_BIN_SHIFT;
    return cg_rect_intersect ((cg_rect_t){ cg_grid_floor (area.x0, job->grid_x, size),
                                           cg_grid_floor (area.y0, job->grid_y, size),
                                           cg_grid_floor (area.x1 + size - 1, job->grid_x, size),
                                           cg_grid_floor (area.y1 + size - 1, job->grid_y, size) },
                              CG_EVERYWHERE);
}

static bool
fill_job (cg_mesh_job_t *self, const cg_mesh_t *mesh, const cg_view_t *view, cg_fineness_t fineness,
          cg_error_t *error)
{
    cg_triangles_job_t *triangles = &self->triangles;
    cg_rect_t area = cg_rect_intersect (view->area, CG_EVERYWHERE);
    if (cg_rect_is_empty (area))
        return cg_triangles_job_bin (triangles, error);
    const cg_mesh_cut_t *cut = &self->cut;
    area = round_to_bins (&triangles->job, area);
    if (!cg_mesh_cut (&self->cut, mesh, &view->to_pixels, area, fineness, error))
        return false;
    triangles->vertices = (cg_vertex_t *) cut->vertices.data;
    triangles->faces = (cg_face_t *) cut->faces.data;
    triangles->job.n_points = triangles->n_triangles = cut->faces.len;
    triangles->is_solid &= cut->is_opaque;

    const cg_vector_t low = { cut->ranges[0].low, cut->ranges[1].low };
    const cg_vector_t high = { cut->ranges[0].high, cut->ranges[1].high };
    if (triangles->n_triangles > 0)
        triangles->job.bounds = cg_triangle_box ((cg_vector_t[]){ low, low, high }, area);
    if (!cg_triangles_job_bin (triangles, error))
        return false;
    triangles->job.bounds = cg_rect_intersect (triangles->job.bounds, view->area);
    return true;
}

cg_job_t *
cg_mesh_tessellate (const cg_mesh_t *mesh, const cg_view_t *view, cg_fineness_t fineness,
                    cg_error_t *error)
{
    const cg_points_t *owner = &mesh->lattice.owner;
    if (!mesh->copies && !cg_lattice_check_colors (&mesh->lattice, error))
        return NULL;
    if (cg_mesh_count_patches (mesh) > CG_MAX_TRIANGLES / 2) {
        cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "%zu patches are past the limit of %d",
                      cg_mesh_count_patches (mesh), CG_MAX_TRIANGLES / 2);
        return NULL;
    }
    cg_mesh_job_t *self = cg_job_allocate (sizeof *self, &owner->source, view, view->to_pixels.x0,
                                           view->to_pixels.y0);
    cg_job_t *job = &self->triangles.job;
    cg_triangles_job_init (&self->triangles, cg_mesh_ramp (mesh), owner->nan_color);
    job->finalize = finalize;
    self->triangles.replaces = true;
    if (!cg_mesh_defer (self, mesh, view) && !fill_job (self, mesh, view, fineness, error))
        g_clear_pointer (&job, cg_job_destroy);
    return job;
}

cg_fineness_t
cg_mesh_fineness (cg_depth_t depth)
{
    return (cg_fineness_t){ .tolerance = CG_MESH_COLOR_ERROR / 255 * cg_depth_edge_level (depth),
                            .flatness = CG_MESH_FLATNESS };
}

cg_job_t *
cg_mesh_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    return cg_mesh_tessellate ((const cg_mesh_t *) source, view, cg_mesh_fineness (view->depth),
                               error);
}
