#include "color/ramp-table.h"

#include "base/memory.h"
#include "color/ramp.h"

#include <stdatomic.h>

/* A binary search through more segments than this misses the cache at most steps. */
#define LONG_TABLE 256

static const cg_rgba_t transparent;

static void
append_segment (cg_ramp_table_t *table, double start, cg_rgba_t first, cg_rgba_t last)
{
    cg_segment_t *segment = &table->segments[table->n_segments++];
    *segment = (cg_segment_t){ .start = start, .first = first, .last = last };
    table->opaque &= first.channel[CG_ALPHA] == 1 && last.channel[CG_ALPHA] == 1;
    if (segment == table->segments)
        return;

    const cg_segment_t *previous = segment - 1;
    cg_rgba_t jump = cg_rgba_subtract (first, previous->last);
    table->has_edges |= cg_rgba_norm (jump) > 0;
    segment->stair = cg_rgba_add_scaled (previous->stair, 1, jump);
    segment->stair_area =
        cg_rgba_add_scaled (previous->stair_area, start - previous->start, previous->stair);
}

static size_t
size_for (size_t n_knots, cairo_extend_t extend)
{
    size_t capacity = extend == CAIRO_EXTEND_REFLECT ? 2 * n_knots : n_knots + 2;
    return sizeof (cg_ramp_table_t) + capacity * sizeof (cg_segment_t);
}

cg_ramp_table_t *
cg_ramp_table_create (const cg_knot_t *knots, size_t n_knots, cairo_extend_t extend)
{
    cg_ramp_table_t *table = g_atomic_rc_box_alloc (size_for (n_knots, extend));
    *table = (cg_ramp_table_t){
        .period = extend == CAIRO_EXTEND_REFLECT ? 2 : extend == CAIRO_EXTEND_REPEAT,
        .opaque = true,
    };
    cg_rgba_t below = extend == CAIRO_EXTEND_PAD ? knots[0].before : transparent;
    cg_rgba_t above = extend == CAIRO_EXTEND_PAD ? knots[n_knots - 1].after : transparent;

    if (table->period == 0)
        append_segment (table, -1, below, below);
    for (size_t i = 0; i + 1 < n_knots; i++)
        append_segment (table, knots[i].t, knots[i].after, knots[i + 1].before);
    if (extend == CAIRO_EXTEND_REFLECT)
        for (size_t i = n_knots - 1; i > 0; i--)
            append_segment (table, 2 - knots[i].t, knots[i].before, knots[i - 1].after);

    if (table->period == 0) {
        append_segment (table, 1, above, above);
        append_segment (table, 2, above, above);
    } else {
        append_segment (table, table->period, knots[0].after, knots[0].after);
    }
    table->n_segments--;
    return table;
}

/* For long tables, which there may be no memory for. */
static cg_ramp_table_t *
try_create (const cg_knot_t *knots, size_t n_knots, cairo_extend_t extend, cg_error_t *error)
{
    if (cg_has_room (size_for (n_knots, extend)))
        return cg_ramp_table_create (knots, n_knots, extend);
    cg_error_set_no_memory (error, n_knots, "colours");
    return NULL;
}

static cg_ramp_table_t *
create_for_curve (cg_curve_t *curve, cg_error_t *error)
{
    size_t n_knots;
    const cg_knot_t *knots = cg_curve_knots (curve, &n_knots);
    cg_ramp_table_t *table = try_create (knots, n_knots, cg_curve_extend (curve), error);
    if (table)
        table->curve = cg_curve_reference (curve);
    return table;
}

cg_ramp_table_t *
cg_ramp_table_create_for_ramp (const cgrad_ramp_t *ramp, cg_error_t *error)
{
    cg_curve_t *curve = cg_ramp_get_curve (ramp, error);
    if (!curve)
        return NULL;
    cg_ramp_table_t *_Atomic *cache = cg_ramp_table_cache (ramp);
    if (!*cache) {
        cg_ramp_table_t *table = create_for_curve (curve, error), *none = NULL;
        if (!atomic_compare_exchange_strong (cache, &none, table))
            cg_ramp_table_destroy (table);
    }
    cg_curve_destroy (curve);
    return *cache ? cg_ramp_table_reference (*cache) : NULL;
}

cg_ramp_table_t *
cg_ramp_table_refine (cg_ramp_table_t *table)
{
    if (table->curve && !table->fine) {
        size_t n_knots;
        const cg_knot_t *knots = cg_curve_fine_knots (table->curve, &n_knots);
        cairo_extend_t extend = cg_curve_extend (table->curve);
        if (!knots || !cg_has_room (size_for (n_knots, extend)))
            return table;
        cg_ramp_table_t *fine = cg_ramp_table_create (knots, n_knots, extend), *none = NULL;
        if (!atomic_compare_exchange_strong (&table->fine, &none, fine))
            cg_ramp_table_destroy (fine);
    }
    return table->fine ? table->fine : table;
}

cg_ramp_table_t *
cg_ramp_table_reference (cg_ramp_table_t *table)
{
    return g_atomic_rc_box_acquire (table);
}

static void
finalize (void *data)
{
    cg_ramp_table_t *table = data;
    cg_curve_destroy (table->curve);
    cg_ramp_table_destroy (table->fine);
}

void
cg_ramp_table_destroy (cg_ramp_table_t *table)
{
    if (table)
        g_atomic_rc_box_release_full (table, finalize);
}

/* A number as whole periods and the rest. */
typedef struct {
    double periods, t;
    const cg_segment_t *segment;
} place_t;

static place_t
locate (const cg_ramp_table_t *table, double t)
{
    double periods = table->period > 0 ? floor (t / table->period) : 0;
    place_t place = { periods, t - periods * table->period, table->segments };
    size_t n = table->n_segments;

    /* A long table is a track's or a map's, whose knots are about evenly spread over 0..1. */
    if (n > LONG_TABLE && place.t > 0 && place.t < 1) {
        size_t guess = (size_t) (place.t * (double) (n - 2)) + 1, reach = 1;
        while (reach <= guess && guess + reach < n &&
               !(place.segment[guess - reach].start <= place.t &&
                 place.t < place.segment[guess + reach].start))
            reach *= 8;
        if (reach <= guess && guess + reach < n) {
            place.segment += guess - reach;
            n = 2 * reach;
        }
    }
    for (; n > 1; n -= n / 2)
        place.segment += place.segment[n / 2].start <= place.t ? n / 2 : 0;
    return place;
}

static cg_rgba_t
segment_color (const cg_segment_t *segment, double t)
{
    if (t >= segment[1].start)
        return segment->last;
    if (t <= segment->start)
        return segment->first;
    return cg_rgba_mix (segment->first, segment->last,
                        (t - segment->start) / (segment[1].start - segment->start));
}

cg_rgba_t
cg_ramp_table_color (const cg_ramp_table_t *table, double t)
{
    place_t place = locate (table, t);
    return segment_color (place.segment, place.t);
}

double
cg_ramp_table_steepest_slope (const cg_ramp_table_t *table)
{
    double steepest = 0;
    for (const cg_segment_t *at = table->segments; at < table->segments + table->n_segments; at++)
        steepest = fmax (steepest, cg_rgba_norm (cg_rgba_subtract (at->last, at->first)) /
                                       (at[1].start - at->start));
    return steepest;
}

/* In each period the staircase climbs by the sum of its jumps, and the continuous part sinks by as
 * much. Both functions count periods from `pivot`, which keeps their values small. */
static cg_rgba_t
continuous_part (const cg_ramp_table_t *table, place_t place, double pivot)
{
    cg_rgba_t color =
        cg_rgba_subtract (segment_color (place.segment, place.t), place.segment->stair);
    return cg_rgba_add_scaled (color, pivot - place.periods,
                               table->segments[table->n_segments].stair);
}

static cg_rgba_t
stair_area (const cg_ramp_table_t *table, place_t place, double pivot)
{
    const cg_segment_t *segment = place.segment, *end = &table->segments[table->n_segments];
    double n = place.periods - pivot;
    cg_rgba_t area =
        cg_rgba_add_scaled (segment->stair_area, place.t - segment->start, segment->stair);
    area = cg_rgba_add_scaled (area, n, end->stair_area);
    return cg_rgba_add_scaled (area, n * place.t + table->period * n * (n - 1) / 2, end->stair);
}

cg_rgba_t
cg_ramp_table_drift (const cg_ramp_table_t *table, double from, double to)
{
    place_t start = locate (table, from);
    return cg_rgba_subtract (continuous_part (table, locate (table, to), start.periods),
                             continuous_part (table, start, start.periods));
}

cg_rgba_t
cg_ramp_table_integrate (const cg_ramp_table_t *table, double anchor, double from, double to)
{
    place_t place = locate (table, anchor);
    cg_rgba_t area = cg_rgba_subtract (stair_area (table, locate (table, to), place.periods),
                                       stair_area (table, locate (table, from), place.periods));
    return cg_rgba_add_scaled (area, to - from, continuous_part (table, place, place.periods));
}

cg_rgba_t
cg_ramp_table_filter (const cg_ramp_table_t *table, double t, double window)
{
    window = table->period > 0 ? MIN (window, table->period) : window;
    if (!table->has_edges || !(window > CG_MIN_WINDOW * MAX (1, fabs (t))))
        return cg_ramp_table_color (table, t);
    double from = t - window / 2, to = t + window / 2;
    return cg_rgba_add_scaled (transparent, 1 / (to - from),
                               cg_ramp_table_integrate (table, t, from, to));
}

bool
cg_ramp_table_walk (const cg_ramp_table_t *table, double origin, double from, double to,
                    cg_piece_func_t visit, void *closure)
{
    const cg_segment_t *last = &table->segments[table->n_segments - 1];
    place_t place = locate (table, origin + from);
    const cg_segment_t *segment = place.segment;
    double shift = origin - place.periods * table->period;
    cg_rgba_t first = segment_color (segment, place.t);

    for (;;) {
        double end = segment == last && table->period == 0 ? INFINITY : segment[1].start - shift;
        if (end >= to)
            return visit (closure, from, to, first, segment_color (segment, to + shift));
        end = MAX (end, from);
        if (!visit (closure, from, end, first, segment->last))
            return false;
        if (segment++ == last) {
            segment = table->segments;
            shift -= table->period;
        }
        from = end;
        first = segment->first;
    }
}
