// Turns each triangle into a cg_gpu_triangle_t, as gpu.c does with those that the CPU has sorted.

#include "sources/triangles/gpu.h"

const int TRIANGLES = CG_GPU_BINS_END;

FIRST_ARRAY Points { uvec4 points[]; };
SECOND_ARRAY Colors { ivec4 colors[]; }; // Levels, or with a ramp, cg_gpu_corner_value_t.
THIRD_ARRAY Faces { ivec4 faces[]; };    // Three points and a mesh.

// As CG_CORNER_SNAP.
const int CORNER_BITS = 22;

const float FLOAT_EPSILON = 1.1920929e-7;

struct Corner {
    uvec4 place;
    int point;
};

void order (inout Corner upper, inout Corner lower)
{
    if (subtract (upper.place.zw, lower.place.zw) > 0.0) {
        Corner first = lower;
        lower = upper;
        upper = first;
    }
}

Corner place_corner (int point)
{
    return Corner (place_point (points[point], CORNER_BITS), point);
}

vec2 edge_between (Corner from, Corner to)
{
    return vec2 (subtract (to.place.xy, from.place.xy), subtract (to.place.zw, from.place.zw));
}

void put_corner (Corner corner)
{
    put (ivec4 (pixel_of (corner.place), floatBitsToInt (rest_of (corner.place))));
}

ivec4 place_item (int item)
{
    ivec4 face = faces[item];
    Corner a = place_corner (face.x), b = place_corner (face.y), c = place_corner (face.z);
    order (a, b);
    order (b, c);
    order (a, b);
    ivec2 low = min (min (pixel_of (a.place), pixel_of (b.place)), pixel_of (c.place));
    ivec2 high = max (max (pixel_of (a.place), pixel_of (b.place)), pixel_of (c.place)) + 1;
    ivec4 box = within_window (ivec4 (low, high));

    // Compared, not subtracted: a fused multiply-add would give equal products a difference.
    vec2 ab = edge_between (a, b), bc = edge_between (b, c), ac = edge_between (a, c);
    vec2 products = ab * ac.yx;
    if (is_gap (points[face.x]) || is_gap (points[face.y]) || is_gap (points[face.z]) ||
        is_empty (box) || products.x == products.y)
        return ivec4 (0);
    vec4 weights = vec4 (ac.y, -ac.x, -ab.y, ab.x) / (products.x - products.y);
    bool is_precise =
        float (max (high.x - low.x, high.y - low.y)) <= cg_gpu_triangles_t (TRIANGLES).max_span;

    ivec4 first = colors[a.point], second = colors[b.point], third = colors[c.point];
    if (cg_gpu_triangles_t (TRIANGLES).ramp != 0) {
        ivec3 wholes = ivec3 (first.z, second.z, third.z), bits = ivec3 (first.w, second.w, third.w);
        bool has_nan = any (greaterThan (bits & 0x7fffffff, ivec3 (0x7f800000)));
        vec4 nan_levels = cg_gpu_triangles_t (TRIANGLES).nan_levels;
        if (has_nan && nan_levels.a == 0.0)
            return ivec4 (0);

        vec3 rests = intBitsToFloat (has_nan ? ivec3 (0) : bits);
        vec2 changes = vec2 (wholes.yz - wholes.x) / float (CG_PLACE_STEPS) + (rests.yz - rests.x);
        vec2 slope = changes.x * weights.xy + changes.y * weights.zw;
        float least = min (min (changes.x, changes.y), 0.0);
        float greatest = max (max (changes.x, changes.y), 0.0);
        float window = min (length (slope), greatest - least);

        float steepest = cg_gpu_triangles_t (TRIANGLES).steepest_slope;
        steepest += cg_gpu_triangles_t (TRIANGLES).has_edges != 0 && window > 0.0 ? 1.0 / window : 0.0;
        float error = (greatest - least + abs (rests.x)) * FLOAT_EPSILON * steepest;
        is_precise = is_precise && (has_nan || error <= cg_gpu_triangles_t (TRIANGLES).max_error);

        first = ivec4 (first.xy, floatBitsToInt (slope));
        second = ivec4 (floatBitsToInt (vec3 (least, greatest, window)), has_nan);
        third = floatBitsToInt (nan_levels);
    }

    vec3 runs = vec3 (ab.x, bc.x, ac.x), rises = vec3 (ab.y, bc.y, ac.y);
    vec3 slopes = mix (vec3 (0.0), runs / rises, greaterThan (rises, vec3 (0.0)));
    put (box);
    put_corner (a);
    put_corner (b);
    put_corner (c);
    put (ivec4 (floatBitsToInt (slopes), is_precise ? face.w : -1));
    put (first);
    put (second);
    put (third);
    put (weights);
    return box;
}

void main ()
{
    place_items ();
}
