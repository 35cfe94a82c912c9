/* From a grid's cells to the arrays of its job. */
#include "base/pool.h"
#include "base/spare.h"
#include "sources/grid/job.h"

/* Waking a thread takes about as long as averaging this many cells. */
#define CELLS_PER_THREAD (128 * 1024)

/* A table is indexed in this many equal parts of 0..1. */
#define BUCKETS 1024

/* The cells under a sample, along one axis. Only the first and the last may be cut. */
typedef struct {
    int first, end;
    cg_range_t range;
} cell_run_t;

typedef struct {
    cg_grid_job_t *job;
    const cg_points_t *owner;
    cell_run_t *columns;

    /* For colouring each cell: the segment in which each bucket starts. */
    const cg_ramp_table_t *ramp;
    const cg_segment_t *buckets[BUCKETS + 1];
} averager_t;

static cell_run_t
find_cells (const cg_grid_axis_t *axis, int sample)
{
    cg_range_t range = cg_grid_cells_of (axis, sample);
    return (cell_run_t){ (int) range.low, (int) ceil (range.high), range };
}

static inline double
weight_of (const cell_run_t *run, int cell)
{
    return MIN (cell + 1, run->range.high) - MAX (cell, run->range.low);
}

static void
index_ramp (averager_t *averager, const cg_ramp_table_t *ramp)
{
    const cg_segment_t *segment = ramp->segments;
    averager->ramp = ramp;
    for (int i = 0; i <= BUCKETS; i++) {
        while (segment[1].start <= (double) i / BUCKETS &&
               segment + 1 < ramp->segments + ramp->n_segments)
            segment++;
        averager->buckets[i] = segment;
    }
}

/* A search for each of millions of cells would take most of the time. */
static inline cg_rgba_t
color_of_value (const averager_t *averager, double value)
{
    if (isnan (value))
        return averager->owner->nan_color;
    const cg_segment_t *const *bucket =
        value >= 0 && value < 1 ? &averager->buckets[(int) (value * BUCKETS)] : NULL;
    if (!bucket || bucket[1] - bucket[0] > 1)
        return cg_ramp_table_color (averager->ramp, value);
    const cg_segment_t *segment = bucket[0] + (value >= bucket[0][1].start);
    return cg_rgba_mix (segment->first, segment->last,
                        (value - segment->start) / (segment[1].start - segment->start));
}

static cg_rgba_t
average_colors (const averager_t *averager, const cell_run_t *across, const cell_run_t *down)
{
    const cg_points_t *owner = averager->owner;
    cg_rgba_t sum = { 0 };
    double scale =
        1 / ((across->range.high - across->range.low) * (down->range.high - down->range.low));
    for (int y = down->first; y < down->end; y++) {
        size_t row = (size_t) y * averager->job->axes[0].n_cells;
        double weight = scale * weight_of (down, y);
        for (int x = across->first; x < across->end; x++)
            sum = cg_rgba_add_scaled (sum, weight * weight_of (across, x),
                                      owner->colors
                                          ? owner->colors[row + x]
                                          : color_of_value (averager, owner->values[row + x]));
    }
    return sum;
}

/* Sums the differences from one of the values, so that equal ones stay exact. Returns the share of
 * the cells that are not NaN. */
static float
average_values (const averager_t *averager, const cell_run_t *across, const cell_run_t *down,
                double *mean)
{
    double base = NAN, sum = 0, total = 0;
    for (int y = down->first; y < down->end; y++) {
        const double *row = averager->owner->values + (size_t) y * averager->job->axes[0].n_cells;
        for (int x = across->first; isnan (base) && x < across->end; x++)
            base = row[x];
        double row_sum = 0, row_total = 0;
        for (int x = across->first; x < across->end; x++)
            if (!isnan (row[x])) {
                double weight = weight_of (across, x);
                row_sum += weight * (row[x] - base);
                row_total += weight;
            }
        sum += weight_of (down, y) * row_sum;
        total += weight_of (down, y) * row_total;
    }
    *mean = total > 0 ? base + sum / total : 0;
    return (float) (total / (across->range.high - across->range.low) /
                    (down->range.high - down->range.low));
}

static void
average_row (void *closure, int y)
{
    const averager_t *averager = closure;
    cg_grid_job_t *job = averager->job;
    const cg_points_t *owner = averager->owner;
    const size_t width = cg_rect_width (job->kept), first = y * width;
    cell_run_t down = find_cells (&job->axes[1], job->kept.y0 + y);
    double *to = job->controls + first * job->n_channels;

    if (job->ramp && !job->presences && job->axes[0].cells_each * job->axes[1].cells_each == 1) {
        memcpy (to, owner->values + (size_t) down.first * job->axes[0].n_cells + job->kept.x0,
                width * sizeof *to);
        return;
    }
    for (size_t x = 0; x < width; x++, to += job->n_channels)
        if (job->ramp) {
            float presence = average_values (averager, &averager->columns[x], &down, to);
            if (job->presences)
                job->presences[first + x] = presence;
        } else {
            cg_rgba_t color = average_colors (averager, &averager->columns[x], &down);
            memcpy (to, &color, sizeof color);
        }
}

/* Calls `work` for each row of samples. Each sample costs as much as `n_cells` cells. */
static void
for_each_row (const cg_grid_job_t *job, double n_cells, void (*work) (void *closure, int y),
              void *closure)
{
    double wanted = n_cells * (double) cg_rect_area (job->kept) / CELLS_PER_THREAD;
    cg_pool_run (wanted < 2 ? 1 : (int) fmin (wanted, cg_pool_threads ()),
                 cg_rect_height (job->kept), work, closure);
}

static bool
average_cells (cg_grid_job_t *job, const cg_points_t *owner, cg_error_t *error)
{
    averager_t averager = { .job = job, .owner = owner };
    averager.columns = cg_allocate (cg_rect_width (job->kept), sizeof (cell_run_t), "cells", error);
    if (!averager.columns)
        return false;
    for (int x = job->kept.x0; x < job->kept.x1; x++)
        averager.columns[x - job->kept.x0] = find_cells (&job->axes[0], x);
    cg_ramp_table_t *ramp =
        owner->values && !job->ramp
            ? cg_job_fit_table (&job->job, cg_ramp_table_reference (owner->ramp))
            : NULL;
    if (ramp)
        index_ramp (&averager, ramp);
    for_each_row (job, job->axes[0].cells_each * job->axes[1].cells_each, average_row, &averager);
    cg_ramp_table_destroy (ramp);
    g_free (averager.columns);
    return true;
}

/* Gives each sample that is all NaN the mean of the nearest ring that has any others. */
static void
fill_row (void *closure, int y)
{
    cg_grid_job_t *job = closure;
    const int width = cg_rect_width (job->kept), height = cg_rect_height (job->kept);
    for (int x = 0; x < width; x++) {
        size_t own = (size_t) y * width + x;
        int count = job->presences[own] > 0;
        for (int ring = 1; ring <= CG_GRID_FILL_RINGS && count == 0; ring++)
            for (int j = MAX (y - ring, 0); j <= MIN (y + ring, height - 1); j++)
                for (int i = MAX (x - ring, 0); i <= MIN (x + ring, width - 1); i++) {
                    size_t other = (size_t) j * width + i;
                    if (job->presences[other] > 0)
                        job->controls[own] += (job->controls[other] - job->controls[own]) / ++count;
                }
    }
}

/* One channel of nine samples. They are mirrored at the ends, which levels the surface there. */
static void
gather (const cg_grid_job_t *job, int x, int y, int channel, double around[3][3])
{
    const int width = cg_rect_width (job->kept), height = cg_rect_height (job->kept);
    const int columns[] = { x > 0 ? x - 1 : width > 1, x, x + 1 < width ? x + 1 : MAX (x - 1, 0) };
    const int rows[] = { y > 0 ? y - 1 : height > 1, y, y + 1 < height ? y + 1 : MAX (y - 1, 0) };
    for (int j = 0; j < 3; j++)
        for (int i = 0; i < 3; i++)
            around[j][i] =
                job->controls[((size_t) rows[j] * width + columns[i]) * job->n_channels + channel];
}

static void
find_row_ranges (void *closure, int y)
{
    cg_grid_job_t *job = closure;
    const int width = cg_rect_width (job->kept);
    for (int x = 0; x < width; x++) {
        double around[3][3];
        gather (job, x, y, 0, around);
        cg_range_t range = { INFINITY, -INFINITY };
        for (int j = 0; j < 3; j++)
            for (int i = 0; i < 3; i++)
                range = cg_range_include (range, around[j][i]);
        job->ranges[(size_t) y * width + x] = range;
    }
}

typedef struct {
    const cg_grid_job_t *job;
    double *controls;
} smoother_t;

static void
smooth_row (void *closure, int y)
{
    const smoother_t *smoother = closure;
    const cg_grid_job_t *job = smoother->job;
    const size_t width = cg_rect_width (job->kept), n = job->n_channels;
    for (size_t x = 0; x < width; x++)
        for (size_t channel = 0; channel < n; channel++) {
            double around[3][3];
            gather (job, (int) x, y, (int) channel, around);
            cg_spline_node_t node = cg_spline_fit_within (around);
            for (int j = 0; j < 2; j++)
                for (int i = 0; i < 2; i++)
                    smoother->controls[((2 * y + j) * 2 * width + 2 * x + i) * n + channel] =
                        cg_spline_control (&node, 2 * i - 1, 2 * j - 1);
        }
}

/* Each pass over the samples reads this many for each. */
#define NEIGHBORS 9

static cg_spare_t spare = { .item_size = sizeof (double) };

bool
cg_grid_job_sample (cg_grid_job_t *job, const cg_points_t *owner, cg_error_t *error)
{
    const size_t n = cg_rect_area (job->kept), n_numbers = n * job->n_channels;
    const bool is_smooth = job->interpolation == CGRAD_INTERPOLATION_SMOOTH;

    /* A smooth grid's controls follow its samples. */
    job->memory = cg_spare_take (&spare, is_smooth ? 5 * n_numbers : n_numbers);
    if (!job->memory)
        return cg_error_set_no_memory (error, n, "cells");
    job->controls = (double *) job->memory->data;
    if (job->ramp && owner->has_nan_values)
        job->presences = cg_allocate (n, sizeof (float), "cells", error);
    if (job->ramp && job->ramp->has_edges && job->job.antialias)
        job->ranges = cg_allocate (n, sizeof (cg_range_t), "cells", error);
    if (error->status || !average_cells (job, owner, error))
        return false;

    if (job->presences)
        for_each_row (job, NEIGHBORS, fill_row, job);
    if (job->ranges)
        for_each_row (job, NEIGHBORS, find_row_ranges, job);
    if (is_smooth) {
        smoother_t smoother = { job, job->controls + n_numbers };
        for_each_row (job, NEIGHBORS * job->n_channels, smooth_row, &smoother);
        job->controls = smoother.controls;
    }
    return true;
}

void
cg_grid_job_free_samples (cg_grid_job_t *job)
{
    cg_spare_release (&spare, job->memory);
    g_free (job->presences);
    g_free (job->ranges);
}
