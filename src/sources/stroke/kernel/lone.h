/* The short way for most of a curve's pixels.
 *
 * A *stretch* is a series of smoothly joined segments that turns too little to meet itself. Where a
 * vector is reached by one stretch alone, each pixel has one foot, and needs no samples or layers.
 * So each segment only notes the offset and place of the pixels that it owns, and the vector is
 * covered, coloured and written once. */
#pragma once

#include "sources/stroke/kernel/colors.h"
#include "sources/stroke/kernel/write.h"

/* In radians. */
#define MAX_STRETCH_TURN 1.2f

/* The distance of a pixel that no segment has claimed. */
#define UNOWNED 1e30f

typedef struct {
    floats away; /* From the line. */
    floats place, radius;
    double origin;      /* Of the places. */
    half_plane_t plane; /* Along one of its segments, with the scale of depths as its own. */
} lone_vector_t;

typedef struct {
    lone_vector_t vectors[BLOCK_VECTORS];
    block_set_t lone,
        shared; /* The vectors that one stretch reaches, and those that need layers. */
} stretches_t;

INLINE bool
is_in_stretch (const cg_stroke_segment_t *segment)
{
    return segment->ends[0] == CG_END_SMOOTH && segment->ends[1] == CG_END_SMOOTH &&
           (segment->taper != 0 ||
            fabsf (segment->radii[1] - segment->radii[0]) < 0.05f * (float) segment->length);
}

/* `own` has the vectors that its stretch has reached so far, and `others` those of earlier ones. */
INLINE void
note_segment (stretches_t *stretches, const block_t *block, const cg_stroke_segment_t *segment,
              bool has_widths, double origin, block_set_t *own, block_set_t others)
{
    const linear_t u = measure_along (block, segment->start, segment->direction);
    const linear_t v = measure_along (block, segment->start, cg_segment_rotate (segment, 0, 1));
    const linear_t past_start = combine (u, 1, v, -segment->skews[0], 0);
    const linear_t before_end = combine (u, -1, v, -segment->skews[1], (float) segment->length);
    const half_plane_t plane = make_half_plane (block->samples, (linear_t){ 1, v.dx, v.dy }, 1);
    const float limits[] = { -spread_over_vector (past_start), -spread_over_vector (before_end),
                             segment->reach -
                                 (float) CG_PIXEL_FRINGE * !(segment->flags & CG_SEGMENT_BLENDS) +
                                 spread_over_vector (v) };
    block_set_t reached = 0;
#pragma GCC unroll 16
    for (int i = 0; i < BLOCK_VECTORS / LANES; i++) {
        floats x = block->center_xs[i], y = block->center_ys[i];
        reached |= (block_set_t) lane_bits ((evaluate (past_start, x, y) > limits[0]) &
                                            (evaluate (before_end, x, y) > limits[1]) &
                                            (magnitude (evaluate (v, x, y)) < limits[2]))
                   << i * LANES;
    }
    reached &= block->wanted;
    stretches->shared |= reached & others;
    FOR_EACH_IN_BLOCK (i, reached & ~*own & ~stretches->shared)
    {
        lone_vector_t *vector = &stretches->vectors[i];
        vector->away = splat (UNOWNED);
        vector->place = vector->radius = splat (0);
        vector->origin = origin;
        vector->plane = plane;
    }
    *own |= reached;

    const floats first = splat ((float) (segment->values[0] - origin));
    const floats change = splat ((float) (segment->values[1] - segment->values[0]));
    const float slope = has_widths ? cg_segment_slope (segment) : 0;
    const float cosine = has_widths ? 1 / sqrtf (1 + segment->taper * segment->taper) : 1;
    const linear_t radius = combine (u, slope, v, 0, segment->radii[0]);
    FOR_EACH_IN_BLOCK (i, reached & ~stretches->shared)
    {
        lone_vector_t *vector = &stretches->vectors[i];
        floats x = block->xs[i % 8], y = block->ys[i / 8];
        floats before = evaluate (past_start, x, y), after = evaluate (before_end, x, y);
        ints owns = (before > -CG_CUT_OVERLAP) & (after > 0);
        floats away = magnitude (evaluate (v, x, y)) * cosine;
        vector->away = pick (owns, away, vector->away);
        vector->place = pick (owns, first + change * before / (before + after), vector->place);
        if (has_widths)
            vector->radius = pick (owns, evaluate (radius, x, y), vector->radius);
    }
}

/* The vectors that a segment with a cap or a wedge may have a say in. */
static block_set_t
find_reached (const block_t *block, const cg_stroke_segment_t *segment, block_set_t wanted)
{
    const cg_stroke_t *stroke = block->stroke;
    const float fringe = segment->flags & CG_SEGMENT_BLENDS
                             ? (float) cg_stroke_fringe (stroke, segment->radii[0])
                             : 0;
    placed_t placed;
    place_frame (block, &placed, segment, (float) stroke->outline);
    find_vectors (
        block, &placed,
        segment->radii[0] != segment->radii[1] ? segment->reach : placed.radii[0] + fringe, wanted);
    return placed.reached;
}

/* Otherwise so many vectors are shared that finding the others would not pay. */
INLINE bool
is_mostly_smooth (const block_t *block)
{
    const guint step = block->n_items / 16 + 1;
    int balance = 0;
    for (guint item = 0; item < block->n_items; item += step)
        balance += is_in_stretch (cg_stroke_segment (block->stroke, block->items[item])) ? 1 : -1;
    return balance > 0;
}

/* Sorts the block's wanted vectors into lone and shared ones. The rest are clear. */
INLINE void
find_stretches (stretches_t *stretches, const block_t *block, bool has_widths)
{
    block_set_t own = 0, others = 0;
    bool has_ends = false;
    double origin = 0;
    float turn = INFINITY;
    stretches->shared = 0;
    for (guint item = 0; item < block->n_items && stretches->shared != block->wanted; item++) {
        const cg_stroke_segment_t *segment = cg_stroke_segment (block->stroke, block->items[item]);
        if (!is_in_stretch (segment)) {
            has_ends = true;
            turn = INFINITY;
            continue;
        }
        if (turn > MAX_STRETCH_TURN || block->items[item - 1] + 1 != block->items[item]) {
            others |= own;
            own = 0;
            turn = 0;
            origin = segment->values[0];
        }
        turn += fabsf (segment->angle);
        note_segment (stretches, block, segment, has_widths, origin, &own, others);
    }
    stretches->lone = (own | others) & ~stretches->shared;
    if (!stretches->lone && has_ends)
        stretches->shared = block->wanted;
    for (guint item = 0; has_ends && item < block->n_items && stretches->shared != block->wanted;
         item++) {
        const cg_stroke_segment_t *segment = cg_stroke_segment (block->stroke, block->items[item]);
        if (!is_in_stretch (segment))
            stretches->shared |= find_reached (block, segment, block->wanted);
    }
    stretches->lone &= ~stretches->shared;
}

/* A band of `radius` round a line from which the pixels lie `away`, both in the plane's units. */
INLINE floats
share_of_band (const half_plane_t *plane, floats away, floats radius, bool is_thin)
{
    floats share = share_at_depth (plane, radius - away);
    return is_thin ? share - share_at_depth (plane, -radius - away) : share;
}

INLINE void
write_lone_vectors (const stretches_t *stretches, const block_t *block, palette_t *palette,
                    bool has_widths, cg_rect_t window, const cg_canvas_t *target)
{
    const cg_canvas_t canvas = *target;
    const block_set_t whole =
        canvas.format == CG_PIXEL_ARGB32 ? find_whole_vectors (block, window) : 0;
    const float outline = (float) block->stroke->outline,
                radius = (float) block->stroke->max_radius;
    const bool is_thin = has_widths || radius < CG_PIXEL_FRINGE;
    const colors_t outline_color = splat_rgba (palette->job->paint.outline_color);
    FOR_EACH_IN_BLOCK (i, stretches->lone)
    {
        const lone_vector_t *vector = &stretches->vectors[i];
        const floats radii = has_widths ? vector->radius : splat (radius);
        const ints is_near = vector->away < radii + (outline + (float) CG_PIXEL_FRINGE);
        colors_t colors =
            look_up (&palette->along, vector->origin, vector->place, splat (0), is_near);
        if (any (vector->away > radii - (float) CG_PIXEL_FRINGE)) {
            const half_plane_t plane = vector->plane;
            const floats away = vector->away * plane.depth.at;
            const floats share = share_of_band (&plane, away, radii * plane.depth.at, is_thin);
            colors = scale_colors (colors, share);
            if (outline > 0)
                colors = add_scaled_colors (
                    colors,
                    share_of_band (&plane, away, (radii + outline) * plane.depth.at, is_thin) -
                        share,
                    outline_color);
        }
        write_block_vector (&canvas, block->x + (int) (i % 8) * VECTOR_WIDTH,
                            block->y + (int) (i / 8) * VECTOR_HEIGHT, colors, window,
                            whole & BIT (i));
    }
}
