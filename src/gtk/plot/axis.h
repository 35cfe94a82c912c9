/* An axis's settings, and the scale that it has in one frame. */
#pragma once

#include "gtk/numbers.h"

#include <float.h>

typedef struct {
    double min, max; /* `min` is the greater on a reversed axis. */
} cg_axis_range_t;

typedef struct {
    char *label, *unit;
    cg_axis_range_t limits; /* An end that is not finite follows the data. */
    CgradGtkScale scale;
    CgradGtkFormat format;
    char **categories; /* The names of 0, 1, 2 and so on. With any, `scale` is ignored. */
    size_t n_categories;
    CgradGtkFormatFunc func;
    gpointer func_data;
    GDestroyNotify func_destroy;
} cg_axis_t;

typedef struct {
    cg_axis_range_t range; /* Finite and distinct. On a log scale, powers of ten. */
    bool is_log;
    bool is_whole; /* The data are all whole numbers. */
} cg_scale_t;

/* The least and greatest of some numbers. */
typedef struct {
    double min, max;
    double min_positive; /* For log scales. */
    bool has_fractions;
} cg_extent_t;

#define CG_EXTENT_EMPTY ((cg_extent_t){ INFINITY, -INFINITY, INFINITY, false })

/* Ignores NaN. */
static inline void
cg_extent_add (cg_extent_t *extent, double value)
{
    extent->min = value < extent->min ? value : extent->min;
    extent->max = value > extent->max ? value : extent->max;
    double positive = value > 0 ? value : INFINITY;
    extent->min_positive = positive < extent->min_positive ? positive : extent->min_positive;
}

void cg_extent_join (cg_extent_t *extent, cg_extent_t other);

static inline bool
cg_extent_is_empty (cg_extent_t extent)
{
    return extent.min > extent.max;
}

static inline bool
cg_axis_has_scale (const cg_axis_t *axis, CgradGtkScale scale)
{
    return axis->n_categories == 0 && axis->scale == scale;
}

/* Whether its ends are too close to put ticks between. */
bool cg_axis_range_is_flat (cg_axis_range_t range);

/* Takes each end from `limits` if it is finite. Any other comes from `data`, with `margin` of the
 * span added. */
cg_scale_t cg_scale_choose (const cg_axis_t *axis, cg_axis_range_t limits, cg_extent_t data,
                            double margin);

/* Where `value` lies, from 0 at the start of the scale to 1 at its end. NaN if it has no place. */
static inline double
cg_scale_fraction (cg_scale_t scale, double value)
{
    if (scale.is_log)
        value = value > 0 ? log10 (value) : NAN;
    return cg_fraction (value, scale.range.min, scale.range.max);
}

static inline double
cg_axis_range_at (cg_axis_range_t range, double fraction)
{
    return range.min * (1 - fraction) + range.max * fraction;
}

static inline double
cg_scale_value (cg_scale_t scale, double fraction)
{
    double value = cg_axis_range_at (scale.range, fraction);
    return scale.is_log ? pow (10, value) : value;
}
