/* Inputs and outputs. There is no other stage, so they become ordinary variables. */
#pragma once

#include "glsl/print.h"
#include "glsl/zeros.h"

/* Removes their declarations. A vec4 output is the colour. An input that the source supplies is
 * declared again, and set at the start. Any other, gl_PointCoord too, gets CG_GLSL_ABSENT_PREFIX
 * and no declaration, so that it is an error only in code that the preprocessor keeps. */
void cg_replace_ports (cg_rewriter_t *rewriter, cg_start_func_t start);
