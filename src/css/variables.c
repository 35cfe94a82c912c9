#include "css/variables.h"

#include "base/memory.h"

typedef struct {
    const cg_css_declaration_t *declaration;
    bool is_cyclic;
} variable_t;

struct cg_css_variables {
    GHashTable *by_name;
    GPtrArray *queues;
    size_t n_bytes; /* Put in place of var() so far. */
    const cg_css_declaration_t *last_opened;
    size_t n_bytes_before_last;
};

/* One value being expanded. */
typedef struct {
    cg_css_variables_t *variables;
    cg_array_t tokens;
    variable_t *open[CG_CSS_MAX_DEPTH]; /* Those being expanded, with NULL for a fallback. */
    int depth;

    cg_css_token_t culprit; /* The name that had no value, and why. */
    const char *reason;
} expansion_t;

typedef enum {
    EXPANDED,
    NO_VALUE, /* A fallback may yet make up for it. */
    FAILED
} outcome_t;

cg_css_variables_t *
cg_css_variables_create (const GArray *declarations)
{
    cg_css_variables_t *variables = g_new0 (cg_css_variables_t, 1);
    variables->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    variables->queues = g_ptr_array_new_with_free_func (g_free);
    for (guint i = declarations->len; i > 0; i--) {
        variable_t variable = { .declaration =
                                    &g_array_index (declarations, cg_css_declaration_t, i - 1) };
        const cg_css_token_t *name = &variable.declaration->name;
        if (cg_css_is_custom (name))
            g_hash_table_insert (variables->by_name, g_strndup (name->name, name->name_length),
                                 g_memdup2 (&variable, sizeof variable));
    }
    return variables;
}

void
cg_css_variables_destroy (cg_css_variables_t *variables)
{
    g_hash_table_unref (variables->by_name);
    g_ptr_array_unref (variables->queues);
    g_free (variables);
}

static outcome_t expand_range (expansion_t *expansion, cg_scanner_t scanner, const char *from,
                               const char *to);

static outcome_t
blame (expansion_t *expansion, const cg_css_token_t *name, const char *reason)
{
    expansion->culprit = *name;
    expansion->reason = reason;
    return NO_VALUE;
}

/* Puts a variable's value or a fallback in place of the var() that has `name`. */
static outcome_t
substitute (expansion_t *expansion, cg_scanner_t *scanner, const cg_css_token_t *name,
            variable_t *variable, const char *from, const char *to)
{
    G_STATIC_ASSERT (CG_CSS_MAX_EXPANSION == 1048576);
    expansion->variables->n_bytes += to - from;
    if (expansion->variables->n_bytes > CG_CSS_MAX_EXPANSION ||
        expansion->depth == CG_CSS_MAX_DEPTH) {
        cg_scanner_refuse (
            scanner, name, CGRAD_STATUS_TOO_LARGE,
            expansion->depth == CG_CSS_MAX_DEPTH
                ? "is nested more than " G_STRINGIFY (CG_CSS_MAX_DEPTH) " deep in variables"
                : "makes the variables expand to more than 1048576 bytes");
        return FAILED;
    }
    expansion->open[expansion->depth++] = variable;
    outcome_t outcome = expand_range (expansion, *scanner, from, to);
    expansion->depth--;
    return outcome;
}

static bool
is_initial (cg_scanner_t scanner, const cg_css_declaration_t *declaration)
{
    cg_scanner_seek (&scanner, declaration->value);
    return cg_scanner_accept_word (&scanner, "initial") && scanner.token.start == declaration->end;
}

static outcome_t
expand_variable (expansion_t *expansion, cg_scanner_t *scanner, const cg_css_token_t *name)
{
    g_autofree char *key = g_strndup (name->name, name->name_length);
    variable_t *variable = g_hash_table_lookup (expansion->variables->by_name, key);
    if (!variable)
        return blame (expansion, name, "is not defined in the text, and its var() has no fallback");

    /* Every variable in a cycle has no value, whatever its fallbacks. */
    bool is_in_cycle = false;
    for (int i = 0; i < expansion->depth; i++) {
        is_in_cycle |= expansion->open[i] == variable;
        if (is_in_cycle && expansion->open[i])
            expansion->open[i]->is_cyclic = true;
    }
    const cg_css_declaration_t *declaration = variable->declaration;
    outcome_t outcome = variable->is_cyclic ? NO_VALUE
                                            : substitute (expansion, scanner, name, variable,
                                                          declaration->value, declaration->end);
    if (outcome != FAILED && variable->is_cyclic)
        return blame (expansion, name, "is defined in terms of itself");
    if (outcome == EXPANDED && is_initial (*scanner, declaration))
        return blame (expansion, name, "has no value, and its var() has no fallback");
    return outcome;
}

/* Consumes a whole var(). */
static outcome_t
expand_reference (expansion_t *expansion, cg_scanner_t *scanner)
{
    cg_scanner_advance (scanner);
    const cg_css_token_t name = scanner->token;
    if (!cg_css_is_custom (&name)) {
        cg_scanner_expected (scanner, "a name that starts with \"--\"");
        return FAILED;
    }
    cg_scanner_advance (scanner);
    const char *fallback = cg_scanner_at_symbol (scanner, ',') ? scanner->token.end : NULL;
    while (fallback && !cg_scanner_at_symbol (scanner, ')') &&
           scanner->token.kind != CG_CSS_TOKEN_END)
        cg_scanner_skip (scanner);
    const char *end = scanner->token.start;
    if (!cg_scanner_accept_symbol (scanner, ')')) {
        cg_scanner_expected (scanner, "a comma or \")\"");
        return FAILED;
    }

    guint n_tokens = expansion->tokens.len;
    outcome_t outcome = expand_variable (expansion, scanner, &name);
    if (outcome != NO_VALUE || !fallback)
        return outcome;
    expansion->tokens.len = n_tokens;
    return substitute (expansion, scanner, &name, NULL, fallback, end);
}

static outcome_t
expand_range (expansion_t *expansion, cg_scanner_t scanner, const char *from, const char *to)
{
    outcome_t outcome = EXPANDED;
    for (cg_scanner_seek (&scanner, from); scanner.token.start < to && outcome == EXPANDED;) {
        if (scanner.token.kind == CG_CSS_TOKEN_FUNCTION &&
            cg_css_token_is_named (&scanner.token, "var")) {
            outcome = expand_reference (expansion, &scanner);
        } else {
            cg_array_append (&expansion->tokens, &scanner.token, sizeof scanner.token);
            cg_scanner_advance (&scanner);
        }
    }
    return outcome;
}

bool
cg_css_open_value (cg_css_variables_t *variables, const cg_css_declaration_t *declaration,
                   cg_scanner_t *scanner)
{
    if (!declaration->has_variable) {
        cg_scanner_seek (scanner, declaration->value);
        return true;
    }
    if (declaration == variables->last_opened)
        variables->n_bytes = variables->n_bytes_before_last;
    variables->last_opened = declaration;
    variables->n_bytes_before_last = variables->n_bytes;

    expansion_t expansion = { .variables = variables };
    outcome_t outcome = expand_range (&expansion, *scanner, declaration->value, declaration->end);
    cg_scanner_seek (scanner, declaration->end);
    cg_css_token_t ending[] = { scanner->token, scanner->token };
    ending[1].kind = CG_CSS_TOKEN_END;
    for (int i = 0; i < 2; i++)
        cg_array_append (&expansion.tokens, &ending[i], sizeof *ending);
    g_ptr_array_add (variables->queues, expansion.tokens.data);

    if (outcome == NO_VALUE)
        return cg_scanner_reject (scanner, &expansion.culprit, "%s", expansion.reason);
    if (outcome == FAILED || !cg_array_check (&expansion.tokens, "variables", scanner->error))
        return false;
    scanner->queue = &g_array_index (&expansion.tokens, cg_css_token_t, 1);
    scanner->token = scanner->queue[-1];
    return true;
}
