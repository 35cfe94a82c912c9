/* A stroke's tables as pieces along and across a ribbon. */
#include "sources/stroke/vector/ribbon.h"

static const cg_rgba_t white = { { 1, 1, 1, 1 } };

typedef struct {
    double from, to;
    cg_rgba_t first, last;
} segment_t;

static bool
collect (void *list, double from, double to, cg_rgba_t first, cg_rgba_t last)
{
    g_array_append_val ((GArray *) list, ((segment_t){ from, to, first, last }));
    return true;
}

/* Visits the table from `start` to `end`, which may be the lesser, as if that were `places`. */
static bool
walk_onto (const cg_ramp_table_t *table, double start, double end, cg_range_t places,
           cg_piece_merger_t *merger, cg_piece_func_t visit, void *closure)
{
    double span = fabs (end - start);
    if (span <= CG_MIN_WINDOW * fabs (start)) {
        cg_rgba_t color = cg_ramp_table_color (table, start);
        return visit (closure, places.low, places.high, color, color);
    }
    if (table->period > 0 && !(span / table->period * (double) table->n_segments <=
                               merger->budget + (double) table->n_segments)) {
        merger->budget = -1;
        return false;
    }

    g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (segment_t));
    cg_ramp_table_walk (table, MIN (start, end), 0, span, collect, list);
    double place = places.low, scale = (places.high - places.low) / span;
    for (guint i = 0; i < list->len; i++) {
        bool rises = end > start;
        const segment_t *segment = &g_array_index (list, segment_t, rises ? i : list->len - 1 - i);
        double next = places.low + scale * (rises ? segment->to : span - segment->from);
        next = i + 1 == list->len ? places.high : CLAMP (next, place, places.high);
        if (!visit (closure, place, next, rises ? segment->first : segment->last,
                    rises ? segment->last : segment->first))
            return false;
        place = next;
    }
    return true;
}

typedef struct {
    cg_piece_merger_t *merger;
    const cg_ramp_table_t *ramp;
} lookup_t;

static bool
look_up_values (void *closure, double from, double to, cg_rgba_t first, cg_rgba_t last)
{
    const lookup_t *lookup = closure;
    return walk_onto (lookup->ramp, first.channel[CG_RED], last.channel[CG_RED],
                      (cg_range_t){ from, to }, lookup->merger, cg_piece_merger_add,
                      lookup->merger);
}

static double
key_at (const cg_link_t *link, double distance)
{
    double arc = CLAMP (link->arc + distance, link->min_arc, link->max_arc);
    return link->key + link->rate * (arc - link->arc);
}

void
cg_ribbon_add_colors (cg_piece_merger_t *merger, const cg_chain_t *chain, const cg_link_t *first,
                      const cg_link_t *last, cg_range_t places)
{
    double start = key_at (first, 0), end = key_at (last, last->length);
    if (chain->places)
        walk_onto (chain->places, start, end, places, merger, look_up_values,
                   &(lookup_t){ merger, chain->along });
    else if (chain->along)
        walk_onto (chain->along, start, end, places, merger, cg_piece_merger_add, merger);
    else
        cg_piece_merger_add (merger, places.low, places.high, white, white);
}

cg_pieces_t *
cg_ribbon_colors_across (const cg_chain_t *chain, double radius, double tolerance)
{
    cg_piece_merger_t merger = cg_piece_merger_start (tolerance, CG_MAX_PIECE_COST);
    if (chain->across) {
        cg_range_t places = cg_range_around (0.5, chain->pen.radius / radius / 2);
        cg_rgba_t left = cg_ramp_table_color (chain->across, CG_ACROSS_INSET);
        cg_rgba_t right = cg_ramp_table_color (chain->across, 1 - CG_ACROSS_INSET);
        cg_piece_merger_add (&merger, 0, places.low, left, left);
        walk_onto (chain->across, CG_ACROSS_INSET, 1 - CG_ACROSS_INSET, places, &merger,
                   cg_piece_merger_add, &merger);
        cg_piece_merger_add (&merger, places.high, 1, right, right);
    } else {
        cg_piece_merger_add (&merger, 0, 1, white, white);
    }
    return cg_piece_merger_finish (&merger);
}
