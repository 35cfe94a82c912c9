/* A `discard` that only sets cgrad_discarded must still end the loops that it would have ended. */
#pragma once

#include "glsl/tokens.h"

/* If any `discard` is left in the tokens, makes every loop's condition test the flag. */
void cg_end_loops_on_discard (cg_tokens_t *tokens);
