// A gradient's field over one cell: the terms of a cg_frame_t.

#include "sources/gradient/gpu.h"

float term (int cell, int index)
{
    return floats_at (cell + index / 4)[index % 4];
}

// Terms that follow one another.
vec2 two_terms (int cell, int first)
{
    return vec2 (term (cell, first), term (cell, first + 1));
}

vec3 three_terms (int cell, int first)
{
    return vec3 (two_terms (cell, first), term (cell, first + 2));
}

// What each kind of gradient gives for the pixel at a whole offset from the frame's own.
struct Sample {
    float t;
    float sharpness; // 1 / the change in t over a pixel.
    int state;
};

const int PAINTED = 0, CLEAR = 1, IN_DOUBT = 2;
