// Triangles, from the top down. src/sources/triangles/triangles.h has the definition.

#include "sources/triangles/gpu.h"

#define SHADES_ITSELF

const int TRIANGLES = CG_GPU_BINS_END, TRIANGLE_LENGTH = CG_SCENE_LENGTH_OF (cg_gpu_triangle_t);

// A pixel with more values to look up is left to the CPU.
const int MAX_LOOKUPS = 24;

// The share of the pixel that lies left of each of three edges.
vec3 shares_left_of (vec3 x, vec3 top, vec3 bottom, vec3 slope, bool antialias)
{
    if (!antialias)
        return step (top, vec3 (0.5)) * (1.0 - step (bottom, vec3 (0.5))) *
               (1.0 - step (x + slope * (0.5 - top), vec3 (0.5 + CG_SAMPLE_SHIFT)));

    vec3 start = max (top, 0.0), height = max (min (bottom, 1.0) - start, 0.0);
    vec3 from = x + slope * (start - top), run = slope * height;
    return vec3 (area_left_of (from.x, run.x, height.x), area_left_of (from.y, run.y, height.y),
                 area_left_of (from.z, run.z, height.z));
}

// `offset` leads from the first corner to the pixel's centre.
vec4 triangle_color (int triangle, int ramp, vec2 offset, bool antialias)
{
    if (ramp != 0) {
        if (cg_gpu_triangle_t (triangle).has_nan != 0)
            return cg_gpu_triangle_t (triangle).nan_levels;
        float value = clamp (dot (cg_gpu_triangle_t (triangle).slope, offset),
                             cg_gpu_triangle_t (triangle).low, cg_gpu_triangle_t (triangle).high);
        float window = antialias ? cg_gpu_triangle_t (triangle).window : 0.0;
        vec4 color = filter_table (ramp, cg_gpu_triangle_t (triangle).origin, value, window);
        return 255.0 * clamp (color, 0.0, clamp (color.a, 0.0, 1.0));
    }

    vec4 a = cg_gpu_triangle_t (triangle).levels[0], b = cg_gpu_triangle_t (triangle).levels[1];
    vec4 c = cg_gpu_triangle_t (triangle).levels[2], weights = cg_gpu_triangle_t (triangle).weights;
    return clamp (a + (b - a) * dot (weights.xy, offset) + (c - a) * dot (weights.zw, offset),
                  min (min (a, b), c), max (max (a, b), c));
}

// As layer_t in src/sources/triangles/triangles.c.
float covered, through_covered, through_rest;

// Returns the light that reaches a triangle.
float take_share (float share, float clearness)
{
    float excess = share - (1.0 - covered);
    if (excess > 0.0) {
        float again = through_covered * excess / max (covered, excess);
        float reaching = through_rest + again;
        through_rest = through_covered - again + through_rest * clearness;
        through_covered = again * clearness;
        covered = excess;
        return reaching;
    }
    float light = through_rest * share / max (1.0 - covered, share);
    through_rest -= light;
    through_covered += light * clearness;
    covered += share;
    return light;
}

bool is_showing ()
{
    return !gave_up && (through_covered + through_rest > CG_LEAST_SHARE || QUAD > 1);
}

// Sets bit i if the box of the i-th entry before `end` meets the pixel, for up to 32 entries. With
// this done first, neighbours that meet different triangles still work on them at the same time.
uint find_hits (ivec2 position, int first, int end)
{
    int items = cg_gpu_bins_t (BINS).items, triangles = cg_gpu_bins_t (BINS).records;
    ivec2 quad = position - place_in_quad ();
    uint hits = 0u;
    for (int i = 0; i < 32; i += 4) {
        ivec4 entries = max (end - 1 - i - ivec4 (0, 1, 2, 3), first);
        for (int j = 0; j < 4; j++) {
            int triangle = triangles + index_at (items, entries[j]) * TRIANGLE_LENGTH;
            ivec4 box = cg_gpu_triangle_t (triangle).box;
            bool is_hit = all (lessThan (ivec4 (box.xy, quad), ivec4 (quad + QUAD, box.zw)));
            hits |= uint (is_hit) << (i + j);
        }
    }
    return hits & (~0u >> max (32 - (end - first), 0));
}

vec4 pixel_color (ivec2 position)
{
    int items = cg_gpu_bins_t (BINS).items, triangles = cg_gpu_bins_t (BINS).records;
    int ramp = cg_gpu_triangles_t (TRIANGLES).ramp;
    bool antialias = cg_gpu_triangles_t (TRIANGLES).antialias != 0;
    bool replaces = cg_gpu_triangles_t (TRIANGLES).replaces != 0;

    ivec2 entries = find_entries (position);
    int first = entries.x, end = entries.y, mesh = -1, lookups = 0;
    vec4 sum = vec4 (0.0);
    gave_up = end - first > cg_gpu_triangles_t (TRIANGLES).max_entries;
    covered = 0.0;
    through_covered = 0.0;
    through_rest = 1.0;

    for (; end > first && is_showing (); end -= 32) {
        for (uint hits = find_hits (position, first, end); hits != 0u && is_showing (); hits &= hits - 1u) {
            int triangle = triangles + index_at (items, end - 1 - findLSB (hits)) * TRIANGLE_LENGTH;
            int own_mesh = cg_gpu_triangle_t (triangle).mesh;
            gave_up = own_mesh < 0;

            // From the pixel's top left.
            vec2 a = vec2 (cg_gpu_triangle_t (triangle).corners[0].pixel - position) +
                     cg_gpu_triangle_t (triangle).corners[0].rest;
            vec2 b = vec2 (cg_gpu_triangle_t (triangle).corners[1].pixel - position) +
                     cg_gpu_triangle_t (triangle).corners[1].rest;
            vec2 c = vec2 (cg_gpu_triangle_t (triangle).corners[2].pixel - position) +
                     cg_gpu_triangle_t (triangle).corners[2].rest;
            vec3 left = shares_left_of (vec3 (a.x, b.x, a.x), vec3 (a.y, b.y, a.y), vec3 (b.y, c.y, c.y),
                                        cg_gpu_triangle_t (triangle).slopes, antialias);
            float share = min (abs (left.x + left.y - left.z), 1.0);
            if ((share == 0.0 && QUAD == 1) || gave_up)
                continue;

            if (share > CG_LEAST_SHARE && own_mesh != mesh) {
                mesh = own_mesh;
                through_rest += through_covered;
                through_covered = 0.0;
                covered = 0.0;
            }
            vec4 color = triangle_color (triangle, ramp, 0.5 - a, antialias);
#ifdef SHADED
            color = shade_levels (color);
#endif
            if (share == 0.0)
                continue;
            sum += take_share (share, replaces ? 0.0 : 1.0 - color.a / 255.0) * color;
            lookups += ramp != 0 ? 1 : 0;
            gave_up = gave_up || lookups > MAX_LOOKUPS;
        }
    }
    return gave_up ? UNDECIDED : sum;
}
