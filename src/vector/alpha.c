#include "vector/alpha.h"

/* The greatest span of a tier, in sqrt (1 - alpha). A seam within it is as deep as this squared. */
#define TIER_STEP (1.0 / 25)

/* In levels: half of what a layer loses on average in a viewer that rounds down. */
#define ROUNDING_LOSS 0.25

int
cg_mask_level (double alpha)
{
    return (int) lround (CG_MASK_LEVELS * CLAMP (alpha, 0, 1));
}

/* MuPDF rounds alpha down to a level. A tenth of a level is added, so that the file's own rounding
 * cannot leave it just below one. */
double
cg_mask_alpha (double alpha)
{
    return MIN (cg_mask_level (alpha) + 0.1, CG_MASK_LEVELS) / CG_MASK_LEVELS;
}

double
cg_mask_set_layer (cairo_t *cr, double reached, int level)
{
    double loss = reached > 0 ? ROUNDING_LOSS : 0, rest = CG_MASK_LEVELS - reached;
    double alpha = (level + loss - reached) / rest;
    cairo_set_source_rgba (cr, 0, 0, 0, cg_mask_alpha (alpha));
    return reached + cg_mask_level (alpha) * rest / CG_MASK_LEVELS - loss;
}

bool
cg_mask_share_tier (double first, int level)
{
    return sqrt (1 - first / CG_MASK_LEVELS) - sqrt (1 - (double) level / CG_MASK_LEVELS) <
           TIER_STEP;
}

/* Marks the levels of alpha that get a layer: that of each piece whose alpha is constant, and
 * levels a tolerance apart where it changes. */
static void
mark_levels (const cg_pieces_t *pieces, double tolerance, bool marks[CG_MASK_LEVELS + 1])
{
    int step = MAX (1, cg_mask_level (tolerance));
    for (guint i = 0; i < pieces->len; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        int first = cg_mask_level (piece->first.alpha), last = cg_mask_level (piece->last.alpha);
        for (int level = MIN (first, last); level <= MAX (first, last); level++)
            marks[level] |= level % step == 0 || first == last;
    }
}

/* The part of a piece that has some paint, and an alpha from `alpha.low` to below `alpha.high`. */
static cg_range_t
part_within (const cg_piece_t *piece, cg_range_t alpha)
{
    cg_range_t whole = { piece->from, piece->to };
    double first = piece->first.alpha, rise = piece->last.alpha - first;
    if (rise == 0)
        return first > 0 && first >= alpha.low && first < alpha.high ? whole : (cg_range_t){ 0, 0 };
    cg_range_t offsets = cg_range_scale ((cg_range_t){ alpha.low - first, alpha.high - first },
                                         (piece->to - piece->from) / rise);
    return cg_range_intersect (whole, cg_range_add (offsets, cg_range_around (piece->from, 0)));
}

static void
trace_within (cairo_t *cr, const cg_pieces_t *pieces, const cg_tracer_t *tracer, cg_range_t alpha)
{
    cg_range_t run = { 0, 0 };
    for (guint i = 0; i < pieces->len; i++) {
        cg_range_t part = part_within (cg_piece_at (pieces, i), alpha);
        if (part.high <= part.low)
            continue;
        if (run.high > run.low && part.low == run.high)
            part.low = run.low;
        else if (run.high > run.low)
            tracer->trace (tracer->closure, cr, run);
        run = part;
    }
    if (run.high > run.low)
        tracer->trace (tracer->closure, cr, run);
    cairo_set_fill_rule (cr, tracer->rule);
}

typedef struct {
    cairo_t *cr;
    const cg_pieces_t *pieces;
    const cg_tracer_t *tracer;
} masker_t;

/* Paints one layer, which raises the mask from `reached` to `level`. It covers the region whose
 * alpha is nearer `level` than `below` and under `ceiling`, or everywhere if `below` is negative.
 * Returns the level that a viewer arrives at, after rounding. */
static double
add_layer (const masker_t *masker, double reached, int below, int level, double ceiling)
{
    if (level <= reached)
        return reached;
    reached = cg_mask_set_layer (masker->cr, reached, level);
    if (below < 0) {
        cg_fill_recording (masker->cr);
    } else {
        trace_within (masker->cr, masker->pieces, masker->tracer,
                      (cg_range_t){ (below + level) / (2.0 * CG_MASK_LEVELS), ceiling });
        cairo_fill (masker->cr);
    }
    return reached;
}

static cairo_pattern_t *
create_mask (const cg_viewport_t *viewport, const cg_pieces_t *pieces, const cg_tracer_t *tracer,
             cg_range_t alpha, bool has_gaps)
{
    bool marks[CG_MASK_LEVELS + 1] = { false };
    mark_levels (pieces, viewport->tolerance, marks);
    marks[cg_mask_level (alpha.low)] = marks[cg_mask_level (alpha.high)] = true;
    int levels[CG_MASK_LEVELS + 2] = { has_gaps ? 0 : -1 }, n = 1;
    for (int level = cg_mask_level (alpha.low); level <= CG_MASK_LEVELS; level++)
        if (marks[level])
            levels[n++] = level;

    masker_t masker = { cg_viewport_record (viewport), pieces, tracer };
    double base = 0;
    for (int first = 1, end; first < n; first = end) {
        end = first + 1;
        while (end < n && cg_mask_share_tier (levels[first], levels[end]))
            end++;
        double ceiling = end < n ? (levels[end - 1] + levels[end]) / (2.0 * CG_MASK_LEVELS) : 2;
        base = add_layer (&masker, base, levels[first - 1], levels[first], 2);
        double reached = base;
        for (int i = first + 1; i < end; i++)
            reached = add_layer (&masker, reached, levels[i - 1], levels[i], ceiling);
    }
    return cg_viewport_finish (viewport, masker.cr);
}

cairo_pattern_t *
cg_apply_alpha (const cg_viewport_t *viewport, cairo_pattern_t *opaque, const cg_pieces_t *pieces,
                const cg_tracer_t *tracer)
{
    bool has_gaps;
    cg_range_t alpha = cg_pieces_alpha (pieces, &has_gaps);
    if (cg_mask_level (alpha.low) == CG_MASK_LEVELS && !has_gaps)
        return opaque;

    cairo_t *cr = cg_viewport_record (viewport);
    cairo_set_source (cr, opaque);
    cairo_pattern_destroy (opaque);
    if (cg_mask_level (alpha.low) >= cg_mask_level (alpha.high)) {
        if (has_gaps) {
            trace_within (cr, pieces, tracer, (cg_range_t){ 0, 2 });
            cairo_clip (cr);
        }
        cairo_paint_with_alpha (cr, cg_mask_alpha (alpha.high));
    } else {
        cairo_pattern_t *mask = create_mask (viewport, pieces, tracer, alpha, has_gaps);
        cairo_mask (cr, mask);
        cairo_pattern_destroy (mask);
    }
    return cg_viewport_finish (viewport, cr);
}
