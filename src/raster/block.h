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
#define HALF_HEIGHT ((float) LANES)

G_STATIC_ASSERT (BLOCK_WIDTH == 1 << CG_STROKE_BIN_SHIFT);

/* One bit for each vector, row by row. */
typedef uint64_t block_set_t;

#define FOR_EACH_IN_BLOCK(i, set)                                                                  \
    for (block_set_t rest_ = (set); rest_; rest_ &= rest_ - 1)                                     \
        for (size_t (i) = (unsigned) __builtin_ctzll (rest_), once_ = 1; once_; once_ = 0)

#define BIT(i) ((block_set_t) 1 << (i))

typedef double exact_linear_t __attribute__ ((vector_size (4 * sizeof (double))));

typedef struct {
    exact_linear_t pen_x, pen_y; /* Of a pixel's centre. */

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
    block->items = cg_bins_at (bins, x, y, &block->n_items);
    if (block->n_items == 0)
        return false;
    double center = block->sharpness == 1 ? 0.5 : 0.5 + CG_ALIASED_NUDGE;
    block->x = x;
    block->y = y;
    block->origin = cg_point_transform (&block->stroke->pen.from_pixels,
                                        (cg_vector_t){ x + center, y + center });
    const cairo_matrix_t *m = &block->stroke->pen.from_pixels;
    block->pen_x = (exact_linear_t){ block->origin.x, m->xx, m->xy };
    block->pen_y = (exact_linear_t){ block->origin.y, m->yx, m->yy };

    const cg_rect_t whole = { x, y, x + BLOCK_WIDTH, y + BLOCK_HEIGHT };
    const cg_rect_t part = cg_rect_intersect (window, whole);
    unsigned columns = (2u << (unsigned) (part.x1 - 1 - x) / VECTOR_WIDTH) -
                       (1u << (unsigned) (part.x0 - x) / VECTOR_WIDTH);
    block_set_t rows = (UINT64_MAX >> (56 - (unsigned) (part.y1 - 1 - y) / VECTOR_HEIGHT * 8)) &
                       (UINT64_MAX << (unsigned) (part.y0 - y) / VECTOR_HEIGHT * 8);
    block->wanted = columns * UINT64_C (0x0101010101010101) & rows;
    return true;
}

/* How far a function strays from its value at a vector's centre, within the vector's pixels. */
INLINE float
spread_over_vector (linear_t f)
{
    return VECTOR_WIDTH / 2.0f * fabsf (f[DX]) + LANES / 8.0f * fabsf (f[DY]);
}

/* weight_u u + weight_v v + constant */
INLINE linear_t
combine (linear_t u, float weight_u, linear_t v, float weight_v, float constant)
{
    return weight_u * u + weight_v * v + (linear_t){ constant };
}

/* How far a pixel lies along a segment from its start, and to its right, in pen space. */
INLINE void
place_axes (const block_t *block, const cg_stroke_segment_t *segment, linear_t *u, linear_t *v)
{
    const cg_vector_t start = segment->start, direction = segment->direction;
    const exact_linear_t x = block->pen_x - (exact_linear_t){ start.x };
    const exact_linear_t y = block->pen_y - (exact_linear_t){ start.y };
    *u = __builtin_convertvector(direction.x * x + direction.y * y, linear_t);
    *v = __builtin_convertvector(direction.x * y - direction.y * x, linear_t);
}

/* At the centres of the `i`th group of LANES vectors. Groups share their columns. */
INLINE floats
evaluate_at_centers (const block_t *block, linear_t f, int i)
{
    return evaluate (f, block->center_xs[LANES < 8 ? i % 2 : 0], block->center_ys[i]);
}

/* The vectors at whose centres a function is positive. */
INLINE block_set_t
find_positive (const block_t *block, linear_t f)
{
    block_set_t negative = 0;
#pragma GCC unroll 16
    for (int i = 0; i < BLOCK_VECTORS / LANES; i++)
        negative |= (block_set_t) sign_bits ((ints) evaluate_at_centers (block, f, i)) << i * LANES;
    return ~negative;
}

/* The least that it is anywhere in the block. */
INLINE float
least_in_block (linear_t f)
{
    return f[AT] + MIN (f[DX] * BLOCK_WIDTH, 0) + MIN (f[DY] * (2 * HALF_HEIGHT), 0);
}

/* The vectors that may reach where the first two are positive, and `across` is within `radius`. */
INLINE block_set_t
find_in_strip (const block_t *block, linear_t past_start, linear_t before_end, linear_t across,
               float radius)
{
    past_start += (linear_t){ spread_over_vector (past_start) };
    before_end += (linear_t){ spread_over_vector (before_end) };
    radius += spread_over_vector (across);
    block_set_t outside = 0;
#pragma GCC unroll 16
    for (int i = 0; i < BLOCK_VECTORS / LANES; i++) {
        ints signs = (ints) evaluate_at_centers (block, past_start, i) |
                     (ints) evaluate_at_centers (block, before_end, i) |
                     (ints) (radius - magnitude (evaluate_at_centers (block, across, i)));
        outside |= (block_set_t) sign_bits (signs) << i * LANES;
    }
    return ~outside;
}

/* A quick test for blocks that are lower than their bins. No pen unit is longer than a pixel. */
INLINE bool
may_reach_block (const block_t *block, const cg_stroke_segment_t *segment)
{
    if (BLOCK_HEIGHT == BLOCK_WIDTH)
        return true;
    const cairo_matrix_t *m = &block->stroke->pen.to_pixels;
    const double rise = cg_vector_transform (m, segment->direction).y * segment->length / 2;
    const double middle = cg_point_transform (m, segment->start).y + rise;
    return fabs (middle - block->y - HALF_HEIGHT) < fabs (rise) + segment->reach + HALF_HEIGHT;
}

/* Without antialiasing, the few pixels whose centres lie on an edge are still to be decided. */
INLINE floats
final_share (const block_t *block, floats share)
{
    return block->sharpness == 1 ? share : pick (share >= 0.5f, splat (1), splat (0));
}
