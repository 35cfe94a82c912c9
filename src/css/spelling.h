/* Finds the name that a misspelt word was meant to be. */
#pragma once

#include "css/scanner.h"

/* Set `token`, offer each name that would have been right, and then reject. */
typedef struct {
    const cg_css_token_t *token;
    const char *nearest;
    size_t distance;
} cg_spelling_t;

void cg_spelling_offer (cg_spelling_t *spelling, const char *name);

/* Fails because the token is not `what`, and suggests the nearest name if one is near. */
bool cg_spelling_reject (const cg_spelling_t *spelling, cg_scanner_t *scanner, const char *what);
