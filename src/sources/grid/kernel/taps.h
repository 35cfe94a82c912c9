/* Every interpolation is separable: along each axis, a pixel weighs a few controls, its *taps*. */
#pragma once

#include "simd/lanes.h"
#include "sources/grid/job.h"

#define MAX_TAPS 4

#define DOUBLE_LANES (LANES / 2)
typedef double doubles __attribute__ ((vector_size (sizeof (floats))));

/* Indices count from the first that the job keeps. Sums are of the differences from the first tap,
 * which keeps a plateau exact, so that one's own weight and slope are never read. */
typedef struct {
    int indices[MAX_TAPS];
    double weights[MAX_TAPS], slopes[MAX_TAPS];

    int sides[2]; /* The samples under the footprint. */
    float second_share, coverage;
    int nearest;
} taps_t;

/* The taps that carry any weight. Linear interpolation has a third for its slope. */
INLINE int
count_taps (cgrad_interpolation_t interpolation, bool has_slopes)
{
    return interpolation == CGRAD_INTERPOLATION_SMOOTH ? 4 : 2 + has_slopes;
}

/* An axis, and the part of it that the job keeps. */
typedef struct {
    const cg_grid_axis_t *axis;
    int first, last;
    double sharpness; /* 1 / footprint */
    bool antialias;
} ruler_t;

INLINE ruler_t
ruler_of (const cg_grid_job_t *job, int axis)
{
    return (ruler_t){ &job->axes[axis], axis ? job->kept.y0 : job->kept.x0,
                      (axis ? job->kept.y1 : job->kept.x1) - 1, 1 / job->axes[axis].footprint,
                      job->job.antialias };
}

INLINE floats
load_floats (const float *from)
{
    floats values;
    memcpy (&values, from, sizeof values);
    return values;
}

INLINE doubles
load_doubles (const double *from)
{
    doubles numbers;
    memcpy (&numbers, from, sizeof numbers);
    return numbers;
}

/* The compiler's own conversion of so wide a vector goes through memory. */
INLINE floats
join_doubles (doubles low, doubles high)
{
#if defined(__AVX512F__)
    return _mm512_insertf32x8 (_mm512_castps256_ps512 (_mm512_cvtpd_ps (low)),
                               _mm512_cvtpd_ps (high), 1);
#elif defined(__AVX2__)
    return _mm256_set_m128 (_mm256_cvtpd_ps (high), _mm256_cvtpd_ps (low));
#else
    return (floats){ (float) low[0], (float) low[1], (float) high[0], (float) high[1] };
#endif
}

/* LANES numbers, less `origin`. */
INLINE floats
narrow (const double *from, double origin)
{
    return join_doubles (load_doubles (from) - origin, load_doubles (from + DOUBLE_LANES) - origin);
}

INLINE double
limit (double number, double low, double high)
{
    number = number > low ? number : low;
    return number < high ? number : high;
}

/* The share of a footprint that lies beyond an edge, when its centre is `past` it. */
INLINE double
share_past (const ruler_t *ruler, double past)
{
    return ruler->antialias ? limit (past * ruler->sharpness + 0.5, 0, 1)
                            : past * ruler->sharpness >= -CG_GRID_TIE;
}

INLINE void
find_linear_taps (taps_t *taps, const ruler_t *ruler, double position)
{
    const int last = ruler->last - ruler->first, nearest = MIN ((int) position, last);
    double past = position - nearest - 0.5, away = fabs (past);
    int side = past < 0 ? -1 : 1;
    taps->indices[0] = nearest;
    taps->indices[1] = CLAMP (nearest + side, 0, last);
    taps->indices[2] = CLAMP (nearest - side, 0, last);
    taps->weights[1] = away;

    double near_share = limit (away * ruler->sharpness + 0.5, 0, 1);
    taps->slopes[1] = side * near_share;
    taps->slopes[2] = side * (near_share - 1);
}

/* Bernstein's cubics. The ends of the curve are not stored: each is the mean of two controls. */
INLINE void
find_smooth_taps (taps_t *taps, const ruler_t *ruler, double position)
{
    const int last = ruler->last - ruler->first;
    position = limit (position - 0.5, 0, last);
    const int node = (int) position, next = MIN (node + 1, last);
    double t = position - node, s = 1 - t;
    taps->indices[0] = 2 * node;
    taps->indices[1] = 2 * node + 1;
    taps->indices[2] = 2 * next;
    taps->indices[3] = 2 * next + 1;
    taps->weights[1] = s * s * (0.5 * s + 3 * t);
    taps->weights[2] = t * t * (0.5 * t + 3 * s);
    taps->weights[3] = 0.5 * t * t * t;
    taps->slopes[1] = s * (1.5 * s - 6 * t);
    taps->slopes[2] = t * (6 * s - 1.5 * t);
    taps->slopes[3] = 1.5 * t * t;
}

INLINE void
find_taps (taps_t *taps, const ruler_t *ruler, double position, cgrad_interpolation_t interpolation)
{
    const int last = ruler->last - ruler->first;
    taps->coverage = (float) (share_past (ruler, position - ruler->axis->box.low) -
                              share_past (ruler, position - ruler->axis->box.high));
    position = limit (position - ruler->first, 0, last + 1);
    int edge = (int) (position + 0.5);
    taps->sides[0] = MAX (edge - 1, 0);
    taps->sides[1] = MIN (edge, last);
    taps->second_share = (float) share_past (ruler, position - edge);
    taps->nearest = MIN ((int) (position + CG_GRID_TIE), last);

    if (interpolation == CGRAD_INTERPOLATION_LINEAR) {
        find_linear_taps (taps, ruler, position);
    } else if (interpolation == CGRAD_INTERPOLATION_SMOOTH) {
        find_smooth_taps (taps, ruler, position);
    } else {
        memcpy (taps->indices, taps->sides, sizeof taps->sides);
        taps->weights[1] = taps->second_share;
    }
}

/* `weights` are the taps' own or their slopes. Leaves out the first tap's value. */
INLINE double
weigh_differences (const double *row, ptrdiff_t stride, const int *indices, const double *weights,
                   int n_taps)
{
    double base = row[indices[0] * stride], sum = 0;
#pragma GCC unroll 4
    for (int i = 1; i < n_taps; i++)
        sum += weights[i] * (row[indices[i] * stride] - base);
    return sum;
}

INLINE const double *
row_of_controls (const cg_grid_job_t *job, int index)
{
    return job->controls + (size_t) index * cg_rect_width (job->kept) *
                               cg_grid_controls_each (job) * job->n_channels;
}
