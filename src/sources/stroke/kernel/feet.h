/* A vector's feet on one segment. sources/stroke/definition.h says what they are. */
#pragma once

#include "composite/colors.h"
#include "raster/segment.h"
#include "sources/stroke/job.h"

/* What a stroke's pixels need. As a constant, it drops the code for the rest. */
typedef struct {
    int n_values; /* A place in the ramp, and then whether it is missing; or a colour. */
    bool has_colors, has_across, has_windows, blends;
} features_t;

/* Most strokes have just a ramp along. */
#define PLAIN_FEATURES ((features_t){ .n_values = 1 })

INLINE bool
is_plain (features_t features)
{
    return features.n_values == 1 && !features.has_across && !features.has_windows &&
           !features.blends;
}

/* Each lane's foot, or its layer so far. */
typedef struct {
    coverage_t coverage;
    floats weight;
    floats angle;               /* That the line has turned since the nearest of its feet. */
    ints segment;               /* Of its earliest foot, or -1 for none. */
    floats values[CG_CHANNELS]; /* A place counts from an origin that is kept beside it. */

    floats away, offset;
    floats window, window_across; /* How far the places in the two ramps move over a pixel. */
    floats separation;
    ints seam; /* 1 more than its contour's index, if it is near that one's seam. */
} layer_t;

/* A segment's values: at its start, and their change up to its end. */
typedef struct {
    double origin;
    float first[CG_CHANNELS], change[CG_CHANNELS];
} values_t;

INLINE values_t
values_of (const cg_stroke_job_t *job, features_t features, const cg_stroke_segment_t *segment)
{
    if (!features.has_colors)
        return (values_t){ segment->values[0],
                           { 0, (segment->flags & CG_SEGMENT_NO_VALUE) != 0 },
                           { (float) (segment->values[1] - segment->values[0]) } };
    values_t values = { 0 };
    cg_rgba_t first = cg_stroke_paint_mix (&job->paint, segment->values[0]);
    cg_rgba_t last = cg_stroke_paint_mix (&job->paint, segment->values[1]);
    for (int i = 0; i < CG_CHANNELS; i++) {
        values.first[i] = (float) (255 * first.channel[i]);
        values.change[i] = (float) (255 * (last.channel[i] - first.channel[i]));
    }
    return values;
}

INLINE floats
weigh (const block_t *block, floats radius, floats distance)
{
    floats fringe = greater ((float) CG_BLEND_FRINGE * radius,
                             splat ((float) (CG_PIXEL_FRINGE * block->stroke->pen.pixel)));
    return greater (radius + fringe - distance, splat (0));
}

/* The pixels as one segment sees them. */
typedef struct {
    floats u, v;
    floats radius, distance; /* At the foot, and from it. */
    floats away, offset;     /* For the ramp across, in pen units. */
    ints has_foot;
} sight_t;

INLINE void
see_from_vertex (sight_t *sight, ints lanes, floats u, float radius, const float heading[2])
{
    floats distance = square_root (u * u + sight->v * sight->v);
    sight->radius = pick (lanes, splat (radius), sight->radius);
    sight->distance = pick (lanes, distance, sight->distance);
    sight->away = pick (lanes, distance, sight->away);
    sight->offset = pick (lanes, heading[0] * sight->v - heading[1] * u, sight->offset);
}

INLINE void
see_past_start (const placed_t *placed, sight_t *sight, floats lean)
{
    const cg_stroke_segment_t *segment = placed->segment;
    if (segment->ends[0] == CG_END_FLAT_CAP) {
        sight->has_foot &= sight->u >= -placed->extensions[0];
        return;
    }
    ints is_before = sight->u + lean < -CG_CUT_OVERLAP;
    see_from_vertex (sight, is_before, sight->u, segment->radii[0], segment->headings[0]);
    if (segment->ends[0] != CG_END_ROUND_CAP)
        sight->has_foot &= ~is_before;
}

INLINE void
see_past_end (const placed_t *placed, sight_t *sight, floats lean)
{
    const cg_stroke_segment_t *segment = placed->segment;
    floats u = sight->u - placed->length;
    if (segment->ends[1] == CG_END_FLAT_CAP) {
        sight->has_foot &= u <= placed->extensions[1];
        return;
    }
    ints is_after = u + lean > 0;
    see_from_vertex (sight, is_after, u, segment->radii[1], segment->headings[1]);
    if (segment->ends[1] == CG_END_ROUND_CAP)
        return;
    floats next_u = u * segment->turn[0] + sight->v * segment->turn[1];
    floats next_away = magnitude (sight->v * segment->turn[0] - u * segment->turn[1]);
    sight->has_foot &=
        ~is_after | (next_u + segment->next_taper * greater (next_away, splat (1e-3f)) < 0);
    if (segment->ends[1] == CG_END_MITER_JOIN)
        sight->away = pick (is_after, greater (magnitude (sight->v), next_away), sight->away);
}

INLINE float
pixel_size (linear_t f)
{
    return sqrtf (f[DX] * f[DX] + f[DY] * f[DY]);
}

/* `before` and `after` are the lengths to the ends of the body. A cap's colour is flat, and must
 * not take in what the ramp has past the run's end. */
INLINE floats
window_along (const placed_t *placed, floats before, floats after, float change)
{
    const cg_stroke_segment_t *segment = placed->segment;
    floats window = pick ((before > 0) & (after > 0), splat (pixel_size (placed->u)), splat (0));
    if (segment->flags & CG_SEGMENT_NEAR_START)
        window = lesser (window, 2 * before);
    if (segment->flags & CG_SEGMENT_NEAR_END)
        window = lesser (window, 2 * after);
    return window * fabsf (change) / (before + after + 1e-20f);
}

/* Sets the feet but for their coverage and segment, and returns the lanes that have one. The others
 * get the segment's nearest point. `shift` is from the wanted origin to that of `values`. */
INLINE ints
find_feet (const block_t *block, const placed_t *placed, features_t features,
           const values_t *values, float shift, size_t vector, floats u, floats v, layer_t *feet)
{
    const cg_stroke_segment_t *segment = placed->segment;
    sight_t sight = { u, v, splat (segment->radii[0]), magnitude (v), .has_foot = (ints){ 0 } - 1 };
    floats before = u, after = placed->length - u, lean = splat (0);
    if (segment->ends[0] == CG_END_SMOOTH)
        before -= segment->skews[0] * v;
    if (segment->ends[1] == CG_END_SMOOTH)
        after -= segment->skews[1] * v;
    if (segment->radii[0] != segment->radii[1]) {
        lean = segment->taper * greater (sight.distance, splat (1e-3f));
        before += cg_end_is_join (segment->ends[0]) ? lean : splat (0);
        after -= cg_end_is_join (segment->ends[1]) ? lean : splat (0);
        sight.radius += placed->slope * (u + lean);
        sight.distance *= placed->secant;
    }
    sight.away = sight.distance;
    sight.offset = v * (placed->secant * segment->headings[0][0]);
    if (placed->near_ends[0] & BIT (vector))
        see_past_start (placed, &sight, lean);
    if (placed->near_ends[1] & BIT (vector))
        see_past_end (placed, &sight, lean);
    if (G_UNLIKELY (segment->flags & CG_SEGMENT_SEAM_START))
        sight.has_foot &= u - segment->skews[0] * v > -CG_CUT_OVERLAP;
    if (G_UNLIKELY (segment->flags & CG_SEGMENT_SEAM_END))
        sight.has_foot &= u + segment->skews[1] * v < placed->length;

    before = greater (before, splat (0));
    after = greater (after, splat (0));
    floats share = before / (before + after + 1e-20f);
#pragma GCC unroll 4
    for (int i = 0; i < CG_CHANNELS; i++)
        feet->values[i] = values->first[i] + (i == 0 ? shift : 0) + share * values->change[i];
    feet->weight = weigh (block, sight.radius, sight.distance);

    /* Where values jump, the nearest foot has the say. */
    floats scale = 1 / greater (sight.radius, splat (1e-6f));
    feet->away = sight.away * scale;
    feet->offset = lesser (greater (sight.offset * scale, -feet->away), feet->away);
    feet->away += pick (sight.has_foot, splat (0), splat (2 * (float) CG_NEAREST_TIE));
    feet->window_across = features.has_across ? 0.5f * pixel_size (placed->v) * scale : splat (0);
    feet->window =
        features.has_windows ? window_along (placed, before, after, values->change[0]) : splat (0);
    feet->angle = splat (0);
    feet->separation = splat (1);
    feet->seam =
        (ints){ 0 } + (segment->flags & CG_SEGMENT_NEAR_SEAM ? (int) segment->contour + 1 : 0);
    return sight.has_foot;
}

/* Copies some lanes. */
INLINE void
take_lanes (features_t features, layer_t *to, ints lanes, const layer_t *from)
{
#define TAKE(field)                                                                                \
    to->field = (typeof (to->field)) pick (lanes, (floats) from->field, (floats) to->field)
    TAKE (coverage.share);
    TAKE (coverage.samples);
    TAKE (weight);
    TAKE (angle);
    TAKE (segment);
    TAKE (away);
    for (int i = 0; i < features.n_values; i++)
        TAKE (values[i]);
    if (features.has_across) {
        TAKE (offset);
        TAKE (window_across);
    }
    if (features.has_windows)
        TAKE (window);
    if (features.blends) {
        TAKE (separation);
        TAKE (seam);
    }
#undef TAKE
}

/* An assignment would copy the fields that are not in use too, with a slow string instruction. */
INLINE void
copy_layer (features_t features, layer_t *to, const layer_t *from)
{
    to->coverage = from->coverage;
    to->weight = from->weight;
    to->angle = from->angle;
    to->segment = from->segment;
    to->away = from->away;
    to->values[0] = from->values[0];
    if (is_plain (features))
        return;
    for (int i = 1; i < CG_CHANNELS; i++)
        to->values[i] = from->values[i];
    to->offset = from->offset;
    to->window = from->window;
    to->window_across = from->window_across;
    to->separation = from->separation;
    to->seam = from->seam;
}
