/* The top level of a GLSL text: what it declares, and which function each token is in.
 *
 * Macros are not expanded, and every branch of an #if counts. */
#pragma once

#include "glsl/tokens.h"

/* A `discard` in the code, and the type that its function returns, if that is one word. */
typedef struct {
    cg_token_t *token;
    const char *type;
} cg_discard_t;

/* A declaration with `in`, `out` or `varying`, up to and with its semicolon. */
typedef struct {
    cg_token_t *first, *last;
    bool is_output;
} cg_port_t;

/* A global variable's initializer, from its `=` to the comma or semicolon after it. */
typedef struct {
    const char *type, *name;
    cg_token_t *first, *last;
    cg_token_t *open_size; /* The `[` of an array that takes its size from the initializer. */
    int n_elements;
} cg_initializer_t;

/* The sets hold the tokens' own texts. */
typedef struct {
    GHashTable *words, *globals, *macros;
    GArray *discards, *ports;
    GArray *initializers; /* Only those that can be parted from their declarations. */
} cg_outline_t;

void cg_outline_init (cg_outline_t *outline, const cg_tokens_t *tokens);
void cg_outline_clear (cg_outline_t *outline);
