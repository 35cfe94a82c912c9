// Each pixel goes through its bin's markers from the top one down, until nothing more shows through.
// src/sources/markers/kernel/coverage.h has the reasons for the formulas.

#include "sources/markers/gpu.h"

#define SHADES_ITSELF

const int MARKERS = CG_GPU_BINS_END, OUTLINES = MARKERS + CG_GPU_OUTLINES_PLACE;
const int EDGE_LENGTH = CG_SCENE_LENGTH_OF (cg_gpu_edge_t);

const int MARKER_LENGTH = CG_SCENE_LENGTH_OF (cg_gpu_marker_t);

const ivec2 BIN_SIZE = ivec2 (CG_MARKER_BIN_WIDTH, CG_MARKER_BIN_HEIGHT);
const float STAMP_STEP = 1.0 / float (CG_STAMP_STEPS);

// What lies below this share of a pixel is a tenth of a level of 1023 at most.
const float HIDDEN = 1e-4;

// Loop turns taken for this pixel.
int turns;

// For grid lines across the unit disc, at places from 0 to 1.
vec4 disc_shares (vec4 u)
{
    vec4 u2 = u * u;
    vec4 low = (1.5707963050 - 0.2145988016 * u) + u2 * (0.0889789874 - 0.0501743046 * u);
    vec4 high = (0.0308918810 - 0.0170881256 * u) + u2 * (0.0066700901 - 0.0012624911 * u);
    return 0.3926990817 - 0.5 * sqrt (1.0 - u) * (low + u2 * u2 * high - u * sqrt (1.0 + u));
}

// `corner` leads from the marker to the pixel's top left.
float disc_coverage (vec2 corner, vec2 radii, bool antialias)
{
    if (!antialias) {
        vec2 center = (corner + 0.5) / radii;
        return dot (center, center) < 1.0 ? 1.0 : 0.0;
    }
    vec4 lines = vec4 (corner, corner + 1.0) / radii.xyxy;
    vec4 places = min (abs (lines), 1.0), shares = disc_shares (places), signs = sign (lines);
    vec4 u = places.xzxz, v = places.yyww;
    vec4 areas = mix (shares.xzxz + shares.yyww, u * v, lessThanEqual (u * u + v * v, vec4 (1.0)));
    float share = dot (areas * signs.xzxz * signs.yyww, vec4 (1.0, -1.0, -1.0, 1.0));
    vec2 nearest = max (max (lines.xy, -lines.zw), 0.0);
    return dot (nearest, nearest) < 1.0 ? share * radii.x * radii.y : 0.0;
}

float outline_coverage (vec2 corner, float reach, int detail, bool antialias, int budget)
{
    int outline = OUTLINES + detail * CG_SCENE_LENGTH_OF (cg_gpu_outline_t);
    int edge = cg_gpu_outline_t (outline).edges, n = cg_gpu_outline_t (outline).n_edges;
    int end = edge + n * EDGE_LENGTH;
    for (; n > 1; n -= n / 2, turns += CG_MARKER_EDGE_TURNS) {
        int middle = edge + n / 2 * EDGE_LENGTH;
        edge = reach * cg_gpu_edge_t (middle - EDGE_LENGTH).lowest <= corner.y ? middle : edge;
    }

    float sum = 0.0;
    for (; edge < end && turns < budget; edge += EDGE_LENGTH, turns += CG_MARKER_EDGE_TURNS) {
        vec2 ends = reach * vec2 (cg_gpu_edge_t (edge).top, cg_gpu_edge_t (edge).bottom) - corner.y;
        if (ends.x >= 1.0)
            break;
        if (ends.y <= 0.0)
            continue;
        float top = antialias ? max (ends.x, 0.0) : 0.5, height = min (ends.y, 1.0) - top;
        float slope = cg_gpu_edge_t (edge).slope;
        float x = reach * cg_gpu_edge_t (edge).x - corner.x + (top - ends.x) * slope;
        if (antialias)
            sum += cg_gpu_edge_t (edge).sign * (height - area_left_of (x, height * slope, height));
        else if (ends.x <= top && top < ends.y && x <= 0.5)
            sum += cg_gpu_edge_t (edge).sign;
    }
    return clamp (sum, 0.0, 1.0);
}

// What lies within the outer edge of a marker's rim.
float rim_coverage (vec2 corner, float reach, bool antialias, int budget)
{
    float outer = reach + cg_gpu_markers_t (MARKERS).rim_growth;
    if (outer <= cg_gpu_markers_t (MARKERS).max_disc_reach)
        return disc_coverage (corner, outer * (cg_gpu_markers_t (MARKERS).box).zw, antialias);
    float steps = float (CG_RIM_STEPS) * log2 (cg_gpu_markers_t (MARKERS).greatest_reach / reach);
    int index = clamp (int (steps + 0.5), 0, cg_gpu_markers_t (MARKERS).last_rim);
    return outline_coverage (corner, outer, CG_MARKER_DETAILS + index, antialias, budget);
}

vec4 marker_color (uvec2 color, vec2 corner, float reach)
{
    vec4 levels = 255.0 * vec4 (unpackUnorm2x16 (color.x), unpackUnorm2x16 (color.y));
#ifdef SHADED
    vec4 to_shape = cg_gpu_markers_t (MARKERS).to_shape;
    vec2 center = (corner + 0.5) / reach;
    cgrad_point_coord = clamp (to_shape.xy * center.x + to_shape.zw * center.y + 0.5, 0.0, 1.0);
    levels = shade_levels (levels);
#endif
    return levels;
}

struct Marker {
    vec2 corner; // From the marker to the pixel's top left.
    float reach;
    int detail;
    uvec2 color;
};

Marker read_record (int record, ivec2 position)
{
    vec2 corner = vec2 (position - cg_gpu_marker_t (record).pixel) - cg_gpu_marker_t (record).rest;
    return Marker (corner, cg_gpu_marker_t (record).reach, cg_gpu_marker_t (record).detail,
                   uvec2 (cg_gpu_marker_t (record).color));
}

Marker read_stamp (int place, ivec2 position)
{
    uvec4 stamp = uvec4 (ints_at (place));
    uvec2 high = stamp.xy >> CG_STAMP_LOW_BITS, low = stamp.xy & CG_STAMP_LOW_MASK;
    float reach = float ((low.x << CG_STAMP_LOW_BITS) | low.y) * STAMP_STEP;
    if (reach == 0.0) {
        int index = int ((high.x << CG_STAMP_LOW_BITS) | high.y);
        Marker large = read_record (cg_gpu_markers_t (MARKERS).large + index * MARKER_LENGTH, position);
        return Marker (large.corner, large.reach, large.detail, stamp.zw);
    }
    ivec2 pixel = ((position - cg_gpu_bins_t (BINS).corner) & (BIN_SIZE - 1)) + CG_STAMP_MAX_REACH;
    int steps = int (reach > 1.0) + int (reach > 4.0) + int (reach > 16.0);
    return Marker (vec2 (pixel) - vec2 (high) * STAMP_STEP, reach,
                   min (steps, cg_gpu_markers_t (MARKERS).last_detail), stamp.zw);
}

vec4 pixel_color (ivec2 position)
{
    ivec2 entries = find_entries (position);
    int slice = cg_scene_header_t (HEADER).slice;
    if (slice > 0) {
        entries.y -= (slice - 1) * cg_gpu_markers_t (MARKERS).slice_length;
        entries.x = max (entries.x, entries.y - cg_gpu_markers_t (MARKERS).slice_length);
    }
    int items = cg_gpu_bins_t (BINS).items, records = cg_gpu_bins_t (BINS).records;

    bool antialias = cg_gpu_markers_t (MARKERS).antialias != 0;
    float max_disc_reach = cg_gpu_markers_t (MARKERS).max_disc_reach;
    bool has_budget = cg_gpu_markers_t (MARKERS).budget != 0, is_imprecise = false;
    int budget = has_budget && slice == 0 ? cg_gpu_markers_t (MARKERS).budget : 0x7fffffff;
    float max_reach = cg_gpu_markers_t (MARKERS).max_reach;
    vec4 box = cg_gpu_markers_t (MARKERS).box, sum = vec4 (0.0);
    vec4 rim_box = cg_gpu_markers_t (MARKERS).rim_box;
    bool has_rim = cg_gpu_markers_t (MARKERS).has_rim != 0;
    float showing = 1.0;

    for (turns = 0; entries.y > entries.x && (showing > HIDDEN || QUAD > 1) && turns < budget;
         turns += CG_MARKER_TURNS) {
        entries.y--;
        Marker marker;
        if (records == 0)
            marker = read_stamp (items + entries.y, position);
        else
            marker = read_record (records + index_at (items, entries.y) * MARKER_LENGTH, position);
        vec2 corner = marker.corner;
        float reach = marker.reach;
        is_imprecise = is_imprecise || reach > max_reach;
        vec4 bounds = reach * box + rim_box;
        vec2 quad = corner - vec2 (place_in_quad ());
        if (quad.y + float (QUAD) <= bounds.y || quad.y >= bounds.w)
            continue;

        // Pixels beside an outline wait for their neighbours' turns, so a budget must count those.
        bool is_disc = reach <= max_disc_reach;
        bool is_beside = quad.x + float (QUAD) <= bounds.x || quad.x >= bounds.z;
        if (is_beside && (is_disc || !has_budget))
            continue;

        float coverage = is_disc ? disc_coverage (corner, reach * box.zw, antialias)
                                 : outline_coverage (corner, reach, marker.detail, antialias, budget);
        float rim = 0.0;
        if (has_rim)
            rim = max (rim_coverage (corner, reach, antialias, budget) - coverage, 0.0);
        if ((coverage + rim > 0.0 || QUAD > 1) && !is_beside && turns < budget) {
            vec4 levels = coverage * marker_color (marker.color, corner, reach) +
                          rim * cg_gpu_markers_t (MARKERS).rim_color;
            sum += showing * levels;
            showing *= 1.0 - levels.a / 255.0;
        }
    }
#ifndef SHADED
    if (is_imprecise)
        return UNDECIDED;
#endif
    return turns < budget ? sum : UNDECIDED;
}
