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

/* Of each pixel: the share in the grid's box, and if any cell is NaN, the share in the others. */
enum {
    SHARE_COVERED,
    SHARE_PRESENT,
    N_SHARES
};

typedef double run_plane_t[RUN_LENGTH] __attribute__ ((aligned (sizeof (floats))));

typedef struct {
    run_plane_t planes[CG_CHANNELS];
    float shares[N_SHARES][RUN_LENGTH];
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
    float coverages[RUN_LENGTH];

    /* Rows of controls, interpolated across. Row r is kept in place r % MAX_TAPS. */
    run_plane_t lines[MAX_TAPS][CG_CHANNELS];
    int rows[MAX_TAPS];

    /* The neighbours' ranges along one row of samples. */
    run_plane_t lows, highs;
    int range_row;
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

/* Sets place `x` of the cache's ranges. */
INLINE void
fetch_range (const cg_grid_job_t *job, const taps_t *across, const taps_t *down, run_cache_t *cache,
             int x)
{
    cg_range_t range =
        job->ranges[(size_t) down->nearest * cg_rect_width (job->kept) + across->nearest];
    cache->lows[x] = range.low;
    cache->highs[x] = range.high;
}

INLINE void
find_room (const run_cache_t *restrict cache, pixel_run_t *restrict run)
{
    for (int x = 0; x < RUN_LENGTH; x++) {
        double below = run->planes[PLANE_VALUE][x] - cache->lows[x];
        double above = cache->highs[x] - run->planes[PLANE_VALUE][x];
        run->planes[PLANE_ROOM][x] = MIN (below, above);
    }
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

/* Sets the vector at place `x` of each plane, from one line for each tap. */
INLINE void
interpolate_down (run_plane_t *const lines[MAX_TAPS], const doubles weights[MAX_TAPS],
                  const doubles slopes[MAX_TAPS], run_mode_t mode, pixel_run_t *run, int x)
{
    const int n_planes = mode.has_slopes ? PLANE_SLOPE_DOWN + 1 : mode.n_channels;
#pragma GCC unroll 4
    for (int plane = 0; plane < n_planes; plane++) {
        const bool is_slope = mode.has_slopes && plane == PLANE_SLOPE_DOWN;
        const int from = is_slope ? PLANE_VALUE : plane;
        const int n_taps = count_taps (mode.interpolation, is_slope);
        doubles base = load_doubles (&lines[0][from][x]), sum = { 0 };
#pragma GCC unroll 4
        for (int tap = 1; tap < n_taps; tap++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): each tap has its line. */
            doubles difference = load_doubles (&lines[tap][from][x]) - base;
            sum += (is_slope ? slopes : weights)[tap] * difference;
        }
        sum = is_slope ? sum : base + sum;
        memcpy (&run->planes[plane][x], &sum, sizeof sum);
    }
}

INLINE void
start_upright_runs (const cg_grid_job_t *job, run_cache_t *cache, int x, run_mode_t mode)
{
    const ruler_t ruler = ruler_of (job, 0);
    for (int i = 0; i < RUN_LENGTH; i++)
        find_taps (&cache->columns[i], &ruler, cg_grid_position (ruler.axis, x + i + 0.5, 0),
                   mode.interpolation);
    for (int i = 0; i < RUN_LENGTH; i++)
        cache->coverages[i] = cache->columns[i].coverage;
    cache->range_row = -1;
    memset (cache->rows, -1, sizeof cache->rows);
}

INLINE void
interpolate_upright_run (const cg_grid_job_t *job, run_cache_t *cache, const taps_t *down,
                         run_mode_t mode, pixel_run_t *run)
{
    run_plane_t *lines[MAX_TAPS];
#pragma GCC unroll 4
    for (int tap = 0; tap < count_taps (mode.interpolation, mode.has_slopes); tap++) {
        int row = down->indices[tap];
        lines[tap] = cache->lines[row % MAX_TAPS];
        if (cache->rows[row % MAX_TAPS] == row)
            continue;
        cache->rows[row % MAX_TAPS] = row;
        const double *controls = row_of_controls (job, row);
        for (int x = 0; x < RUN_LENGTH; x++)
            interpolate_across (controls, &cache->columns[x], mode, lines[tap], x);
    }
    doubles weights[MAX_TAPS], slopes[MAX_TAPS];
#pragma GCC unroll 4
    for (int tap = 1; tap < count_taps (mode.interpolation, mode.has_slopes); tap++) {
        if (tap < count_taps (mode.interpolation, false))
            weights[tap] = down->weights[tap] - (doubles){ 0 };
        if (mode.has_slopes)
            slopes[tap] = down->slopes[tap] - (doubles){ 0 };
    }
    for (int x = 0; x < RUN_LENGTH; x += DOUBLE_LANES)
        interpolate_down (lines, weights, slopes, mode, run, x);

    for (int x = 0; x < RUN_LENGTH; x++)
        run->shares[SHARE_COVERED][x] = cache->coverages[x] * down->coverage;
    for (int x = 0; job->presences && x < RUN_LENGTH; x++)
        run->shares[SHARE_PRESENT][x] = presence_at (job, &cache->columns[x], down);
    for (int x = 0; mode.has_slopes && down->nearest != cache->range_row && x < RUN_LENGTH; x++)
        fetch_range (job, &cache->columns[x], down, cache, x);
    cache->range_row = down->nearest;
    if (mode.has_slopes)
        find_room (cache, run);
}

/* Under a rotation or shear, each pixel has taps of its own. */
INLINE void
interpolate_slanted_run (const cg_grid_job_t *job, run_cache_t *cache, int left, int y,
                         run_mode_t mode, pixel_run_t *run)
{
    const ruler_t rulers[] = { ruler_of (job, 0), ruler_of (job, 1) };
    run_plane_t *const lines[] = { cache->lines[0], cache->lines[1], cache->lines[2],
                                   cache->lines[3] };
    doubles weights[RUN_LENGTH / DOUBLE_LANES][MAX_TAPS],
        slopes[RUN_LENGTH / DOUBLE_LANES][MAX_TAPS];
    for (int x = 0; x < RUN_LENGTH; x++) {
        taps_t across, down;
        find_taps (&across, &rulers[0], cg_grid_position (rulers[0].axis, left + x + 0.5, y + 0.5),
                   mode.interpolation);
        find_taps (&down, &rulers[1], cg_grid_position (rulers[1].axis, left + x + 0.5, y + 0.5),
                   mode.interpolation);
#pragma GCC unroll 4
        for (int tap = 0; tap < count_taps (mode.interpolation, mode.has_slopes); tap++)
            interpolate_across (row_of_controls (job, down.indices[tap]), &across, mode, lines[tap],
                                x);
#pragma GCC unroll 4
        for (int tap = 1; tap < count_taps (mode.interpolation, mode.has_slopes); tap++) {
            if (tap < count_taps (mode.interpolation, false))
                weights[x / DOUBLE_LANES][tap][x % DOUBLE_LANES] = down.weights[tap];
            if (mode.has_slopes)
                slopes[x / DOUBLE_LANES][tap][x % DOUBLE_LANES] = down.slopes[tap];
        }
        run->shares[SHARE_COVERED][x] = across.coverage * down.coverage;
        if (job->presences)
            run->shares[SHARE_PRESENT][x] = presence_at (job, &across, &down);
        if (mode.has_slopes)
            fetch_range (job, &across, &down, cache, x);
    }
    for (int i = 0; i < RUN_LENGTH / DOUBLE_LANES; i++)
        interpolate_down (lines, weights[i], slopes[i], mode, run, i * DOUBLE_LANES);
    if (mode.has_slopes)
        find_room (cache, run);
}
