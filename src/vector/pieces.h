/* Colour as a function of one number, in the form that vector formats hold: few straight pieces,
 * with straight alpha. */
#pragma once

#include "color/ramp-table.h"
#include "vector/simplify.h"

/* What one source may cost. A piece costs 1, and 1 more for each flat band that it would take. */
#define CG_MAX_PIECE_COST 250000

typedef struct {
    double from, to;
    cgrad_color_t first, last;
} cg_piece_t;

/* Of cg_piece_t, rising. */
typedef GArray cg_pieces_t;

static inline const cg_piece_t *
cg_piece_at (const cg_pieces_t *pieces, guint index)
{
    return &g_array_index (pieces, cg_piece_t, index);
}

/* Merges what a ramp table's walk gives into pieces. */
typedef struct {
    cg_pieces_t *pieces;
    double tolerance, budget;
    bool is_open;
    double from, to;
    cg_rgba_t first, last;
    cg_simplifier_t simplifier;
} cg_piece_merger_t;

/* The pieces take a small part of `tolerance`, and leave the rest to the shapes that show them. */
cg_piece_merger_t cg_piece_merger_start (double tolerance, double budget);

/* A cg_piece_func_t. Fails when the budget is spent. */
bool cg_piece_merger_add (void *merger, double from, double to, cg_rgba_t first, cg_rgba_t last);

/* Returns the pieces, or NULL if the budget was spent. */
cg_pieces_t *cg_piece_merger_finish (cg_piece_merger_t *merger);

/* The pieces of a table over a range, or NULL if they are too many. */
cg_pieces_t *cg_pieces_of_table (const cg_ramp_table_t *table, cg_range_t range, double tolerance);

/* Makes them the pieces of -t. */
void cg_pieces_mirror (cg_pieces_t *pieces);

/* A copy of the part within a range. */
cg_pieces_t *cg_pieces_cut (const cg_pieces_t *pieces, cg_range_t range);

/* The range of alpha where there is any paint. Sets `has_gaps` if some piece has none. */
cg_range_t cg_pieces_alpha (const cg_pieces_t *pieces, bool *has_gaps);

/* Whether PostScript can hold them. */
bool cg_pieces_are_solid (const cg_pieces_t *pieces);

cgrad_color_t cg_pieces_mean (const cg_pieces_t *pieces);

cgrad_color_t cg_piece_color (const cg_piece_t *piece, double t);

/* Part `index` of `n` equal parts. */
cg_piece_t cg_piece_part (const cg_piece_t *piece, int index, int n);

/* The greatest change in red, green or blue, as far as alpha lets it show. */
double cg_piece_change (const cg_piece_t *piece);

static inline double
cg_piece_change_with_alpha (const cg_piece_t *piece)
{
    return fmax (cg_piece_change (piece), fabs (piece->last.alpha - piece->first.alpha));
}

static inline bool
cg_piece_is_clear (const cg_piece_t *piece)
{
    return piece->first.alpha == 0 && piece->last.alpha == 0;
}

static inline bool
cg_color_equal (cgrad_color_t a, cgrad_color_t b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue && a.alpha == b.alpha;
}

static inline cgrad_color_t
cg_color_multiply (cgrad_color_t a, cgrad_color_t b)
{
    return (cgrad_color_t){ a.red * b.red, a.green * b.green, a.blue * b.blue, a.alpha * b.alpha };
}

/* How many parts of at most `step` make up `whole`. */
static inline int
cg_count_parts (double whole, double step)
{
    return (int) fmax (1, ceil (whole / step - 1e-9));
}
