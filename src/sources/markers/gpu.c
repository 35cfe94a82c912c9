#include "sources/markers/gpu.h"

#include "base/pool.h"

#include "place_markers.glsl.h"

#include <string.h>

G_STATIC_ASSERT (sizeof (cg_stamp_t) == CG_SCENE_WORD);
G_STATIC_ASSERT (sizeof (cg_gpu_marker_style_t) == CG_SCENE_WORD);

/* Loop turns for one pixel. llvmpipe ends a shader's loops after 65,535 in all, for 8 pixels. */
#define SOFTWARE_BUDGET 8000

static int32_t
add_edges (cg_scene_t *scene, const cg_marker_outline_t *outline)
{
    int32_t place = cg_scene_length (scene), n = (int32_t) outline->len;
    cg_gpu_edge_t *to = cg_scene_grow (scene, n * CG_SCENE_LENGTH_OF (cg_gpu_edge_t));
    for (int i = 0; to && i < n; i++) {
        const cg_marker_edge_t *edge = &g_array_index (outline, cg_marker_edge_t, i);
        to[i] = (cg_gpu_edge_t){ .top = (float) edge->top,
                                 .bottom = (float) edge->bottom,
                                 .lowest = (float) edge->lowest,
                                 .sign = (float) edge->sign,
                                 .x = (float) edge->x,
                                 .slope = (float) edge->slope };
    }
    return place;
}

static int32_t
add_large (cg_scene_t *scene, const cg_markers_job_t *job, cg_rect_t area)
{
    int32_t place = cg_scene_length (scene), n = (int32_t) job->n_large;
    cg_gpu_marker_t *to = cg_scene_grow (scene, n * CG_SCENE_LENGTH_OF (cg_gpu_marker_t));
    for (int i = 0; to && i < n; i++) {
        cg_marker_spot_t at = job->large[i];
        double x = floor (at.x), y = floor (at.y);
        to[i] = (cg_gpu_marker_t){ .pixel = { (int32_t) ((int64_t) x + job->bins.x - area.x0),
                                              (int32_t) ((int64_t) y + job->bins.y - area.y0) },
                                   .rest = { (float) (at.x - x), (float) (at.y - y) },
                                   .reach = (float) at.reach,
                                   .detail = cg_marker_detail (job, at.reach) };
    }
    return place;
}

/* The stamps come last, so the scene grows just once by their size. */
static void
add_stamps (cg_scene_t *scene, const cg_bins_t *bins, cg_rect_t area)
{
    guint n, first = cg_scene_add_bins (scene, bins, area, &n);
    cg_scene_bins (scene)->items = cg_scene_length (scene) - (int32_t) first;
    cg_stamp_t *to = cg_scene_grow (scene, (int32_t) n);
    if (to && n > 0)
        cg_pool_copy (to, (const cg_stamp_t *) bins->entries + first, n * sizeof (cg_stamp_t));
}

/* A marker may take a search of one outline's edges, and then meet them all. */
static int32_t
count_turns (cg_marker_outline_t *const *outlines, int n_outlines)
{
    guint n = 0;
    for (int i = 0; i < n_outlines; i++)
        n = outlines[i] ? MAX (n, outlines[i]->len) : n;
    return CG_MARKER_EDGE_TURNS * (int32_t) (n + g_bit_storage (n));
}

static int32_t
find_slice_length (const cg_markers_job_t *job)
{
    int32_t turns = CG_MARKER_TURNS + count_turns (job->outlines, CG_MARKER_DETAILS) +
                    count_turns (job->rim.outlines, CG_MARKER_RIMS);
    return MAX (SOFTWARE_BUDGET / turns, 1);
}

int
cg_markers_count_slices (const cg_job_t *job, cg_rect_t area)
{
    const cg_markers_job_t *sorted = (const cg_markers_job_t *) job;
    const int left = cg_grid_floor (area.x0, job->grid_x, CG_MARKER_BIN_WIDTH);
    const int top = cg_grid_floor (area.y0, job->grid_y, CG_MARKER_BIN_HEIGHT);
    guint longest = 0;
    for (int y = top; y < area.y1; y += CG_MARKER_BIN_HEIGHT)
        for (int x = left; x < area.x1; x += CG_MARKER_BIN_WIDTH) {
            guint first, n = cg_bins_find (&sorted->bins, x, y, &first);
            longest = MAX (longest, n);
        }
    return (int) longest / find_slice_length (sorted) + 1;
}

void
cg_markers_pack (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene)
{
    const cg_markers_job_t *sorted = (const cg_markers_job_t *) job;
    const cairo_matrix_t *m = &sorted->to_shape;
    const cg_marker_rim_t *rim = &sorted->rim;
    cg_scene_begin_with_bins (scene, job, area);
    int32_t place = cg_scene_length (scene);
    cg_scene_grow (scene, CG_SCENE_LENGTH_OF (cg_gpu_markers_t));

    cg_gpu_markers_t markers = {
        .budget = cg_gpu_starts_as_hardware () ? 0 : SOFTWARE_BUDGET,
        .slice_length = find_slice_length (sorted),
        .box = { (float) sorted->box.x0, (float) sorted->box.y0, (float) sorted->box.x1,
                 (float) sorted->box.y1 },
        .to_shape = { (float) m->xx, (float) m->yx, (float) m->xy, (float) m->yy },
        .antialias = job->antialias,
        .max_disc_reach = sorted->max_disc_reach,
        .max_reach = (float) (CG_MAX_FLOAT_REACH * cg_depth_edge_level (job->depth)),
        .last_detail = sorted->last_detail,
        .rim_box = { (float) rim->box.x0, (float) rim->box.y0, (float) rim->box.x1,
                     (float) rim->box.y1 },
        .rim_growth = (float) rim->growth,
        .greatest_reach = (float) sorted->max_reach,
        .has_rim = rim->width > 0,
        .last_rim = MAX (rim->n_outlines - 1, 0),
    };
    memcpy (markers.rim_color, rim->color, sizeof rim->color);
    for (int i = 0; i < CG_MARKER_DETAILS + CG_MARKER_RIMS; i++) {
        const cg_marker_outline_t *outline =
            i < CG_MARKER_DETAILS ? sorted->outlines[i] : rim->outlines[i - CG_MARKER_DETAILS];
        if (outline) {
            markers.outlines[i].edges = add_edges (scene, outline);
            markers.outlines[i].n_edges = (int32_t) outline->len;
        }
    }
    markers.large = add_large (scene, sorted, area);
    if (!cg_job_is_deferred (job))
        add_stamps (scene, &sorted->bins, area);
    memcpy (cg_scene_at (scene, place), &markers, sizeof markers);
}

static void
fill_style_batch (const void *closure, cg_bin_batch_t batch, void *words)
{
    const cg_markers_t *markers = closure;
    for (size_t i = batch.first; i < batch.end; i++) {
        double size = markers->sizes ? markers->sizes[i] / markers->size : 1;
        bool is_shown = size > 0 && !cg_points_hides_value (&markers->owner, i);
        cg_gpu_marker_style_t style = { .size = is_shown ? (float) size : 0 };
        cg_stamp_pack_color (cg_markers_color (markers, i), style.color);
        ((cg_gpu_marker_style_t *) words)[i] = style;
    }
}

static bool
fill_styles (const cg_job_t *job, void *words)
{
    cg_markers_t fitted = *(const cg_markers_t *) job->source;
    if (fitted.owner.ramp && job->depth != CG_DEPTH_8)
        fitted.owner.ramp = cg_ramp_table_refine (fitted.owner.ramp);
    cg_fill_in_batches (fitted.owner.n, fill_style_batch, &fitted, words);
    return true;
}

cg_gpu_items_t
cg_markers_list_items (const cg_job_t *job)
{
    const cg_points_t *owner = (const cg_points_t *) job->source;
    return (cg_gpu_items_t){
        .glsl = place_markers_glsl,
        .n = owner->n,
        .record_length = CG_SCENE_LENGTH_OF (cg_gpu_marker_t),
        .arrays = { cg_gpu_array_of_points (job),
                    { owner->style_revision,
                      fill_styles,
                      { job->depth != CG_DEPTH_8 },
                      owner->n } },
    };
}
