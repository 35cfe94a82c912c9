/* Gathering a block's feet into layers, and stacking those, as sources/stroke/definition.h says.
 *
 * Segments come from the last to the first. Each lane has one open layer, which is closed and
 * coloured once a foot beneath it turns up. A vector that nothing more can change is dropped. */
#pragma once

#include "sources/stroke/kernel/colors.h"
#include "sources/stroke/kernel/write.h"

/* A vector's closed layers. */
typedef struct {
    colors_t sum; /* Weighted by the shares of the pixel that they show in. */
    coverage_t coverage;
    ints seam;
} layer_stack_t;

typedef struct {
    block_t block;
    block_memory_t memory;
    palette_t palette;
    block_set_t open, stacked, unsettled;
    double origins[BLOCK_VECTORS]; /* Of the open layers' places. */
    guint earliest[BLOCK_VECTORS]; /* The last segment that added to them. */
    layer_t layers[BLOCK_VECTORS];
    layer_stack_t stacks[BLOCK_VECTORS];
} shader_t;

INLINE void
stack_under (features_t features, bool has_even_alpha, layer_stack_t *stack, const layer_t *layer,
             coverage_t coverage, colors_t colors)
{
    coverage_t both = unite (stack->coverage, coverage);
    floats gain = both.share - stack->coverage.share;
    if (has_even_alpha) {
        stack->sum = add_scaled_colors (stack->sum, gain, colors);
        stack->coverage = both;
        return;
    }
    floats above = stack->sum.alpha / greater (stack->coverage.share, splat (NO_COVERAGE));
    floats shown = greater (1 - above / greater (colors.alpha, splat (1e-6f)), splat (0));
    if (features.blends) {
        ints is_near_seam = (layer->seam != 0) & (coverage.share > 0);
        floats separation =
            pick (is_near_seam & (layer->seam == stack->seam), splat (0), layer->separation);
        shown += separation * (1 - above * (1 / 255.0f) - shown);
        stack->seam = (is_near_seam & layer->seam) | (~is_near_seam & stack->seam);
    }
    stack->sum = add_scaled_colors (
        stack->sum, gain + greater (coverage.share - gain, splat (0)) * shown, colors);
    stack->coverage = both;
}

INLINE void
stack_layer (shader_t *shader, features_t features, size_t vector, const layer_t *layer,
             double origin, ints lanes)
{
    layer_stack_t *stack = &shader->stacks[vector];
    lanes &= layer->coverage.share > NO_COVERAGE;
    if (!any (lanes))
        return;
    coverage_t coverage = keep_coverage (lanes, layer->coverage);
    colors_t colors = color_layer (&shader->palette, features, layer, origin, lanes);
    if (shader->stacked & BIT (vector)) {
        stack_under (features, shader->palette.job->has_even_alpha, stack, layer, coverage, colors);
    } else {
        stack->sum = scale_colors (colors, coverage.share);
        stack->coverage = coverage;
        if (features.blends)
            stack->seam = lanes & layer->seam;
        shader->stacked |= BIT (vector);
    }
    ints is_open = stack->coverage.share < 1 - NO_COVERAGE;
    if (!shader->palette.job->has_even_alpha)
        is_open |= stack->sum.alpha < shader->palette.job->max_alpha - CG_SETTLED;
    shader->unsettled &= ~((block_set_t) !any (is_open) << vector);
}

INLINE void
close_layer (shader_t *shader, features_t features, size_t vector, ints lanes)
{
    stack_layer (shader, features, vector, &shader->layers[vector], shader->origins[vector], lanes);
}

/* What lies between each lane's foot and its open layer. */
typedef struct {
    floats weight, values[CG_CHANNELS]; /* Of the weakest vertex. */
    floats separation, angle;
    ints jumps;
} passage_t;

/* `away` is the greater of their distances. */
INLINE passage_t
pass_vertices (const shader_t *shader, features_t features, size_t vector, guint index, ints lanes,
               floats away)
{
    const block_t *block = &shader->block;
    const cg_stroke_t *stroke = block->stroke;
    const cairo_matrix_t *m = &stroke->pen.from_pixels;
    const floats x = (float) m->xx * block->xs[vector % 8] + (float) m->xy * block->ys[vector / 8];
    const floats y = (float) m->yx * block->xs[vector % 8] + (float) m->yy * block->ys[vector / 8];
    passage_t passage;
    passage.weight = splat (FLT_MAX);
    passage.angle = shader->layers[vector].angle;
    passage.separation = passage.values[0] = passage.values[1] = passage.values[2] =
        passage.values[3] = splat (0);
    passage.jumps = (ints){ 0 };
    floats depth = splat (0);
    do {
        const cg_stroke_segment_t *segment = cg_stroke_segment (stroke, index);
        if (segment[1].run != segment->run) {
            passage.separation = pick (lanes, splat (1), passage.separation);
            break;
        }
        floats dx = x - (float) (segment[1].start.x - block->origin.x);
        floats dy = y - (float) (segment[1].start.y - block->origin.y);
        floats distance = square_root (dx * dx + dy * dy);
        const float unit = 1 / (float) cg_stroke_scale (stroke, segment->radii[1]);
        floats fade = (distance - segment->overlap) * (unit / (float) CG_LAYER_FADE);
        passage.angle += pick (lanes, splat (segment->angle), splat (0));
        depth = pick (lanes, greater (depth, (distance - segment->radii[1] * away) * unit), depth);
        passage.separation = pick (lanes, greater (passage.separation, lesser (fade, splat (1))),
                                   passage.separation);
        if (segment->flags & CG_SEGMENT_JUMPS)
            passage.jumps |= lanes;

        floats weight = weigh (block, splat (segment->radii[1]), distance);
        ints is_weaker = lanes & (weight < passage.weight);
        values_t values = values_of (shader->palette.job, features, segment);
        values.first[0] += (float) (values.origin - shader->origins[vector]);
        passage.weight = pick (is_weaker, weight, passage.weight);
        for (int i = 0; i < features.n_values; i++)
            passage.values[i] =
                pick (is_weaker, splat (values.first[i] + values.change[i]), passage.values[i]);
        lanes &= (shader->layers[vector].segment > (int) ++index) & (passage.separation < 1);
    } while (any (lanes));

    floats loop = lesser ((magnitude (passage.angle) - (float) G_PI) * (float) (1 / CG_LOOP_FADE),
                          (depth - (float) CG_MIN_LOOP_DEPTH) *
                              (float) (1 / (CG_FULL_LOOP_DEPTH - CG_MIN_LOOP_DEPTH)));
    passage.separation = greater (passage.separation, lesser (loop, splat (1)));
    return passage;
}

/* The open layer and the feet as one. */
INLINE void
merge (features_t features, const layer_t *layer, const passage_t *passage, const layer_t *feet,
       layer_t *merged)
{
    copy_layer (features, merged, layer);
    merged->angle = passage->angle;
    take_lanes (features, merged, feet->away < layer->away - (float) CG_NEAREST_TIE, feet);
    floats between = lesser (passage->weight, lesser (layer->weight, feet->weight));
    merged->coverage = unite (layer->coverage, feet->coverage);
    merged->weight = layer->weight - between + feet->weight;
    merged->segment = feet->segment;
    if (features.blends) {
        merged->separation = layer->separation;
        merged->seam = feet->seam;
    }

    ints has_mean = (merged->weight > 0) & ~passage->jumps;
    for (int i = 0; i < features.n_values; i++) {
        floats own = layer->values[i], step = feet->values[i] - own;
        floats move = (feet->weight * step - between * (passage->values[i] - own)) / merged->weight;
        move = lesser (greater (move, lesser (step, splat (0))), greater (step, splat (0)));
        merged->values[i] = pick (has_mean, own + move, merged->values[i]);
    }
}

INLINE void
pull_towards (features_t features, layer_t *layer, const layer_t *common, floats pull, ints jumps)
{
    layer->away += pull * (common->away - layer->away);
    if (features.has_across)
        layer->offset += pull * (common->offset - layer->offset);
    for (int i = 0; i < features.n_values; i++)
        layer->values[i] += pick (jumps, splat (0), pull * (common->values[i] - layer->values[i]));
}

/* For the `lanes` that have both a foot and an open layer. Leaves in `feet` what is open next. */
INLINE void
meet_layer (shader_t *shader, features_t features, size_t vector, guint index, ints lanes,
            layer_t *feet)
{
    layer_t *layer = &shader->layers[vector];
    passage_t passage =
        pass_vertices (shader, features, vector, index, lanes, greater (layer->away, feet->away));
    layer_t merged;
    merge (features, layer, &passage, feet, &merged);
    ints parts = lanes & (passage.separation > 0);
    if (any (parts)) {
        floats pull = pick (parts, 1 - passage.separation, splat (0));
        pull_towards (features, layer, &merged, pull, passage.jumps);
        pull_towards (features, feet, &merged, pull, passage.jumps);
        close_layer (shader, features, vector, parts);
        if (features.blends)
            feet->separation = pick (parts,
                                     pick (layer->coverage.share > NO_COVERAGE, passage.separation,
                                           greater (passage.separation, layer->separation)),
                                     feet->separation);
    }
    take_lanes (features, feet, lanes & ~parts, &merged);
}

/* Whether the line goes so far from a vector, between a segment and the open layer, that each of
 * its pixels sees two layers. */
INLINE bool
leaves_vector (const shader_t *shader, size_t vector, guint index)
{
    const block_t *block = &shader->block;
    const cg_stroke_t *stroke = block->stroke;
    const cg_stroke_segment_t *segment = cg_stroke_segment (stroke, index);
    const cg_stroke_segment_t *end = cg_stroke_segment (stroke, shader->earliest[vector]);
    if (segment->run != end->run)
        return true;
    cg_vector_t center = { ((const float *) block->center_xs)[vector],
                           ((const float *) block->center_ys)[vector] };
    center = cg_vector_add_scaled (block->origin, 1,
                                   cg_vector_transform (&stroke->pen.from_pixels, center));
    for (; segment < end; segment++) {
        cg_vector_t way = cg_vector_subtract (segment[1].start, center);
        double far = segment->overlap +
                     CG_LAYER_FADE * cg_stroke_scale (stroke, segment->radii[1]) +
                     VECTOR_RADIUS * stroke->pen.pixel;
        if (cg_vector_dot (way, way) > far * far)
            return true;
    }
    return false;
}

INLINE void
add_feet (shader_t *shader, features_t features, const placed_t *placed, const values_t *values,
          guint index, size_t vector)
{
    const block_t *block = &shader->block;
    const cg_stroke_segment_t *segment = placed->segment;
    if (shader->open & BIT (vector) &&
        !(segment->ends[1] == CG_END_SMOOTH && shader->earliest[vector] == index + 1) &&
        leaves_vector (shader, vector, index)) {
        close_layer (shader, features, vector, (ints){ 0 } - 1);
        shader->open &= ~BIT (vector);
        if (!(shader->unsettled & BIT (vector)))
            return;
    }

    const bool is_open = shader->open & BIT (vector);
    const floats x = block->xs[vector % 8], y = block->ys[vector / 8];
    const floats u = evaluate (placed->u, x, y), v = evaluate (placed->v, x, y);
    layer_t *layer = &shader->layers[vector], feet;
    feet.coverage = cover_segment (block, placed, vector);
    ints has_foot = find_feet (block, placed, features, values,
                               is_open ? (float) (values->origin - shader->origins[vector]) : 0,
                               vector, u, v, &feet);
    ints lanes = feet.coverage.share > NO_COVERAGE;
    if (segment->flags & CG_SEGMENT_BLENDS)
        lanes |= has_foot & (feet.weight > 0);
    lanes &= owns_pixels (placed, u, v);
    feet.coverage = keep_coverage (lanes, feet.coverage);
    feet.segment = ~lanes | (int) index;

    if (!is_open) {
        copy_layer (features, layer, &feet);
        shader->origins[vector] = values->origin;
        shader->open |= (block_set_t) any (lanes) << vector;
    } else {
        ints meets = lanes & (layer->segment >= 0);
        if (any (meets))
            meet_layer (shader, features, vector, index, meets, &feet);
        take_lanes (features, layer, lanes, &feet);
    }
    shader->earliest[vector] = index;
}

/* The vectors so far from the segment's joins that it is a layer by itself there. */
INLINE block_set_t
find_isolated (const block_t *block, const placed_t *placed)
{
    const cg_stroke_segment_t *segment = placed->segment;
    const bool is_joined[] = { !cg_end_is_cap (segment->ends[0]),
                               !cg_end_is_cap (segment->ends[1]) };
    if (segment->flags & CG_SEGMENT_NEAR_SEAM)
        return 0;
    const float margin =
        (float) (CG_LAYER_FADE *
                 cg_stroke_scale (block->stroke, MAX (segment->radii[0], segment->radii[1]))) +
        spread_over_vector (placed->u);
    const float low = is_joined[0] ? segment[-1].overlap + margin : -FLT_MAX;
    const float high = is_joined[1] ? placed->length - segment->overlap - margin : FLT_MAX;
    const linear_t past_low = placed->u - (linear_t){ low },
                   before_high = (linear_t){ high } - placed->u;
    block_set_t set = low < high ? placed->reached : 0;
    if (set && least_in_block (past_low) < 0)
        set &= find_positive (block, past_low);
    if (set && least_in_block (before_high) < 0)
        set &= find_positive (block, before_high);
    return set;
}

INLINE void
stack_isolated (shader_t *shader, features_t features, const placed_t *placed,
                const values_t *values, block_set_t set)
{
    const block_t *block = &shader->block;
    FOR_EACH_IN_BLOCK (i, set & shader->open)
    close_layer (shader, features, i, (ints){ 0 } - 1);
    shader->open &= ~set;
    FOR_EACH_IN_BLOCK (i, set & shader->unsettled)
    {
        const floats x = block->xs[i % 8], y = block->ys[i / 8];
        layer_t feet;
        feet.coverage = cover_segment (block, placed, i);
        find_feet (block, placed, features, values, 0, i, evaluate (placed->u, x, y),
                   evaluate (placed->v, x, y), &feet);
        stack_layer (shader, features, i, &feet, values->origin, (ints){ 0 } - 1);
    }
}

/* Leaves all the block's layers on its stacks. */
INLINE void
stack_block (shader_t *shader, features_t features)
{
    const block_t *block = &shader->block;
    shader->open = shader->stacked = 0;
    shader->unsettled = block->wanted;
    for (guint item = block->n_items; item-- > 0 && shader->unsettled;) {
        const guint index = block->items[item];
        const cg_stroke_segment_t *segment = cg_stroke_segment (block->stroke, index);
        float fringe = segment->flags & CG_SEGMENT_BLENDS
                           ? (float) cg_stroke_fringe (block->stroke, segment->radii[0])
                           : 0;
        placed_t placed;
        if (segment->flags & CG_SEGMENT_HIDDEN ||
            !place_segment (block, &placed, segment, 0, fringe, shader->unsettled))
            continue;
        const values_t values = values_of (shader->palette.job, features, segment);
        const block_set_t isolated = find_isolated (block, &placed);
        stack_isolated (shader, features, &placed, &values, isolated);
        FOR_EACH_IN_BLOCK (i, placed.reached & ~isolated)
        add_feet (shader, features, &placed, &values, index, i);
    }
    FOR_EACH_IN_BLOCK (i, shader->open & shader->unsettled)
    close_layer (shader, features, i, (ints){ 0 } - 1);
}
