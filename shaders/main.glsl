// Shades one block with the program's pixel_color, which gives premultiplied levels of 255.

#include "composite/canvas.h"
#include "gpu/shading.h"

uniform ivec4 piece;
layout (std430, binding = 0) writeonly buffer Pixels { uint words[]; } pixels;
layout (std430, binding = 1) writeonly buffer Marks { uint words[]; } marks;

// A compiler must fit all of a group's registers at once. So a large group keeps it from spending so
// many on a long program that too few invocations are left to hide the waits for memory.
#if !defined (USER_GLSL) && defined (IS_LONG)
layout (local_size_x = CG_SCENE_BLOCK_WIDTH, local_size_y = DEVICE_ROWS) in;
#elif !defined (FRAGMENT)
layout (local_size_x = CG_SCENE_BLOCK_WIDTH, local_size_y = CG_SHADING_BLOCK_HEIGHT) in;
#endif

// What to add to a colour before it is cut down to whole levels.
float rounding_at (ivec2 position)
{
    uvec2 place = uvec2 (position + cg_scene_header_t (HEADER).phase);
    uint noise = ((place.x * uint (CG_DITHER_X) + place.y * uint (CG_DITHER_Y)) >> 8) & 0xffu;
    return cg_scene_header_t (HEADER).dither != 0 ? (float (noise) + 0.5) / 256.0 : 0.5;
}

bool has_one_word ()
{
    int format = cg_scene_header_t (HEADER).format;
    return format == int (CG_PIXEL_ARGB32) || format == int (CG_PIXEL_RGB30);
}

vec4 clamp_levels (vec4 color)
{
    return clamp (color, 0.0, clamp (color.a, 0.0, 255.0));
}

// A colour, or the mark of an undecided pixel, for a format of one word.
uint pack_pixel (ivec2 position, vec4 color)
{
    bool is_undecided = color.a == UNDECIDED.a;
    color = clamp_levels (color);
    if (cg_scene_header_t (HEADER).format == int (CG_PIXEL_ARGB32)) {
        uvec4 levels = uvec4 (color + rounding_at (position)) << uvec4 (16, 8, 0, 24);
        return is_undecided ? CG_UNDECIDED_PIXEL : levels.a | levels.r | levels.g | levels.b;
    }
    uvec3 levels = uvec3 (color.rgb * (1023.0 / 255.0) + rounding_at (position)) << uvec3 (20, 10, 0);
    return is_undecided ? CG_UNDECIDED_DEEP_PIXEL : levels.r | levels.g | levels.b;
}

// The same in any format, stored at `place` in the piece.
void store_pixel (ivec2 place, ivec2 position, vec4 color)
{
    int format = cg_scene_header_t (HEADER).format, index = place.y * piece.z + place.x;
    if (has_one_word ()) {
        pixels.words[index] = pack_pixel (position, color);
    } else {
        bool is_undecided = color.a == UNDECIDED.a;
        color = clamp_levels (color);
        uvec4 bits = floatBitsToUint (min (color * (1.0 / 255.0), 1.0));
        bool has_alpha = format == int (CG_PIXEL_RGBA128F);
        index *= has_alpha ? 4 : 3;
        pixels.words[index] = is_undecided ? CG_UNDECIDED_DEEP_PIXEL : bits.r;
        pixels.words[index + 1] = bits.g;
        pixels.words[index + 2] = bits.b;
        if (has_alpha)
            pixels.words[index + 3] = bits.a;
    }
}

#if !defined (USER_GLSL) && defined (IS_PATCHY)

// The program's work differs from pixel to pixel, and a GPU runs 32 invocations or so in step. So
// each 32 take a compact tile, and not a row. The bus needs whole rows, which are gathered here.
const ivec2 TILE = ivec2 (8, 4);
shared uint gathered[BLOCK.x * BLOCK.y];

void main ()
{
    const int N_LANES = BLOCK.x * int (gl_WorkGroupSize.y), N_PIXELS = BLOCK.x * BLOCK.y;
    ivec2 corner = ivec2 (gl_WorkGroupID.xy) * BLOCK;
    for (int i = int (gl_LocalInvocationIndex); i < N_PIXELS; i += N_LANES) {
        int tile = i / (TILE.x * TILE.y), across = BLOCK.x / TILE.x;
        ivec2 own = TILE * ivec2 (tile % across, tile / across) + ivec2 (i, i / TILE.x) % TILE;
        ivec2 place = corner + own, position = place + piece.xy + cg_scene_header_t (HEADER).offset;
        if (any (greaterThanEqual (place, piece.zw)))
            continue;
        vec4 color = pixel_color (position);
        if (has_one_word ())
            gathered[own.y * BLOCK.x + own.x] = pack_pixel (position, color);
        else
            store_pixel (place, position, color);
        if (color.a == UNDECIDED.a)
            marks.words[gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x] = 1u;
    }
    memoryBarrierShared ();
    barrier ();

    for (int i = int (gl_LocalInvocationIndex); i < N_PIXELS && has_one_word (); i += N_LANES) {
        ivec2 place = corner + ivec2 (i % BLOCK.x, i / BLOCK.x);
        if (all (lessThan (place, piece.zw)))
            pixels.words[place.y * piece.z + place.x] = gathered[i];
    }
}

#elif !defined (USER_GLSL)

void main ()
{
    ivec2 corner = ivec2 (gl_WorkGroupID.xy) * BLOCK;
    ivec2 place = corner + ivec2 (gl_LocalInvocationID.xy);
    int end = place.x < piece.z ? min (corner.y + BLOCK.y, piece.w) : 0;
    bool is_marked = false;

    for (; place.y < end; place.y += int (gl_WorkGroupSize.y)) {
        ivec2 position = place + piece.xy + cg_scene_header_t (HEADER).offset;
        vec4 color = pixel_color (position);
        store_pixel (place, position, color);
        is_marked = is_marked || color.a == UNDECIDED.a;
    }
    if (is_marked)
        marks.words[gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x] = 1u;
}

#else

// With users' GLSL, an invocation shades one pixel. src/gpu/shading.h says why.

uniform ivec2 viewport_corner; // 0 in a compute shader.

void main ()
{
#ifdef QUADS
    // Derivatives come from squares of four pixels, which must lie on the job's grid.
    ivec2 place = invocation () + viewport_corner -
                  ((piece.xy + cg_scene_header_t (HEADER).offset +
                    cg_scene_header_t (HEADER).phase) & 1);
#else
    ivec2 place = invocation ();
    if (any (greaterThanEqual (place, piece.zw)))
        return;
#endif
    ivec2 position = place + piece.xy + cg_scene_header_t (HEADER).offset;
    move_to (place + piece.xy);
    vec4 color = pixel_color (position);
    bool is_undecided = color.a == UNDECIDED.a;
#if defined (SHADED) && !defined (SHADES_ITSELF)
    vec4 shaded = shade_levels (color);
#ifdef FILLS_PLANE
    color = shaded;
#else
    color = color.a > 0.0 ? shaded : color;
#endif
#endif

    if (any (lessThan (place, ivec2 (0))) || any (greaterThanEqual (place, piece.zw)))
        return;
    store_pixel (place, position, is_undecided ? UNDECIDED : color);
    int columns = (piece.z + BLOCK.x - 1) / BLOCK.x;
    if (is_undecided)
        marks.words[place.y / CG_SHADING_BLOCK_HEIGHT * columns + place.x / BLOCK.x] = 1u;
}

#endif
