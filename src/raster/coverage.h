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

/* A linear function of a pixel's place. */
typedef struct {
    float at, dx, dy;
} linear_t;

INLINE floats
evaluate (linear_t f, floats x, floats y)
{
    return f.at + f.dx * x + f.dy * y;
}

/* Where a linear function is positive. As its edge crosses a pixel, the area inside grows as a
 * parabola over the first corner, then evenly, then as a parabola again. */
typedef struct {
    linear_t depth;     /* Scaled so that the even part has a slope of 1. */
    float inner, outer; /* The depths at which that part ends, and at which the pixel does. */
    float bend;
    const int32_t *masks;
} half_plane_t;

/* `sharpness` is 1, or more for pixels that are to count as smaller. */
INLINE half_plane_t
make_half_plane (const cg_samples_t *samples, linear_t f, float sharpness)
{
    float x = fabsf (f.dx), y = fabsf (f.dy), scale = 1 / MAX (MAX (x, y), FLT_MIN);
    float ratio = MIN (x, y) * scale;
    scale *= sharpness;
    return (half_plane_t){
        .depth = { f.at * scale, f.dx * scale, f.dy * scale },
        .inner = 0.5f - 0.5f * ratio,
        .outer = 0.5f + 0.5f * ratio,
        .bend = 0.5f / MAX (ratio, 1e-3f),
        .masks = samples->masks[cg_direction_index (f.dx, f.dy, ratio)],
    };
}

INLINE floats
share_at_depth (const half_plane_t *plane, floats depth)
{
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
