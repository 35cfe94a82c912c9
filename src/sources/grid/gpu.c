#include "sources/grid/gpu.h"

/* In samples. With a smaller footprint, 32 bits of fraction would misplace a cell's edge. */
#define MIN_FOOTPRINT 1e-6

/* Positions further out are all outside, and their sum must not overflow. */
#define MAX_POSITION 0x1p29

static cg_gpu_position_t
split_position (double across, double down)
{
    cg_gpu_position_t position;
    for (int i = 0; i < 2; i++) {
        int64_t fixed = llround (CLAMP (i ? down : across, -MAX_POSITION, MAX_POSITION) * 0x1p32);
        position.whole[i] = (int32_t) (fixed >> 32);
        position.fraction[i] = (int32_t) (uint32_t) fixed;
    }
    return position;
}

/* Adds `n` positions that start at `first` and are `step` apart, and returns their place. */
static int32_t
add_positions (cg_scene_t *scene, int n, cg_vector_t first, cg_vector_t step)
{
    int32_t place = cg_scene_length (scene);
    cg_gpu_position_t *to = cg_scene_grow (scene, n);
    for (int i = 0; to && i < n; i++)
        to[i] = split_position (first.x + i * step.x, first.y + i * step.y);
    return place;
}

static int32_t
add_controls (cg_scene_t *scene, const cg_grid_job_t *job)
{
    int32_t place = cg_scene_length (scene), each = cg_grid_controls_each (job);
    size_t n = cg_rect_area (job->kept) * each * each;
    void *to = cg_scene_grow (scene, (int32_t) n);
    if (to && job->ramp)
        for (size_t i = 0; i < n; i++)
            ((cg_gpu_value_t *) to)[i] =
                (cg_gpu_value_t){ .value = cg_split_number (job->controls[i]) };
    else if (to)
        for (size_t i = 0; i < n * CG_CHANNELS; i++)
            ((float *) to)[i] = (float) job->controls[i];
    return place;
}

static int32_t
add_ranges (cg_scene_t *scene, const cg_grid_job_t *job)
{
    int32_t place = cg_scene_length (scene), n = (int32_t) cg_rect_area (job->kept);
    cg_gpu_range_t *to = cg_scene_grow (scene, n);
    for (int32_t i = 0; to && i < n; i++)
        to[i] = (cg_gpu_range_t){ cg_split_number (job->ranges[i].low),
                                  cg_split_number (job->ranges[i].high) };
    return place;
}

static cg_gpu_grid_t
add_grid (cg_scene_t *scene, const cg_grid_job_t *job, cg_rect_t area, cg_rect_t seen)
{
    const cg_grid_axis_t *u = &job->axes[0], *v = &job->axes[1];
    const cg_vector_t across = u->position.slope, down = v->position.slope;
    const cg_rect_t kept = job->kept;
    cg_gpu_grid_t grid = {
        .bounds = { seen.x0 - area.x0, seen.y0 - area.y0, seen.x1 - area.x0, seen.y1 - area.y0 },
        .start = split_position (u->box.low - kept.x0, v->box.low - kept.y0),
        .end = split_position (u->box.high - kept.x0, v->box.high - kept.y0),
        .slopes = { (float) across.x, (float) across.y, (float) down.x, (float) down.y },
        .footprints = { (float) u->footprint, (float) v->footprint },
        .size = { cg_rect_width (kept), cg_rect_height (kept) },
        .is_nearest = job->interpolation == CGRAD_INTERPOLATION_NEAREST,
        .is_smooth = job->interpolation == CGRAD_INTERPOLATION_SMOOTH,
        .antialias = job->job.antialias,
        .is_for_cpu = MIN (u->footprint, v->footprint) < MIN_FOOTPRINT,
    };
    for (int i = 0; i < CG_CHANNELS; i++)
        grid.nan_color[i] = (float) job->nan_color.channel[i];

    cg_vector_t first = { cg_grid_position (u, seen.x0 + 0.5, seen.y0 + 0.5) - kept.x0,
                          cg_grid_position (v, seen.x0 + 0.5, seen.y0 + 0.5) - kept.y0 };
    grid.columns =
        add_positions (scene, cg_rect_width (seen), first, (cg_vector_t){ across.x, down.x });
    grid.rows = add_positions (scene, cg_rect_height (seen), (cg_vector_t){ 0, 0 },
                               (cg_vector_t){ across.y, down.y });
    grid.ramp = cg_scene_add_table (scene, job->ramp);
    grid.controls = add_controls (scene, job);
    grid.ranges = job->ranges ? add_ranges (scene, job) : 0;
    if (job->presences)
        grid.presences =
            cg_scene_add_indices (scene, (const guint *) job->presences, cg_rect_area (kept));
    return grid;
}

void
cg_grid_pack (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene)
{
    cg_scene_begin (scene, job, &area, 1);
    int32_t place = cg_scene_length (scene);
    cg_scene_grow (scene, CG_SCENE_LENGTH_OF (cg_gpu_grid_t));
    cg_rect_t seen = cg_rect_intersect (area, job->bounds);
    cg_gpu_grid_t grid = cg_rect_is_empty (seen)
                             ? (cg_gpu_grid_t){ 0 }
                             : add_grid (scene, (const cg_grid_job_t *) job, area, seen);
    memcpy (cg_scene_at (scene, place), &grid, sizeof grid);
}
