#include "sources/triangles/job.h"

#include "gpu/items.h"

#include <string.h>

/* A box with a side up to this long is about as tight a bound as any. */
#define NARROW (1 << CG_TRIANGLE_BIN_SHIFT)

void
cg_triangles_job_finalize (cg_job_t *job)
{
    cg_triangles_job_t *self = (cg_triangles_job_t *) job;
    cg_ramp_table_destroy (self->ramp);
    g_free (self->vertices);
    cg_bins_clear (&self->bins);
}

static inline void
find_corners (const cg_triangles_job_t *self, const cg_face_t *face, cg_vector_t corners[3])
{
    corners[0] = self->vertices[face->points[0]].at;
    corners[1] = self->vertices[face->points[1]].at;
    corners[2] = self->vertices[face->points[2]].at;
}

cg_triangle_t
cg_triangles_job_get (const cg_triangles_job_t *job, guint index)
{
    const cg_face_t *face = &job->faces[index];
    cg_triangle_t triangle = { .mesh = face->mesh };
    find_corners (job, face, triangle.corners);
    triangle.box = cg_triangle_box (triangle.corners, job->job.bounds);
    triangle.has_values = job->ramp && !cg_face_has_nan (face, job->vertices);
    for (int i = 0; i < 3; i++) {
        const cg_vertex_t *vertex = &job->vertices[face->points[i]];
        if (triangle.has_values)
            triangle.values[i] = vertex->value;
        else
            memcpy (triangle.levels[i], job->ramp ? job->nan_levels : vertex->levels,
                    sizeof vertex->levels);
    }
    return triangle;
}

static inline cg_capsule_t
capsule_of_box (double left, double top, double right, double bottom)
{
    double half = MIN (right - left, bottom - top) / 2;
    return (cg_capsule_t){ { left + half, top + half }, { right - half, bottom - half }, half };
}

/* Holds every pixel that the triangle touches. */
static cg_capsule_t
capsule_of (const void *closure, guint index)
{
    const cg_triangles_job_t *self = closure;
    cg_vector_t corners[3];
    find_corners (self, &self->faces[index], corners);
    double left = cg_least_of (corners[0].x, corners[1].x, corners[2].x);
    double right = cg_greatest_of (corners[0].x, corners[1].x, corners[2].x);
    if (right - left <= NARROW && corners[2].y - corners[0].y <= NARROW)
        return capsule_of_box (left, corners[0].y, right, corners[2].y);

    cg_rect_t box = cg_triangle_box (corners, self->job.bounds);
    cg_capsule_t capsule = capsule_of_box (box.x0 + 0.5, box.y0 + 0.5, box.x1 - 0.5, box.y1 - 0.5);

    /* A slanting sliver lies close to its longest edge. */
    for (int i = 0; i < 3 && 2 * capsule.reach > NARROW; i++) {
        cg_vector_t edge = cg_vector_subtract (corners[(i + 1) % 3], corners[i]);
        cg_vector_t apex = cg_vector_subtract (corners[(i + 2) % 3], corners[i]);
        double along = cg_vector_dot (edge, apex), square = cg_vector_dot (edge, edge);
        double reach = fabs (cg_vector_cross (edge, apex)) / sqrt (square) + 1;
        if (along >= 0 && along <= square && reach < capsule.reach / 2)
            capsule = (cg_capsule_t){ corners[i], corners[(i + 1) % 3], reach };
    }
    return capsule;
}

/* In one block, which malloc is likelier to keep for the next frame than two smaller ones. */
static bool
allocate_arrays (cg_triangles_job_t *self, const cg_triangles_t *triangles, cg_error_t *error)
{
    self->vertices = g_try_malloc ((triangles->owner.n + 1) * sizeof (cg_vertex_t) +
                                   triangles->n_triangles * sizeof (cg_face_t));
    if (!self->vertices)
        return cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for %zu triangles",
                             triangles->n_triangles);
    self->faces = (cg_face_t *) (self->vertices + triangles->owner.n);
    return true;
}

static void
place_vertices (cg_triangles_job_t *self, const cg_points_t *owner, const cg_view_t *view)
{
    for (size_t i = 0; i < owner->n; i++) {
        cg_vertex_t *vertex = &self->vertices[i];
        vertex->at = cg_triangles_place_point (owner, i, &view->to_pixels);
        if (owner->values)
            vertex->value = owner->values[i];
        else
            for (int channel = 0; channel < CG_CHANNELS; channel++)
                vertex->levels[channel] = (float) (255 * owner->colors[i].channel[channel]);
    }
}

static inline cg_face_t
make_face (const cg_triangles_t *triangles, size_t index, const cg_vertex_t *vertices,
           const unsigned *meshes)
{
    unsigned points[] = { cg_triangles_point (triangles, index, 0),
                          cg_triangles_point (triangles, index, 1),
                          cg_triangles_point (triangles, index, 2) };
    const guint8 *order =
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the source checked its indices. */
        cg_order_of (vertices[points[0]].at.y, vertices[points[1]].at.y, vertices[points[2]].at.y);
    return (cg_face_t){ { points[order[0]], points[order[1]], points[order[2]] },
                        meshes[points[0]] };
}

static inline bool
has_opaque_colors (const cg_face_t *face, const cg_vertex_t *vertices)
{
    return vertices[face->points[0]].levels[CG_ALPHA] == 255 &&
           vertices[face->points[1]].levels[CG_ALPHA] == 255 &&
           vertices[face->points[2]].levels[CG_ALPHA] == 255;
}

static bool
add_faces (cg_triangles_job_t *self, const cg_triangles_t *triangles, const cg_view_t *view,
           cg_error_t *error)
{
    cg_rect_t area = cg_rect_intersect (view->area, CG_EVERYWHERE);
    if (cg_rect_is_empty (area))
        return true;
    g_autofree unsigned *meshes = cg_triangles_find_meshes (triangles);
    if (!meshes)
        return cg_error_set_no_memory (error, triangles->n_triangles, "triangles");
    place_vertices (self, &triangles->owner, view);

    cg_vector_t low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };
    for (size_t i = 0; i < triangles->n_triangles; i++) {
        cg_face_t face = make_face (triangles, i, self->vertices, meshes);
        /* Unseen triangles count too, so that every tile of a picture is shaded alike. */
        self->is_one_mesh &= face.mesh == meshes[cg_triangles_point (triangles, 0, 0)];
        self->is_solid &= self->ramp || has_opaque_colors (&face, self->vertices);

        cg_vector_t at[3];
        find_corners (self, &face, at);
        cg_placement_t placement = cg_triangle_placement (&triangles->owner, face.points, at, area);
        if (placement == CG_TRIANGLE_TOO_FAR)
            return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                                 "triangle %zu has a corner more than %g pixels away", i,
                                 CG_MAX_CORNER_DISTANCE);
        if (placement == CG_TRIANGLE_UNSEEN)
            continue;
        self->faces[self->n_triangles++] = face;
        double left = cg_least_of (at[0].x, at[1].x, at[2].x);
        double right = cg_greatest_of (at[0].x, at[1].x, at[2].x);
        low = (cg_vector_t){ MIN (low.x, left), MIN (low.y, at[0].y) };
        high = (cg_vector_t){ MAX (high.x, right), MAX (high.y, at[2].y) };
    }
    if (self->n_triangles > 0)
        self->job.bounds = cg_triangle_box ((cg_vector_t[]){ low, low, high }, area);
    return true;
}

void
cg_triangles_job_init (cg_triangles_job_t *self, cg_ramp_table_t *ramp, cg_rgba_t nan_color)
{
    self->job.finalize = cg_triangles_job_finalize;
    self->job.bounds = (cg_rect_t){ 0 };
    self->ramp = ramp ? cg_job_fit_table (&self->job, cg_ramp_table_reference (ramp)) : NULL;
    for (int channel = 0; channel < CG_CHANNELS; channel++)
        self->nan_levels[channel] = (float) (255 * nan_color.channel[channel]);
    double nan_alpha = nan_color.channel[CG_ALPHA];
    self->is_solid = !self->ramp || (self->ramp->opaque && (nan_alpha == 0 || nan_alpha == 1));
    self->is_one_mesh = true;
}

bool
cg_triangles_job_bin (cg_triangles_job_t *self, cg_error_t *error)
{
    const cg_job_t *job = &self->job;
    cg_bin_grid_t grid = { job->grid_x, job->grid_y, CG_TRIANGLE_BIN_SHIFT, CG_TRIANGLE_BIN_SHIFT };
    return cg_bins_init_capsules (&self->bins, grid, job->bounds, self->n_triangles, capsule_of,
                                  self, error);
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
    cg_triangles_job_init (self, owner->values ? owner->ramp : NULL, owner->nan_color);
    if (cg_job_defer_points (job, owner, view, triangles->n_triangles, 0))
        return job;
    if (!allocate_arrays (self, triangles, error) || !add_faces (self, triangles, view, error) ||
        !cg_triangles_job_bin (self, error))
        g_clear_pointer (&job, cg_job_destroy);
    return job;
}
