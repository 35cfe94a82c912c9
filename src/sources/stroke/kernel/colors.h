/* From a layer's places to its colours. */
#pragma once

#include "sources/stroke/kernel/feet.h"

/* One straight piece of a table. A stroke's next pixels nearly always lie in the same one. */
typedef struct {
    const cg_ramp_table_t *table;
    double start, end; /* Infinite at the ends of a table without a period. */
    double anchor;     /* Where it has `levels`. */
    float levels[CG_CHANNELS], slopes[CG_CHANNELS];
    float low, high, shift; /* From an origin to its ends, and from the anchor to that. */
} lookup_t;

INLINE void
aim_lookup (lookup_t *lookup, double origin)
{
    lookup->low = (float) (lookup->start - origin);
    lookup->high = (float) (lookup->end - origin);
    lookup->shift = (float) (origin - lookup->anchor);
}

static inline void
find_piece (lookup_t *lookup, double t)
{
    const cg_ramp_table_t *table = lookup->table;
    const cg_segment_t *piece = table->segments, *last = piece + table->n_segments - 1;
    double base = table->period > 0 ? table->period * floor (t / table->period) : 0;
    for (size_t n = table->n_segments; n > 1; n -= n / 2)
        piece += piece[n / 2].start <= t - base ? n / 2 : 0;

    lookup->anchor = base + piece->start;
    lookup->start = table->period == 0 && piece == table->segments ? -INFINITY : lookup->anchor;
    lookup->end = table->period == 0 && piece == last ? INFINITY : base + piece[1].start;
    double steepness = 255 / MAX (piece[1].start - piece->start, 1e-30);
    for (int i = 0; i < CG_CHANNELS; i++) {
        lookup->levels[i] = (float) (255 * piece->first.channel[i]);
        lookup->slopes[i] =
            (float) (steepness * (piece->last.channel[i] - piece->first.channel[i]));
    }
}

INLINE ints
lies_in_piece (const lookup_t *lookup, floats places, floats margins)
{
    return (places - margins >= lookup->low) & (places + margins < lookup->high);
}

INLINE colors_t
color_in_piece (const lookup_t *lookup, floats places)
{
    return add_weighted (splat_color (lookup->levels), places + lookup->shift, lookup->slopes);
}

INLINE colors_t
pick_colors (ints lanes, colors_t a, colors_t b)
{
    return (colors_t){ pick (lanes, a.red, b.red), pick (lanes, a.green, b.green),
                       pick (lanes, a.blue, b.blue), pick (lanes, a.alpha, b.alpha) };
}

/* Finishes the `missed` lanes, piece by piece. */
static void
search_pieces (lookup_t *lookup, double origin, floats places, floats margins, ints missed,
               colors_t *colors)
{
    while (any (missed)) {
        int lane = first_lane (missed);
        find_piece (lookup, origin + places[lane]);
        aim_lookup (lookup, origin);
        ints found = lies_in_piece (lookup, places, margins) & missed;
        *colors = pick_colors (found, color_in_piece (lookup, places), *colors);
        if (!found[lane])
            set_lane (
                colors, lane,
                cg_ramp_table_filter (lookup->table, origin + places[lane], 2 * margins[lane]));
        missed &= ~found & (lane_numbers () != lane);
    }
}

/* As cg_ramp_table_filter, for the `used` lanes. `margins` are half their windows. */
INLINE colors_t
look_up (lookup_t *lookup, double origin, floats places, floats margins, ints used)
{
    aim_lookup (lookup, origin);
    ints found = lies_in_piece (lookup, places, margins);
    colors_t colors = color_in_piece (lookup, pick (found, places, splat (-lookup->shift)));
    if (G_UNLIKELY (any (used & ~found))) {
        colors_t searched = colors;
        search_pieces (lookup, origin, places, margins, used & ~found, &searched);
        return searched;
    }
    return colors;
}

INLINE colors_t
splat_channels (floats value)
{
    return (colors_t){ value, value, value, value };
}

INLINE colors_t
splat_rgba (cg_rgba_t color)
{
    float levels[CG_CHANNELS];
    for (int i = 0; i < CG_CHANNELS; i++)
        levels[i] = (float) (255 * color.channel[i]);
    return splat_color (levels);
}

typedef struct {
    colors_t outline;
    const cg_stroke_job_t *job;
    lookup_t along, across[2]; /* The left half of the ramp across, and the right. */
} palette_t;

static inline palette_t
create_palette (const cg_stroke_job_t *job)
{
    lookup_t across = { .table = job->paint.across };
    return (palette_t){ splat_rgba (job->paint.outline_color),
                        job,
                        { .table = job->paint.along },
                        { across, across } };
}

/* The ramp across on one `side`, which is 0 or 1, at a distance from the middle. */
INLINE colors_t
look_up_side (palette_t *palette, int side, floats away, floats window, ints used)
{
    floats half = lesser (0.5f * away, splat (0.5f - (float) CG_ACROSS_INSET));
    floats margins = palette->job->paint.across->has_edges && palette->job->job.antialias
                         ? lesser (0.5f * window, 0.5f - (float) CG_ACROSS_INSET - half)
                         : splat (0);
    return look_up (&palette->across[side], 0.5, side ? half : -half, margins, used);
}

static inline colors_t
color_across (palette_t *palette, const layer_t *layer, ints used)
{
    const floats window = layer->window_across, off = magnitude (layer->offset);
    const ints is_right = layer->offset >= 0, in_cap = used & (off < layer->away - CG_CAP_DOUBT);
    colors_t left = look_up_side (palette, 0, off, window, (used & ~is_right) | in_cap);
    colors_t right = look_up_side (palette, 1, off, window, (used & is_right) | in_cap);
    colors_t own = pick_colors (is_right, right, left);
    if (!any (in_cap))
        return own;

    /* The even part moves from the offset out to the distance. */
    colors_t change =
        add_scaled_colors (look_up_side (palette, 0, layer->away, window, in_cap), splat (1),
                           look_up_side (palette, 1, layer->away, window, in_cap));
    change = add_scaled_colors (change, splat (-1), add_scaled_colors (left, splat (1), right));
    return pick_colors (in_cap, add_scaled_colors (own, splat (0.5f), change), own);
}

/* Lanes that are not `used` get some colour in range, since rounding may leave them a weight. */
INLINE colors_t
color_layer (palette_t *palette, features_t features, const layer_t *layer, double origin,
             ints used)
{
    colors_t colors = splat_color ((const float[]){ 255, 255, 255, 255 });
    if (features.has_colors)
        colors =
            (colors_t){ layer->values[0], layer->values[1], layer->values[2], layer->values[3] };
    else if (features.n_values > 0)
        colors = look_up (&palette->along, origin, layer->values[0],
                          features.has_windows ? 0.5f * layer->window : splat (0), used);
    if (features.n_values == 2)
        colors = pick_colors (layer->values[1] > 0.5f, splat_rgba (palette->job->paint.nan_color),
                              colors);
    if (features.has_across) {
        colors_t across = scale_colors (color_across (palette, layer, used), splat (1 / 255.0f));
        colors = (colors_t){ colors.red * across.red, colors.green * across.green,
                             colors.blue * across.blue, colors.alpha * across.alpha };
    }
    return features.has_across || features.has_windows ? clamp_colors (colors) : colors;
}
