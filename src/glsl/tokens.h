/* GLSL text as tokens, without its comments and with every line where it was. */
#pragma once

#include "base/error.h"

#include <string.h>

typedef enum {
    CG_TOKEN_WORD,
    CG_TOKEN_NUMBER,
    CG_TOKEN_SYMBOL, /* One character. */
    CG_TOKEN_NEWLINE
} cg_token_kind_t;

typedef struct cg_token {
    const char *text;
    cg_token_kind_t kind;
    bool is_spaced; /* White space or a comment comes before it. */
    bool in_directive;
    const char *after; /* Code to write after it, or NULL. */

    /* The outline sets these for code. */
    bool is_global;                /* It is outside all braces. */
    const struct cg_token *branch; /* The word of the innermost #if or #else over it, or NULL. */
} cg_token_t;

/* A type is copied for each use, so what has a longer one is left as it is. */
#define CG_MAX_TYPE_LENGTH 64

static inline bool
cg_can_copy_type (const char *type)
{
    return type && strnlen (type, CG_MAX_TYPE_LENGTH + 1) <= CG_MAX_TYPE_LENGTH;
}

/* The last token is a newline. */
typedef struct {
    GArray *array;
    GStringChunk *texts;
    int n_lines;
} cg_tokens_t;

/* Call cg_tokens_clear whether or not this succeeds. */
bool cg_tokens_init (cg_tokens_t *tokens, const char *text, cg_error_t *error);
void cg_tokens_clear (cg_tokens_t *tokens);

/* Adds to what is written after the token. */
void cg_tokens_append (cg_tokens_t *tokens, cg_token_t *token, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static inline cg_token_t *
cg_tokens_first (const cg_tokens_t *tokens)
{
    return &g_array_index (tokens->array, cg_token_t, 0);
}

static inline cg_token_t *
cg_tokens_end (const cg_tokens_t *tokens)
{
    return cg_tokens_first (tokens) + tokens->array->len;
}

static inline bool
cg_token_is (const cg_token_t *token, const char *text)
{
    return token && g_str_equal (token->text, text);
}

/* Whether the token is one of the words of `list`, which has a space on both sides of each. */
bool cg_token_is_among (const cg_token_t *token, const char *list);

/* After a dot such a word may be a swizzle, so no member of that name is ever renamed. */
bool cg_token_may_swizzle (const cg_token_t *token);
