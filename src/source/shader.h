/* Users' GLSL: the source that is a shader, and the shade function that any source may have. */
#pragma once

#include "source/source.h"

typedef struct {
    cgrad_source_t source;
    double width, height;
} cg_shader_t;

static inline bool
cg_source_has_glsl (const cgrad_source_t *source)
{
    return source->shader || source->shade;
}
