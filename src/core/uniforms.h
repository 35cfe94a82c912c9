/* What a source gives the uniforms of its GLSL. Their types are known only once that is compiled.
 */
#pragma once

#include "core/source.h"

#include <stdint.h>

/* Straight RGBA, from the bottom row up. */
typedef struct {
    uint64_t serial; /* No other texture has had it. */
    int width, height;
    cairo_extend_t extend;
    bool is_ramp; /* Then each channel is a float, and otherwise a byte. */
    void *texels;
} cg_texture_t;

/* The values of a source's table of uniforms. A texture has no numbers. */
typedef struct {
    cg_texture_t texture;
    size_t n;
    double numbers[];
} cg_uniform_t;
