/* What a stroke's arc lengths are looked up in: its ramp, or its points' values or colours. */
#include "sources/stroke/chain.h"

/* Pen units left between subpaths in a table of points, so that their ends do not mix. */
#define SUBPATH_GAP 1.0

/* Places beyond this are all the same to a padded ramp, and meaningless to a repeating one. */
#define MAX_KEY 1e15

static bool
has_point_table (const cg_stroke_t *stroke)
{
    return stroke->owner.values || stroke->owner.colors;
}

cg_keying_t
cg_chain_keying (const cg_stroke_t *stroke, const cg_spine_t *spine, const cg_pen_t *pen,
                 guint index)
{
    const cg_subpath_t *subpath = &g_array_index (&spine->subpaths, cg_subpath_t, index);
    if (has_point_table (stroke)) {
        double rate = 1 / (spine->length + SUBPATH_GAP * spine->subpaths.len);
        return (cg_keying_t){ (subpath->arc + SUBPATH_GAP * (index + 0.5)) * rate, rate };
    }

    double start = stroke->range_start * pen->unit, span = stroke->range_end * pen->unit - start;
    if (span == 0)
        span = stroke->restarts ? subpath->length : spine->length;
    if (span == 0)
        return (cg_keying_t){ 0, 0 };
    double key = ((stroke->restarts ? 0 : subpath->arc) - start) / span;
    return (cg_keying_t){ isnan (key) ? 0 : CLAMP (key, -MAX_KEY, MAX_KEY),
                          isnan (span) ? 0 : CLAMP (1 / span, -MAX_KEY, MAX_KEY) };
}

/* Repeated points make a hard edge. */
static cg_ramp_table_t *
create_point_table (const cg_stroke_t *stroke, const cg_spine_t *spine, const cg_pen_t *pen,
                    cg_error_t *error)
{
    const cg_points_t *owner = &stroke->owner;
    guint n = spine->stations.len;
    cg_knot_t *knots = cg_allocate_zeros (n + 1, sizeof *knots, "colours", error), *last = knots;
    if (!knots)
        return NULL;
    cg_keying_t keying = { 0, 0 };

    for (guint i = 0; i < n; i++) {
        const cg_station_t *station = &g_array_index (&spine->stations, cg_station_t, i);
        if (i == 0 || station->subpath != station[-1].subpath)
            keying = cg_chain_keying (stroke, spine, pen, station->subpath);
        double t = keying.key + keying.rate * station->arc;
        cg_rgba_t color = owner->colors ? owner->colors[station->point]
                                        : (cg_rgba_t){ { owner->values[station->point] } };
        if (i == 0)
            *knots = (cg_knot_t){ 0, color, color };
        if (t > last->t)
            *++last = (cg_knot_t){ t, color, color };
        last->after = color;
    }
    last[1] = (cg_knot_t){ 1, last->after, last->after };
    cg_ramp_table_t *table =
        cg_ramp_table_try_create (knots, last - knots + 2, CAIRO_EXTEND_PAD, error);
    g_free (knots);
    return table;
}

bool
cg_chain_set_tables (cg_chain_t *chain, const cg_stroke_t *stroke, const cg_spine_t *spine,
                     cg_error_t *error)
{
    const cg_points_t *owner = &stroke->owner;
    if (has_point_table (stroke))
        *(owner->colors ? &chain->along : &chain->places) =
            create_point_table (stroke, spine, &chain->pen, error);
    if (owner->ramp)
        chain->along = cg_ramp_table_reference (owner->ramp);
    if (stroke->across)
        chain->across = cg_ramp_table_reference (stroke->across);
    return !error->status;
}
