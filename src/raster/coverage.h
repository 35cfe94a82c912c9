/* How much of each of a vector's pixels a shape covers, and where. See raster/samples.h. */
#pragma once

#include "raster/samples.h"
#include "simd/lanes.h"

#include <glib.h>

/* A smaller share of a pixel is float's noise. */
#define NO_COVERAGE 1e-4f

typedef struct {
    floats share;
    ints samples;
} coverage_t;

INLINE coverage_t
full_coverage (void)
{
    return (coverage_t){ splat (1), (ints){ 0 } - 1 };
}

INLINE coverage_t
keep_coverage (ints mask, coverage_t coverage)
{
    return (coverage_t){ (floats) (mask & (ints) coverage.share), mask & coverage.samples };
}

INLINE floats
share_of_samples (ints samples)
{
    return to_floats (count_bits (samples)) * (1.0f / CG_N_SAMPLES);
}

INLINE coverage_t
unite (coverage_t a, coverage_t b)
{
    ints a_leads = a.share >= b.share, samples = a.samples | b.samples;
    ints extra = samples ^ ((a_leads & a.samples) | (~a_leads & b.samples));
    floats share = lesser (greater (a.share, b.share) + share_of_samples (extra), splat (1));
    ints is_full = (samples == -1) & (lesser (a.share, b.share) > NO_COVERAGE);
    return (coverage_t){ pick (is_full, splat (1), share), samples };
}

/* A linear function of a pixel's place, in one register: its value at the origin, and its slopes.
 */
typedef float linear_t __attribute__ ((vector_size (4 * sizeof (float))));

enum {
    AT,
    DX,
    DY
};

INLINE floats
evaluate (linear_t f, floats x, floats y)
{
    return f[AT] + f[DX] * x + f[DY] * y;
}

/* Where a linear function is positive. As its edge crosses a pixel, the area inside grows as a
 * parabola over the first corner, then evenly, then as a parabola again. */
typedef struct {
    linear_t depth;     /* Scaled so that the even part has a slope of 1. */
    float inner, outer; /* The depths at which that part ends, and at which the pixel does. */
    float bend;
    const int32_t *masks;
} half_plane_t;

INLINE float
scale_to_depth (linear_t f)
{
    return 1 / (MAX (fabsf (f[DX]), fabsf (f[DY])) + FLT_MIN);
}

/* Returns the lesser of the function's slopes over the greater. */
INLINE float
set_profile (half_plane_t *plane, linear_t f, float scale)
{
    float ratio = MIN (fabsf (f[DX]), fabsf (f[DY])) * scale;
    plane->inner = 0.5f - 0.5f * ratio;
    plane->outer = 0.5f + 0.5f * ratio;
    plane->bend = 0.5f / (ratio + 1e-5f);
    return ratio;
}

/* `sharpness` is 1, or more for pixels that are to count as smaller. */
INLINE void
set_half_plane (half_plane_t *plane, const cg_samples_t *samples, linear_t f, float sharpness)
{
    float scale = scale_to_depth (f), ratio = set_profile (plane, f, scale);
    plane->depth = f * (scale * sharpness);
    plane->masks = samples->masks[cg_direction_index (f[DX], f[DY], ratio)];
}

INLINE floats
share_at_depth (const half_plane_t *plane, floats depth)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): a plane is placed wherever it is read. */
    depth = lesser (greater (depth, splat (-plane->outer)), splat (plane->outer));
    floats corner = depth - lesser (greater (depth, splat (-plane->inner)), splat (plane->inner));
    return 0.5f + depth - corner * magnitude (corner) * plane->bend;
}

INLINE coverage_t
cover_half_plane (const half_plane_t *plane, floats x, floats y)
{
    floats share = share_at_depth (plane, evaluate (plane->depth, x, y));
    ints count = truncate_to_ints (share * CG_N_SAMPLES + 0.5f);
    return (coverage_t){ share, look_up_among_32 (plane->masks, count) | (count >= CG_N_SAMPLES) };
}

/* The band between two half planes that face each other. */
INLINE coverage_t
between (coverage_t a, coverage_t b)
{
    return (coverage_t){ greater (a.share + b.share - 1, splat (0)), a.samples & b.samples };
}

/* For shapes whose edges cross squarely. */
INLINE coverage_t
intersect (coverage_t a, coverage_t b)
{
    return (coverage_t){ a.share * b.share, a.samples & b.samples };
}

INLINE coverage_t
invert (coverage_t a)
{
    return (coverage_t){ 1 - a.share, ~a.samples };
}
