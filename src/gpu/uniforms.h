/* Giving a program's uniforms a source's values. For the GPU thread. */
#pragma once

#include "core/shading.h"
#include "gpu/loader.h"

/* Returns the active uniforms of a linked program, or NULL on failure. */
GArray *cg_uniforms_list (GLuint program, cg_error_t *error);

/* Sets them all, since sources with one text share a program: those with no value are zero. The
 * program is in use, and its output's corner is the pixel (x, y). */
bool cg_uniforms_set (const GArray *list, const cg_shading_t *shading, int x, int y,
                      cg_error_t *error);
