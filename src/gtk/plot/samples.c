#include "samples.h"

#include <string.h>

#define MIN_FREE 16

/* Room for as many again pays for the copy, and gives back what dropped points held. */
static void
make_room (cg_series_samples_t *samples)
{
    samples->n_free = MAX (samples->n, MIN_FREE);
    cgrad_point_t *memory = g_new (cgrad_point_t, samples->n + samples->n_free);
    if (samples->n > 0)
        memcpy (memory, samples->points, samples->n * sizeof *memory);
    g_free (samples->memory);
    samples->points = samples->memory = memory;
}

void
cg_samples_append (cg_series_samples_t *samples, double x, double y)
{
    double last = samples->n > 0 ? samples->points[samples->n - 1].x : NAN;
    cgrad_point_t point = { isfinite (x) ? x : last, isfinite (x) && isfinite (y) ? y : NAN };
    if (isnan (point.x))
        return;
    if (point.x < last)
        samples->n_unsorted = samples->n;
    samples->has_fractions[0] = samples->has_fractions[0] || point.x > floor (point.x);
    samples->has_fractions[1] = samples->has_fractions[1] || point.y > floor (point.y);

    if (samples->n_free == 0)
        make_room (samples);
    samples->points[samples->n++] = point;
    samples->n_free--;
}

void
cg_samples_drop (cg_series_samples_t *samples, size_t n)
{
    if (n == 0)
        return;
    samples->points += n;
    samples->n -= n;
    samples->n_unsorted -= MIN (n, samples->n_unsorted);
}

void
cg_samples_clear (cg_series_samples_t *samples)
{
    g_free (samples->memory);
    *samples = (cg_series_samples_t){ 0 };
}

cg_extent_t
cg_samples_x_extent (const cg_series_samples_t *samples)
{
    cg_extent_t extent = CG_EXTENT_EMPTY;
    extent.has_fractions = samples->has_fractions[0];
    if (samples->n_unsorted > 0) {
        for (size_t i = 0; i < samples->n; i++)
            cg_extent_add (&extent, samples->points[i].x);
    } else if (samples->n > 0) {
        size_t first_positive = cg_points_count_before (samples->points, samples->n, DBL_TRUE_MIN);
        cg_extent_add (&extent, samples->points[0].x);
        cg_extent_add (&extent, samples->points[MIN (first_positive, samples->n - 1)].x);
        cg_extent_add (&extent, samples->points[samples->n - 1].x);
    }
    return extent;
}

cg_extent_t
cg_samples_y_extent (const cg_series_samples_t *samples)
{
    cg_extent_t extent = CG_EXTENT_EMPTY;
    extent.has_fractions = samples->has_fractions[1];
    for (size_t i = 0; i < samples->n; i++)
        cg_extent_add (&extent, samples->points[i].y);
    return extent;
}

size_t
cg_points_count_before (const cgrad_point_t *points, size_t n, double x)
{
    size_t low = 0;
    while (low < n) {
        size_t middle = low + (n - low) / 2;
        if (points[middle].x < x)
            low = middle + 1;
        else
            n = middle;
    }
    return low;
}
