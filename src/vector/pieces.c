#include "vector/pieces.h"

/* The share of the tolerance for merging, and again for going over to straight alpha. */
#define SHARE 0.2

/* A smaller jump between colours is rounding in the walk. */
#define NO_JUMP 1e-9

/* A segment that merges still takes time, so a flat ramp cannot repeat for ever either. */
#define MERGED_COST (1.0 / 16)

cg_piece_merger_t
cg_piece_merger_start (double tolerance, double budget)
{
    return (cg_piece_merger_t){ .pieces = g_array_new (FALSE, FALSE, sizeof (cg_piece_t)),
                                .tolerance = tolerance,
                                .budget = budget };
}

/* Where there is no alpha, the colour is that of the piece's other end. */
static cgrad_color_t
straighten (cg_rgba_t color, cg_rgba_t other_end)
{
    double alpha = color.channel[CG_ALPHA];
    const double *hue = alpha > NO_JUMP ? color.channel : other_end.channel;
    if (hue[CG_ALPHA] <= NO_JUMP)
        return (cgrad_color_t){ 0 };
    return (cgrad_color_t){ hue[CG_RED] / hue[CG_ALPHA], hue[CG_GREEN] / hue[CG_ALPHA],
                            hue[CG_BLUE] / hue[CG_ALPHA], alpha > NO_JUMP ? alpha : 0 };
}

static double
hue_change (const cg_piece_t *piece)
{
    return fmax (fabs (piece->last.red - piece->first.red),
                 fmax (fabs (piece->last.green - piece->first.green),
                       fabs (piece->last.blue - piece->first.blue)));
}

/* Halfway, straight colours stray from premultiplied ones by a quarter of the product of the
 * changes in colour and alpha. */
static void
append_straight (cg_piece_merger_t *merger, double from, double to, cg_rgba_t first, cg_rgba_t last)
{
    cg_piece_t piece = { from, to, straighten (first, last), straighten (last, first) };
    double stray = hue_change (&piece) * fabs (piece.last.alpha - piece.first.alpha) / 4;
    if (stray > SHARE * merger->tolerance) {
        cg_rgba_t middle = cg_rgba_mix (first, last, 0.5);
        append_straight (merger, from, (from + to) / 2, first, middle);
        append_straight (merger, (from + to) / 2, to, middle, last);
    } else if (to > from) {
        g_array_append_val (merger->pieces, piece);
        merger->budget -= 1 + cg_piece_change (&piece) / (2 * merger->tolerance);
    }
}

static void
close_piece (cg_piece_merger_t *merger)
{
    if (merger->is_open)
        append_straight (merger, merger->from, merger->to, merger->first, merger->last);
    merger->is_open = false;
}

bool
cg_piece_merger_add (void *closure, double from, double to, cg_rgba_t first, cg_rgba_t last)
{
    cg_piece_merger_t *merger = closure;
    double tolerance = SHARE * merger->tolerance;
    merger->budget -= MERGED_COST;
    if (to > from) {
        if (!merger->is_open || from != merger->to ||
            cg_rgba_norm (cg_rgba_subtract (first, merger->last)) > NO_JUMP ||
            !cg_simplifier_extend (&merger->simplifier, to, last.channel, tolerance)) {
            close_piece (merger);
            merger->is_open = true;
            merger->from = from;
            merger->first = first;
            merger->simplifier = cg_simplifier_start (from, first.channel);
            cg_simplifier_extend (&merger->simplifier, to, last.channel, tolerance);
        }
        merger->to = to;
        merger->last = last;
    }
    return merger->budget >= 0;
}

/* Viewers place a gradient's colour and its alpha apart, so some of a clear piece's hue shows at a
 * hard stop. Each end takes its neighbour's. */
static void
tint_clear_pieces (cg_pieces_t *pieces)
{
    cg_piece_t *list = (void *) pieces->data;
    for (guint i = 0, n = pieces->len; i < n; i++) {
        if (n == 1 || !cg_piece_is_clear (&list[i]))
            continue;
        list[i].first = i > 0 ? list[i - 1].last : list[1].first;
        list[i].last = i + 1 < n ? list[i + 1].first : list[i].first;
        list[i].first.alpha = list[i].last.alpha = 0;
    }
}

cg_pieces_t *
cg_piece_merger_finish (cg_piece_merger_t *merger)
{
    close_piece (merger);
    tint_clear_pieces (merger->pieces);
    if (merger->budget < 0)
        g_clear_pointer (&merger->pieces, g_array_unref);
    return g_steal_pointer (&merger->pieces);
}

cg_pieces_t *
cg_pieces_of_table (const cg_ramp_table_t *table, cg_range_t range, double tolerance)
{
    cg_piece_merger_t merger = cg_piece_merger_start (tolerance, CG_MAX_PIECE_COST);
    cg_ramp_table_walk (table, 0, range.low, range.high, cg_piece_merger_add, &merger);
    return cg_piece_merger_finish (&merger);
}

static cg_piece_t
mirror (cg_piece_t piece)
{
    return (cg_piece_t){ -piece.to, -piece.from, piece.last, piece.first };
}

void
cg_pieces_mirror (cg_pieces_t *pieces)
{
    cg_piece_t *list = (void *) pieces->data;
    for (guint i = 0, n = pieces->len; i < (n + 1) / 2; i++) {
        cg_piece_t early = list[i];
        list[i] = mirror (list[n - 1 - i]);
        list[n - 1 - i] = mirror (early);
    }
}

cg_pieces_t *
cg_pieces_cut (const cg_pieces_t *pieces, cg_range_t range)
{
    guint first = 0;
    for (guint n = pieces->len; n > 1; n -= n / 2)
        first += cg_piece_at (pieces, first + n / 2)->from <= range.low ? n / 2 : 0;

    cg_pieces_t *cut = g_array_new (FALSE, FALSE, sizeof (cg_piece_t));
    for (guint i = first; i < pieces->len && cg_piece_at (pieces, i)->from < range.high; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        double from = MAX (piece->from, range.low), to = MIN (piece->to, range.high);
        cg_piece_t part = { from, to, cg_piece_color (piece, from), cg_piece_color (piece, to) };
        if (to > from)
            g_array_append_val (cut, part);
    }
    return cut;
}

cg_range_t
cg_pieces_alpha (const cg_pieces_t *pieces, bool *has_gaps)
{
    cg_range_t alpha = { 1, 0 };
    *has_gaps = false;
    for (guint i = 0; i < pieces->len; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        if (cg_piece_is_clear (piece)) {
            *has_gaps = true;
        } else {
            alpha.low = fmin (alpha.low, fmin (piece->first.alpha, piece->last.alpha));
            alpha.high = fmax (alpha.high, fmax (piece->first.alpha, piece->last.alpha));
        }
    }
    return alpha;
}

bool
cg_pieces_are_solid (const cg_pieces_t *pieces)
{
    bool has_gaps;
    return cg_pieces_alpha (pieces, &has_gaps).low > 1 - NO_JUMP;
}

cgrad_color_t
cg_pieces_mean (const cg_pieces_t *pieces)
{
    cgrad_color_t mean = { 0 };
    double total = 0;
    for (guint i = 0; i < pieces->len; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        if (cg_piece_is_clear (piece))
            continue;
        total += piece->to - piece->from;
        mean = cg_color_mix (mean, cg_color_mix (piece->first, piece->last, 0.5),
                             (piece->to - piece->from) / total);
    }
    return mean;
}

cgrad_color_t
cg_piece_color (const cg_piece_t *piece, double t)
{
    double share = (t - piece->from) / (piece->to - piece->from);
    return cg_color_mix (piece->first, piece->last, share > 0 ? MIN (share, 1) : 0);
}

cg_piece_t
cg_piece_part (const cg_piece_t *piece, int index, int n)
{
    double start = (double) index / n, end = (index + 1.0) / n, width = piece->to - piece->from;
    return (cg_piece_t){ piece->from + start * width,
                         index + 1 == n ? piece->to : piece->from + end * width,
                         cg_color_mix (piece->first, piece->last, start),
                         cg_color_mix (piece->first, piece->last, end) };
}

double
cg_piece_change (const cg_piece_t *piece)
{
    return hue_change (piece) * fmax (piece->first.alpha, piece->last.alpha);
}
