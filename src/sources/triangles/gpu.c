#include "sources/triangles/gpu.h"

#include "place_triangles.glsl.h"

#include <float.h>
#include <string.h>

/* Float places the edges of a triangle this many pixels across within a fifth of a level of 255. */
#define MAX_SPAN 8192

/* The device's own slopes are rounded this many times as much as the CPU's. */
#define DEVICE_ROUNDING 4

/* In one bin. llvmpipe ends a shader's loops after 65,535 turns in all. A triangle may take six,
 * and without users' GLSL, eight pixels share them. */
#define MAX_ENTRIES 3072
#define MAX_SOFTWARE_ENTRIES 1024

/* The most that float's error in a place may change its colour: a fifth of such a level. */
#define MAX_COLOR_ERROR (0.2 / 255)

/* Returns whether float is enough for them. */
static bool
describe_values (cg_gpu_triangle_t *to, const cg_triangle_t *from, const cg_ramp_table_t *ramp,
                 double steepest, double level)
{
    const double *at = from->values;
    cg_affine_t plane = cg_affine_through (from->corners, at[0], at[1], at[2]);
    double low = cg_least_of (at[0], at[1], at[2]), high = cg_greatest_of (at[0], at[1], at[2]);
    double window = cg_triangle_window (&plane, low, high);
    to->origin = cg_split_place (ramp, at[0]);
    to->slope[0] = (float) plane.slope.x;
    to->slope[1] = (float) plane.slope.y;
    to->low = (float) (low - at[0]);
    to->high = (float) (high - at[0]);
    to->window = (float) window;
    if (ramp->has_edges && window > 0)
        steepest += 1 / window;
    return (high - low) * FLT_EPSILON * steepest <= MAX_COLOR_ERROR * level;
}

static cg_gpu_triangle_t
describe_triangle (const cg_triangle_t *from, const cg_ramp_table_t *ramp, double steepest,
                   double level, cg_rect_t cells)
{
    const cg_vector_t *at = from->corners;
    cg_gpu_triangle_t to = {
        .box = { from->box.x0 - cells.x0, from->box.y0 - cells.y0, from->box.x1 - cells.x0,
                 from->box.y1 - cells.y0 },
        .mesh = -1,
    };
    double width =
        cg_greatest_of (at[0].x, at[1].x, at[2].x) - cg_least_of (at[0].x, at[1].x, at[2].x);
    if (MAX (width, at[2].y - at[0].y) > MAX_SPAN * level)
        return to;

    for (int i = 0; i < 3; i++) {
        double x = floor (at[i].x), y = floor (at[i].y);
        to.corners[i].pixel[0] = (int32_t) x - cells.x0;
        to.corners[i].pixel[1] = (int32_t) y - cells.y0;
        to.corners[i].rest[0] = (float) (at[i].x - x);
        to.corners[i].rest[1] = (float) (at[i].y - y);
        cg_vector_t edge = cg_vector_subtract (at[i ? 2 : 1], at[i % 2]);
        to.slopes[i] = edge.y > 0 ? (float) (edge.x / edge.y) : 0;
    }
    if (!ramp) {
        cg_vector_t second = cg_affine_through (at, 0, 1, 0).slope;
        cg_vector_t third = cg_affine_through (at, 0, 0, 1).slope;
        memcpy (to.levels, from->levels, sizeof to.levels);
        memcpy (to.weights,
                (float[]){ (float) second.x, (float) second.y, (float) third.x, (float) third.y },
                sizeof to.weights);
    }
    if (ramp && !from->has_values) {
        to.has_nan = true;
        memcpy (to.nan_levels, from->levels, sizeof to.nan_levels);
    }
    if (!ramp || !from->has_values || describe_values (&to, from, ramp, steepest, level))
        to.mesh = (int32_t) from->mesh;
    return to;
}

static void
add_triangles (cg_scene_t *scene, const cg_triangles_job_t *self, double steepest, cg_rect_t area)
{
    guint n_entries, first = cg_scene_add_bins (scene, &self->bins, area, &n_entries);
    if (n_entries == 0)
        return;
    int32_t items = cg_scene_add_indices (scene, self->bins.items, first + n_entries);
    cg_scene_bins (scene)->items = items;
    cg_scene_bins (scene)->records = cg_scene_length (scene);

    cg_gpu_triangle_t *triangles =
        cg_scene_grow (scene, (int32_t) self->n_triangles * CG_SCENE_LENGTH_OF (cg_gpu_triangle_t));
    for (guint i = 0; triangles && i < self->n_triangles; i++) {
        cg_triangle_t triangle = cg_triangles_job_get (self, i);
        triangles[i] = describe_triangle (&triangle, self->ramp, steepest,
                                          cg_depth_edge_level (self->job.depth), area);
    }
}

void
cg_triangles_pack (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene)
{
    const cg_triangles_job_t *self = (const cg_triangles_job_t *) job;
    cg_scene_begin_with_bins (scene, job, area);
    int32_t place = cg_scene_length (scene);
    cg_scene_grow (scene, CG_SCENE_LENGTH_OF (cg_gpu_triangles_t));

    double steepest = self->ramp ? cg_ramp_table_steepest_slope (self->ramp) : 0;
    double level = cg_depth_edge_level (job->depth);
    cg_gpu_triangles_t head = {
        .ramp = cg_scene_add_table (scene, self->ramp),
        .antialias = job->antialias,
        .replaces = self->replaces,
        .max_entries =
            job->shading || cg_gpu_starts_as_hardware () ? MAX_ENTRIES : MAX_SOFTWARE_ENTRIES,
        .max_span = (float) (MAX_SPAN * level / DEVICE_ROUNDING),
        .max_error = (float) (MAX_COLOR_ERROR * level),
        .steepest_slope = (float) MIN (steepest, FLT_MAX),
        .has_edges = self->ramp && self->ramp->has_edges,
    };
    memcpy (head.nan_levels, self->nan_levels, sizeof head.nan_levels);
    memcpy (cg_scene_at (scene, place), &head, sizeof head);
    if (!cg_job_is_deferred (job))
        add_triangles (scene, self, steepest, area);
}

static void
fill_color_batch (const void *closure, cg_bin_batch_t batch, void *words)
{
    const cg_triangles_job_t *self = closure;
    const cg_points_t *owner = (const cg_points_t *) self->job.source;
    for (size_t i = batch.first; i < batch.end; i++) {
        if (owner->values) {
            ((cg_gpu_corner_value_t *) words)[i] =
                cg_triangles_describe_value (self->ramp, owner->values[i]);
            continue;
        }
        for (int channel = 0; channel < CG_CHANNELS; channel++)
            ((float *) words)[CG_CHANNELS * i + channel] =
                (float) (255 * owner->colors[i].channel[channel]);
    }
}

static bool
fill_colors (const cg_job_t *job, void *words)
{
    cg_fill_in_batches (((const cg_points_t *) job->source)->n, fill_color_batch, job, words);
    return true;
}

static bool
fill_faces (const cg_job_t *job, void *words)
{
    const cg_triangles_t *triangles = (const cg_triangles_t *) job->source;
    g_autofree unsigned *meshes = cg_triangles_find_meshes (triangles);
    for (size_t i = 0; meshes && i < triangles->n_triangles; i++) {
        unsigned first = cg_triangles_point (triangles, i, 0);
        ((cg_face_t *) words)[i] = (cg_face_t){ { first, cg_triangles_point (triangles, i, 1),
                                                  cg_triangles_point (triangles, i, 2) },
                                                meshes[first] };
    }
    return meshes != NULL;
}

/* Points that meet join their triangles in one mesh, so the faces change with the points. */
cg_gpu_items_t
cg_triangles_list_items (const cg_job_t *job)
{
    const cg_triangles_t *triangles = (const cg_triangles_t *) job->source;
    const cg_points_t *owner = &triangles->owner;
    return (cg_gpu_items_t){
        .glsl = place_triangles_glsl,
        .n = triangles->n_triangles,
        .record_length = CG_SCENE_LENGTH_OF (cg_gpu_triangle_t),
        .arrays = { cg_gpu_array_of_points (job),
                    { owner->style_revision, fill_colors, .length = owner->n },
                    { owner->points_revision, fill_faces, .length = triangles->n_triangles } },
    };
}
