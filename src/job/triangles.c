#include "job/triangles.h"

/* A box with a side up to this long is about as tight a bound as any. */
#define NARROW (1 << CG_TRIANGLE_BIN_SHIFT)

static void
finalize (cg_job_t *job)
{
    cg_triangles_job_t *self = (cg_triangles_job_t *) job;
    cg_ramp_table_destroy (self->ramp);
    g_free (self->triangles);
    cg_bins_clear (&self->bins);
}

cg_capsule_t
cg_triangle_capsule (const cg_vector_t corners[3], cg_rect_t box)
{
    int width = cg_rect_width (box), height = cg_rect_height (box), side = MIN (width, height);
    double half = side / 2.0;
    cg_capsule_t capsule = { { box.x0 + half, box.y0 + half },
                             { box.x1 - half, box.y1 - half },
                             half - 0.5 };

    /* A slanting sliver lies close to its longest edge. */
    for (int i = 0; i < 3 && side > NARROW; i++) {
        cg_vector_t edge = cg_vector_subtract (corners[(i + 1) % 3], corners[i]);
        cg_vector_t apex = cg_vector_subtract (corners[(i + 2) % 3], corners[i]);
        double along = cg_vector_dot (edge, apex), square = cg_vector_dot (edge, edge);
        double reach = fabs (cg_vector_cross (edge, apex)) / sqrt (square) + 1;
        if (along >= 0 && along <= square && reach < capsule.reach / 2)
            capsule = (cg_capsule_t){ corners[i], corners[(i + 1) % 3], reach };
    }
    return capsule;
}

static cg_capsule_t
capsule_of (const void *closure, guint index)
{
    const cg_triangle_t *triangle = (const cg_triangle_t *) closure + index;
    return cg_triangle_capsule (triangle->corners, triangle->box);
}

static void
add_triangle (cg_triangles_job_t *self, const cg_points_t *owner,
              const cg_placed_triangle_t *placed, unsigned mesh)
{
    cg_triangle_t *triangle = &self->triangles[self->n_triangles++];
    triangle->box = placed->box;
    triangle->mesh = mesh;
    self->is_one_mesh &= mesh == self->triangles[0].mesh;
    for (int i = 0; i < 3; i++) {
        triangle->corners[i] = placed->corners[i];
        if (owner->values) {
            triangle->values[i] = owner->values[placed->points[i]];
            continue;
        }
        const double *color = owner->colors[placed->points[i]].channel;
        for (int channel = 0; channel < CG_CHANNELS; channel++)
            triangle->levels[i][channel] = (float) (255 * color[channel]);
        self->is_solid &= color[CG_ALPHA] == 1;
    }
    cg_rect_t box = placed->box, all = self->n_triangles > 1 ? self->job.bounds : box;
    self->job.bounds = (cg_rect_t){ MIN (all.x0, box.x0), MIN (all.y0, box.y0),
                                    MAX (all.x1, box.x1), MAX (all.y1, box.y1) };
}

static bool
add_triangles (cg_triangles_job_t *self, const cg_triangles_t *triangles, const cg_view_t *view,
               cg_error_t *error)
{
    g_autofree unsigned *meshes = cg_triangles_find_meshes (triangles);
    cg_rect_t area = cg_rect_intersect (view->area, CG_EVERYWHERE);
    self->triangles = g_try_new (cg_triangle_t, triangles->n_triangles + 1);
    if (!self->triangles)
        return cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for %zu triangles",
                             triangles->n_triangles);

    for (size_t i = 0; i < triangles->n_triangles; i++) {
        cg_placed_triangle_t placed;
        cg_placement_t placement =
            cg_triangles_place (triangles, i, &view->to_pixels, area, &placed);
        if (placement == CG_TRIANGLE_TOO_FAR)
            return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                                 "triangle %zu has a corner more than %g pixels away", i,
                                 CG_MAX_CORNER_DISTANCE);
        if (placement == CG_TRIANGLE_SEEN)
            add_triangle (self, &triangles->owner, &placed, meshes[placed.points[0]]);
    }
    return true;
}

cg_job_t *
cg_triangles_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    const cg_triangles_t *triangles = (const cg_triangles_t *) source;
    const cg_points_t *owner = &triangles->owner;
    if (!owner->values && !owner->colors) {
        cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                      "the triangles have no colours: call cgrad_source_set_values or _set_colors");
        return NULL;
    }
    cg_triangles_job_t *self =
        cg_job_allocate (sizeof *self, source, view, view->to_pixels.x0, view->to_pixels.y0);
    cg_job_t *job = &self->job;
    job->finalize = finalize;
    job->bounds = (cg_rect_t){ 0 };
    self->ramp = owner->values ? cg_ramp_table_reference (owner->ramp) : NULL;
    self->is_solid = !self->ramp || self->ramp->opaque;
    self->is_one_mesh = true;

    if (!add_triangles (self, triangles, view, error) ||
        !cg_bins_init (&self->bins, job, job->bounds, CG_TRIANGLE_BIN_SHIFT, self->n_triangles,
                       capsule_of, self->triangles, error))
        g_clear_pointer (&job, cg_job_destroy);
    return job;
}
