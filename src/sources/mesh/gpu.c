/* Large meshes, whose triangles stay on the device.
 *
 * The whole mesh is cut for the next of a series of scales, and the triangles are kept in its own
 * space. They are fine enough for any matrix that stretches no more, so most frames of a zoom
 * upload nothing. */
#include "sources/mesh/job.h"

#include "base/matrix.h"
#include "sources/triangles/gpu.h"

#include "place_triangles.glsl.h"

/* The series has this many scales to each doubling. */
#define SCALES_PER_OCTAVE 2

/* In pixels. A cut of this size lies within CG_EVERYWHERE, bulges and all. */
#define MAX_SIZE (CG_MAX_COORDINATE / 4.0)

static double
choose_scale (const cg_view_t *view)
{
    double least, greatest;
    cg_matrix_stretch (&view->to_pixels, &least, &greatest);

    /* A turn at a scale of 1 must not tip over to the next by its rounding. */
    return exp2 (ceil (SCALES_PER_OCTAVE * log2 (greatest) - 1e-6) / SCALES_PER_OCTAVE);
}

static const cg_points_t *
owner_of (const cg_job_t *job)
{
    return (const cg_points_t *) job->source;
}

bool
cg_mesh_defer (cg_mesh_job_t *job, const cg_mesh_t *mesh, const cg_view_t *view)
{
    const cg_points_t *owner = &mesh->lattice.owner;
    if (mesh->copies || !view->may_defer)
        return false;
    const double size = choose_scale (view) * hypot (owner->box[0].high - owner->box[0].low,
                                                     owner->box[1].high - owner->box[1].low);

    /* A spline's controls stray from its nodes by less than the distance between those. */
    const double margin = mesh->lattice.interpolation == CGRAD_INTERPOLATION_SMOOTH ? size : 0;
    return size < MAX_SIZE && cg_job_defer_points (&job->triangles.job, owner, view,
                                                   2 * cg_mesh_count_patches (mesh), margin);
}

/* Returns NULL on failure. Only the GPU's thread writes to the job, as it does here. */
static const cg_mesh_cut_t *
get_cut (const cg_job_t *job, cg_error_t *error)
{
    cg_mesh_cut_t *cut = &((cg_mesh_job_t *) (guintptr) job)->cut;
    if (cut->vertices.len > 0)
        return cut;
    const double scale = choose_scale (&job->view);
    const cg_range_t *box = owner_of (job)->box;
    const cairo_matrix_t matrix = { scale, 0, 0, scale, -scale * box[0].low, -scale * box[1].low };
    if (cg_mesh_cut (cut, (const cg_mesh_t *) job->source, &matrix, CG_EVERYWHERE,
                     cg_mesh_fineness (job->depth), error))
        return cut;
    cg_mesh_cut_clear (cut);
    return NULL;
}

/* For a fill, which can only say that memory ran out. */
static const cg_mesh_cut_t *
try_cut (const cg_job_t *job)
{
    cg_error_t ignored = { 0 };
    const cg_mesh_cut_t *cut = get_cut (job, &ignored);
    cg_error_clear (&ignored);
    return cut;
}

static bool
fill_points (const cg_job_t *job, void *words)
{
    const cg_mesh_cut_t *cut = try_cut (job);
    const cg_vector_t origin = { owner_of (job)->box[0].low, owner_of (job)->box[1].low };
    const double unit = 1 / choose_scale (&job->view);
    for (guint i = 0; cut && i < cut->vertices.len; i++)
        ((cg_vector_t *) words)[i] =
            cg_vector_add_scaled (origin, unit, g_array_index (&cut->vertices, cg_vertex_t, i).at);
    return cut != NULL;
}

static bool
fill_colors (const cg_job_t *job, void *words)
{
    const cg_mesh_cut_t *cut = try_cut (job);
    const cg_ramp_table_t *ramp = ((const cg_triangles_job_t *) job)->ramp;
    for (guint i = 0; cut && i < cut->vertices.len; i++) {
        const cg_vertex_t *vertex = &g_array_index (&cut->vertices, cg_vertex_t, i);
        if (ramp)
            ((cg_gpu_corner_value_t *) words)[i] =
                cg_triangles_describe_value (ramp, vertex->value);
        else
            memcpy ((float *) words + (size_t) CG_CHANNELS * i, vertex->levels,
                    sizeof vertex->levels);
    }
    return cut != NULL;
}

static bool
fill_faces (const cg_job_t *job, void *words)
{
    const cg_mesh_cut_t *cut = try_cut (job);
    if (cut)
        memcpy (words, cut->faces.data, cut->faces.len * sizeof (cg_face_t));
    return cut != NULL;
}

/* The source notes the size of its last cut, so that one which the device has is not made again. */
static bool
count_items (const cg_job_t *job, cg_gpu_items_t *items, cg_error_t *error)
{
    cg_mesh_t *mesh = (cg_mesh_t *) (guintptr) job->source;
    const cg_points_t *owner = owner_of (job);
    cg_gpu_array_t array = {
        .revision = owner->points_revision,
        .variant = { (double) owner->style_revision, choose_scale (&job->view),
                     mesh->lattice.interpolation, mesh->space, job->depth },
    };
    if (mesh->last_cut.revision != array.revision ||
        !cg_gpu_variants_match (mesh->last_cut.variant, array.variant)) {
        const cg_mesh_cut_t *cut = get_cut (job, error);
        if (!cut)
            return false;
        mesh->last_cut.revision = array.revision;
        memcpy (mesh->last_cut.variant, array.variant, sizeof array.variant);
        mesh->last_cut.n_vertices = cut->vertices.len;
        mesh->last_cut.n_faces = cut->faces.len;
    }

    cg_fill_func_t *const fills[] = { fill_points, fill_colors, fill_faces };
    items->n = mesh->last_cut.n_faces;
    for (size_t i = 0; i < G_N_ELEMENTS (fills) && items->n > 0; i++) {
        array.fill = fills[i];
        array.length = fills[i] == fill_faces ? items->n : mesh->last_cut.n_vertices;
        items->arrays[i] = array;
    }
    return true;
}

cg_gpu_items_t
cg_mesh_list_items (G_GNUC_UNUSED const cg_job_t *job)
{
    return (cg_gpu_items_t){
        .glsl = place_triangles_glsl,
        .record_length = CG_SCENE_LENGTH_OF (cg_gpu_triangle_t),
        .count = count_items,
    };
}
