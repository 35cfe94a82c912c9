#include "sources/grid/gpu.h"

#include "gpu/items.h"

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

/* In words. The arrays follow one another in this order. */
typedef struct {
    int32_t controls, ranges, presences, all;
} sample_lengths_t;

static sample_lengths_t
measure_samples (const cg_grid_job_t *job)
{
    const cg_points_t *owner = (const cg_points_t *) job->job.source;
    const int32_t n = (int32_t) cg_rect_area (job->kept), each = cg_grid_controls_each (job);
    bool has_nan = owner ? job->ramp && owner->has_nan_values : job->presences != NULL;
    int32_t ranges = job->ramp && job->ramp->has_edges && job->job.antialias ? n : 0;
    int32_t presences = has_nan ? n / (int32_t) (CG_SCENE_WORD / sizeof (float)) + 1 : 0;
    return (sample_lengths_t){ n * each * each, ranges, presences,
                               n * each * each + ranges + presences };
}

static void
write_samples (const cg_grid_job_t *job, void *words)
{
    const sample_lengths_t lengths = measure_samples (job);
    if (job->ramp)
        for (int32_t i = 0; i < lengths.controls; i++)
            ((cg_gpu_value_t *) words)[i] =
                (cg_gpu_value_t){ .value = cg_split_number (job->controls[i]) };
    else
        for (size_t i = 0; i < (size_t) lengths.controls * CG_CHANNELS; i++)
            ((float *) words)[i] = (float) job->controls[i];

    cg_gpu_range_t *ranges = (cg_gpu_range_t *) words + lengths.controls;
    for (int32_t i = 0; i < lengths.ranges; i++)
        ranges[i] = (cg_gpu_range_t){ cg_split_number (job->ranges[i].low),
                                      cg_split_number (job->ranges[i].high) };
    if (lengths.presences)
        memcpy (ranges + lengths.ranges, job->presences, cg_rect_area (job->kept) * sizeof (float));
}

/* They come last, which is where the device puts those of a deferred job. */
static void
add_samples (cg_scene_t *scene, cg_gpu_grid_t *grid, const cg_grid_job_t *job)
{
    const sample_lengths_t lengths = measure_samples (job);
    grid->controls = cg_scene_length (scene);
    grid->ranges = lengths.ranges ? grid->controls + lengths.controls : 0;
    grid->presences = lengths.presences ? grid->controls + lengths.controls + lengths.ranges : 0;
    void *words = cg_job_is_deferred (&job->job) ? NULL : cg_scene_grow (scene, lengths.all);
    if (words)
        write_samples (job, words);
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
    add_samples (scene, &grid, job);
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

static bool
fill_samples (const cg_job_t *job, void *words)
{
    cg_grid_job_t sampled = *(const cg_grid_job_t *) job;
    cg_error_t error = { 0 };
    bool succeeded = cg_grid_job_sample (&sampled, (const cg_points_t *) job->source, &error);
    if (succeeded)
        write_samples (&sampled, words);
    cg_grid_job_free_samples (&sampled);
    cg_error_clear (&error);
    return succeeded;
}

cg_gpu_items_t
cg_grid_list_items (const cg_job_t *job)
{
    const cg_grid_job_t *self = (const cg_grid_job_t *) job;
    const cg_points_t *owner = (const cg_points_t *) job->source;
    int variant = (int) self->interpolation << 2 | job->antialias << 1 | (job->depth != CG_DEPTH_8);
    return (cg_gpu_items_t){ .arrays = { { owner->style_revision,
                                           fill_samples,
                                           { variant },
                                           measure_samples (self).all } } };
}
