/* Interpolating a run of pixels in one row. It is done in double, since a contour can lie where
 * values differ from the band's edge by less than float can hold. */
#pragma once

#include "sources/grid/kernel/taps.h"

#define RUN_LENGTH 32

/* For values, these take the place of the colour's channels. */
enum {
    PLANE_VALUE,
    PLANE_SLOPE_ACROSS,
    PLANE_SLOPE_DOWN,
    PLANE_ROOM /* The distance to the nearer end of the neighbours' range. */
};

typedef double run_plane_t[RUN_LENGTH] __attribute__ ((aligned (sizeof (floats))));

typedef struct {
    run_plane_t planes[CG_CHANNELS];
    float coverages[RUN_LENGTH], presences[RUN_LENGTH];
} pixel_run_t;

/* Passed by value, so that each gets loops of its own. */
typedef struct {
    cgrad_interpolation_t interpolation;
    int n_channels;
    bool has_slopes;
} run_mode_t;

/* What the runs of an upright grid share as they go down. */
typedef struct {
    taps_t columns[RUN_LENGTH];

    /* Rows of controls, interpolated across. Row r is kept in place r % MAX_TAPS. */
    run_plane_t lines[MAX_TAPS][CG_CHANNELS];
    int rows[MAX_TAPS];
} run_cache_t;

INLINE float
presence_at (const cg_grid_job_t *job, const taps_t *across, const taps_t *down)
{
    float rows[2];
    for (int i = 0; i < 2; i++) {
        const float *row = job->presences + (size_t) down->sides[i] * cg_rect_width (job->kept);
        rows[i] = row[across->sides[0]] +
                  across->second_share * (row[across->sides[1]] - row[across->sides[0]]);
    }
    return rows[0] + down->second_share * (rows[1] - rows[0]);
}

INLINE double
room_at (const cg_grid_job_t *job, const taps_t *across, const taps_t *down, double value)
{
    cg_range_t range =
        job->ranges[(size_t) down->nearest * cg_rect_width (job->kept) + across->nearest];
    return MIN (value - range.low, range.high - value);
}

/* Sets place `x` of each plane from one row of controls. */
INLINE void
interpolate_across (const double *row, const taps_t *taps, run_mode_t mode, run_plane_t *planes,
                    int x)
{
    const int n = mode.n_channels;
#pragma GCC unroll 4
    for (int channel = 0; channel < n; channel++)
        planes[channel][x] = row[taps->indices[0] * n + channel] +
                             weigh_differences (row + channel, n, taps->indices, taps->weights,
                                                count_taps (mode.interpolation, false));
    if (mode.has_slopes)
        planes[PLANE_SLOPE_ACROSS][x] = weigh_differences (row, 1, taps->indices, taps->slopes,
                                                           count_taps (mode.interpolation, true));
}

/* Sets `count` places from `x` on, from one line for each tap. */
INLINE void
interpolate_down (run_plane_t *const lines[MAX_TAPS], const taps_t *taps, run_mode_t mode,
                  pixel_run_t *restrict run, int x, int count)
{
    const int n_planes = mode.has_slopes ? PLANE_SLOPE_DOWN + 1 : mode.n_channels;
#pragma GCC unroll 4
    for (int plane = 0; plane < n_planes; plane++) {
        const bool is_slope = mode.has_slopes && plane == PLANE_SLOPE_DOWN;
        const int from = is_slope ? PLANE_VALUE : plane;
        const int n_taps = count_taps (mode.interpolation, is_slope);
        double weights[MAX_TAPS];
        memcpy (weights, is_slope ? taps->slopes : taps->weights, sizeof weights);
        for (int i = x; i < x + count; i++) {
            double base = lines[0][from][i], sum = 0;
#pragma GCC unroll 4
            for (int tap = 1; tap < n_taps; tap++)
                sum += weights[tap] * (lines[tap][from][i] - base);
            run->planes[plane][i] = is_slope ? sum : base + sum;
        }
    }
}

INLINE void
start_upright_runs (const cg_grid_job_t *job, run_cache_t *cache, int x, run_mode_t mode)
{
    const ruler_t ruler = ruler_of (job, 0);
    for (int i = 0; i < RUN_LENGTH; i++)
        cache->columns[i] =
            find_taps (&ruler, cg_grid_position (ruler.axis, x + i + 0.5, 0), mode.interpolation);
    memset (cache->rows, -1, sizeof cache->rows);
}

INLINE void
interpolate_upright_run (const cg_grid_job_t *job, run_cache_t *cache, int y, run_mode_t mode,
                         pixel_run_t *run)
{
    const ruler_t ruler = ruler_of (job, 1);
    const taps_t down =
        find_taps (&ruler, cg_grid_position (ruler.axis, 0, y + 0.5), mode.interpolation);
    run_plane_t *lines[MAX_TAPS];
    for (int tap = 0; tap < count_taps (mode.interpolation, mode.has_slopes); tap++) {
        int row = down.indices[tap];
        lines[tap] = cache->lines[row % MAX_TAPS];
        if (cache->rows[row % MAX_TAPS] == row)
            continue;
        cache->rows[row % MAX_TAPS] = row;
        const double *controls = row_of_controls (job, row);
        for (int x = 0; x < RUN_LENGTH; x++)
            interpolate_across (controls, &cache->columns[x], mode, lines[tap], x);
    }
    interpolate_down (lines, &down, mode, run, 0, RUN_LENGTH);

    for (int x = 0; x < RUN_LENGTH; x++)
        run->coverages[x] = cache->columns[x].coverage * down.coverage;
    for (int x = 0; job->presences && x < RUN_LENGTH; x++)
        run->presences[x] = presence_at (job, &cache->columns[x], &down);
    for (int x = 0; mode.has_slopes && x < RUN_LENGTH; x++)
        run->planes[PLANE_ROOM][x] =
            room_at (job, &cache->columns[x], &down, run->planes[PLANE_VALUE][x]);
}

/* Under a rotation or shear, each pixel has taps of its own. */
INLINE void
interpolate_slanted_run (const cg_grid_job_t *job, run_cache_t *cache, int left, int y,
                         run_mode_t mode, pixel_run_t *run)
{
    const ruler_t rulers[] = { ruler_of (job, 0), ruler_of (job, 1) };
    run_plane_t *const lines[] = { cache->lines[0], cache->lines[1], cache->lines[2],
                                   cache->lines[3] };
    for (int x = 0; x < RUN_LENGTH; x++) {
        const taps_t across =
            find_taps (&rulers[0], cg_grid_position (rulers[0].axis, left + x + 0.5, y + 0.5),
                       mode.interpolation);
        const taps_t down =
            find_taps (&rulers[1], cg_grid_position (rulers[1].axis, left + x + 0.5, y + 0.5),
                       mode.interpolation);
#pragma GCC unroll 4
        for (int tap = 0; tap < count_taps (mode.interpolation, mode.has_slopes); tap++)
            interpolate_across (row_of_controls (job, down.indices[tap]), &across, mode, lines[tap],
                                x);
        interpolate_down (lines, &down, mode, run, x, 1);
        run->coverages[x] = across.coverage * down.coverage;
        if (job->presences)
            run->presences[x] = presence_at (job, &across, &down);
        if (mode.has_slopes)
            run->planes[PLANE_ROOM][x] = room_at (job, &across, &down, run->planes[PLANE_VALUE][x]);
    }
}
