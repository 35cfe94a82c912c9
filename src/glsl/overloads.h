/* WebGL 1 lets a text overload a built-in function, which GLSL ES 3 forbids. */
#pragma once

#include "glsl/tokens.h"

/* Puts `prefix` before the name of each function that the text overloads, and appends to `code`
 * functions of the new names that call the built-in ones. The tokens must have been outlined. */
void cg_part_overloads (cg_tokens_t *tokens, GHashTable *macros, const char *prefix, GString *code);

/* Given integers, NVIDIA's compiler may find a built-in function ambiguous, or pick its overload
 * for doubles. So this multiplies the arguments of such functions by 1.0. */
void cg_favor_float_overloads (cg_tokens_t *tokens, GHashTable *macros, GHashTable *globals);
