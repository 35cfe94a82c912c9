#version 310 es
// What every program that places items starts with. src/gpu/items.h has the scheme.

#include "gpu/items.h"

precision highp float;
precision highp int;

layout (local_size_x = CG_BINNER_LANES) in;
layout (std430, binding = 2) buffer Scene { ivec4 words[]; } scene;

// Each program declares the blocks of its arrays, at these bindings.
#define FIRST_ARRAY layout (std430, binding = 0) readonly buffer
#define SECOND_ARRAY layout (std430, binding = 1) readonly buffer
#define THIRD_ARRAY layout (std430, binding = 3) readonly buffer

const int BINS = CG_GPU_BINS_PLACE;

ivec4 ints_at (int place)
{
    return scene.words[place];
}

vec4 floats_at (int place)
{
    return intBitsToFloat (ints_at (place));
}

// 32 bits of fraction, and then whole pixels in two's complement. A double's bits go likewise.
#define Fixed uvec2

Fixed add (Fixed a, Fixed b)
{
    uint low = a.x + b.x;
    return Fixed (low, a.y + b.y + uint (low < a.x));
}

Fixed negate (Fixed a)
{
    return add (~a, Fixed (1u, 0u));
}

// With all of a float's precision, however close they are.
float subtract (Fixed a, Fixed b)
{
    Fixed difference = add (a, negate (b));
    bool is_negative = int (difference.y) < 0;
    vec2 size = vec2 (is_negative ? negate (difference) : difference);
    return (is_negative ? -1.0 : 1.0) * (size.y + size.x / 4294967296.0);
}

uvec2 multiply_words (uint a, uint b)
{
    uint high, low;
    umulExtended (a, b, high, low);
    return uvec2 (low, high);
}

// The product of two doubles, from their 53-bit significands. It must be less than 2^40.
Fixed multiply_doubles (uvec2 a, uvec2 b)
{
    uvec2 tops = uvec2 (a.y, b.y), exponents = (tops >> 20) & 0x7ffu;
    tops = (tops & 0xfffffu) | 0x100000u;
    uvec2 middle = add (add (multiply_words (a.x, tops.y), multiply_words (tops.x, b.x)),
                        uvec2 (multiply_words (a.x, b.x).y, 0u));
    uvec3 words = uvec3 (middle.x, add (multiply_words (tops.x, tops.y), uvec2 (middle.y, 0u)));

    // A significand counts in 2^(exponent - 1075). The lowest word is dropped, and 32 bits of
    // fraction are wanted.
    int shift = clamp (2 * 1075 - 64 - int (exponents.x + exponents.y), 0, 95);
    words = shift >= 64 ? uvec3 (words.z, 0u, 0u) : shift >= 32 ? uvec3 (words.yz, 0u) : words;
    Fixed size = (words.xy >> (shift & 31)) | ((words.yz << 1) << (31 - (shift & 31)));
    return int (a.y ^ b.y) < 0 ? negate (size) : size;
}

// `point` is the bits of a cgrad_point_t, which is never infinite.
bool is_gap (uvec4 point)
{
    return any (equal (point.yw & 0x7ff00000u, uvec2 (0x7ff00000u)));
}

Fixed place_coordinate (uvec4 point, uvec4 row, Fixed origin, uint unit)
{
    Fixed sum = add (multiply_doubles (point.xy, row.xy), multiply_doubles (point.zw, row.zw));
    return add (add (sum, origin), Fixed (unit / 2u, 0u)) & Fixed (~(unit - 1u), ~0u);
}

// Returns x and y in pixels, each as a Fixed that is rounded to so many bits of fraction.
uvec4 place_point (uvec4 point, int bits)
{
    uvec4 origin = uvec4 (cg_gpu_bins_t (BINS).origin);
    uint unit = 1u << (32 - bits);
    return uvec4 (place_coordinate (point, uvec4 (cg_gpu_bins_t (BINS).matrix[0]), origin.xy, unit),
                  place_coordinate (point, uvec4 (cg_gpu_bins_t (BINS).matrix[1]), origin.zw, unit));
}

ivec2 pixel_of (uvec4 place)
{
    return ivec2 (place.yw);
}

vec2 rest_of (uvec4 place)
{
    return vec2 (place.xz) / 4294967296.0;
}

// Cuts a box of pixels to the bins.
ivec4 within_window (ivec4 box)
{
    ivec4 window = cg_gpu_bins_t (BINS).window;
    return clamp (box, window.xyxy, window.zwzw);
}

bool is_empty (ivec4 box)
{
    return any (greaterThanEqual (box.xy, box.zw));
}

int next_word;

// Each adds a word to the item's record.
void put (ivec4 word)
{
    scene.words[next_word++] = word;
}

void put (vec4 word)
{
    put (floatBitsToInt (word));
}

// Returns the item's box from within_window. Unless that is empty, it puts the item's record.
ivec4 place_item (int item);

// Writes one of the counts, beside those that other invocations are writing.
void set_count (int point, int count)
{
    int place = cg_gpu_bins_t (BINS).counts + (point >> 2);
    switch (point & 3) {
    case 0: scene.words[place].x = count; break;
    case 1: scene.words[place].y = count; break;
    case 2: scene.words[place].z = count; break;
    default: scene.words[place].w = count;
    }
}

// For a program of several steps.
layout (location = 0) uniform int current_step;

#define FOR_EACH(i, n) for (int i = int (gl_GlobalInvocationID.x); i < (n); i += int (gl_NumWorkGroups.x * gl_WorkGroupSize.x))
#define FOR_EACH_POINT(i) FOR_EACH (i, cg_gpu_bins_t (BINS).n_points)
#define FOR_EACH_ITEM(i) FOR_EACH (i, cg_gpu_bins_t (BINS).n_items)

// The program's last step, or its only one.
void place_items ()
{
    FOR_EACH_ITEM (item) {
        next_word = cg_gpu_bins_t (BINS).records + item * cg_gpu_bins_t (BINS).record_length;
        ivec4 box = place_item (item);
        scene.words[cg_gpu_bins_t (BINS).boxes + item] = box;
    }
}
