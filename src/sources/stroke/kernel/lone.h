/* The short way for most of a line's pixels.
 *
 * A pixel that lies beside one segment's body and near nothing else is *lone*: it has one foot, and
 * needs no samples or layers. So each body claims its pixels, with their shares and values. Vectors
 * that are near a cap or a wedge, or have a pixel that is claimed twice, are left to the layers. */
#pragma once

#include "sources/stroke/kernel/layers.h"

/* A block with more segments is too crowded to have many lone pixels. */
#define MAX_BODIES 256

/* With this few, looking for lone pixels pays even if no join is smooth. */
#define FEW_BODIES 12

/* The sides of a body whose radius changes faster are too far from parallel to share a profile. */
#define MAX_LONE_SLOPE 0.3f

/* In pixels along the line. Float places a value this far from the block's origin closely enough,
 * even beside a hard stop. */
#define MAX_LONE_DISTANCE 2048

/* The share of a pixel that is claimed but not covered. */
#define CLAIMED 1e-12f

/* A segment on a block. Lengths across it are in its plane's units of depth. */
typedef struct {
    linear_t past_start, before_end, radius;
    half_plane_t plane; /* Its depth is the offset to the right. */
    float outline, fringe;
    float heading, step_along, step_across;
    float first[CG_CHANNELS], change[CG_CHANNELS];
    block_set_t reached;
} body_t;

typedef struct {
    /* Of each vector's pixels. Any further features are in its layer. */
    floats shares[BLOCK_VECTORS], outer_shares[BLOCK_VECTORS], places[BLOCK_VECTORS];

    body_t bodies[MAX_BODIES];
    guint items[MAX_BODIES]; /* Stands in for the bin's. */
    double origin;           /* Of the places. */
    block_set_t reached, shared;
    float least_radius;
} claims_t;

/* What the bodies on a block need. As a constant, it drops the code for the rest. */
typedef struct {
    bool has_widths, has_outline;
    bool is_thin; /* Both sides may cross one pixel. */
} band_t;

/* Otherwise so many vectors are shared that finding the others would not pay. */
INLINE bool
may_have_lone_pixels (const block_t *block)
{
    if (block->n_items <= FEW_BODIES || block->n_items > MAX_BODIES)
        return block->n_items <= FEW_BODIES;
    const guint step = block->n_items / 8;
    int balance = 0;
    for (guint item = 0; item < block->n_items; item += step)
        balance += cg_stroke_segment (block->stroke, block->items[item])->ends[1] == CG_END_SMOOTH
                       ? 1
                       : -1;
    return balance > 0;
}

/* The vectors that a segment with a cap or a wedge reaches. Adds those near its ends to `shared`.
 */
static __attribute__ ((noinline)) block_set_t
find_with_ends (const block_t *block, const cg_stroke_segment_t *segment, float radius,
                block_set_t *shared)
{
    placed_t placed;
    place_frame (block, &placed, segment, (float) block->stroke->outline);
    find_vectors (block, &placed, radius, block->wanted);
    const bool is_tapered = segment->radii[0] != segment->radii[1];
    *shared |= is_tapered || segment->flags & (CG_SEGMENT_SEAM_START | CG_SEGMENT_SEAM_END)
                   ? placed.reached
                   : placed.near_ends[0] | placed.near_ends[1];
    return placed.reached;
}

/* Whether float holds its places closely enough, as offsets from `origin`. */
INLINE bool
is_near_origin (const cg_stroke_job_t *job, const cg_stroke_segment_t *segment, double origin)
{
    double offset = fabs (segment->values[0] - origin);
    return offset <= job->float_range ||
           offset * segment->length <=
               MAX_LONE_DISTANCE * fabs (segment->values[1] - segment->values[0]);
}

INLINE void
place_body (claims_t *claims, body_t *body, const shader_t *shader, features_t features,
            const cg_stroke_segment_t *segment)
{
    const block_t *block = &shader->block;
    const cg_stroke_t *stroke = block->stroke;
    const bool is_smooth[] = { segment->ends[0] == CG_END_SMOOTH,
                               segment->ends[1] == CG_END_SMOOTH };
    linear_t u, v;
    place_axes (block, segment, &u, &v);
    const linear_t past_start = u - (is_smooth[0] ? segment->skews[0] : 0) * v;
    const linear_t before_end =
        (linear_t){ (float) segment->length } - u - (is_smooth[1] ? segment->skews[1] : 0) * v;
    body->past_start = past_start;
    body->before_end = before_end;

    const float outline = (float) stroke->outline;
    const float fringe =
        segment->flags & CG_SEGMENT_BLENDS
            ? (float) cg_stroke_fringe (stroke, MAX (segment->radii[0], segment->radii[1]))
            : 0;
    float reach = segment->radii[0] + outline + fringe, slope = 0, cosine = 1;
    if (stroke->has_widths && segment->radii[0] != segment->radii[1]) {
        reach = segment->reach;
        slope = cg_segment_slope (segment);
        cosine = 1 / sqrtf (1 + segment->taper * segment->taper);
    }
    body->reached = is_smooth[0] && is_smooth[1]
                        ? block->wanted & find_in_strip (block, past_start, before_end, v, reach)
                        : find_with_ends (block, segment, reach, &claims->shared);
    claims->reached |= body->reached;
    claims->least_radius = MIN (claims->least_radius, MIN (segment->radii[0], segment->radii[1]));
    if (fabsf (slope) > MAX_LONE_SLOPE ||
        (!features.has_colors && !is_near_origin (shader->palette.job, segment, claims->origin)))
        claims->shared |= body->reached;

    const float scale = scale_to_depth (v);
    set_profile (&body->plane, v, scale);
    body->plane.depth = scale * cosine * v;
    body->radius = scale * (slope * u + (linear_t){ segment->radii[0] });
    body->outline = scale * outline;
    body->fringe = body->outline + MAX (scale * fringe, body->plane.outer);

    const values_t values = values_of (shader->palette.job, features, segment);
    for (int i = 0; i < features.n_values; i++) {
        body->first[i] = i == 0 && !features.has_colors ? (float) (values.origin - claims->origin)
                                                        : values.first[i];
        body->change[i] = values.change[i];
    }
    if (features.has_windows)
        body->step_along = pixel_size (u) * fabsf (values.change[0]);
    if (features.has_across) {
        body->heading = segment->headings[0][0];
        body->step_across = 0.5f * pixel_size (v) * scale;
    }
}

/* A band of `radius` round a line from which the pixels lie `away`. */
INLINE floats
share_of_band (const half_plane_t *plane, floats away, floats radius, bool is_thin)
{
    floats share = share_at_depth (plane, radius - away);
    return is_thin ? share - share_at_depth (plane, -radius - away) : share;
}

/* What a claim holds besides its share and place. */
INLINE void
claim_features (layer_t *layer, features_t features, const body_t *body, ints lanes, floats along,
                floats length, floats across, floats radius)
{
    for (int i = 1; i < features.n_values; i++)
        layer->values[i] = pick (lanes, body->first[i] + along * body->change[i], layer->values[i]);
    if (features.has_windows)
        layer->window = pick (lanes, body->step_along / length, layer->window);
    if (features.has_across) {
        const floats unit = 1 / greater (radius, splat (1e-6f));
        layer->away = pick (lanes, magnitude (across) * unit, layer->away);
        layer->offset = pick (lanes, across * unit * body->heading, layer->offset);
        layer->window_across = pick (lanes, body->step_across * unit, layer->window_across);
    }
}

/* Returns the vectors of `set` in which a pixel was already claimed. */
INLINE block_set_t
claim_pixels (shader_t *shader, claims_t *claims, features_t features, band_t band,
              const body_t *restrict body, block_set_t set)
{
    const block_t *block = &shader->block;
    block_set_t contested = 0;
    FOR_EACH_IN_BLOCK (i, set)
    {
        const floats x = block->xs[i % 8], y = block->ys[i / 8];
        const floats before = evaluate (body->past_start, x, y);
        const floats after = evaluate (body->before_end, x, y);
        const floats across = evaluate (body->plane.depth, x, y), away = magnitude (across);
        const floats radius =
            band.has_widths ? evaluate (body->radius, x, y) : splat (body->radius[AT]);

        /* Both bodies claim the sliver where they meet. */
        const floats room = lesser (after, radius + body->fringe - away);
        const ints lanes = lesser (room, before + CG_CUT_OVERLAP) > 0;
        const floats earlier = claims->shares[i];
        contested |=
            (block_set_t) any (lesser (lesser (room, before - CG_CUT_OVERLAP), earlier) > 0) << i;

        const floats share = share_of_band (&body->plane, away, radius, band.is_thin);
        claims->shares[i] = pick (lanes, greater (share, splat (CLAIMED)), earlier);
        if (band.has_outline)
            claims->outer_shares[i] = pick (
                lanes, share_of_band (&body->plane, away, radius + body->outline, band.is_thin),
                claims->outer_shares[i]);

        const floats length = before + after, along = before / length;
        if (features.n_values > 0)
            claims->places[i] =
                pick (lanes, body->first[0] + along * body->change[0], claims->places[i]);
        claim_features (&shader->layers[i], features, body, lanes, along, length, across, radius);
    }
    return contested;
}

/* Returns the vectors of `set` that are lone. */
INLINE block_set_t
claim_block (shader_t *shader, claims_t *claims, features_t features, band_t band, block_set_t set)
{
    block_set_t lone = set;
    for (const body_t *body = claims->bodies, *end = body + shader->block.n_items;
         body < end && lone; body++)
        lone &= ~claim_pixels (shader, claims, features, band, body, body->reached & set);
    return lone;
}

/* The same, with a loop of its own for each common sort of band. */
INLINE block_set_t
claim_any_block (shader_t *shader, claims_t *claims, features_t features, block_set_t set)
{
    const cg_stroke_t *stroke = shader->block.stroke;
    const band_t band = { stroke->has_widths, stroke->outline > 0,
                          claims->least_radius < CG_PIXEL_FRINGE * stroke->pen.pixel };
    if (!is_plain (features) || band.is_thin || (band.has_widths && band.has_outline))
        return claim_block (shader, claims, features, band, set);
    if (band.has_widths)
        return claim_block (shader, claims, features, (band_t){ .has_widths = true }, set);
    if (band.has_outline)
        return claim_block (shader, claims, features, (band_t){ .has_outline = true }, set);
    return claim_block (shader, claims, features, (band_t){ 0 }, set);
}

INLINE void
clear_claims (shader_t *shader, claims_t *claims, features_t features, block_set_t set)
{
    const block_memory_t memory = shader->memory;
    FOR_EACH_IN_BLOCK (i, set)
    {
        layer_t *layer = &shader->layers[i];
        claims->shares[i] = claims->outer_shares[i] = claims->places[i] = splat (0);
        for (int k = 1; k < features.n_values; k++)
            layer->values[k] = splat (0);
        if (features.has_windows)
            layer->window = splat (0);
        if (features.has_across)
            layer->away = layer->offset = layer->window_across = splat (0);
        prefetch_vector (memory, i);
    }
}

/* Blends the vectors whose places all lie in the piece of the ramp along that `place` does, and
 * returns the others. Such colours need no clamping. */
INLINE block_set_t
blend_plain_vectors (shader_t *shader, const claims_t *claims, bool has_outline, double place,
                     block_set_t set)
{
    lookup_t *lookup = &shader->palette.along;
    if (!(place >= lookup->start && place < lookup->end))
        find_piece (lookup, place);
    aim_lookup (lookup, claims->origin);

    const lookup_t piece = *lookup;
    const block_memory_t memory = shader->memory;
    block_set_t missed = 0;
    FOR_EACH_IN_BLOCK (i, set)
    {
        const floats share = claims->shares[i], places = claims->places[i];
        if (any (lesser (greater (piece.low - places, places - piece.high), share) > 0)) {
            missed |= BIT (i);
            continue;
        }
        colors_t colors = add_scaled_colors (splat_channels (splat (0.5f)), share,
                                             color_in_piece (&piece, places));
        if (has_outline)
            colors = add_scaled_colors (colors, claims->outer_shares[i] - share,
                                        shader->palette.outline);
        write_packed_vector (memory, i, pack (limit_to_alpha (colors), splat (-0.0f), false),
                             CG_WRITE_OVER);
    }
    return missed;
}

INLINE void
write_lone_vectors (shader_t *shader, const claims_t *claims, features_t features, block_set_t set,
                    cg_rect_t window, const cg_canvas_t *canvas)
{
    const block_t *block = &shader->block;
    const block_set_t whole =
        canvas->format == CG_PIXEL_ARGB32 ? find_whole_vectors (block, window) : 0;
    const bool has_outline = block->stroke->outline > 0;
    if (is_plain (features) && canvas->write == CG_WRITE_OVER && !canvas->dither.is_on) {
        const double middle = claims->origin + claims->bodies[block->n_items / 2].first[0];
        set = (set & ~whole) |
              (has_outline ? blend_plain_vectors (shader, claims, true, middle, set & whole)
                           : blend_plain_vectors (shader, claims, false, middle, set & whole));
    }
    FOR_EACH_IN_BLOCK (i, set)
    {
        layer_t *layer = &shader->layers[i];
        const floats share = claims->shares[i];
        layer->values[0] = claims->places[i];
        colors_t colors = scale_colors (
            color_layer (&shader->palette, features, layer, claims->origin, share > 0), share);
        if (has_outline)
            colors = add_scaled_colors (colors, claims->outer_shares[i] - share,
                                        shader->palette.outline);
        write_block_vector (block, shader->memory, i, colors, window, canvas, whole & BIT (i));
    }
}

/* Draws the block's lone vectors. Leaves it wanting only the rest, with the items that reach those.
 */
INLINE void
draw_lone_vectors (shader_t *shader, features_t features, claims_t *claims, cg_rect_t window,
                   const cg_canvas_t *canvas)
{
    block_t *block = &shader->block;
    guint n = 0;
    for (guint i = 0; i < block->n_items; i++) {
        claims->items[n] = block->items[i];
        n += may_reach_block (block, cg_stroke_segment (block->stroke, block->items[i]));
    }
    block->items = claims->items;
    block->n_items = n;
    if (n == 0) {
        block->wanted = canvas->write == CG_WRITE_OVER ? 0 : block->wanted;
        return;
    }

    claims->reached = claims->shared = 0;
    claims->least_radius = FLT_MAX;
    claims->origin =
        features.has_colors ? 0 : cg_stroke_segment (block->stroke, block->items[0])->values[0];
    for (guint i = 0; i < n; i++)
        place_body (claims, &claims->bodies[i], shader, features,
                    cg_stroke_segment (block->stroke, block->items[i]));

    block_set_t lone = claims->reached & ~claims->shared;
    clear_claims (shader, claims, features, lone);
    lone = claim_any_block (shader, claims, features, lone);
    write_lone_vectors (shader, claims, features, lone, window, canvas);

    block->wanted &= ~lone & (canvas->write == CG_WRITE_OVER ? claims->reached : UINT64_MAX);
    if (!block->wanted)
        return;
    block->n_items = 0;
    for (guint i = 0; i < n; i++) {
        claims->items[block->n_items] = block->items[i];
        block->n_items += (claims->bodies[i].reached & block->wanted) != 0;
    }
}
