// The coverage of one segment of a stroke. src/raster/segment.h does the same for the CPU.

#include "sources/stroke/gpu.h"

const int STROKE = CG_GPU_BINS_END;
const float NO_COVERAGE = 1e-4;
const int ALL_SAMPLES = -1;

ivec2 pixel;

// Turns of loops so far. llvmpipe cuts all of a shader's loops short after 65535 in all.
int turns;

struct Coverage {
    float share;
    int samples;
};

const Coverage FULL = Coverage (1.0, ALL_SAMPLES), EMPTY = Coverage (0.0, 0);

float share_of (int samples)
{
    return float (bitCount (samples)) / float (CG_N_SAMPLES);
}

Coverage unite (Coverage a, Coverage b)
{
    int samples = a.samples | b.samples, extra = samples ^ (a.share >= b.share ? a.samples : b.samples);
    float share = min (max (a.share, b.share) + share_of (extra), 1.0);
    return Coverage (samples == ALL_SAMPLES && min (a.share, b.share) > NO_COVERAGE ? 1.0 : share, samples);
}

Coverage between (Coverage a, Coverage b)
{
    return Coverage (max (a.share + b.share - 1.0, 0.0), a.samples & b.samples);
}

Coverage intersect (Coverage a, Coverage b)
{
    return Coverage (a.share * b.share, a.samples & b.samples);
}

Coverage invert (Coverage a)
{
    return Coverage (1.0 - a.share, ~a.samples);
}

// A linear function is a vec3: its value at the pixel, and its change with x and with y.
vec3 constant (float value)
{
    return vec3 (value, 0.0, 0.0);
}

Coverage cover_half_plane (vec3 f)
{
    vec2 size = abs (f.yz);
    float scale = 1.0 / max (max (size.x, size.y), 1e-20), ratio = min (size.x, size.y) * scale;
    float inner = 0.5 - 0.5 * ratio, outer = 0.5 + 0.5 * ratio;
    float depth = clamp (f.x * scale * cg_gpu_stroke_t (STROKE).sharpness, -outer, outer);
    float corner = depth - clamp (depth, -inner, inner);
    float share = 0.5 + depth - corner * abs (corner) * 0.5 / max (ratio, 1e-3);

    int count = int (share * float (CG_N_SAMPLES) + 0.5);
    int octant = int (f.y < 0.0) + 2 * int (f.z < 0.0) + 4 * int (size.y > size.x);
    int direction = octant * CG_OCTANT_DIRECTIONS +
                    int (ratio * float (CG_OCTANT_DIRECTIONS - 1) + CG_DIRECTION_ROUNDING);
    int samples = index_at (cg_gpu_stroke_t (STROKE).samples,
                            direction * CG_N_SAMPLES + count % CG_N_SAMPLES);
    return Coverage (share, count >= CG_N_SAMPLES ? ALL_SAMPLES : samples);
}

// Where along + taper |across| is positive.
Coverage cover_cut (vec3 along, vec3 across, float taper)
{
    if (abs (taper) >= 0.5 * CG_STEEPEST_TAPER)
        return Coverage (float (taper > 0.0), taper > 0.0 ? ALL_SAMPLES : 0);
    Coverage both = taper > 0.0 ? EMPTY : FULL;
    for (int i = 0; i < (taper == 0.0 ? 1 : 2); i++) {
        Coverage one = cover_half_plane (along + (i == 0 ? taper : -taper) * across);
        both.share = taper > 0.0 ? max (both.share, one.share) : min (both.share, one.share);
        both.samples = taper > 0.0 ? both.samples | one.samples : both.samples & one.samples;
    }
    return both;
}

// The pixel as one segment sees it.
struct Sight {
    int place; // Of the segment in the scene.
    vec3 u, v;
    float extent;
    vec2 radii;
    ivec2 ends;
    int flags;
};

int place_of_segment (int index)
{
    return cg_gpu_bins_t (BINS).records + index * cg_gpu_bins_t (BINS).record_length;
}

Sight sight_from (int index)
{
    int place = place_of_segment (index);
    mat2 from_pixels = mat2 (cg_gpu_stroke_t (STROKE).from_pixels);
    vec2 direction = cg_gpu_stroke_segment_t (place).direction;
    vec2 du = direction * from_pixels, dv = vec2 (-direction.y, direction.x) * from_pixels;
    vec2 way = vec2 (pixel - cg_gpu_stroke_segment_t (place).pixel);
    vec2 at = cg_gpu_stroke_segment_t (place).offset + vec2 (dot (du, way), dot (dv, way));
    return Sight (place, vec3 (at.x, du), vec3 (at.y, dv), cg_gpu_stroke_segment_t (place).length,
                  cg_gpu_stroke_segment_t (place).radii, cg_gpu_stroke_segment_t (place).ends,
                  cg_gpu_stroke_segment_t (place).flags);
}

bool has_flag (Sight at, int flag)
{
    return (at.flags & flag) != 0;
}

bool is_join (int end)
{
    return end >= CG_END_ROUND_JOIN && end <= CG_END_BEVEL_JOIN;
}

float distance_from (Sight at)
{
    return length (vec2 (at.u.x - clamp (at.u.x, 0.0, at.extent), at.v.x));
}

// For a pixel within its reach: whether it is neither past a smooth end nor wholly beyond a join.
bool owns_pixel (Sight at)
{
    vec2 skews = cg_gpu_stroke_segment_t (at.place).skews;
    vec4 join = vec4 (cg_gpu_stroke_segment_t (at.place).taper, cg_gpu_stroke_segment_t (at.place).next_taper,
                      cg_gpu_stroke_segment_t (at.place).turn);
    float u = at.u.x, v = at.v.x, beyond = u - at.extent;
    vec2 margins = CG_PIXEL_FRINGE * cg_gpu_stroke_t (STROKE).pixel +
                   min (abs (join.xy), 2.0) * cg_gpu_stroke_segment_t (at.place).reach;
    bool is_before = at.ends.x == CG_END_SMOOTH ? u - skews.x * v <= -CG_CUT_OVERLAP
                                                : is_join (at.ends.x) && u < -margins.x;
    bool is_after = at.ends.y == CG_END_SMOOTH
                        ? beyond + skews.y * v >= 0.0
                        : is_join (at.ends.y) && beyond > margins.x && dot (vec2 (beyond, v), join.zw) > margins.y;
    return !is_before && !is_after && !has_flag (at, CG_SEGMENT_HIDDEN);
}

// How far a flat cap lies past an end. A round one much smaller than a pixel is drawn as flat.
float cap_extension (Sight at, int end, float growth)
{
    float radius = at.radii[end] + growth;
    if (at.ends[end] == CG_END_FLAT_CAP)
        return cg_gpu_stroke_t (STROKE).is_square != 0 ? radius : growth;
    bool is_small = at.ends[end] == CG_END_ROUND_CAP && cg_gpu_stroke_segment_t (at.place).taper == 0.0 &&
                    radius * cg_gpu_stroke_t (STROKE).sharpness < CG_SMALL_DISC;
    return is_small ? radians (45.0) * radius : 0.0;
}

// The part of `wedge` within `radius` of where u and v are 0.
Coverage cover_disc (vec3 u, vec3 v, float radius, Coverage wedge)
{
    float footprint = 1.0 / cg_gpu_stroke_t (STROKE).sharpness;
    float size = cg_gpu_stroke_t (STROKE).pixel * footprint;
    vec2 at = vec2 (u.x, v.x), du = u.yz * footprint, dv = v.yz * footprint;
    float away = length (at);
    if (abs (away - radius) >= CG_PIXEL_FRINGE * size || wedge.share <= 0.0)
        return Coverage (away < radius ? wedge.share : 0.0, away < radius ? wedge.samples : 0);

    int samples = 0, xs = cg_gpu_stroke_t (STROKE).samples + CG_N_DIRECTIONS * CG_N_SAMPLES / 4;
    for (int i = 0; i < CG_N_SAMPLES / 4; i++) {
        vec4 x = floats_at (xs + i), y = floats_at (xs + CG_N_SAMPLES / 4 + i);
        vec4 along = at.x + du.x * x + du.y * y, across = at.y + dv.x * x + dv.y * y;
        ivec4 bits = ivec4 (lessThan (along * along + across * across, vec4 (radius * radius)));
        samples |= (bits.x | bits.y << 1 | bits.z << 2 | bits.w << 3) << 4 * i;
    }
    turns += CG_N_SAMPLES / 4;
    if (radius < CG_SMALL_DISC * size)
        return Coverage (share_of (samples & wedge.samples), samples & wedge.samples);

    float depth = sqrt (max (radius * radius - (dot (du, du) + dot (dv, dv)) / 24.0, 0.0)) - away;
    float share = clamp (0.5 + depth * (away + 1e-6) / (length (at.x * du + at.y * dv) + 1e-12), 0.0, 1.0);
    return Coverage (share * wedge.share, (share == 1.0 ? ALL_SAMPLES : samples) & wedge.samples);
}

// Cuts what lies past the body's end down to the wedge of a join. `u` counts from that end.
Coverage cover_wedge (Sight at, vec3 u, float growth, int samples)
{
    vec2 turn = cg_gpu_stroke_segment_t (at.place).turn;
    vec3 next_v = turn.x * at.v - turn.y * u, radius = constant (at.radii.y + growth);
    samples &= ~cover_cut (turn.x * u + turn.y * at.v, next_v, cg_gpu_stroke_segment_t (at.place).next_taper).samples;

    float inwards = turn.y < 0.0 ? -1.0 : 1.0;
    vec2 half_turn = sqrt (max (0.5 + vec2 (0.5, -0.5) * turn.x, 0.0));
    vec3 bevel = constant (at.radii.y * half_turn.x + growth) - half_turn.y * u + inwards * half_turn.x * at.v;
    int n_edges = at.ends.y == CG_END_ROUND_JOIN ? 0 : at.ends.y == CG_END_MITER_JOIN ? 2 : 3;
    for (int i = 0; i < n_edges; i++)
        samples &= cover_half_plane (i == 2 ? bevel : radius + inwards * (i == 0 ? at.v : next_v)).samples;
    return Coverage (share_of (samples), samples);
}

// It holds only for a pixel that the segment owns.
Coverage cover_segment (Sight at, float growth)
{
    float taper = cg_gpu_stroke_segment_t (at.place).taper, slope = cg_gpu_stroke_segment_t (at.place).slope;
    float cosine = inversesqrt (1.0 + taper * taper);
    vec3 radius = slope * at.u + constant (at.radii.x + min (length (vec2 (slope, cosine)), 2.0) * growth);
    Coverage band = between (cover_half_plane (radius + cosine * at.v), cover_half_plane (radius - cosine * at.v));

    Coverage start = FULL, end = FULL, rest = EMPTY;
    if (at.ends.x != CG_END_SMOOTH) {
        float extension = cap_extension (at, 0, growth);
        start = cover_cut (at.u + constant (is_join (at.ends.x) ? CG_CUT_OVERLAP : extension), at.v, taper);
        start.share = is_join (at.ends.x) && start.samples == ALL_SAMPLES ? 1.0 : start.share;
        if (at.ends.x == CG_END_ROUND_CAP && extension == 0.0)
            rest = cover_disc (at.u, at.v, at.radii.x + growth, invert (start));
    }
    if (at.ends.y != CG_END_SMOOTH) {
        float extension = cap_extension (at, 1, growth);
        vec3 u = at.u - constant (at.extent);
        end = cover_cut (constant (extension) - u, at.v, -taper);
        end.share = is_join (at.ends.y) && end.samples == ALL_SAMPLES ? 1.0 : end.share;
        Coverage wedge = invert (end);
        if (is_join (at.ends.y))
            wedge = cover_wedge (at, u, growth, wedge.samples);
        else if (at.ends.y == CG_END_FLAT_CAP || extension > 0.0)
            wedge = EMPTY;
        if (at.ends.y == CG_END_ROUND_JOIN || at.ends.y == CG_END_ROUND_CAP)
            wedge = cover_disc (u, at.v, at.radii.y + growth, wedge);
        rest = Coverage (rest.share + wedge.share, rest.samples | wedge.samples);
    }
    Coverage whole = intersect (band, between (start, end));
    if (max (abs (slope), abs (taper)) > CG_STEEP_SLOPE && min (start.share, end.share) < 1.0 - NO_COVERAGE)
        whole.share = share_of (whole.samples);
    whole = Coverage (min (whole.share + rest.share, 1.0), whole.samples | rest.samples);
    if (whole.samples == ALL_SAMPLES && rest.samples != 0 && end.samples != ALL_SAMPLES)
        whole.share = 1.0;

    vec2 skews = cg_gpu_stroke_segment_t (at.place).skews;
    if (has_flag (at, CG_SEGMENT_SEAM_START | CG_SEGMENT_SEAM_END))
        whole = intersect (whole, cover_half_plane (has_flag (at, CG_SEGMENT_SEAM_START)
                                                        ? at.u - skews.x * at.v + constant (CG_CUT_OVERLAP)
                                                        : constant (at.extent) - at.u - skews.y * at.v));
    return whole;
}
