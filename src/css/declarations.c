/* Rules and declarations, after CSS Syntax 3. There is no page to match selectors against, so the
 * box is whatever the rule with the background selects. */
#include "css/declarations.h"

#include "css/gradient.h"

#include <string.h>

#define BACKGROUND "background"

static const cg_css_token_t background = { CG_CSS_TOKEN_WORD, .name = BACKGROUND,
                                           .name_length = sizeof BACKGROUND - 1 };

static bool parse_block (cg_scanner_t *scanner, const cg_css_declaration_t *rule, GArray *list);

static bool
ends_statement (const cg_scanner_t *scanner)
{
    return scanner->token.kind == CG_CSS_TOKEN_END || cg_scanner_at_symbol (scanner, ';') ||
           cg_scanner_at_symbol (scanner, '}');
}

/* Reads up to the end of a declaration, or to the "{" of a rule. Returns the end of the last token
 * that lies outside brackets. */
static const char *
read_statement (cg_scanner_t *scanner, cg_css_declaration_t *declaration)
{
    const char *last_end = scanner->token.start;
    bool is_custom = cg_css_is_custom (&declaration->name);
    while (!ends_statement (scanner) && (is_custom || !cg_scanner_at_symbol (scanner, '{'))) {
        declaration->end = scanner->token.start;
        last_end = scanner->token.end;
        if (cg_scanner_accept_symbol (scanner, '!')) {
            declaration->is_important =
                cg_scanner_accept_word (scanner, "important") && ends_statement (scanner);
            if (declaration->is_important)
                return last_end;
        } else {
            cg_scanner_skip (scanner);
        }
    }
    declaration->end = scanner->token.start;
    return last_end;
}

static void
survey_value (cg_scanner_t scanner, cg_css_declaration_t *declaration)
{
    for (cg_scanner_seek (&scanner, declaration->value); scanner.token.start < declaration->end;
         cg_scanner_advance (&scanner)) {
        if (scanner.token.kind != CG_CSS_TOKEN_FUNCTION)
            continue;
        declaration->has_variable |= cg_css_token_is_named (&scanner.token, "var");
        declaration->has_gradient =
            declaration->has_gradient || cg_css_resembles_gradient (&scanner.token);
    }
}

/* Returns false for a rule that applies only at times, such as one for :hover. */
static bool
classify_selector (cg_scanner_t selector, cg_css_declaration_t *rule)
{
    static const char *const states[] = { "hover",        "active",  "focus",    "focus-visible",
                                          "focus-within", "visited", "disabled", NULL };
    static const char *const roots[] = { "html", "root", "host", NULL };
    cg_scanner_t first = selector;
    cg_scanner_accept_symbol (&first, ':');
    rule->scope =
        cg_scanner_accept_one_of (&first, roots) >= 0 ? CG_CSS_SCOPE_ROOT
        : cg_scanner_accept_word (&first, "body") || cg_scanner_accept_symbol (&first, '*')
            ? CG_CSS_SCOPE_BODY
            : CG_CSS_SCOPE_OTHER;
    if (!cg_scanner_at_symbol (&first, '{') && !cg_scanner_at_symbol (&first, ','))
        rule->scope = CG_CSS_SCOPE_OTHER;

    /* Of a list of selectors, the first decides. */
    while (!cg_scanner_at_symbol (&selector, '{') && !cg_scanner_at_symbol (&selector, ',') &&
           selector.token.kind != CG_CSS_TOKEN_END) {
        if (!cg_scanner_accept_symbol (&selector, ':'))
            cg_scanner_skip (&selector);
        else if (cg_scanner_accept_one_of (&selector, states) >= 0)
            return false;
    }
    return true;
}

/* Returns whether the block after an "@" applies to the box. */
static bool
classify_at_rule (cg_scanner_t prelude, cg_css_declaration_t *rule)
{
    if (cg_scanner_accept_word (&prelude, "property")) {
        rule->scope = CG_CSS_SCOPE_INITIAL;
        rule->name = prelude.token;
        return cg_css_is_custom (&rule->name);
    }
    return cg_scanner_accept_word (&prelude, "layer") ||
           (cg_scanner_accept_word (&prelude, "supports") &&
            !cg_scanner_accept_word (&prelude, "not"));
}

/* The scanner is at the "{". A rule within a rule selects something else. */
static bool
parse_rule (cg_scanner_t *scanner, cg_scanner_t prelude, const char *prelude_end,
            cg_css_declaration_t rule, GArray *list)
{
    bool applies = false;
    if (cg_scanner_accept_symbol (&prelude, '@')) {
        applies = classify_at_rule (prelude, &rule);
    } else if (!rule.selector) {
        rule.selector = prelude.token.start;
        rule.selector_length = prelude_end - rule.selector;
        applies = classify_selector (prelude, &rule);
    }
    if (!applies) {
        cg_scanner_skip (scanner);
        return true;
    }
    if (!cg_scanner_open (scanner) || !parse_block (scanner, &rule, list))
        return false;
    scanner->depth--;
    cg_scanner_accept_symbol (scanner, '}');
    return true;
}

static bool
parse_statement (cg_scanner_t *scanner, const cg_css_declaration_t *rule, GArray *list)
{
    const cg_scanner_t start = *scanner;
    cg_css_declaration_t declaration = *rule;

    /* A symbol before a name is a hack for an old browser, or a variable of Sass. */
    cg_scanner_t ahead = start;
    bool is_foreign = cg_scanner_accept_symbol (&ahead, '*') ||
                      cg_scanner_accept_symbol (&ahead, '$') || cg_scanner_at_symbol (&ahead, '@');
    cg_scanner_advance (&ahead);
    bool is_named = start.token.kind == CG_CSS_TOKEN_WORD && cg_scanner_at_symbol (&ahead, ':');
    declaration.name = is_named ? start.token : background;
    declaration.value = is_named ? ahead.token.end : start.token.start;

    const char *last_end = read_statement (scanner, &declaration);
    if (cg_scanner_at_symbol (scanner, '{'))
        return parse_rule (scanner, start, last_end, *rule, list);
    if (rule->scope == CG_CSS_SCOPE_INITIAL) {
        is_foreign |= !cg_css_token_is_named (&declaration.name, "initial-value");
        declaration.name = rule->name;
    }
    if (!is_foreign) {
        survey_value (start, &declaration);
        g_array_append_val (list, declaration);
    }
    return true;
}

/* `rule` has what its declarations share. */
static bool
parse_block (cg_scanner_t *scanner, const cg_css_declaration_t *rule, GArray *list)
{
    while (scanner->token.kind != CG_CSS_TOKEN_END &&
           !(scanner->depth > 0 && cg_scanner_at_symbol (scanner, '}')))
        if (!cg_scanner_accept_symbol (scanner, ';') && !cg_scanner_accept_symbol (scanner, '}') &&
            !parse_statement (scanner, rule, list))
            return false;
    return true;
}

/* Choosing the box ---------------------------------------------------------------------------- */

static bool
sets_background (const cg_css_declaration_t *declaration)
{
    const cg_css_token_t *name = &declaration->name;
    return name->name_length >= background.name_length &&
           g_ascii_strncasecmp (name->name, BACKGROUND, background.name_length) == 0;
}

static bool
share_selector (const cg_css_declaration_t *a, const cg_css_declaration_t *b)
{
    return !a->selector ||
           (a->selector_length == b->selector_length &&
            strncmp (a->selector, b->selector ? b->selector : "", a->selector_length) == 0);
}

/* How strongly a declaration marks its rule as the one to draw. */
static int
claim_of (const cg_css_declaration_t *declaration)
{
    return !sets_background (declaration) ? 0
           : declaration->has_gradient    ? 3
           : declaration->has_variable    ? 2
                                          : 1;
}

static bool
choose_box (cg_scanner_t *scanner, cg_css_declaration_t *all, size_t n)
{
    cg_css_declaration_t *best = NULL;
    for (size_t i = 0; i < n; i++)
        if (claim_of (&all[i]) > (best ? claim_of (best) : 0))
            best = &all[i];

    /* Without any, a gradient is drawn whatever its property, such as mask-image. */
    for (size_t i = n; i > 0 && !best; i--) {
        if (all[i - 1].has_gradient) {
            best = &all[i - 1];
            best->name = background;
        }
    }
    if (!best) {
        cg_scanner_seek (scanner, scanner->text);
        return cg_scanner_expected (scanner, "a gradient or a background");
    }

    for (cg_css_declaration_t *declaration = all; declaration < all + n; declaration++) {
        declaration->is_own =
            declaration->scope != CG_CSS_SCOPE_INITIAL && share_selector (declaration, best);
        if (declaration->is_own && declaration->scope == CG_CSS_SCOPE_OTHER)
            declaration->scope = CG_CSS_SCOPE_BOX;
        if (!declaration->is_own && claim_of (declaration) == claim_of (best)) {
            cg_scanner_seek (scanner, declaration->selector);
            scanner->token.kind = CG_CSS_TOKEN_STRING;
            scanner->token.end = declaration->selector + declaration->selector_length;
            return cg_scanner_reject (scanner, &scanner->token,
                                      "is a second rule with a background: give one at a time");
        }
    }
    return true;
}

static int
rank_of (const cg_css_declaration_t *declaration)
{
    return 2 * (declaration->is_own ? CG_CSS_SCOPE_BOX : (int) declaration->scope) +
           declaration->is_important;
}

static int
compare_ranks (const void *first, const void *second)
{
    const cg_css_declaration_t *a = first, *b = second;
    return rank_of (a) != rank_of (b) ? rank_of (b) - rank_of (a) : (int) (b->value - a->value);
}

GArray *
cg_css_parse_declarations (cg_scanner_t *scanner)
{
    g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (cg_css_declaration_t));
    if (!parse_block (scanner, &(cg_css_declaration_t){ .scope = CG_CSS_SCOPE_BOX }, list) ||
        scanner->error->status || !choose_box (scanner, (void *) list->data, list->len))
        return NULL;
    g_array_sort (list, compare_ranks);
    return g_steal_pointer (&list);
}
