/* A stroke's colour and coverage, block by block. sources/stroke/definition.h defines them. */
#include "sources/stroke/stroke.h"

#include "sources/stroke/kernel/lone.h"

static features_t
features_of (const cg_stroke_job_t *job)
{
    const cg_stroke_paint_t *paint = &job->paint;
    return (features_t){
        .n_values = paint->colors  ? CG_CHANNELS
                    : paint->along ? 1 + job->has_missing
                                   : 0,
        .has_colors = paint->colors != NULL,
        .has_across = paint->across != NULL,
        .has_windows = paint->along && paint->along->has_edges && job->job.antialias,
        .blends = paint->blends,
    };
}

static __attribute__ ((noinline)) void
stack_plain_block (shader_t *shader)
{
    stack_block (shader, PLAIN_FEATURES);
}

static __attribute__ ((noinline)) void
stack_any_block (shader_t *shader, features_t features)
{
    stack_block (shader, features);
}

static __attribute__ ((noinline)) void
draw_plain_lone_vectors (shader_t *shader, claims_t *claims, cg_rect_t window,
                         const cg_canvas_t *canvas)
{
    draw_lone_vectors (shader, PLAIN_FEATURES, claims, window, canvas);
}

static __attribute__ ((noinline)) void
draw_any_lone_vectors (shader_t *shader, features_t features, claims_t *claims, cg_rect_t window,
                       const cg_canvas_t *canvas)
{
    draw_lone_vectors (shader, features, claims, window, canvas);
}

static inline void
add_stacks (shader_t *shader, block_set_t set)
{
    FOR_EACH_IN_BLOCK (i, set & ~shader->stacked)
    {
        shader->stacks[i].sum = splat_color ((const float[CG_CHANNELS]){ 0 });
        shader->stacks[i].coverage.share = splat (0);
    }
    shader->stacked |= set;
}

/* The wanted vectors with a pixel of which less than `share` is covered. */
static inline block_set_t
find_uncovered (const shader_t *shader, float share)
{
    block_set_t set = shader->block.wanted & ~shader->stacked;
    FOR_EACH_IN_BLOCK (i, shader->stacked)
    set |= (block_set_t) any (shader->stacks[i].coverage.share < share) << i;
    return set;
}

static void
add_outline (shader_t *shader)
{
    const block_t *block = &shader->block;
    coverage_t coverages[BLOCK_VECTORS];
    block_set_t set = cover_block (block, (float) block->stroke->outline,
                                   find_uncovered (shader, 1 - NO_COVERAGE), coverages);
    add_stacks (shader, set);
    FOR_EACH_IN_BLOCK (i, set)
    {
        layer_stack_t *stack = &shader->stacks[i];
        floats gain = greater (coverages[i].share - stack->coverage.share, splat (0));
        stack->sum = add_scaled_colors (stack->sum, gain, shader->palette.outline);
        stack->coverage.share += gain;
    }
}

INLINE floats
distance_from (const placed_t *placed, floats x, floats y)
{
    floats u = evaluate (placed->u, x, y), v = evaluate (placed->v, x, y);
    u = greater (greater (-u, u - placed->length), splat (0));
    return square_root (u * u + v * v);
}

/* Notes in each `wanted` vector's layer the nearest segment that has it within reach, or -1, and
 * returns the vectors that have any. */
static block_set_t
find_nearest (shader_t *shader, block_set_t wanted)
{
    const block_t *block = &shader->block;
    block_set_t set = 0;
    for (guint item = 0; item < block->n_items; item++) {
        const cg_stroke_segment_t *segment = cg_stroke_segment (block->stroke, block->items[item]);
        placed_t placed;
        place_frame (block, &placed, segment, 0);
        const float far = segment->reach + VECTOR_RADIUS * (float) block->stroke->pen.pixel;
        block_set_t near = 0;
        for (int i = 0; i < BLOCK_VECTORS / LANES; i++)
            near |= (block_set_t) lane_bits (
                        distance_from (&placed, block->center_xs[i], block->center_ys[i]) < far)
                    << i * LANES;

        FOR_EACH_IN_BLOCK (i, near & wanted)
        {
            layer_t *layer = &shader->layers[i];
            if (!(set & BIT (i))) {
                layer->segment = (ints){ 0 } - 1;
                layer->weight = splat (INFINITY);
            }
            floats distance = distance_from (&placed, block->xs[i % 8], block->ys[i / 8]);
            ints is_nearer = (distance <= layer->weight) & (distance < segment->reach);
            layer->weight = pick (is_nearer, distance, layer->weight);
            layer->segment = (is_nearer & (int) block->items[item]) | (~is_nearer & layer->segment);
        }
        set |= near & wanted;
    }
    return set;
}

/* cairo's shape strays from ours, so the pixels round ours take their nearest segment's colour. */
static void
add_surroundings (shader_t *shader, features_t features)
{
    const block_t *block = &shader->block;
    block_set_t set = find_nearest (shader, find_uncovered (shader, NO_COVERAGE));
    add_stacks (shader, set);
    FOR_EACH_IN_BLOCK (i, set)
    {
        layer_stack_t *stack = &shader->stacks[i];
        const ints nearest = shader->layers[i].segment;
        const floats x = block->xs[i % 8], y = block->ys[i / 8];
        for (ints rest = (nearest >= 0) & (stack->coverage.share < NO_COVERAGE); any (rest);) {
            const int index = nearest[first_lane (rest)];
            const cg_stroke_segment_t *segment = cg_stroke_segment (block->stroke, (guint) index);
            const values_t values = values_of (shader->palette.job, features, segment);
            const ints lanes = rest & (nearest == index);
            placed_t placed;
            layer_t feet;
            place_frame (block, &placed, segment, 0);
            placed.near_ends[0] = placed.near_ends[1] = UINT64_MAX;
            find_feet (block, &placed, features, &values, 0, i, evaluate (placed.u, x, y),
                       evaluate (placed.v, x, y), &feet);
            stack->sum = pick_colors (
                lanes, color_layer (&shader->palette, features, &feet, values.origin, lanes),
                stack->sum);
            stack->coverage.share = pick (lanes, splat (1), stack->coverage.share);
            rest &= ~lanes;
        }
    }
}

static void
write_block (const shader_t *shader, cg_rect_t window, const cg_canvas_t *target)
{
    const block_t *block = &shader->block;
    const cg_canvas_t canvas = *target;
    const bool omits_coverage = shader->palette.job->omits_coverage;
    const block_set_t whole =
        canvas.format == CG_PIXEL_ARGB32 ? find_whole_vectors (block, window) : 0;
    FOR_EACH_IN_BLOCK (i, canvas.write == CG_WRITE_OVER ? shader->stacked : block->wanted)
    {
        const layer_stack_t *stack = &shader->stacks[i];
        colors_t colors = shader->stacked & BIT (i) ? stack->sum : (colors_t){ 0 };
        if ((omits_coverage || block->sharpness != 1) && shader->stacked & BIT (i)) {
            floats share = stack->coverage.share,
                   wanted = omits_coverage ? splat (1) : final_share (block, share);
            colors = scale_colors (colors, pick (share > 0, wanted / share, splat (0)));
        }
        write_block_vector (block, shader->memory, i, colors, window, &canvas, whole & BIT (i));
    }
}

static inline void
draw_block (shader_t *shader, features_t features, claims_t *claims, cg_rect_t window,
            const cg_canvas_t *canvas)
{
    const cg_stroke_job_t *job = shader->palette.job;
    shader->memory = locate_block (&shader->block, canvas);
    if (job->job.antialias && !job->omits_coverage && may_have_lone_pixels (&shader->block)) {
        if (is_plain (features))
            draw_plain_lone_vectors (shader, claims, window, canvas);
        else
            draw_any_lone_vectors (shader, features, claims, window, canvas);
        if (!shader->block.wanted)
            return;
    }
    if (is_plain (features))
        stack_plain_block (shader);
    else
        stack_any_block (shader, features);
    FOR_EACH_IN_BLOCK (i, shader->stacked)
    prefetch_vector (shader->memory, i);
    if (job->stroke->outline > 0)
        add_outline (shader);
    if (job->stroke->is_for_cairo)
        add_surroundings (shader, features);
    write_block (shader, window, canvas);
}

void
CG_THIS_BUILD_OF (cg_stroke_shade) (const cg_job_t *base, cg_rect_t window,
                                    const cg_canvas_t *canvas)
{
    const cg_stroke_job_t *job = (const cg_stroke_job_t *) base;
    const features_t features = features_of (job);
    shader_t shader;
    claims_t claims;
    init_block (&shader.block, job->stroke, base->antialias);
    shader.palette = create_palette (job);

    for (int x = cg_grid_floor (window.x0, base->grid_x, BLOCK_WIDTH); x < window.x1;
         x += BLOCK_WIDTH)
        for (int y = cg_grid_floor (window.y0, base->grid_y, BLOCK_HEIGHT); y < window.y1;
             y += BLOCK_HEIGHT) {
            if (move_block (&shader.block, &job->bins, x, y, window))
                draw_block (&shader, features, &claims, window, canvas);
            else if (canvas->write != CG_WRITE_OVER)
                cg_canvas_clear (canvas,
                                 cg_rect_intersect (window, (cg_rect_t){ x, y, x + BLOCK_WIDTH,
                                                                         y + BLOCK_HEIGHT }));
        }
}
