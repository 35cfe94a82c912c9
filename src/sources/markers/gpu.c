#include "sources/markers/gpu.h"

#include "base/pool.h"
#include "gpu/device.h"
#include "gpu/scene.h"

#include <string.h>

G_STATIC_ASSERT (sizeof (cg_stamp_t) == CG_SCENE_WORD);

/* Past this reach, float misplaces an edge by more than a tenth of a level of 255. */
#define MAX_FLOAT_REACH 2048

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
    cg_gpu_large_marker_t *to =
        cg_scene_grow (scene, n * CG_SCENE_LENGTH_OF (cg_gpu_large_marker_t));
    for (int i = 0; to && i < n; i++) {
        cg_marker_spot_t at = job->large[i];
        double x = floor (at.x), y = floor (at.y);
        to[i] =
            (cg_gpu_large_marker_t){ .pixel = { (int32_t) ((int64_t) x + job->bins.x - area.x0),
                                                (int32_t) ((int64_t) y + job->bins.y - area.y0) },
                                     .rest = { (float) (at.x - x), (float) (at.y - y) },
                                     .reach = (float) at.reach,
                                     .detail = cg_marker_detail (job, at.reach) };
    }
    return place;
}

/* Only the rows of bins that the area meets. The stamps come last, so the scene grows just once by
 * their size. */
static void
add_bins (cg_scene_t *scene, cg_gpu_markers_t *markers, const cg_markers_job_t *job, cg_rect_t area)
{
    cg_rect_t part = cg_rect_intersect (area, job->job.bounds);
    if (cg_rect_is_empty (part))
        return;
    int first_row = (part.y0 - job->bins.y) / CG_MARKER_BIN_HEIGHT;
    markers->corner[0] = job->bins.x - area.x0;
    markers->corner[1] = job->bins.y + first_row * CG_MARKER_BIN_HEIGHT - area.y0;
    markers->columns = job->bins.columns;
    markers->rows = (part.y1 - 1 - job->bins.y) / CG_MARKER_BIN_HEIGHT + 1 - first_row;

    const guint *starts = job->bins.starts + first_row * job->bins.columns;
    size_t n_bins = (size_t) markers->columns * markers->rows, n = starts[n_bins] - starts[0];
    markers->starts = cg_scene_add_indices (scene, starts, n_bins + 1);
    markers->stamps = cg_scene_length (scene) - (int32_t) starts[0];
    cg_stamp_t *to = cg_scene_grow (scene, (int32_t) n);
    if (to)
        cg_pool_copy (to, (const cg_stamp_t *) job->bins.entries + starts[0],
                      n * sizeof (cg_stamp_t));
}

/* 0 for no limit. A failure to start is reported by the dispatch that follows. */
static int32_t
find_budget (void)
{
    cg_error_t ignored = { 0 };
    cg_gpu_start (&ignored);
    cg_error_clear (&ignored);
    return cg_gpu_may_be_hardware () ? 0 : SOFTWARE_BUDGET;
}

void
cg_markers_pack (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene)
{
    const cg_markers_job_t *sorted = (const cg_markers_job_t *) job;
    const cairo_matrix_t *m = &sorted->to_shape;
    const cg_marker_rim_t *rim = &sorted->rim;
    cg_scene_begin (scene, job, &area, 1);
    int32_t place = cg_scene_length (scene);
    cg_scene_grow (scene, CG_SCENE_LENGTH_OF (cg_gpu_markers_t));

    cg_gpu_markers_t markers = {
        .budget = find_budget (),
        .box = { (float) sorted->box.x0, (float) sorted->box.y0, (float) sorted->box.x1,
                 (float) sorted->box.y1 },
        .to_shape = { (float) m->xx, (float) m->yx, (float) m->xy, (float) m->yy },
        .antialias = job->antialias,
        .max_disc_reach = sorted->max_disc_reach,
        .max_reach = (float) (MAX_FLOAT_REACH * cg_depth_edge_level (job->depth)),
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
    add_bins (scene, &markers, sorted, area);
    memcpy (cg_scene_at (scene, place), &markers, sizeof markers);
}
