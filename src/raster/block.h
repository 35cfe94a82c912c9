/* A block of 8 by 8 vectors, each of them 4 pixels wide, on which a stroke is drawn. */
#pragma once

#include "raster/coverage.h"
#include "raster/stroke.h"

#define VECTOR_WIDTH 4
#define VECTOR_HEIGHT (LANES / VECTOR_WIDTH)
#define VECTOR_RADIUS 2.2f /* From its middle to the furthest centre of a pixel, or more. */
#define BLOCK_VECTORS 64
#define BLOCK_WIDTH (8 * VECTOR_WIDTH)
#define BLOCK_HEIGHT (8 * VECTOR_HEIGHT)

G_STATIC_ASSERT (BLOCK_WIDTH == 1 << CG_STROKE_BIN_SHIFT);

/* One bit for each vector, row by row. */
typedef uint64_t block_set_t;

#define FOR_EACH_IN_BLOCK(i, set)                                                                  \
    for (block_set_t rest_ = (set); rest_; rest_ &= rest_ - 1)                                     \
        for (unsigned (i) = __builtin_ctzll (rest_), once_ = 1; once_; once_ = 0)

#define BIT(i) ((block_set_t) 1 << (i))

typedef struct {
    /* The pixels of each column and row of vectors, and the centres of all the vectors. */
    floats xs[8], ys[8];
    floats center_xs[BLOCK_VECTORS / LANES], center_ys[BLOCK_VECTORS / LANES];

    const cg_stroke_t *stroke;
    const cg_samples_t *samples;
    float sharpness;
    guint n_items;

    int x, y;
    cg_vector_t origin; /* The first pixel's centre, in pen space. */
    const guint *items; /* The segments that may reach it. */
    block_set_t wanted; /* The vectors that are in the window. */
} block_t;

static inline void
init_block (block_t *block, const cg_stroke_t *stroke, bool antialias)
{
    for (int i = 0; i < 8; i++) {
        block->xs[i] = to_floats (lane_numbers () % VECTOR_WIDTH + i * VECTOR_WIDTH);
        block->ys[i] = to_floats (lane_numbers () / VECTOR_WIDTH + i * VECTOR_HEIGHT);
    }
    for (int i = 0; i < BLOCK_VECTORS / LANES; i++) {
        ints index = lane_numbers () + i * LANES;
        block->center_xs[i] = to_floats ((index & 7) * VECTOR_WIDTH) + (VECTOR_WIDTH - 1) / 2.0f;
        block->center_ys[i] = to_floats ((index >> 3) * VECTOR_HEIGHT) + (LANES / 8.0f - 0.5f);
    }
    block->stroke = stroke;
    block->samples = cg_samples_get ();
    block->sharpness = antialias ? 1 : CG_ALIASED_SHARPNESS;
}

/* Returns whether any segment may reach the block at (x, y). */
static inline bool
move_block (block_t *block, const cg_bins_t *bins, int x, int y, cg_rect_t window)
{
    double center = block->sharpness == 1 ? 0.5 : 0.5 + CG_ALIASED_NUDGE;
    block->x = x;
    block->y = y;
    block->origin = cg_point_transform (&block->stroke->pen.from_pixels,
                                        (cg_vector_t){ x + center, y + center });
    block->items = cg_bins_at (bins, x, y, &block->n_items);

    cg_rect_t part =
        cg_rect_intersect (window, (cg_rect_t){ x, y, x + BLOCK_WIDTH, y + BLOCK_HEIGHT });
    unsigned columns =
        (2u << (part.x1 - 1 - x) / VECTOR_WIDTH) - (1u << (part.x0 - x) / VECTOR_WIDTH);
    block_set_t rows = (UINT64_MAX >> (56 - (part.y1 - 1 - y) / VECTOR_HEIGHT * 8)) &
                       (UINT64_MAX << (part.y0 - y) / VECTOR_HEIGHT * 8);
    block->wanted = columns * UINT64_C (0x0101010101010101) & rows;
    return block->n_items > 0;
}

/* How far a function strays from its value at a vector's centre, within the vector's pixels. */
INLINE float
spread_over_vector (linear_t f)
{
    return VECTOR_WIDTH / 2.0f * fabsf (f.dx) + LANES / 8.0f * fabsf (f.dy);
}

/* weight_u u + weight_v v + constant */
INLINE linear_t
combine (linear_t u, float weight_u, linear_t v, float weight_v, float constant)
{
    return (linear_t){ weight_u * u.at + weight_v * v.at + constant,
                       weight_u * u.dx + weight_v * v.dx, weight_u * u.dy + weight_v * v.dy };
}

/* How far a pixel lies from `start` along `direction`, in pen space. */
INLINE linear_t
measure_along (const block_t *block, cg_vector_t start, cg_vector_t direction)
{
    cg_vector_t slope = cg_vector_pull_back (&block->stroke->pen.from_pixels, direction);
    return (linear_t){ (float) cg_vector_dot (cg_vector_subtract (block->origin, start), direction),
                       (float) slope.x, (float) slope.y };
}

/* Without antialiasing, the few pixels whose centres lie on an edge are still to be decided. */
INLINE floats
final_share (const block_t *block, floats share)
{
    return block->sharpness == 1 ? share : pick (share >= 0.5f, splat (1), splat (0));
}
