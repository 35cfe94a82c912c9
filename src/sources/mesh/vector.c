/* Meshes in documents. Colours in PDF and PostScript keep their curved patches, cut until bilinear
 * colours will do. Values, and SVG, take the triangles' forms. */
#include "sources/mesh/job.h"
#include "vector/mesh.h"
#include "vector/viewport.h"

/* In units, as cairo flattens. */
#define FLATNESS 0.1

/* Past this many parts, beyond those that cairo had, an image is the better file. */
#define MAX_EXTRA_PARTS 250000

/* A clear corner has the hue that lies this far towards the middle of its part. */
#define NUDGE 1e-3

/* cairo's first side runs along v, which puts the same layer of a fold on top. */
static void
add_part (cairo_pattern_t *pattern, const cg_mesh_t *mesh, const cg_patch_t *part)
{
    static const int corners[5][2] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };
    cairo_mesh_pattern_begin_patch (pattern);
    cairo_mesh_pattern_move_to (pattern, part->net[0][0].at.x, part->net[0][0].at.y);
    for (unsigned side = 0; side < 4; side++) {
        const int v = corners[side][0], u = corners[side][1];
        cg_vector_t at[4];
        for (int i = 1; i < 4; i++)
            at[i] = part->net[3 * v + i * (corners[side + 1][0] - v)]
                             [3 * u + i * (corners[side + 1][1] - u)]
                                 .at;
        cairo_mesh_pattern_curve_to (pattern, at[1].x, at[1].y, at[2].x, at[2].y, at[3].x, at[3].y);
        cg_vector_t inner = part->net[1 + v][1 + u].at;
        cairo_mesh_pattern_set_control_point (pattern, side, inner.x, inner.y);

        cgrad_color_t color = cg_mesh_straight_color (mesh, cg_patch_node (part, u, v).mix);
        if (color.alpha < NUDGE) {
            double alpha = color.alpha;
            color = cg_mesh_straight_color (
                mesh, cg_patch_node (part, fabs (u - NUDGE), fabs (v - NUDGE)).mix);
            color.alpha = alpha;
        }
        cairo_mesh_pattern_set_corner_color_rgba (pattern, side, color.red, color.green, color.blue,
                                                  color.alpha);
    }
    cairo_mesh_pattern_end_patch (pattern);
}

static bool
is_in_view (const cg_patch_t *patch, cg_rect_t area, double *distance)
{
    cg_range_t box[2];
    cg_patch_bound (patch, box);
    *distance = fmax (cg_range_magnitude (box[0]).high, cg_range_magnitude (box[1]).high);
    return box[0].low < area.x1 && box[0].high > area.x0 && box[1].low < area.y1 &&
           box[1].high > area.y0;
}

static bool
is_opaque (const cg_patch_t *patch)
{
    for (int v = 0; v < patch->order; v++)
        for (int u = 0; u < patch->order; u++)
            if (patch->net[v][u].mix.channel[CG_ALPHA] < 1)
                return false;
    return true;
}

static cg_obstacle_t
add_patch (cairo_pattern_t *pattern, const cg_mesh_t *mesh, const cg_patch_t *patch,
           const guint16 *steps, const cg_viewport_t *viewport)
{
    double distance;
    if (!is_in_view (patch, viewport->area, &distance))
        return CG_OBSTACLE_NONE;
    if (distance > CG_VIEWPORT_MAX_DISTANCE)
        return CG_OBSTACLE_DISTANCE;
    if (viewport->medium == CG_MEDIUM_PS && !is_opaque (patch))
        return CG_OBSTACLE_ALPHA;

    const int columns = steps[patch->strips[0]], rows = steps[patch->strips[1]];
    for (int j = 0; j < rows; j++)
        for (int i = 0; i < columns; i++) {
            cg_patch_t part;
            cg_patch_cut (patch, (cg_range_t){ (double) i / columns, (i + 1.0) / columns },
                          (cg_range_t){ (double) j / rows, (j + 1.0) / rows }, &part);
            if (is_in_view (&part, viewport->area, &distance))
                add_part (pattern, mesh, &part);
        }
    return CG_OBSTACLE_NONE;
}

/* Cuts more finely for Poppler if the mesh is large, and the size allows. */
static guint16 *
count_steps (const cg_mesh_t *mesh, const cg_viewport_t *viewport, cg_error_t *error)
{
    cg_fineness_t fineness = { .tolerance = viewport->tolerance, .keeps_curves = true };
    guint16 *steps = cg_mesh_count_steps (mesh, &viewport->view->to_pixels, fineness, error);
    double n_parts = steps ? cg_mesh_count_parts (mesh, steps) : 0;
    if (n_parts <= CG_MANY_PATCHES)
        return steps;
    fineness.max_change = CG_MAX_PATCH_CHANGE * viewport->tolerance;
    guint16 *finer = cg_mesh_count_steps (mesh, &viewport->view->to_pixels, fineness, error);
    bool fits = finer && cg_mesh_count_parts (mesh, finer) <= n_parts + CG_MAX_FINE_PATCHES;
    g_free (fits ? steps : finer);
    return fits ? finer : steps;
}

static cairo_pattern_t *
write_patches (const cg_mesh_t *mesh, cg_viewport_t *viewport)
{
    cg_error_t error = { 0 };
    g_autofree guint16 *steps = count_steps (mesh, viewport, &error);
    cg_error_clear (&error);
    const size_t n = cg_mesh_count_patches (mesh);
    if (!steps)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_MEMORY);
    if (cg_mesh_count_parts (mesh, steps) >
        MIN (viewport->budget / CG_PATCH_COST, (double) mesh->n_copies + MAX_EXTRA_PARTS))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DETAIL);

    cairo_pattern_t *pattern = cairo_pattern_create_mesh ();
    for (size_t i = 0; i < n; i++) {
        cg_patch_t patch;
        if (!mesh->get_patch (mesh, i, true, &patch))
            continue;
        cg_patch_transform (&patch, &viewport->view->to_pixels);
        cg_obstacle_t obstacle = add_patch (pattern, mesh, &patch, steps, viewport);
        if (obstacle) {
            cairo_pattern_destroy (pattern);
            return cg_viewport_refuse (viewport, obstacle);
        }
    }
    return cg_mesh_finish (pattern);
}

cairo_pattern_t *
cg_mesh_to_vectors (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    const cg_mesh_t *mesh = (const cg_mesh_t *) source;
    const cg_points_t *owner = &mesh->lattice.owner;
    bool has_colors = mesh->copies || owner->colors || (owner->values && !cg_mesh_ramp (mesh));
    if (has_colors && viewport->medium != CG_MEDIUM_ANY)
        return write_patches (mesh, viewport);

    cg_view_t view = *viewport->view;
    view.area = viewport->area;
    view.may_defer = false;
    cg_error_t error = { 0 };
    cg_job_t *job = cg_mesh_tessellate (
        mesh, &view, (cg_fineness_t){ .tolerance = viewport->tolerance, .flatness = FLATNESS },
        &error);
    cg_error_clear (&error);
    return cg_triangles_job_to_vectors (job, viewport);
}
