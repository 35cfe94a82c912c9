/* WebGL starts every variable at zero, and its shaders rely on that. */
#pragma once

#include "glsl/tokens.h"

/* Has `statements` run at the start, for the globals whose declaration ends at `semicolon`. */
typedef void (*cg_start_func_t) (void *closure, cg_token_t *semicolon, const char *statements);

/* Gives a zero to the variables that are declared with no value, and to plain `out` parameters.
 * `macros` is the set of the text's macros, and `renames` maps words to what is written. */
void cg_zero_variables (cg_tokens_t *tokens, GHashTable *macros, GHashTable *renames,
                        cg_start_func_t start, void *closure);
