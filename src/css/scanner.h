/* CSS text as tokens, read one at a time, and errors that point into it. */
#pragma once

#include "base/error.h"
#include "css/context.h"

#define CG_CSS_MAX_BYTES (1 << 20)
#define CG_CSS_MAX_DEPTH 32

typedef enum {
    CG_CSS_TOKEN_END,
    CG_CSS_TOKEN_WORD,     /* red */
    CG_CSS_TOKEN_FUNCTION, /* rgb( */
    CG_CSS_TOKEN_HASH,     /* #f00 */
    CG_CSS_TOKEN_NUMBER,   /* 1, 50% or 90deg */
    CG_CSS_TOKEN_STRING,   /* "text" */
    CG_CSS_TOKEN_SYMBOL    /* Any other character. */
} cg_css_token_kind_t;

typedef struct {
    cg_css_token_kind_t kind;
    const char *start, *end;
    /* The word, the function's name, the digits of the hash, or the number's unit. */
    const char *name;
    size_t name_length;
    double number;
} cg_css_token_t;

/* Every function that can fail returns false, having set `error`. */
typedef struct {
    const char *text;
    cg_css_token_t token; /* The next one, not yet consumed. */
    /* If set, the tokens after it, up to an END. They replace the text where var() has been used.
     */
    const cg_css_token_t *queue;
    int depth;
    cg_css_context_t *context;
    const cg_css_channels_t *channels; /* Set within a relative colour. */
    cg_error_t *error;
} cg_scanner_t;

/* Checks the text's size and encoding, and reads its first token. */
bool cg_scanner_init (cg_scanner_t *scanner, const char *text, cg_css_context_t *context,
                      cg_error_t *error);

void cg_scanner_advance (cg_scanner_t *scanner);

/* Goes on from another place in the text. */
void cg_scanner_seek (cg_scanner_t *scanner, const char *place);

/* Consumes a token, and if it opens brackets of any kind, all up to the one that closes them. */
void cg_scanner_skip (cg_scanner_t *scanner);

/* Whether the token's name is `name`, in any letter case. */
bool cg_css_token_is_named (const cg_css_token_t *token, const char *name);

bool cg_scanner_at_symbol (const cg_scanner_t *scanner, char symbol);

/* Each consumes the next token if it matches, and returns whether it did. */
bool cg_scanner_accept_symbol (cg_scanner_t *scanner, char symbol);
bool cg_scanner_accept_word (cg_scanner_t *scanner, const char *word);

/* Returns the index of the word consumed, or -1. The list ends with NULL. */
int cg_scanner_accept_one_of (cg_scanner_t *scanner, const char *const *words);

/* Consume a function's name or a "(", and the ")" that matches it. */
bool cg_scanner_open (cg_scanner_t *scanner);
bool cg_scanner_close (cg_scanner_t *scanner);

/* Whether nothing is left but a semicolon. */
bool cg_scanner_at_end (const cg_scanner_t *scanner);

/* Fails with the token's place, the token in quotes, and then the given words. */
bool cg_scanner_reject (cg_scanner_t *scanner, const cg_css_token_t *token, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same for good CSS that cgrad cannot draw. The status is a parse error or one of size. */
bool cg_scanner_refuse (cg_scanner_t *scanner, const cg_css_token_t *token, cgrad_status_t status,
                        const char *reason);

/* Fails because the next token is not `what`, such as "a colour". */
bool cg_scanner_expected (cg_scanner_t *scanner, const char *what);

/* Whether the token stands for something that only a web page knows, as url() does. */
bool cg_css_token_needs_page (const cg_css_token_t *token);
