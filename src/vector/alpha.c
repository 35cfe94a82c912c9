#include "vector/alpha.h"

/* Viewers keep a mask in 8 bits, so its layers are worked out in those. */
#define LEVELS 255

/* The greatest span of a tier, in sqrt (1 - alpha). With more layers in one, their summed rounding
 * would show where it ends. */
#define TIER_STEP (1.0 / 28)

/* MuPDF rounds alpha down to a level. A tenth of a level is added, so that the file's own rounding
 * cannot leave it just below one. */
static double
alpha_of (int level)
{
    return MIN (level + 0.1, LEVELS) / LEVELS;
}

static int
level_of (double alpha)
{
    return (int) lround (LEVELS * CLAMP (alpha, 0, 1));
}

/* Marks the levels of alpha that get a layer: that of each piece whose alpha is constant, and
 * levels a tolerance apart where it changes. */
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
static int
add_layer (const masker_t *masker, int reached, int below, int level, double ceiling)
{
    if (level <= reached)
        return reached;
    int layer = level_of ((double) (level - reached) / (LEVELS - reached));
    cairo_set_source_rgba (masker->cr, 0, 0, 0, alpha_of (layer));
    if (below < 0) {
        cg_fill_recording (masker->cr);
    } else {
        trace_within (masker->cr, masker->pieces, masker->tracer,
                      (cg_range_t){ (below + level) / (2.0 * LEVELS), ceiling });
        cairo_fill (masker->cr);
    }
    return reached + (layer * (LEVELS - reached) + LEVELS / 2) / LEVELS;
}

/* Viewers round at every layer, and MuPDF always down, so errors add up through a deep stack.
 * Layers are therefore grouped in tiers: only a tier's first layer reaches under the later tiers.
 * That needs regions that can abut. The seam between two tiers is as deep as TIER_STEP squared. */
static bool
share_tier (const cg_tracer_t *tracer, int first, int level)
{
    return tracer->can_abut &&
           sqrt (1 - (double) first / LEVELS) - sqrt (1 - (double) level / LEVELS) < TIER_STEP;
}

static cairo_pattern_t *
create_mask (const cg_viewport_t *viewport, const cg_pieces_t *pieces, const cg_tracer_t *tracer,
             cg_range_t alpha, bool has_gaps)
{
    bool marks[LEVELS + 1] = { false };
    mark_levels (pieces, viewport->tolerance, marks);
    marks[level_of (alpha.low)] = marks[level_of (alpha.high)] = true;
    int levels[LEVELS + 2] = { has_gaps ? 0 : -1 }, n = 1;
    for (int level = level_of (alpha.low); level <= LEVELS; level++)
        if (marks[level])
            levels[n++] = level;

    masker_t masker = { cg_viewport_record (viewport), pieces, tracer };
    for (int first = 1, base = 0, end; first < n; first = end) {
        end = first + 1;
        while (end < n && share_tier (tracer, levels[first], levels[end]))
            end++;
        double ceiling = end < n ? (levels[end - 1] + levels[end]) / (2.0 * LEVELS) : 2;
        base = add_layer (&masker, base, levels[first - 1], levels[first], 2);
        for (int i = first + 1, reached = base; i < end; i++)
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
    if (level_of (alpha.low) == LEVELS && !has_gaps)
        return opaque;

    cairo_t *cr = cg_viewport_record (viewport);
    cairo_set_source (cr, opaque);
    cairo_pattern_destroy (opaque);
    if (level_of (alpha.low) >= level_of (alpha.high)) {
        if (has_gaps) {
            trace_within (cr, pieces, tracer, (cg_range_t){ 0, 2 });
            cairo_clip (cr);
        }
        cairo_paint_with_alpha (cr, alpha_of (level_of (alpha.high)));
    } else {
        cairo_pattern_t *mask = create_mask (viewport, pieces, tracer, alpha, has_gaps);
        cairo_mask (cr, mask);
        cairo_pattern_destroy (mask);
    }
    return cg_viewport_finish (viewport, cr);
}
