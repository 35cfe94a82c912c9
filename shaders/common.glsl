#version 310 es
// What every program starts with. embed.py says how constants and layouts come from C.

#include "gpu/scene.h"

precision highp float;
precision highp int;

const ivec2 BLOCK = ivec2 (CG_SCENE_BLOCK_WIDTH, CG_SCENE_BLOCK_HEIGHT);

// Not a premultiplied colour. It stands for a pixel that float cannot decide.
const vec4 UNDECIDED = vec4 (-1000.0);

// With SHADED, the source has a user's shade function. This passes premultiplied levels through it.
// main.glsl does so for each pixel, unless the program defines SHADES_ITSELF.
vec4 shade_levels (vec4 levels);
vec2 cgrad_point_coord;

ivec2 invocation ()
{
#ifdef FRAGMENT
    return ivec2 (gl_FragCoord.xy);
#else
    return ivec2 (gl_GlobalInvocationID.xy);
#endif
}

// Derivatives need all of a quad of four pixels to call shade_levels together, covered or not. So
// with them, a program that shades itself decides for the whole quad what to skip.
#ifdef QUADS
const int QUAD = 2;
ivec2 place_in_quad () { return invocation () & 1; }
#else
const int QUAD = 1;
ivec2 place_in_quad () { return ivec2 (0); }
#endif

// Places in the scene count words of 16 bytes from the start of this block.
layout (std430, binding = 2) readonly buffer Scene { ivec4 words[]; } scene;

const int HEADER = 0, HEADER_LENGTH = CG_SCENE_LENGTH_OF (cg_scene_header_t);

ivec4 ints_at (int place)
{
    return scene.words[place];
}

vec4 floats_at (int place)
{
    return intBitsToFloat (ints_at (place));
}

// One of the 32-bit numbers that start at a place.
int index_at (int place, int index)
{
    ivec4 word = ints_at (place + (index >> 2));
    ivec2 pair = (index & 2) != 0 ? word.zw : word.xy;
    return (index & 1) != 0 ? pair.y : pair.x;
}
