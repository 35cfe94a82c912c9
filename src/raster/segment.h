/* The coverage of one segment of a stroke, whose shape path/stroker.h defines. Each straight edge
 * is a half plane. Most vectors lie away from both ends, and need only the two sides. */
#pragma once

#include "raster/block.h"

/* Across a segment's end: a line, or for a tapered one, two that meet on its axis. */
typedef struct {
    half_plane_t planes[2];
    float taper; /* Positive where the inside is their union, and negative their intersection. */
} cut_t;

typedef enum {
    DISC_NONE,
    DISC_SAMPLED, /* Too small for its edge to count as straight within a pixel. */
    DISC_EXACT
} disc_t;

/* A segment on a block. */
typedef struct {
    const cg_stroke_segment_t *segment;
    linear_t u, v;
    float length, slope, secant;
    float radii[2];
    float extensions[2]; /* How far flat caps lie past its ends. */
    half_plane_t sides[2];

    /* The vectors that it may reach, those well within its sides, and those near each end. */
    block_set_t reached, inner, near_ends[2];

    /* Set only for ends that some vector is near. */
    cut_t cuts[2], next_cut;
    disc_t discs[2];
    half_plane_t miter[3], seam;
    int n_miter_planes;
} placed_t;

INLINE void
place_half_plane (const block_t *block, half_plane_t *plane, linear_t f)
{
    set_half_plane (plane, block->samples, f, block->sharpness);
}

/* Where along + taper |across| is positive. */
static inline void
place_cut (const block_t *block, cut_t *cut, linear_t along, linear_t across, float taper)
{
    cut->taper = taper;
    if (fabsf (taper) == CG_STEEPEST_TAPER)
        return;
    place_half_plane (block, &cut->planes[0], combine (along, 1, across, taper, 0));
    if (taper != 0)
        place_half_plane (block, &cut->planes[1], combine (along, 1, across, -taper, 0));
}

INLINE coverage_t
cover_cut (const cut_t *cut, floats x, floats y)
{
    if (cut->taper == 0)
        return cover_half_plane (&cut->planes[0], x, y);
    if (fabsf (cut->taper) == CG_STEEPEST_TAPER)
        return cut->taper > 0 ? full_coverage () : (coverage_t){ 0 };
    coverage_t a = cover_half_plane (&cut->planes[0], x, y);
    coverage_t b = cover_half_plane (&cut->planes[1], x, y);
    return cut->taper > 0 ? (coverage_t){ greater (a.share, b.share), a.samples | b.samples }
                          : (coverage_t){ lesser (a.share, b.share), a.samples & b.samples };
}

static inline disc_t
choose_disc (const block_t *block, const placed_t *placed, int end)
{
    cg_end_t kind = placed->segment->ends[end];
    if (kind != CG_END_ROUND_CAP && !(end == 1 && kind == CG_END_ROUND_JOIN))
        return DISC_NONE;
    if (kind == CG_END_ROUND_CAP && placed->extensions[end] > 0)
        return DISC_NONE;
    return placed->radii[end] * block->sharpness >= CG_SMALL_DISC * block->stroke->pen.pixel
               ? DISC_EXACT
               : DISC_SAMPLED;
}

static inline void
place_start (const block_t *block, placed_t *placed)
{
    const cg_stroke_segment_t *segment = placed->segment;
    float lead = segment->ends[0] == CG_END_ROUND_JOIN ? CG_CUT_OVERLAP : placed->extensions[0];
    place_cut (block, &placed->cuts[0], combine (placed->u, 1, placed->v, 0, lead), placed->v,
               segment->taper);
    placed->discs[0] = choose_disc (block, placed, 0);
}

static __attribute__ ((noinline)) void
place_end (const block_t *block, placed_t *placed)
{
    const cg_stroke_segment_t *segment = placed->segment;
    const linear_t u = combine (placed->u, 1, placed->v, 0, -placed->length), v = placed->v;
    place_cut (block, &placed->cuts[1], combine (u, -1, v, 0, placed->extensions[1]), v,
               -segment->taper);
    placed->discs[1] = choose_disc (block, placed, 1);
    placed->n_miter_planes = 0;
    if (!cg_end_is_join (segment->ends[1]))
        return;

    const float cosine = segment->turn[0], sine = segment->turn[1], radius = placed->radii[1];
    const linear_t next_v = combine (u, -sine, v, cosine, 0);
    place_cut (block, &placed->next_cut, combine (u, cosine, v, sine, 0), next_v,
               segment->next_taper);
    if (segment->ends[1] == CG_END_ROUND_JOIN)
        return;

    /* The outer side is the left one in a turn to the right. */
    float inwards = sine < 0 ? -1 : 1;
    place_half_plane (block, &placed->miter[0], combine (u, 0, v, inwards, radius));
    place_half_plane (block, &placed->miter[1], combine (u, 0, next_v, inwards, radius));
    placed->n_miter_planes = 2;
    if (segment->ends[1] == CG_END_BEVEL_JOIN) {
        float half_cosine = sqrtf (MAX (0, 1 + cosine) / 2),
              half_sine = sqrtf (MAX (0, 1 - cosine) / 2);
        float depth = segment->radii[1] * half_cosine + (radius - segment->radii[1]);
        place_half_plane (block, &placed->miter[placed->n_miter_planes++],
                          combine (u, -half_sine, v, inwards * half_cosine, depth));
    }
}

static inline void
place_seam (const block_t *block, placed_t *placed)
{
    const cg_stroke_segment_t *segment = placed->segment;
    place_half_plane (block, &placed->seam,
                      segment->flags & CG_SEGMENT_SEAM_START
                          ? combine (placed->u, 1, placed->v, -segment->skews[0], CG_CUT_OVERLAP)
                          : combine (placed->u, -1, placed->v, -segment->skews[1], placed->length));
}

/* Whether a vector's centre is within the bounds of each of a few linear functions says what the
 * segment may do to it. `radius` is the furthest from its axis that it has a say. */
INLINE void
find_vectors (const block_t *block, placed_t *placed, float radius, block_set_t wanted)
{
    const cg_stroke_segment_t *segment = placed->segment;
    const bool is_smooth[] = { segment->ends[0] == CG_END_SMOOTH,
                               segment->ends[1] == CG_END_SMOOTH };
    const linear_t u = placed->u, v = placed->v;
    const linear_t past_start = combine (u, 1, v, is_smooth[0] ? -segment->skews[0] : 0, 0);
    const linear_t before_end =
        combine (u, -1, v, is_smooth[1] ? -segment->skews[1] : 0, placed->length);
    const linear_t start_reach = { cg_end_is_cap (segment->ends[0]) ? segment->reach : 0 };
    const linear_t end_reach = { is_smooth[1] ? 0 : segment->reach };
    const float lean = MIN (fabsf (segment->taper), 1) * radius;
    const linear_t leans[] = { { is_smooth[0] ? 0 : lean }, { is_smooth[1] ? 0 : lean } };
    placed->near_ends[0] = placed->near_ends[1] = placed->inner = 0;
    placed->reached = wanted & find_in_strip (block, past_start + leans[0] + start_reach,
                                              before_end + leans[1] + end_reach, v, radius);
    if (!placed->reached)
        return;

    const linear_t near[] = { leans[0] + (linear_t){ spread_over_vector (past_start) },
                              leans[1] + (linear_t){ spread_over_vector (before_end) } };
    if (!is_smooth[1] && least_in_block (before_end - near[1]) < 0) {
        /* A wedge ends where the next body starts, which leans with its taper. */
        if (cg_end_is_join (segment->ends[1]) && fabsf (segment->next_taper) < 1) {
            linear_t in_next = combine (u, segment->turn[0], v, segment->turn[1],
                                        -placed->length * segment->turn[0] -
                                            fabsf (segment->next_taper) * segment->reach);
            placed->reached &=
                find_positive (block, before_end + near[1]) |
                find_positive (block, (linear_t){ spread_over_vector (in_next) } - in_next);
        }
        placed->near_ends[1] = placed->reached & find_positive (block, near[1] - before_end);
    }
    if (!is_smooth[0] && least_in_block (past_start - near[0]) < 0)
        placed->near_ends[0] = placed->reached & find_positive (block, near[0] - past_start);

    const linear_t inner = { MIN (placed->radii[0], placed->radii[1]) - spread_over_vector (v) -
                             radius * fabsf (placed->slope) };
    if (inner[AT] > 0)
        placed->inner = find_positive (block, inner - v) & find_positive (block, inner + v);
}

/* A round cap that is much smaller than a pixel is drawn as a flat one of the same area. */
INLINE float
cap_extension (const block_t *block, const placed_t *placed, int end, float growth)
{
    const cg_stroke_segment_t *segment = placed->segment;
    if (segment->ends[end] == CG_END_FLAT_CAP)
        return growth + (block->stroke->pen.cap == CAIRO_LINE_CAP_SQUARE ? segment->radii[end] : 0);
    bool is_small = segment->ends[end] == CG_END_ROUND_CAP && segment->taper == 0 &&
                    placed->radii[end] * block->sharpness < CG_SMALL_DISC;
    return is_small ? (float) G_PI_4 * placed->radii[end] : 0;
}

INLINE void
place_frame (const block_t *block, placed_t *placed, const cg_stroke_segment_t *segment,
             float growth)
{
    placed->segment = segment;
    place_axes (block, segment, &placed->u, &placed->v);
    placed->length = (float) segment->length;
    placed->slope = cg_segment_slope (segment);
    placed->secant = segment->taper == 0 ? 1 : sqrtf (1 + segment->taper * segment->taper);
    for (int end = 0; end < 2; end++) {
        placed->radii[end] = segment->radii[end] + growth;
        placed->extensions[end] = cap_extension (block, placed, end, growth);
    }
}

/* Places the segment grown by `growth`, for the `wanted` vectors, and notes those that lie within
 * `fringe` of it. Returns whether there are any. */
INLINE bool
place_segment (const block_t *block, placed_t *placed, const cg_stroke_segment_t *segment,
               float growth, float fringe, block_set_t wanted)
{
    if (!may_reach_block (block, segment))
        return false;
    place_frame (block, placed, segment, growth);
    const bool is_tapered = segment->radii[0] != segment->radii[1];
    find_vectors (block, placed, is_tapered ? segment->reach : placed->radii[0] + fringe, wanted);
    if (!placed->reached)
        return false;
    if (fabsf (segment->taper) > 1)
        placed->near_ends[0] = placed->near_ends[1] = placed->reached;

    /* A trapezoid's sides lean without its ends doing so. They are moved out squarely. */
    float cosine = is_tapered ? 1 / placed->secant : 1, slope = placed->slope;
    float radius = segment->radii[0] +
                   (is_tapered ? MIN (sqrtf (slope * slope + cosine * cosine), 2) : 1) * growth;
    if (placed->reached & ~placed->inner) {
        place_half_plane (block, &placed->sides[0],
                          combine (placed->u, slope, placed->v, cosine, radius));
        place_half_plane (block, &placed->sides[1],
                          combine (placed->u, slope, placed->v, -cosine, radius));
    }
    if (placed->near_ends[0])
        place_start (block, placed);
    if (placed->near_ends[1])
        place_end (block, placed);
    if (segment->flags & (CG_SEGMENT_SEAM_START | CG_SEGMENT_SEAM_END))
        place_seam (block, placed);
    return true;
}

/* The part of `wedge` within `radius` of the point from which the pixels lie at (u, v). */
INLINE coverage_t
cover_disc (const block_t *block, const placed_t *placed, disc_t disc, floats u, floats v,
            float radius, coverage_t wedge)
{
    const linear_t du = placed->u, dv = placed->v;
    const float footprint = 1 / block->sharpness,
                pixel = (float) block->stroke->pen.pixel * footprint;
    floats square = u * u + v * v, distance = square_root (square);
    ints is_inside = distance < radius;
    ints is_edge =
        (magnitude (distance - radius) < (float) CG_PIXEL_FRINGE * pixel) & (wedge.share > 0);
    if (!any (is_edge))
        return keep_coverage (is_inside, wedge);

    /* To first order in a sample's offset, and with the mean of the second. */
    floats slope_x = (u * du[DX] + v * dv[DX]) * footprint,
           slope_y = (u * du[DY] + v * dv[DY]) * footprint;
    float spread = (du[DX] * du[DX] + du[DY] * du[DY] + dv[DX] * dv[DX] + dv[DY] * dv[DY]) *
                   footprint * footprint;
    ints samples = { 0 };
    if (disc == DISC_EXACT) {
        floats room = 0.5f * (radius * radius - square - spread / 12);
#pragma GCC unroll 8
        for (int i = CG_N_SAMPLES - 1; i >= 0; i--)
            samples = (ints) ((pixels) samples << 1) -
                      (slope_x * block->samples->x[i] + slope_y * block->samples->y[i] < room);
        floats width = square_root (slope_x * slope_x + slope_y * slope_y);
        floats depth = sqrtf (MAX (radius * radius - spread / 24, 0)) - distance;
        floats share = saturate (0.5f + depth * (distance + 1e-6f) / (width + 1e-12f));
        return (coverage_t){ share * wedge.share, (samples | (share == 1)) & wedge.samples };
    }
    for (int i = CG_N_SAMPLES - 1; i >= 0; i--) {
        float x = block->samples->x[i] * footprint, y = block->samples->y[i] * footprint;
        floats along = u + (du[DX] * x + du[DY] * y), across = v + (dv[DX] * x + dv[DY] * y);
        samples =
            (ints) ((pixels) samples << 1) - (along * along + across * across < radius * radius);
    }
    samples &= wedge.samples;
    return (coverage_t){ share_of_samples (samples), samples };
}

INLINE coverage_t
cover_wedge (const block_t *block, const placed_t *placed, floats x, floats y, coverage_t wedge)
{
    if (cg_end_is_join (placed->segment->ends[1])) {
        wedge.samples &= ~cover_cut (&placed->next_cut, x, y).samples;
        if (!any (wedge.samples != 0))
            return (coverage_t){ 0 };
        for (int i = 0; i < placed->n_miter_planes; i++)
            wedge.samples &= cover_half_plane (&placed->miter[i], x, y).samples;
        wedge.share = share_of_samples (wedge.samples);
    } else if (!placed->discs[1]) {
        return (coverage_t){ 0 };
    }
    return placed->discs[1] ? cover_disc (block, placed, placed->discs[1],
                                          evaluate (placed->u, x, y) - placed->length,
                                          evaluate (placed->v, x, y), placed->radii[1], wedge)
                            : wedge;
}

/* A sliver past a join that holds no sample is nobody else's. */
INLINE coverage_t
cover_end_cut (const placed_t *placed, int end, floats x, floats y)
{
    coverage_t cut = cover_cut (&placed->cuts[end], x, y);
    if (cg_end_is_join (placed->segment->ends[end]))
        cut.share = pick (cut.samples == -1, splat (1), cut.share);
    return cut;
}

/* Cuts the band between the sides down to the body, and adds caps and the wedge. */
static inline coverage_t
cover_ends (const block_t *block, const placed_t *placed, size_t vector, coverage_t band)
{
    floats x = block->xs[vector % 8], y = block->ys[vector / 8];
    coverage_t start = full_coverage (), end = start, rest = { 0 };
    if (placed->near_ends[0] & BIT (vector)) {
        start = cover_end_cut (placed, 0, x, y);
        if (placed->discs[0])
            rest = cover_disc (block, placed, placed->discs[0], evaluate (placed->u, x, y),
                               evaluate (placed->v, x, y), placed->radii[0], invert (start));
    }
    if (placed->near_ends[1] & BIT (vector)) {
        end = cover_end_cut (placed, 1, x, y);
        coverage_t wedge = cover_wedge (block, placed, x, y, invert (end));
        rest = (coverage_t){ rest.share + wedge.share, rest.samples | wedge.samples };
    }
    coverage_t body = intersect (band, between (start, end));
    if (MAX (fabsf (placed->slope), fabsf (placed->segment->taper)) > CG_STEEP_SLOPE)
        body.share = pick (lesser (start.share, end.share) < 1 - NO_COVERAGE,
                           share_of_samples (body.samples), body.share);
    ints samples = body.samples | rest.samples;
    floats share = lesser (body.share + rest.share, splat (1));

    /* Parts that meet inside a pixel add up to 1 only roughly. */
    return (coverage_t){ pick ((samples == -1) & (rest.samples != 0) & (end.samples != -1),
                               splat (1), share),
                         samples };
}

/* Past a smooth end a pixel is the next segment's. */
INLINE ints
owns_pixels (const placed_t *placed, floats u, floats v)
{
    const cg_stroke_segment_t *segment = placed->segment;
    ints owns = (ints){ 0 } - 1;
    if (segment->ends[0] == CG_END_SMOOTH)
        owns &= u - segment->skews[0] * v > -CG_CUT_OVERLAP;
    if (segment->ends[1] == CG_END_SMOOTH)
        owns &= placed->length - u - segment->skews[1] * v > 0;
    return owns;
}

/* It holds only for the pixels that the segment owns. */
INLINE coverage_t
cover_segment (const block_t *block, const placed_t *placed, size_t vector)
{
    floats x = block->xs[vector % 8], y = block->ys[vector / 8];
    coverage_t coverage = placed->inner & BIT (vector)
                              ? full_coverage ()
                              : between (cover_half_plane (&placed->sides[0], x, y),
                                         cover_half_plane (&placed->sides[1], x, y));
    if ((placed->near_ends[0] | placed->near_ends[1]) & BIT (vector))
        coverage = cover_ends (block, placed, vector, coverage);
    if (G_UNLIKELY (placed->segment->flags & (CG_SEGMENT_SEAM_START | CG_SEGMENT_SEAM_END)))
        coverage = intersect (coverage, cover_half_plane (&placed->seam, x, y));
    return coverage;
}

/* The whole stroke, grown by `growth`, on the `wanted` vectors. Returns those that it has set. */
static inline block_set_t
cover_block (const block_t *block, float growth, block_set_t wanted,
             coverage_t coverages[BLOCK_VECTORS])
{
    block_set_t set = 0;
    for (guint item = block->n_items; item-- > 0 && wanted;) {
        const cg_stroke_segment_t *segment = cg_stroke_segment (block->stroke, block->items[item]);
        placed_t placed;
        if (segment->flags & CG_SEGMENT_HIDDEN ||
            !place_segment (block, &placed, segment, growth, 0, wanted))
            continue;
        FOR_EACH_IN_BLOCK (i, placed.reached)
        {
            floats x = block->xs[i % 8], y = block->ys[i / 8];
            coverage_t coverage = keep_coverage (
                owns_pixels (&placed, evaluate (placed.u, x, y), evaluate (placed.v, x, y)),
                cover_segment (block, &placed, i));
            coverages[i] = set & BIT (i) ? unite (coverages[i], coverage) : coverage;
            wanted &= ~((block_set_t) !any (coverages[i].share < 1 - NO_COVERAGE) << i);
        }
        set |= placed.reached;
    }
    return set;
}
