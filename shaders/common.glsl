#version 310 es
// What every program starts with. src/gpu/scene.h has the same layouts and constants.

precision highp float;
precision highp int;

const ivec2 BLOCK = ivec2 (64, 16);

// Not a premultiplied colour. It stands for a pixel that float cannot decide.
const vec4 UNDECIDED = vec4 (-1000.0);
const uint UNDECIDED_PIXEL = 0x00ffffffu;

// With SHADED, the source has a user's shade function. This passes premultiplied levels through it.
// main.glsl does so for each pixel, unless the program defines SHADES_ITSELF.
vec4 shade_levels (vec4 levels);
vec2 cgrad_point_coord;

// Places in the scene count words of 16 bytes from the start of this block.
layout (std430, binding = 2) readonly buffer Scene {
    ivec2 offset; // Of the output's corner from the first cell's.
    ivec2 phase;  // Of the first cell's corner from the job's grid.
    int columns;  // Of cells.
    uint dither;
    vec2 parameters;
    ivec4 words[];
} scene;

const int HEADER_LENGTH = 2;

ivec4 ints_at (int place)
{
    return scene.words[place - HEADER_LENGTH];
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
