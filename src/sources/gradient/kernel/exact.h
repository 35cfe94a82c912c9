/* Shading a block of a gradient pixel by pixel. A block is one vector wide. */
#pragma once

#include "sources/gradient/kernel/tile.h"

#define BLOCK_HEIGHT 16

/* The steps that change within a block, and the colour that those before them add up to. */
typedef struct {
    floats t[BLOCK_HEIGHT];
    int x, y;
    int first_row, end_row, first_lane, n_lanes; /* The part within the window. */
    float base[CG_CHANNELS];
    const cg_step_t *slopes, *edges;
    int n_slopes, n_edges;
} block_t;

INLINE void
pass_step (block_t *block, const cg_step_t *step)
{
    for (int i = 0; i < CG_CHANNELS; i++)
        block->base[i] += step->change[i];
}

INLINE void
narrow_steps (const tile_t *tile, block_t *block, floats low, floats high)
{
    const cg_steps_t *steps = &tile->steps;
    memcpy (block->base, steps->base, sizeof block->base);

    const cg_step_t *step = steps->slopes, *end = step + steps->n_slopes;
    while (step < end && !any ((low - step->start) * step->scale < 1))
        pass_step (block, step++);
    block->slopes = step;
    while (step < end && any (high > step->start))
        step++;
    block->n_slopes = (int) (step - block->slopes);

    step = steps->edges;
    end = step + steps->n_edges;
    while (step < end && !any (low - tile->reach <= step->start))
        pass_step (block, step++);
    block->edges = step;
    while (step < end && any (high + tile->reach >= step->start))
        step++;
    block->n_edges = (int) (step - block->edges);
}

/* The common case, in loops of its own for one and two slopes: opaque, 8-bit, with no edge or
 * dither, and a whole vector to copy. It must round as write_any_block does. */
INLINE void
write_plain_block (const tile_t *tile, const block_t *block, int n_slopes)
{
    uint32_t *to = cg_canvas_at (&tile->canvas, block->x, block->y + block->first_row);
    const ptrdiff_t stride = tile->canvas.stride;
    const cg_step_t first = block->slopes[0], second = block->slopes[MIN (n_slopes - 1, 1)];
    const colors_t base = splat_color (block->base);

    for (int row = block->first_row, end = block->end_row; row < end; row++, to += stride) {
        floats t = block->t[row];
        colors_t colors = add_weighted (base, slope_weight (&first, t), first.change);
        if (n_slopes >= 2)
            colors = add_weighted (colors, slope_weight (&second, t), second.change);
        for (const cg_step_t *slope = block->slopes + 2; slope < block->slopes + n_slopes; slope++)
            colors = add_weighted (colors, slope_weight (slope, t), slope->change);
        write_vector (to, pack (colors, splat (0.5f), true), CG_WRITE_COPY);
    }
}

static colors_t
settle_doubts (const tile_t *tile, const block_t *block, int row, colors_t colors)
{
    floats t = block->t[row];
    ints doubtful = is_nan (t) | is_doubtful (&tile->steps, t, t);
    colors.alpha = pick (t != INFINITY, colors.alpha, splat (0)); /* Clamping clears the rest. */
    if (any (doubtful))
        for (int lane = block->first_lane; lane < block->first_lane + block->n_lanes; lane++)
            if (doubtful[lane])
                set_lane (&colors, lane,
                          cg_field_pixel (tile->field, block->x + lane, block->y + row));
    return colors;
}

static void
write_any_block (const tile_t *tile, const block_t *block, const trail_t *trail, bool has_doubts)
{
    const cg_canvas_t canvas = tile->canvas;
    floats sharpness[BLOCK_HEIGHT];
    floats min_sharpness = splat (0);
    if (block->n_edges > 0) {
        tile->kernel->sharpness (&tile->frame, trail, sharpness);
        min_sharpness = splat (cg_steps_min_sharpness (tile->field));
    }

    for (int row = block->first_row; row < block->end_row; row++) {
        floats t = block->t[row];
        colors_t colors = splat_color (block->base);
        for (const cg_step_t *slope = block->slopes; slope < block->slopes + block->n_slopes;
             slope++)
            colors = add_weighted (colors, slope_weight (slope, t), slope->change);
        for (const cg_step_t *edge = block->edges; edge < block->edges + block->n_edges; edge++) {
            floats distance = (t - edge->start) * greater (sharpness[row], min_sharpness);
            colors = add_weighted (colors, saturate (distance + 0.5f), edge->change);
        }

        if (has_doubts)
            colors = settle_doubts (tile, block, row, colors);
        write_colors (&canvas, block->x, block->y + row, colors, block->first_lane, block->n_lanes);
    }
}

INLINE bool
is_unpainted (const block_t *block, int height)
{
    ints painted = { 0 };
    for (int row = 0; row < height; row++)
        painted |= block->t[row] != INFINITY;
    return !any (painted);
}

static void
shade_block (const tile_t *tile, int x, int y, int height)
{
    cg_rect_t part = cg_rect_intersect (tile->window, (cg_rect_t){ x, y, x + LANES, y + height });
    if (cg_rect_is_empty (part))
        return;

    /* The window must have no say in how a pixel is computed. Edges are summed in another order
     * once a block has passed them, so where there are any, the rows outside it count too. */
    if (tile->steps.n_edges == 0) {
        y = part.y0;
        height = cg_rect_height (part);
    }

    block_t block;
    block.x = x;
    block.y = y;
    block.first_row = part.y0 - y;
    block.end_row = part.y1 - y;
    block.first_lane = part.x0 - x;
    block.n_lanes = cg_rect_width (part);

    trail_t trail = { x - tile->frame.x, y - tile->frame.y, 0, 1, height };
    tile->kernel->position (&tile->frame, &trail, block.t);
    floats low = splat (INFINITY), high = splat (-INFINITY);
    for (int row = 0; row < height; row++) {
        low = lesser (block.t[row], low);
        high = greater (block.t[row], high);
    }
    if (tile->frame.has_gaps && tile->write == CG_WRITE_OVER && is_unpainted (&block, height))
        return;
    narrow_steps (tile, &block, low, high);

    bool has_doubts = tile->frame.has_gaps || any (is_doubtful (&tile->steps, low, high));
    bool is_plain = tile->opaque && tile->canvas.format == CG_PIXEL_ARGB32 &&
                    !tile->canvas.dither.is_on && !has_doubts && block.n_edges == 0 &&
                    block.n_lanes == LANES;
    if (is_plain && block.n_slopes == 1)
        write_plain_block (tile, &block, 1);
    else if (is_plain && block.n_slopes == 2)
        write_plain_block (tile, &block, 2);
    else if (is_plain && block.n_slopes > 2)
        write_plain_block (tile, &block, block.n_slopes);
    else
        write_any_block (tile, &block, &trail, has_doubts);
}

/* Shades the vector of columns at x, for `height` rows from y. */
static void
shade_exactly (const tile_t *tile, int x, int y, int height)
{
    for (int row = 0; row < height; row += BLOCK_HEIGHT)
        shade_block (tile, x, y + row, MIN (height, BLOCK_HEIGHT));
}
