// Grids. src/sources/grid/grid.h has the definition, and kernel/taps.h explains the taps.

#include "sources/grid/gpu.h"

const int GRID = HEADER_LENGTH;

// A bound on float's relative error in a weighted sum, and on that of a position, in samples.
const float SUM_ERROR = 4e-7, POSITION_ERROR = 1e-9;

// A pixel is left to the CPU if those errors could change its colour or value by more than these.
const float MAX_COLOR_ERROR = 0.25 / 1023.0, MAX_VALUE_ERROR = 2e-5;

// Both axes at once: each member is a pair.
struct Position {
    ivec2 whole;
    uvec2 fraction;
};

Position position_at (int place)
{
    return Position (cg_gpu_position_t (place).whole, uvec2 (cg_gpu_position_t (place).fraction));
}

// a - b, with all of float's precision when it is small.
vec2 distance_past (Position a, Position b)
{
    uvec2 borrow, fraction = usubBorrow (a.fraction, b.fraction, borrow);
    return vec2 (a.whole - b.whole - ivec2 (borrow) + ivec2 (fraction >> 31)) +
           vec2 (ivec2 (fraction)) * (1.0 / 4294967296.0);
}

vec2 share_past (vec2 past)
{
    past /= cg_gpu_grid_t (GRID).footprints;
    return cg_gpu_grid_t (GRID).antialias != 0 ? clamp (past + 0.5, 0.0, 1.0)
                                               : step (-CG_GRID_TIE, past);
}

const uvec2 CENTER = uvec2 (0x80000000u);

int n_taps;
ivec2 indices[4], last_sample, sides[2];
vec2 weights[4], slopes[4], second_share;

void find_linear_taps (Position at)
{
    ivec2 nearest = clamp (at.whole, ivec2 (0), last_sample);
    vec2 past = clamp (distance_past (at, Position (nearest, CENTER)), -0.5, 0.5), away = abs (past);
    vec2 side = 2.0 * step (0.0, past) - 1.0;
    vec2 near_share = min (away / cg_gpu_grid_t (GRID).footprints + 0.5, 1.0);
    n_taps = cg_gpu_grid_t (GRID).ranges != 0 ? 3 : 2;
    indices = ivec2[] (nearest, clamp (nearest + ivec2 (side), ivec2 (0), last_sample),
                       clamp (nearest - ivec2 (side), ivec2 (0), last_sample), nearest);
    weights = vec2[] (1.0 - away, away, vec2 (0.0), vec2 (0.0));
    slopes = vec2[] (side * (1.0 - 2.0 * near_share), side * near_share, side * (near_share - 1.0),
                     vec2 (0.0));
}

// The taps start on the far side of the nearest sample, and run towards the other.
void find_smooth_taps (Position at)
{
    ivec2 nearest = clamp (at.whole, ivec2 (0), last_sample);
    vec2 past = distance_past (at, Position (nearest, CENTER));
    ivec2 ahead = ivec2 (greaterThanEqual (past, vec2 (0.0))), side = 2 * ahead - 1;
    ivec2 next = clamp (nearest + side, ivec2 (0), last_sample);
    vec2 t = abs (past) * vec2 (notEqual (next, nearest)), s = 1.0 - t;
    n_taps = 4;
    indices = ivec2[] (2 * nearest + 1 - ahead, 2 * nearest + ahead, 2 * next + 1 - ahead,
                       2 * next + ahead);
    weights = vec2[] (0.5 * s * s * s, s * s * (0.5 * s + 3.0 * t), t * t * (0.5 * t + 3.0 * s),
                      0.5 * t * t * t);
    vec2 way = vec2 (side);
    slopes = vec2[] (way * -1.5 * s * s, way * s * (1.5 * s - 6.0 * t),
                     way * t * (6.0 * s - 1.5 * t), way * 1.5 * t * t);
}

void find_taps (Position at)
{
    last_sample = cg_gpu_grid_t (GRID).size - 1;
    ivec2 edge = at.whole + ivec2 (at.fraction >> 31);
    sides = ivec2[] (clamp (edge - 1, ivec2 (0), last_sample), clamp (edge, ivec2 (0), last_sample));
    second_share = share_past (distance_past (at, Position (edge, uvec2 (0u))));

    if (cg_gpu_grid_t (GRID).is_smooth != 0) {
        find_smooth_taps (at);
    } else if (cg_gpu_grid_t (GRID).is_nearest == 0) {
        find_linear_taps (at);
    } else {
        n_taps = 2;
        indices = ivec2[] (sides[0], sides[1], sides[0], sides[0]);
        weights = vec2[] (1.0 - second_share, second_share, vec2 (0.0), vec2 (0.0));
    }
}

int control_at (int i, int j)
{
    int stride = (last_sample.x + 1) * (n_taps == 4 ? 2 : 1);
    return cg_gpu_grid_t (GRID).controls + indices[j].y * stride + indices[i].x;
}

vec4 mix_colors ()
{
    vec4 sum = vec4 (0.0);
    for (int j = 0; j < 4; j++)
        for (int i = 0; i < 4; i++)
            if (max (i, j) < n_taps)
                sum += weights[i].x * weights[j].y * floats_at (control_at (i, j));
    return vec4 (min (sum.rgb, sum.a), sum.a);
}

float find_presence ()
{
    int presences = cg_gpu_grid_t (GRID).presences, stride = last_sample.x + 1;
    if (presences == 0)
        return 1.0;
    ivec4 places = ivec4 (sides[0].x, sides[1].x, sides[0].x, sides[1].x) +
                   stride * ivec4 (sides[0].yy, sides[1].yy);
    vec4 at = intBitsToFloat (ivec4 (index_at (presences, places.x), index_at (presences, places.y),
                                     index_at (presences, places.z), index_at (presences, places.w)));
    vec2 rows = mix (at.xz, at.yw, second_share.x);
    return mix (rows.x, rows.y, second_share.y);
}

// The value is `offset` from `origin`, and has `slope` along the axes.
float find_window (Position at, Split origin, float offset, vec2 slope)
{
    int ranges = cg_gpu_grid_t (GRID).ranges;
    if (ranges == 0)
        return 0.0;
    bvec2 is_tied = greaterThanEqual (at.fraction, uvec2 ((1.0 - CG_GRID_TIE) * 4294967296.0));
    ivec2 nearest = clamp (at.whole + ivec2 (is_tied), ivec2 (0), last_sample);
    int range = ranges + nearest.y * (last_sample.x + 1) + nearest.x;
    float room = min (offset - difference (cg_gpu_range_t (range).low, origin, PLACE_UNIT),
                      difference (cg_gpu_range_t (range).high, origin, PLACE_UNIT) - offset);
    vec4 axes = cg_gpu_grid_t (GRID).slopes;
    return min (length (slope.x * axes.xy + slope.y * axes.zw), 2.0 * room);
}

vec4 look_up_values (Position at, int ramp)
{
    int first = control_at (0, 0);
    Split origin = cg_gpu_value_t (first).value;
    float offset = 0.0, error = 0.0, base = difference (origin, Split (0), PLACE_UNIT);
    vec2 slope = vec2 (0.0);
    for (int j = 0; j < 4; j++)
        for (int i = 0; i < 4; i++)
            if (max (i, j) < n_taps) {
                int control = control_at (i, j);
                Split value = cg_gpu_value_t (control).value;
                float change = difference (value, origin, PLACE_UNIT);
                float weight = weights[i].x * weights[j].y;
                offset += weight * change;
                slope += vec2 (slopes[i].x * weights[j].y, weights[i].x * slopes[j].y) * change;
                error += weight * SUM_ERROR * (abs (change) + abs (intBitsToFloat (value.y))) +
                         POSITION_ERROR * abs (change);
            }

    // The table wraps what lies outside its period in float.
    float period = cg_gpu_table_t (ramp).period;
    if (period > 0.0 && (base + offset < 0.0 || base + offset >= period))
        error += SUM_ERROR * (abs (base) + period);

    float window = find_window (at, origin, offset, slope);
    vec4 low = filter_table (ramp, origin, offset - error, window);
    vec4 high = filter_table (ramp, origin, offset + error, window);

    // Equal colours at the ends of a wide range say nothing of those between.
    bool meets_ramp = period > 0.0 || abs (base + offset - 0.5) < 0.5 + error;
    gave_up = gave_up || any (greaterThan (abs (high - low), vec4 (2.0 * MAX_COLOR_ERROR))) ||
              (meets_ramp && error > MAX_VALUE_ERROR);
    return mix (cg_gpu_grid_t (GRID).nan_color, 0.5 * (low + high), find_presence ());
}

vec4 pixel_color (ivec2 pixel)
{
    ivec4 bounds = cg_gpu_grid_t (GRID).bounds;
    if (any (lessThan (pixel, bounds.xy)) || any (greaterThanEqual (pixel, bounds.zw)))
        return vec4 (0.0);
    if (cg_gpu_grid_t (GRID).is_for_cpu != 0)
        return UNDECIDED;

    Position column = position_at (cg_gpu_grid_t (GRID).columns + pixel.x - bounds.x);
    Position row = position_at (cg_gpu_grid_t (GRID).rows + pixel.y - bounds.y);
    uvec2 carry, fraction = uaddCarry (column.fraction, row.fraction, carry);
    Position at = Position (column.whole + row.whole + ivec2 (carry), fraction);

    Position start = Position (cg_gpu_grid_t (GRID).start.whole,
                               uvec2 (cg_gpu_grid_t (GRID).start.fraction));
    Position end = Position (cg_gpu_grid_t (GRID).end.whole,
                             uvec2 (cg_gpu_grid_t (GRID).end.fraction));
    vec2 shares = share_past (distance_past (at, start)) - share_past (distance_past (at, end));
    if (shares.x * shares.y == 0.0)
        return vec4 (0.0);

    gave_up = false;
    find_taps (at);
    int ramp = cg_gpu_grid_t (GRID).ramp;
    vec4 color = ramp != 0 ? look_up_values (at, ramp) : mix_colors ();
    return gave_up ? UNDECIDED : 255.0 * shares.x * shares.y * color;
}
