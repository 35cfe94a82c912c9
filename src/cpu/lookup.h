/* Looking a patch's places up in a ramp table.
 *
 * The places in a patch lie close together, so each of the few pieces that they span is applied to
 * them all. That is cheaper than a search for each pixel, and keeps close stops apart. */
#pragma once

#include "color/ramp-table.h"
#include "cpu/patch.h"

/* Past this many pieces, a search for each pixel is faster. */
#define MAX_PATCH_PIECES 48

/* Finite, so that it gives no NaN at an edge itself. */
#define MAX_STEEPNESS 1e30

typedef struct {
    ints is_used[PATCH_VECTORS];
    floats offsets[PATCH_VECTORS]; /* From the origin. */
    floats windows[PATCH_VECTORS]; /* Set only if has_windows. */
    double origin;
    vector_set_t set;
    bool has_windows;
} places_t;

typedef struct {
    float start, end;
    cg_rgba_t first, last;
} patch_piece_t;

typedef struct {
    int n;
    patch_piece_t pieces[MAX_PATCH_PIECES];
} patch_pieces_t;

static inline bool
keep_piece (void *closure, double start, double end, cg_rgba_t first, cg_rgba_t last)
{
    patch_pieces_t *list = closure;
    if (list->n == MAX_PATCH_PIECES)
        return false;
    list->pieces[list->n++] = (patch_piece_t){ (float) start, (float) end, first, last };
    return true;
}

/* Returns false if there are too many. */
static inline bool
collect_pieces (patch_pieces_t *list, const cg_ramp_table_t *table, const places_t *places)
{
    floats lows = splat (INFINITY), highs = -lows;
    FOR_EACH_VECTOR (i, places->set) {
        floats half = places->has_windows ? 0.5f * places->windows[i] : splat (0);
        lows = pick (places->is_used[i], lesser (places->offsets[i] - half, lows), lows);
        highs = pick (places->is_used[i], greater (places->offsets[i] + half, highs), highs);
    }
    float low = lows[0], high = highs[0];
    for (int lane = 1; lane < LANES; lane++) {
        low = MIN (low, lows[lane]);
        high = MAX (high, highs[lane]);
    }
    /* A place that was rounded onto an edge lies after it. */
    high += fabsf (high) * FLT_EPSILON + FLT_MIN;
    list->n = 0;
    return low <= high && cg_ramp_table_walk (table, places->origin, low, high, keep_piece, list);
}

static inline float
piece_steepness (const patch_piece_t *piece)
{
    return 1 / MAX (piece->end - piece->start, (float) (1 / MAX_STEEPNESS));
}

static inline void
to_levels (float levels[CG_CHANNELS], cg_rgba_t color)
{
    for (int channel = 0; channel < CG_CHANNELS; channel++)
        levels[channel] = (float) (255 * color.channel[channel]);
}

static inline void
search_colors (const cg_ramp_table_t *table, const places_t *places, colors_t *colors)
{
    FOR_EACH_VECTOR (i, places->set)
        for (int lane = 0; lane < LANES; lane++) {
            float levels[CG_CHANNELS] = { 0 };
            if (places->is_used[i][lane])
                to_levels (levels, cg_ramp_table_filter (
                                       table, places->origin + places->offsets[i][lane],
                                       places->has_windows ? places->windows[i][lane] : 0));
            colors[i].red[lane] = levels[CG_RED];
            colors[i].green[lane] = levels[CG_GREEN];
            colors[i].blue[lane] = levels[CG_BLUE];
            colors[i].alpha[lane] = levels[CG_ALPHA];
        }
}

static inline void
add_patch_edge (const places_t *places, float start, cg_rgba_t jump, colors_t *colors)
{
    float change[CG_CHANNELS];
    to_levels (change, jump);
    FOR_EACH_VECTOR (i, places->set) {
        floats past = places->offsets[i] - start;
        floats share = pick (past >= 0, splat (1), splat (0));
        if (places->has_windows)
            share =
                pick (places->windows[i] > 0, saturate (past / places->windows[i] + 0.5f), share);
        colors[i] = add_weighted (colors[i], share, change);
    }
}

/* As cg_ramp_table_filter. Unused pixels get some finite colour. */
static inline void
look_up_colors (const cg_ramp_table_t *table, places_t *places, colors_t colors[PATCH_VECTORS])
{
    if (places->has_windows && table->period > 0)
        FOR_EACH_VECTOR (i, places->set)
            places->windows[i] = lesser (places->windows[i], splat ((float) table->period));

    patch_pieces_t list;
    if (!collect_pieces (&list, table, places)) {
        search_colors (table, places, colors);
        return;
    }
    float levels[CG_CHANNELS];
    to_levels (levels, list.pieces[0].first);
    FOR_EACH_VECTOR (i, places->set)
        colors[i] = splat_color (levels);

    for (const patch_piece_t *piece = list.pieces; piece < list.pieces + list.n; piece++) {
        if (table->has_edges && piece > list.pieces &&
            !cg_rgba_equal (piece->first, piece[-1].last))
            add_patch_edge (places, piece->start, cg_rgba_subtract (piece->first, piece[-1].last),
                            colors);
        if (table->has_edges && cg_rgba_equal (piece->first, piece->last))
            continue;
        float steepness = piece_steepness (piece);
        to_levels (levels, cg_rgba_subtract (piece->last, piece->first));
        FOR_EACH_VECTOR (i, places->set)
            colors[i] = add_weighted (
                colors[i], saturate ((places->offsets[i] - piece->start) * steepness), levels);
    }
}
