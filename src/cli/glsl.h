/* Compiling the GLSL in the user's files. */
#pragma once

#include "cli/include.h"
#include "cli/value.h"

/* Compiles the GLSL of `source`, which is `shader`. Each line of the error names its file. */
bool cg_glsl_compile (cgrad_source_t *source, const cg_shader_text_t *shader, GError **error);
