#include "zoom.h"

/* A share of the whole. Points out of view are held to a million times what is shown. */
#define MIN_SHARE 1e-6

/* Moves a window of fractions to within 0..1. */
static cg_axis_range_t
confine (double start, double length)
{
    length = CLAMP (length, MIN_SHARE, 1);
    start = fmin (fmax (start, 0), 1 - length);
    return (cg_axis_range_t){ start, start + length };
}

static cg_axis_range_t
find_window (const cg_zoom_t *zoom, cg_axis_range_t whole)
{
    double start = cg_fraction (zoom->range.min, whole.min, whole.max);
    double length = cg_fraction (zoom->range.max, whole.min, whole.max) - start;
    return zoom->is_on && length > 0 ? confine (zoom->follows_end ? 1 : start, length)
                                     : (cg_axis_range_t){ 0, 1 };
}

static cg_axis_range_t
part_of (cg_axis_range_t whole, cg_axis_range_t window)
{
    return (cg_axis_range_t){ cg_axis_range_at (whole, window.min),
                              cg_axis_range_at (whole, window.max) };
}

cg_axis_range_t
cg_zoom_apply (const cg_zoom_t *zoom, cg_axis_range_t whole)
{
    cg_axis_range_t part = part_of (whole, find_window (zoom, whole));
    return cg_axis_range_is_flat (part) ? whole : part;
}

void
cg_zoom_change (cg_zoom_t *zoom, cg_axis_range_t whole, double factor, double anchor, double shift)
{
    cg_axis_range_t window = find_window (zoom, whole);
    double before = window.max - window.min, after = CLAMP (before / factor, MIN_SHARE, 1);
    window = confine (window.min + (before - after) * anchor + after * shift, after);
    cg_axis_range_t part = part_of (whole, window);
    const double slack = MIN_SHARE / 1000;
    if (!cg_axis_range_is_flat (part))
        *zoom = (cg_zoom_t){ after<1 - slack, window.max> 1 - slack, part };
}
