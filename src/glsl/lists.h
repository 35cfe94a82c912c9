/* Desktop GLSL 4.20 has initializer lists, such as `= { 1, 2 }`, which GLSL ES lacks. */
#pragma once

#include "glsl/tokens.h"

/* Turns each into a constructor. A list for a struct's member is left, since its type is not known.
 * This adds tokens, so it comes before the outline. */
void cg_replace_lists (cg_tokens_t *tokens);
