#include "vector/alpha.h"

/* Viewers keep a mask in 8 bits, so its layers are worked out in those. */
#define LEVELS 255

static int
level_of (double alpha)
{
    return (int) lround (LEVELS * CLAMP (alpha, 0, 1));
}

/* The levels that get a layer: each that a piece rests at, and evenly spaced ones between. */
static void
mark_levels (const cg_pieces_t *pieces, double tolerance, bool marks[LEVELS + 1])
{
    int step = MAX (1, level_of (tolerance));
    for (guint i = 0; i < pieces->len; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        int first = level_of (piece->first.alpha), last = level_of (piece->last.alpha);
        for (int level = MIN (first, last); level <= MAX (first, last); level++)
            marks[level] |= level % step == 0 || first == last;
    }
}

/* Outlines the places that have some paint, and at least this alpha. */
static void
trace_above (cairo_t *cr, const cg_pieces_t *pieces, const cg_tracer_t *tracer, double alpha)
{
    cg_range_t run = { 0, 0 };
    for (guint i = 0; i < pieces->len; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        double first = piece->first.alpha - alpha, last = piece->last.alpha - alpha;
        if (cg_piece_is_clear (piece) || (first < 0 && last < 0))
            continue;
        double crossing = piece->from + (piece->to - piece->from) * first / (first - last);
        cg_range_t part = { first < 0 ? crossing : piece->from, last < 0 ? crossing : piece->to };
        if (run.high > run.low && part.low != run.high)
            tracer->trace (tracer->closure, cr, run);
        run =
            run.high > run.low && part.low == run.high ? (cg_range_t){ run.low, part.high } : part;
    }
    if (run.high > run.low)
        tracer->trace (tracer->closure, cr, run);
    cairo_set_fill_rule (cr, tracer->rule);
}

static cairo_pattern_t *
create_mask (const cg_sheet_t *sheet, const cg_pieces_t *pieces, const cg_tracer_t *tracer,
             cg_range_t alpha, bool has_gaps)
{
    bool marks[LEVELS + 1] = { false };
    mark_levels (pieces, sheet->tolerance, marks);
    marks[level_of (alpha.low)] = marks[level_of (alpha.high)] = true;

    cairo_t *cr = cg_sheet_record (sheet);
    int reached = 0;
    for (int level = MAX (1, level_of (alpha.low)); level <= LEVELS; level++) {
        if (!marks[level] || level <= reached)
            continue;
        int layer = level_of ((double) (level - reached) / (LEVELS - reached));
        cairo_set_source_rgba (cr, 0, 0, 0, (double) layer / LEVELS);
        if (level == level_of (alpha.low) && !has_gaps) {
            cairo_paint (cr);
        } else {
            trace_above (cr, pieces, tracer, (reached + level) / (2.0 * LEVELS));
            cairo_fill (cr);
        }
        reached += (layer * (LEVELS - reached) + LEVELS / 2) / LEVELS;
    }
    return cg_sheet_finish (sheet, cr);
}

cairo_pattern_t *
cg_apply_alpha (const cg_sheet_t *sheet, cairo_pattern_t *opaque, const cg_pieces_t *pieces,
                const cg_tracer_t *tracer)
{
    bool has_gaps;
    cg_range_t alpha = cg_pieces_alpha (pieces, &has_gaps);
    if (level_of (alpha.low) == LEVELS && !has_gaps)
        return opaque;

    cairo_t *cr = cg_sheet_record (sheet);
    cairo_set_source (cr, opaque);
    cairo_pattern_destroy (opaque);
    if (level_of (alpha.low) >= level_of (alpha.high)) {
        if (has_gaps) {
            trace_above (cr, pieces, tracer, 0);
            cairo_clip (cr);
        }
        cairo_paint_with_alpha (cr, (double) level_of (alpha.high) / LEVELS);
    } else {
        cairo_pattern_t *mask = create_mask (sheet, pieces, tracer, alpha, has_gaps);
        cairo_mask (cr, mask);
        cairo_pattern_destroy (mask);
    }
    return cg_sheet_finish (sheet, cr);
}
