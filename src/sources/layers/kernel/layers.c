/* Layers in SIMD. The lanes are first a row of pixel centres, and then the samples of each of those
 * pixels that lies near an edge. */
#include "composite/write.h"
#include "simd/angle.h"
#include "sources/layers/job.h"

typedef floats real_t;
#include "sources/layers/blend.h"

#define SAMPLE_VECTORS (CG_LAYER_SAMPLES / LANES)

#define NO_TILE 0.5f

/* From here on every float is whole. */
#define ALL_WHOLE 0x1p23f

typedef struct {
    const cg_layers_job_t *job;
    floats sample_x[SAMPLE_VECTORS], sample_y[SAMPLE_VECTORS];
    int x, y; /* Its middle pixel. */
    int n_anchors;
    cg_layer_anchor_t anchors[CG_MAX_LAYERS];
} cell_t;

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

static __attribute__ ((noinline)) colors_t
blend_colors_of (cg_blend_mode_t mode, colors_t below, colors_t above)
{
    floats layer[] = { above.red, above.green, above.blue, above.alpha };
    blend_layer (mode, (floats[]){ below.red, below.green, below.blue, below.alpha }, layer);
    return (colors_t){ layer[CG_RED], layer[CG_GREEN], layer[CG_BLUE], layer[CG_ALPHA] };
}

/* Colours run from 0 to 1 here. */
INLINE colors_t
paint_over (cg_blend_mode_t mode, colors_t below, const probe_t *probe)
{
    const floats *color = probe->color;
    colors_t above = { color[CG_RED], color[CG_GREEN], color[CG_BLUE], color[CG_ALPHA] };
    if (mode != CG_BLEND_NORMAL)
        above = blend_colors_of (mode, below, above);
    return add_scaled_colors (above, 1 - above.alpha, below);
}

INLINE float
sum_lanes (floats values)
{
    float sum = 0;
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        sum += values[lane];
    return sum;
}

static bool
spans_half_turn (const floats angles[SAMPLE_VECTORS])
{
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < CG_LAYER_SAMPLES; i++) {
        low = MIN (low, angles[i / LANES][i % LANES]);
        high = MAX (high, angles[i / LANES][i % LANES]);
    }
    return high - low > (float) G_PI;
}

typedef enum {
    SMOOTH,
    CROSSED,
    DOUBTFUL
} verdict_t;

/* Samples the pixel at that offset from the cell's middle. Sets `mean` if an edge crosses it. */
static verdict_t
supersample (const cell_t *cell, int x, int y, float mean[CG_CHANNELS])
{
    const cg_layers_job_t *job = cell->job;
    colors_t colors[SAMPLE_VECTORS];
    for (int i = 0; i < SAMPLE_VECTORS; i++)
        colors[i] = splat_color (job->color);

    ints is_doubtful = { 0 }, differs = { 0 };
    for (const cg_layer_anchor_t *anchor = cell->anchors; anchor < cell->anchors + cell->n_anchors;
         anchor++) {
        floats angles[SAMPLE_VECTORS];
        float tile_x = 0, tile_y = 0, n_edges = 0;
        ints is_turned = { 0 };
        for (int i = 0; i < SAMPLE_VECTORS; i++) {
            probe_t probe = probe_layer (job, anchor, cell->sample_x[i] + (float) x,
                                         cell->sample_y[i] + (float) y);
            if (i == 0) {
                tile_x = probe.tile[0][0];
                tile_y = probe.tile[1][0];
                n_edges = probe.n_edges[0];
            }
            angles[i] = probe.angle;
            is_turned |= magnitude (probe.angle - angles[0][0]) > (float) G_PI_2;
            differs |=
                (probe.tile[0] != tile_x) | (probe.tile[1] != tile_y) | (probe.n_edges != n_edges);
            is_doubtful |= probe.is_doubtful;
            colors[i] = paint_over (job->layers[anchor->layer].blend, colors[i], &probe);
        }
        if (any (is_turned) && spans_half_turn (angles))
            differs = ~(ints){ 0 };
    }
    if (any (is_doubtful) || !any (differs))
        return any (is_doubtful) ? DOUBTFUL : SMOOTH;

    for (int i = 1; i < SAMPLE_VECTORS; i++)
        colors[0] = add_scaled_colors (colors[0], splat (1), colors[i]);
    mean[CG_RED] = sum_lanes (colors[0].red) / CG_LAYER_SAMPLES;
    mean[CG_GREEN] = sum_lanes (colors[0].green) / CG_LAYER_SAMPLES;
    mean[CG_BLUE] = sum_lanes (colors[0].blue) / CG_LAYER_SAMPLES;
    mean[CG_ALPHA] = sum_lanes (colors[0].alpha) / CG_LAYER_SAMPLES;
    return CROSSED;
}

/* The pixels from (x, y) on, in levels. Only the `wanted` lanes need be right. */
INLINE colors_t
shade_vector (const cell_t *cell, int x, int y, ints wanted)
{
    const cg_layers_job_t *job = cell->job;
    const float full = (float) (255 * job->stack->opacity);
    floats across = to_floats (lane_numbers () + (x - cell->x)),
           down = splat ((float) (y - cell->y));
    colors_t colors = splat_color (job->color);
    ints is_near_edge = { 0 }, is_doubtful = (ints){ 0 } - (cell->n_anchors < 0);
    for (int i = 0; i < cell->n_anchors; i++) {
        probe_t probe = probe_layer (job, &cell->anchors[i], across, down);
        colors = paint_over (job->layers[cell->anchors[i].layer].blend, colors, &probe);
        is_near_edge |= probe.is_near_edge;
        is_doubtful |= probe.is_doubtful;
    }

    for (ints rest = wanted & is_near_edge; job->job.antialias && any (rest);) {
        int lane = first_lane (rest);
        ints is_lane = lane_numbers () == lane;
        rest &= ~is_lane;
        float mean[CG_CHANNELS];
        verdict_t verdict = supersample (cell, x + lane - cell->x, y - cell->y, mean);
        if (verdict == CROSSED) {
            colors_t means = splat_color (mean);
            colors = (colors_t){ pick (is_lane, means.red, colors.red),
                                 pick (is_lane, means.green, colors.green),
                                 pick (is_lane, means.blue, colors.blue),
                                 pick (is_lane, means.alpha, colors.alpha) };
            is_doubtful &= ~is_lane;
        } else if (verdict == DOUBTFUL) {
            is_doubtful |= is_lane;
        }
    }

    colors = scale_colors (colors, splat (full));
    is_doubtful &= wanted;
    for (int lane = 0; any (is_doubtful) && lane < LANES; lane++)
        if (is_doubtful[lane])
            set_lane (&colors, lane,
                      cg_stack_pixel (job->stack, &job->view, x + lane + 0.5, y + 0.5));
    if (job->job.opaque)
        colors.alpha = splat (255);
    return colors;
}

void
CG_THIS_BUILD_OF (cg_layers_shade) (const cg_job_t *job, cg_rect_t window,
                                    const cg_canvas_t *canvas)
{
    cell_t cell;
    cell.job = (const cg_layers_job_t *) job;
    for (int i = 0; i < CG_LAYER_SAMPLES; i++) {
        cell.sample_x[i / LANES][i % LANES] = (float) cg_layer_sample (i).x;
        cell.sample_y[i / LANES][i % LANES] = (float) cg_layer_sample (i).y;
    }

    const int size = CG_LAYER_CELL_SIZE, top = cg_grid_floor (window.y0, job->grid_y, size);
    for (int left = cg_grid_floor (window.x0, job->grid_x, size); left < window.x1; left += size) {
        cell.x = left + size / 2;
        cell.y = top + size / 2;
        cell.n_anchors = cg_layers_anchor (cell.job, left, top, cell.anchors);
        int from = MAX (window.x0, left), end = MIN (window.x1, left + size);
        for (int y = window.y0; y < window.y1; y++)
            for (int x = cg_grid_floor (from, left, LANES); x < end; x += LANES) {
                ints wanted = (lane_numbers () + x >= from) & (lane_numbers () + x < end);
                write_colors_within (canvas, x, y, shade_vector (&cell, x, y, wanted), from, end);
            }
    }
}
