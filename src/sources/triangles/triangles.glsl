// Triangles, from the top down. src/sources/triangles/triangles.h has the definition, and
// src/sources/triangles/gpu.c the layouts.

#define SHADES_ITSELF

const float LEAST_SHARE = 1e-4, SAMPLE_SHIFT = 1.0 / 1024.0, UPRIGHT = 1e-6;
const int TABLES = HEADER_LENGTH, BINS = TABLES + 1, GRID = TABLES + 2;
const int TRIANGLE_LENGTH = 9, CORNERS = 1, SLOPES = 4, PAINT = 5;

// A pixel with more triangles in its bin, or more values to look up, is left to the CPU. llvmpipe
// cuts all of a shader's loops short after 65535 turns in all.
const int MAX_ITEMS = 3072, MAX_LOOKUPS = 24;

// From the pixel's top left.
vec2 corner_at (int place, ivec2 pixel)
{
    ivec4 word = ints_at (place);
    return vec2 (word.xy - pixel) + intBitsToFloat (word.zw);
}

// The share of the pixel that lies left of each of three edges.
vec3 shares_left_of (vec3 x, vec3 top, vec3 bottom, vec3 slope, bool antialias)
{
    if (!antialias)
        return step (top, vec3 (0.5)) * (1.0 - step (bottom, vec3 (0.5))) *
               (1.0 - step (x + slope * (0.5 - top), vec3 (0.5 + SAMPLE_SHIFT)));

    vec3 start = max (top, 0.0), height = max (min (bottom, 1.0) - start, 0.0);
    vec3 from = x + slope * (start - top), to = from + slope * height;
    vec3 low = min (from, to), high = max (from, to), width = max (high - low, UPRIGHT);
    vec3 enters = clamp (low, 0.0, 1.0), leaves = clamp (high, 0.0, 1.0);

    // As parts of the edge, which stay within 0..1 however a compiler reorders the sums.
    vec3 before = clamp (-low / width, 0.0, 1.0), past = clamp ((high - 1.0) / width, 0.0, 1.0);
    return height * (past + max (1.0 - before - past, 0.0) * 0.5 * (enters + leaves));
}

// `offset` leads from the first corner to the pixel's centre.
vec4 triangle_color (int triangle, vec2 offset, bool antialias)
{
    int ramp = ints_at (TABLES).x;
    vec4 a = floats_at (triangle + PAINT), b = floats_at (triangle + PAINT + 1);
    if (ramp != 0)
        return 255.0 * filter_table (ramp, ints_at (triangle + PAINT).xy,
                                     clamp (dot (a.zw, offset), b.x, b.y), antialias ? b.z : 0.0);

    vec4 c = floats_at (triangle + PAINT + 2), weights = floats_at (triangle + PAINT + 3);
    return clamp (a + (b - a) * dot (weights.xy, offset) + (c - a) * dot (weights.zw, offset),
                  min (min (a, b), c), max (max (a, b), c));
}

// The share that the present lap has taken, and the light that passes within it and beyond it.
float taken, within, beyond;

// Returns the light that reaches a triangle.
float take_share (float share, float clearness)
{
    float excess = share - (1.0 - taken);
    if (excess > 0.0) {
        float again = within * excess / max (taken, excess), reaching = beyond + again;
        beyond = within - again + beyond * clearness;
        within = again * clearness;
        taken = excess;
        return reaching;
    }
    float light = beyond * share / max (1.0 - taken, share);
    beyond -= light;
    within += light * clearness;
    taken += share;
    return light;
}

vec4 pixel_color (ivec2 position)
{
    ivec4 tables = ints_at (TABLES), bins = ints_at (BINS), grid = ints_at (GRID);
    ivec2 bin = (position - grid.xy) >> grid.z;
    if (any (lessThan (bin, ivec2 (0))) || any (greaterThanEqual (bin, bins.zw)))
        return vec4 (0.0);

    int first = index_at (bins.x, bin.y * bins.z + bin.x);
    int item = index_at (bins.x, bin.y * bins.z + bin.x + 1), mesh = -1, lookups = 0;
    vec4 sum = vec4 (0.0);
    gave_up = item - first > MAX_ITEMS;
    taken = 0.0;
    within = 0.0;
    beyond = 1.0;

    while (item > first && !gave_up && within + beyond > LEAST_SHARE) {
        item--;
        int triangle = tables.y + TRIANGLE_LENGTH * index_at (bins.y, item);
        ivec4 box = ints_at (triangle);
        if (any (lessThan (position, box.xy)) || any (greaterThanEqual (position, box.zw)))
            continue;
        ivec4 slopes = ints_at (triangle + SLOPES);
        gave_up = slopes.w < 0;
        vec2 a = corner_at (triangle + CORNERS, position);
        vec2 b = corner_at (triangle + CORNERS + 1, position);
        vec2 c = corner_at (triangle + CORNERS + 2, position);
        vec3 left = shares_left_of (vec3 (a.x, b.x, a.x), vec3 (a.y, b.y, a.y), vec3 (b.y, c.y, c.y),
                                    intBitsToFloat (slopes.xyz), tables.z != 0);
        float share = min (abs (left.x + left.y - left.z), 1.0);
        if (share == 0.0 || gave_up)
            continue;

        if (share > LEAST_SHARE && slopes.w != mesh) {
            mesh = slopes.w;
            beyond += within;
            within = 0.0;
            taken = 0.0;
        }
        vec4 color = triangle_color (triangle, 0.5 - a, tables.z != 0);
#ifdef SHADED
        color = shade_levels (color);
#endif
        sum += take_share (share, 1.0 - color.a / 255.0) * color;
        lookups += tables.x != 0 ? 1 : 0;
        gave_up = gave_up || lookups > MAX_LOOKUPS;
    }
    return gave_up ? UNDECIDED : sum;
}
