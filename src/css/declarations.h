/* Pasted text as a list of declarations. It may be a value alone, a block of them, or whole rules.
 */
#pragma once

#include "css/scanner.h"

/* What a rule's selector is taken to match. Later ones are nearer the box. */
typedef enum {
    CG_CSS_SCOPE_INITIAL, /* The initial-value of an @property. */
    CG_CSS_SCOPE_OTHER,
    CG_CSS_SCOPE_ROOT,
    CG_CSS_SCOPE_BODY,
    CG_CSS_SCOPE_BOX
} cg_css_scope_t;

typedef struct {
    cg_css_token_t name;
    const char *value, *end; /* `end` is the start of the token after the value. */
    const char *selector;    /* NULL outside a rule. */
    size_t selector_length;
    cg_css_scope_t scope;
    bool is_own; /* Its rule is the one with the background, which may be the root's or the body's.
                  */
    bool is_important;
    bool has_gradient, has_variable;
} cg_css_declaration_t;

/* Reads to the end of the text. Returns an array of cg_css_declaration_t, with those that win the
 * cascade first; or NULL. A value without a name is given that of `background`. */
GArray *cg_css_parse_declarations (cg_scanner_t *scanner);

static inline bool
cg_css_is_custom (const cg_css_token_t *name)
{
    return name->kind == CG_CSS_TOKEN_WORD && name->name[0] == '-' && name->name[1] == '-';
}
