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
           cg_piece_merger_t *merger)
{
    double span = fabs (end - start);
    if (span <= CG_MIN_WINDOW * fabs (start)) {
        cg_rgba_t color = cg_ramp_table_color (table, start);
        return cg_piece_merger_add (merger, places.low, places.high, color, color);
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
        if (!cg_piece_merger_add (merger, place, next, rises ? segment->first : segment->last,
                    rises ? segment->last : segment->first))
            return false;
        place = next;
    }
    return true;
}

void
cg_ribbon_add_colors (cg_piece_merger_t *merger, const cg_stroke_paint_t *paint,
                      const cg_stroke_segment_t *first, const cg_stroke_segment_t *last, cg_range_t places)
{
    if (!paint->along && !paint->colors) {
        cg_piece_merger_add (merger, places.low, places.high, white, white);
        return;
    }
    if (paint->is_by_distance) {
        walk_onto (paint->along, first->values[0], last->values[1], places, merger);
        return;
    }
    cg_range_t part = { places.low, places.low };
    for (const cg_stroke_segment_t *segment = first; segment <= last && merger->budget >= 0; segment++) {
        part.low = part.high;
        part.high = segment < last ? places.low + (segment[1].distance - first->distance) : places.high;
        const double *values = segment->values;
        if (part.high <= part.low)
            part.high = part.low;
        else if (segment->flags & CG_SEGMENT_NO_VALUE)
            cg_piece_merger_add (merger, part.low, part.high, paint->nan_color, paint->nan_color);
        else if (paint->colors)
            cg_piece_merger_add (merger, part.low, part.high, cg_stroke_paint_mix (paint, values[0]), cg_stroke_paint_mix (paint, values[1]));
        else
            walk_onto (paint->along, values[0], values[1], part, merger);
    }
}

cg_pieces_t *
cg_ribbon_colors_across (const cg_stroke_paint_t *paint, double share, double tolerance)
{
    cg_piece_merger_t merger = cg_piece_merger_start (tolerance, CG_MAX_PIECE_COST);
    if (paint->across) {
        cg_range_t places = cg_range_around (0.5, share / 2);
        cg_rgba_t left = cg_ramp_table_color (paint->across, CG_ACROSS_INSET);
        cg_rgba_t right = cg_ramp_table_color (paint->across, 1 - CG_ACROSS_INSET);
        cg_piece_merger_add (&merger, 0, places.low, left, left);
        walk_onto (paint->across, CG_ACROSS_INSET, 1 - CG_ACROSS_INSET, places, &merger);
        cg_piece_merger_add (&merger, places.high, 1, right, right);
    } else {
        cg_piece_merger_add (&merger, 0, 1, white, white);
    }
    return cg_piece_merger_finish (&merger);
}
