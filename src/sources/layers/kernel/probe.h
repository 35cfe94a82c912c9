/* One layer at a vector of points. */
#pragma once

#include "simd/angle.h"
#include "sources/layers/job.h"

#define NO_TILE 0.5f

/* From here on every float is whole. */
#define ALL_WHOLE 0x1p23f

/* What a layer has at a vector of points. */
typedef struct {
    floats color[CG_CHANNELS];
    floats tile[2], n_edges, angle; /* As in reference.c, but `tile` is NO_TILE outside them. */
    ints is_near_edge, is_doubtful;
} probe_t;

INLINE floats
round_down (floats values)
{
    floats whole = to_floats (
        truncate_to_ints (lesser (greater (values, splat (-ALL_WHOLE)), splat (ALL_WHOLE))));
    return whole + to_floats (whole > values);
}

/* Returns the place within the tile along one axis. */
INLINE floats
enter_tile (const cg_float_layer_t *layer, const cg_layer_anchor_t *anchor, int axis, floats x,
            floats y, probe_t *probe, ints *is_painted)
{
    floats place = anchor->origin[axis] + (x * layer->step_x[axis] + y * layer->step_y[axis]);
    floats laps = round_down (place) * layer->repeats[axis];
    place -= laps;
    *is_painted &= (place >= layer->low[axis]) & (place < layer->high[axis]);
    probe->tile[axis] = laps;

    floats gap =
        lesser (magnitude (place - layer->low[axis]), magnitude (place - layer->high[axis]));
    if (layer->repeats[axis] != 0)
        gap = lesser (gap, 1 - place);
    probe->is_near_edge |= gap <= layer->reach[axis] + anchor->noise[axis];
    probe->is_doubtful |= gap <= anchor->noise[axis];
    return place;
}

INLINE const cg_layer_segment_t *
find_segment (const cg_layer_segment_t *segment, int n, float t)
{
    for (; n > 1; n -= n / 2)
        segment += segment[n / 2].start <= t ? n / 2 : 0;
    return segment;
}

/* Neighbouring points mostly share a segment, so each search serves all the lanes that it can. */
INLINE void
look_up (const cg_layers_job_t *job, const cg_float_layer_t *layer, floats t, floats reach,
         floats noise, ints wanted, probe_t *probe)
{
    floats laps = layer->ramp_repeats != 0 ? round_down (t) : splat (0);
    t -= laps;
    while (any (wanted)) {
        int lane = first_lane (wanted);
        const cg_layer_segment_t *segment =
            find_segment (job->segments + layer->first_segment, layer->n_segments, t[lane]);
        ints served =
            wanted & (((t >= segment->start) & (t < segment->end)) | (lane_numbers () == lane));
        wanted &= ~served;

        floats past = t - segment->start, share = past * segment->scale;
        for (int i = 0; i < CG_CHANNELS; i++)
            probe->color[i] =
                pick (served, segment->first[i] + share * segment->change[i], probe->color[i]);
        probe->n_edges = pick (served, laps * layer->n_edges + segment->n_edges, probe->n_edges);
        probe->is_near_edge |=
            served & (lesser (t - segment->edge_before, segment->edge_after - t) <= reach + noise);
        probe->is_doubtful |= served & (lesser (lesser (past, segment->end - t),
                                                splat (segment->max_noise)) <= noise);
    }
}

/* The points are offsets from the cell's middle pixel. */
INLINE probe_t
probe_layer (const cg_layers_job_t *job, const cg_layer_anchor_t *anchor, floats x, floats y)
{
    const cg_float_layer_t *layer = &job->layers[anchor->layer];
    probe_t probe = { 0 };
    ints is_painted = ~(ints){ 0 };
    floats u = enter_tile (layer, anchor, 0, x, y, &probe, &is_painted);
    floats v = enter_tile (layer, anchor, 1, x, y, &probe, &is_painted);
    for (int axis = 0; axis < 2; axis++)
        probe.tile[axis] = pick (is_painted, probe.tile[axis], splat (NO_TILE));
    floats px = u * layer->plane_x[0] + v * layer->plane_y[0] + layer->plane_origin[0];
    floats py = u * layer->plane_x[1] + v * layer->plane_y[1] + layer->plane_origin[1];

    floats measure = px, reach = splat (layer->plane_reach), noise = splat (anchor->plane_noise);
    if (layer->kind != CG_LAYER_LINEAR)
        measure = square_root (px * px + py * py);
    if (layer->kind == CG_LAYER_SWEEP) {
        floats inverse = 1 / greater (measure, noise);
        reach = (reach + noise) * inverse;
        reach *= 1 + (float) CG_LAYER_ARC_GROWTH * lesser (reach, splat (1));
        noise *= inverse;
        noise = noise * (1 + (float) CG_LAYER_ARC_GROWTH * noise) + (float) CG_LAYER_ANGLE_NOISE;
        measure = pick (measure > anchor->plane_noise, full_atan2 (py, px), splat (0));
        floats to_seam = (float) G_PI - magnitude (measure);
        probe.angle = pick (is_painted, measure, splat (0));
        probe.is_near_edge |= is_painted & (to_seam <= reach + noise);
        probe.is_doubtful |= is_painted & (to_seam <= noise);
    }
    floats t = measure * layer->scale + layer->offset;
    noise = noise * layer->scale + (float) CG_LAYER_NOISE * (fabsf (layer->offset) + 1);
    look_up (job, layer, t, reach * layer->scale, noise, is_painted, &probe);
    return probe;
}
