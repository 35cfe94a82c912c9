// Layers, step for step as in src/sources/layers/kernel/layers.c.

#include "sources/layers/gpu.h"

#define FILLS_PLANE

const int STACK = HEADER_LENGTH, LISTS = STACK + CG_SCENE_LENGTH_OF (cg_gpu_stack_t);
const int ANCHOR_LENGTH = CG_SCENE_LENGTH_OF (cg_layer_anchor_t);
const int PIECE_LENGTH = CG_SCENE_LENGTH_OF (cg_layer_segment_t);
const float HALF_TURN = 3.14159265;

// What a layer has at a point.
struct Probe {
    vec4 color;
    vec3 zone; // Its tile along each axis and the hard stops before it, or 0.5 outside the tiles.
    float angle;
    bool is_near_edge, is_doubtful;
};

int layer_of (int anchor)
{
    int index = cg_layer_anchor_t (anchor).layer;
    return cg_gpu_stack_t (STACK).layers + index * CG_SCENE_LENGTH_OF (cg_float_layer_t);
}

void look_up (int layer, float t, float reach, float noise, inout Probe probe)
{
    float laps = floor (t) * cg_float_layer_t (layer).ramp_repeats;
    t -= laps;
    int piece = cg_gpu_stack_t (STACK).segments + cg_float_layer_t (layer).first_segment * PIECE_LENGTH;
    for (int n = cg_float_layer_t (layer).n_segments; n > 1; n -= n / 2) {
        int middle = piece + n / 2 * PIECE_LENGTH;
        piece = cg_layer_segment_t (middle).start <= t ? middle : piece;
    }

    float past = t - cg_layer_segment_t (piece).start, to_end = cg_layer_segment_t (piece).end - t;
    float share = clamp (past * cg_layer_segment_t (piece).scale, 0.0, 1.0);
    float to_edge = min (t - cg_layer_segment_t (piece).edge_before, cg_layer_segment_t (piece).edge_after - t);
    probe.color = cg_layer_segment_t (piece).first + share * cg_layer_segment_t (piece).change;
    probe.zone.z = laps * cg_float_layer_t (layer).n_edges + cg_layer_segment_t (piece).n_edges;
    probe.is_near_edge = probe.is_near_edge || to_edge <= reach + noise;
    probe.is_doubtful =
        probe.is_doubtful || min (min (past, to_end), cg_layer_segment_t (piece).max_noise) <= noise;
}

Probe probe_layer (int anchor, int layer, vec2 point)
{
    vec2 low = cg_float_layer_t (layer).low, high = cg_float_layer_t (layer).high;
    vec2 repeats = cg_float_layer_t (layer).repeats, place_noise = cg_layer_anchor_t (anchor).noise;
    vec2 place = cg_layer_anchor_t (anchor).origin +
                 (point.x * cg_float_layer_t (layer).step_x + point.y * cg_float_layer_t (layer).step_y);
    vec2 laps = floor (place) * repeats;
    place -= laps;
    bool is_painted = all (greaterThanEqual (place, low)) && all (lessThan (place, high));
    vec2 gap = min (abs (place - low), abs (place - high));
    gap = mix (gap, min (gap, 1.0 - place), notEqual (repeats, vec2 (0.0)));
    Probe probe = Probe (vec4 (0.0), is_painted ? vec3 (laps, 0.0) : vec3 (0.5), 0.0,
                         any (lessThanEqual (gap, cg_float_layer_t (layer).reach + place_noise)),
                         any (lessThanEqual (gap, place_noise)));
    if (!is_painted)
        return probe;

    vec2 p = place.x * cg_float_layer_t (layer).plane_x + place.y * cg_float_layer_t (layer).plane_y +
             cg_float_layer_t (layer).plane_origin;
    int kind = cg_float_layer_t (layer).kind;
    float measure = kind == CG_LAYER_LINEAR ? p.x : length (p);
    float reach = cg_float_layer_t (layer).plane_reach, noise = cg_layer_anchor_t (anchor).plane_noise;
    if (kind == CG_LAYER_SWEEP) {
        probe.angle = measure > noise ? full_atan2 (p.y, p.x) : 0.0;
        vec2 turns = vec2 (reach + noise, noise) / max (measure, noise);
        turns *= 1.0 + CG_LAYER_ARC_GROWTH * min (turns, 1.0);
        measure = probe.angle;
        reach = turns.x;
        noise = turns.y + CG_LAYER_ANGLE_NOISE;
        probe.is_near_edge = probe.is_near_edge || HALF_TURN - abs (measure) <= reach + noise;
        probe.is_doubtful = probe.is_doubtful || HALF_TURN - abs (measure) <= noise;
    }
    float scale = cg_float_layer_t (layer).scale, offset = cg_float_layer_t (layer).offset;
    look_up (layer, measure * scale + offset, reach * scale,
             noise * scale + CG_LAYER_NOISE * (abs (offset) + 1.0), probe);
    return probe;
}

vec2 sample_offset (int index)
{
    float steps = float (index) - 0.5 * float (CG_LAYER_SAMPLES - 1);
    float down = steps * CG_LAYER_SAMPLE_STEP;
    return vec2 (steps / float (CG_LAYER_SAMPLES), down - round (down));
}

// Replaces `color` with the samples' mean if an edge parts them, or with UNDECIDED.
void supersample (int first, int end, vec2 center, inout vec4 color)
{
    vec4 colors[CG_LAYER_SAMPLES];
    for (int i = 0; i < CG_LAYER_SAMPLES; i++)
        colors[i] = cg_gpu_stack_t (STACK).color;

    bool is_crossed = false, is_doubtful = false;
    for (int anchor = first; anchor < end; anchor += ANCHOR_LENGTH) {
        int layer = layer_of (anchor);
        vec3 zone = vec3 (0.0);
        float low = HALF_TURN, high = -HALF_TURN;
        for (int i = 0; i < CG_LAYER_SAMPLES; i++) {
            Probe probe = probe_layer (anchor, layer, center + sample_offset (i));
            colors[i] = paint_over (cg_float_layer_t (layer).blend, colors[i], probe.color);
            is_crossed = is_crossed || (i > 0 && probe.zone != zone);
            is_doubtful = is_doubtful || probe.is_doubtful;
            zone = probe.zone;
            low = min (low, probe.angle);
            high = max (high, probe.angle);
        }
        is_crossed = is_crossed || high - low > HALF_TURN;
    }

    vec4 sum = vec4 (0.0);
    for (int i = 0; i < CG_LAYER_SAMPLES; i++)
        sum += colors[i];
    color = is_doubtful ? UNDECIDED : is_crossed ? sum / float (CG_LAYER_SAMPLES) : color;
}

vec4 pixel_color (ivec2 position)
{
    ivec2 index = position / CG_LAYER_CELL_SIZE;
    int list = LISTS + index.y * cg_scene_header_t (HEADER).columns + index.x;
    int first = cg_gpu_anchors_t (list).first, end = first + cg_gpu_anchors_t (list).n * ANCHOR_LENGTH;
    vec2 center = vec2 (position - index * CG_LAYER_CELL_SIZE - CG_LAYER_CELL_SIZE / 2);

    vec4 color = cg_gpu_stack_t (STACK).color;
    bool is_near_edge = false, is_doubtful = end < first;
    for (int anchor = first; anchor < end; anchor += ANCHOR_LENGTH) {
        int layer = layer_of (anchor);
        Probe probe = probe_layer (anchor, layer, center);
        color = paint_over (cg_float_layer_t (layer).blend, color, probe.color);
        is_near_edge = is_near_edge || probe.is_near_edge;
        is_doubtful = is_doubtful || probe.is_doubtful;
    }
    color = is_doubtful ? UNDECIDED : color;
    if (is_near_edge && cg_gpu_stack_t (STACK).antialias != 0)
        supersample (first, end, center, color);
    return color.a == UNDECIDED.a ? color : 255.0 * cg_gpu_stack_t (STACK).opacity * color;
}
