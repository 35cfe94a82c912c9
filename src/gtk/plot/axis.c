#include "axis.h"

/* A span below this share of its ends is rounding, and too fine to put ticks in. */
#define MIN_RELATIVE_SPAN 1e-14

/* Keeps a tick's step clear of the denormals. */
#define MIN_SPAN 1e-300

/* In seconds: how far to look on each side of a lone time. */
#define ROOM_ROUND_TIME 30

void
cg_extent_join (cg_extent_t *extent, cg_extent_t other)
{
    *extent = (cg_extent_t){ fmin (extent->min, other.min), fmax (extent->max, other.max),
                             fmin (extent->min_positive, other.min_positive),
                             extent->has_fractions || other.has_fractions };
}

bool
cg_axis_range_is_flat (cg_axis_range_t range)
{
    return fabs (range.max - range.min) <= MAX (fabs (range.max) * MIN_RELATIVE_SPAN, MIN_SPAN);
}

static cg_axis_range_t
widen (cg_axis_range_t range, double below, double above)
{
    return (cg_axis_range_t){ fmax (range.min - below, -DBL_MAX),
                              fmin (range.max + above, DBL_MAX) };
}

/* How far to look on each side of a lone value. */
static double
room_round (const cg_axis_t *axis, double value)
{
    if (cg_axis_has_scale (axis, CGRAD_GTK_SCALE_LOG))
        return 1;
    if (cg_axis_has_scale (axis, CGRAD_GTK_SCALE_TIME))
        return fmax (ROOM_ROUND_TIME, fabs (value) * 100 * MIN_RELATIVE_SPAN);
    return fabs (value) > 10 * MIN_SPAN ? fabs (value) / 10 : 1;
}

static cg_axis_range_t
choose_range (const cg_axis_t *axis, cg_axis_range_t limits, cg_axis_range_t range, double margin)
{
    bool has_min = isfinite (limits.min), has_max = isfinite (limits.max);
    if (has_min && has_max)
        range = limits;
    else if (has_min)
        range = (cg_axis_range_t){ limits.min, MAX (range.max, limits.min) };
    else if (has_max)
        range = (cg_axis_range_t){ MIN (range.min, limits.max), limits.max };

    double lone = room_round (axis, range.max);
    double room =
        cg_axis_range_is_flat (range) ? lone : (range.max / 2 - range.min / 2) * (2 * margin);
    range = widen (range, has_min ? 0 : room, has_max ? 0 : room);
    return cg_axis_range_is_flat (range) ? widen (range, lone, lone) : range;
}

cg_scale_t
cg_scale_choose (const cg_axis_t *axis, cg_axis_range_t limits, cg_extent_t data, double margin)
{
    bool is_log = cg_axis_has_scale (axis, CGRAD_GTK_SCALE_LOG);
    /* A stack of finite numbers may overflow. */
    cg_axis_range_t range = { fmax (data.min, -DBL_MAX), fmin (data.max, DBL_MAX) };
    if (is_log) {
        range = (cg_axis_range_t){ log10 (data.min_positive), log10 (range.max) };
        limits = (cg_axis_range_t){ log10 (limits.min), log10 (limits.max) };
    } else if (axis->n_categories > 0) {
        range = (cg_axis_range_t){ fmin (range.min, -0.5),
                                   fmax (range.max, (double) axis->n_categories - 0.5) };
        margin = 0;
    }
    bool has_data = range.min <= range.max;
    range = has_data ? choose_range (axis, limits, range, margin)
                     : choose_range (axis, limits, (cg_axis_range_t){ 0, 1 }, 0);
    return (cg_scale_t){ range, is_log, has_data && !data.has_fractions };
}
