// Each pixel goes through its bin's markers from the top one down, until nothing more shows through.
// src/sources/markers/gpu.c has the layouts, src/sources/markers/job.h the constants, and
// src/sources/markers/kernel/coverage.h the reasons for the formulas.

#define SHADES_ITSELF

const int BINS = HEADER_LENGTH, PLACES = BINS + 1, BOX = BINS + 2, TO_SHAPE = BINS + 3;
const int SETTINGS = BINS + 4, OUTLINES = BINS + 5;
const int EDGE_LENGTH = 2, LARGE_LENGTH = 2;

const ivec2 BIN_SHIFT = ivec2 (6, 5);
const float STAMP_STEP = 1.0 / 16384.0, STAMP_MAX_REACH = 64.0;
const uint STAMP_LOW_BITS = 10u, STAMP_LOW_MASK = 1023u;
const float MAX_DISC_REACH = 48.0;

// Past this reach, float misplaces an edge by more than a tenth of a level.
const float MAX_FLOAT_REACH = 2048.0;

// What lies below this share of a pixel is a fortieth of a level at most.
const float HIDDEN = 1e-4;

// Loop turns taken for this pixel, as llvmpipe counts them. It goes once through each loop that a
// marker skips, and neighbours in two bins may meet their edges at different times.
const int MARKER_TURNS = 3, EDGE_TURNS = 2;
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

// `line` is the edge's x from the pixel's left, its slope and its steepness. This goes by the heights
// at which it enters and leaves the column, so an upright edge divides by nothing.
float area_past_edge (vec3 line, float height)
{
    float next = line.x + height * line.y;
    float near = 1.0 - max (line.x, next), far = 1.0 - min (line.x, next);
    float enters = clamp (-near * line.z, 0.0, height);
    float leaves = clamp ((1.0 - near) * line.z, 0.0, height);
    return (leaves - enters) * 0.5 * (clamp (near, 0.0, 1.0) + clamp (far, 0.0, 1.0)) +
           (height - leaves);
}

float outline_coverage (vec2 corner, float reach, int detail, bool antialias, int budget)
{
    ivec2 outline = ints_at (OUTLINES + detail).xy;
    int edge = outline.x, end = outline.x + outline.y * EDGE_LENGTH;
    for (int n = outline.y; n > 1; n -= n / 2, turns += EDGE_TURNS)
        if (reach * floats_at (edge + (n / 2 - 1) * EDGE_LENGTH).z <= corner.y)
            edge += n / 2 * EDGE_LENGTH;

    float sum = 0.0;
    for (; edge < end && turns < budget; edge += EDGE_LENGTH, turns += EDGE_TURNS) {
        vec4 span = floats_at (edge);
        vec2 ends = reach * span.xy - corner.y;
        if (ends.x >= 1.0)
            break;
        if (ends.y <= 0.0)
            continue;
        vec3 line = floats_at (edge + 1).xyz;
        float top = antialias ? max (ends.x, 0.0) : 0.5;
        line.x = reach * line.x - corner.x + (top - ends.x) * line.y;
        if (antialias)
            sum += span.w * area_past_edge (line, min (ends.y, 1.0) - top);
        else if (ends.x <= top && top < ends.y && line.x <= 0.5)
            sum += span.w;
    }
    return clamp (sum, 0.0, 1.0);
}

vec4 marker_color (uvec4 stamp, vec2 corner, float reach)
{
    vec4 levels = 255.0 * vec4 (unpackUnorm2x16 (stamp.z), unpackUnorm2x16 (stamp.w));
#ifdef SHADED
    vec4 to_shape = floats_at (TO_SHAPE);
    vec2 center = (corner + 0.5) / reach;
    cgrad_point_coord = clamp (to_shape.xy * center.x + to_shape.zw * center.y + 0.5, 0.0, 1.0);
    levels = shade_levels (levels);
#endif
    return levels;
}

vec4 pixel_color (ivec2 position)
{
    ivec4 bins = ints_at (BINS), places = ints_at (PLACES), settings = ints_at (SETTINGS);
    ivec2 bin = (position - bins.xy) >> BIN_SHIFT;
    if (any (lessThan (bin, ivec2 (0))) || any (greaterThanEqual (bin, bins.zw)))
        return vec4 (0.0);
    int first = places.y + index_at (places.x, bin.y * bins.z + bin.x);
    int place = places.y + index_at (places.x, bin.y * bins.z + bin.x + 1);
    vec2 pixel = vec2 (position - bins.xy - (bin << BIN_SHIFT)) + STAMP_MAX_REACH;

    bool antialias = settings.x != 0, has_budget = places.w != 0, is_imprecise = false;
    int budget = has_budget ? places.w : 0x7fffffff;
    vec4 box = floats_at (BOX), sum = vec4 (0.0);
    float showing = 1.0;

    for (turns = 0; place > first && showing > HIDDEN && turns < budget; turns += MARKER_TURNS) {
        place--;
        uvec4 stamp = uvec4 (ints_at (place));
        uvec2 high = stamp.xy >> STAMP_LOW_BITS, low = stamp.xy & STAMP_LOW_MASK;
        float reach = float ((low.x << STAMP_LOW_BITS) | low.y) * STAMP_STEP;
        vec2 corner = pixel - vec2 (high) * STAMP_STEP;
        int detail = -1;
        if (reach == 0.0) {
            int large = places.z + int ((high.x << STAMP_LOW_BITS) | high.y) * LARGE_LENGTH;
            corner = vec2 (position - ints_at (large).xy) - floats_at (large).zw;
            reach = floats_at (large + 1).x;
            detail = ints_at (large + 1).y;
            is_imprecise = is_imprecise || reach > MAX_FLOAT_REACH;
        }
        if (corner.y + 1.0 <= reach * box.y || corner.y >= reach * box.w)
            continue;

        // Pixels beside an outline wait for their neighbours' turns, so a budget must count those.
        bool is_disc = settings.y != 0 && reach <= MAX_DISC_REACH;
        bool is_beside = corner.x + 1.0 <= reach * box.x || corner.x >= reach * box.z;
        if (is_beside && (is_disc || !has_budget))
            continue;

        float coverage;
        if (is_disc) {
            coverage = disc_coverage (corner, reach * box.zw, antialias);
        } else {
            int steps = int (reach > 1.0) + int (reach > 4.0) + int (reach > 16.0);
            detail = detail < 0 ? min (steps, settings.z) : detail;
            coverage = outline_coverage (corner, reach, detail, antialias, budget);
        }
        if (coverage > 0.0 && !is_beside && turns < budget) {
            vec4 levels = marker_color (stamp, corner, reach);
            sum += showing * coverage * levels;
            showing *= 1.0 - coverage * levels.a / 255.0;
        }
    }
#ifndef SHADED
    if (turns >= budget || is_imprecise)
        return UNDECIDED;
#endif
    return sum;
}
