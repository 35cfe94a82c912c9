/* A gradient function, after CSS Images 3 and 4. */
#include "css/gradient.h"
#include "css/spelling.h"

static const struct {
    const char *name;
    cg_css_kind_t kind;
    bool repeating;
} functions[] = {
    { "linear-gradient", CG_CSS_LINEAR, false },
    { "radial-gradient", CG_CSS_RADIAL, false },
    { "conic-gradient", CG_CSS_CONIC, false },
    { "repeating-linear-gradient", CG_CSS_LINEAR, true },
    { "repeating-radial-gradient", CG_CSS_RADIAL, true },
    { "repeating-conic-gradient", CG_CSS_CONIC, true },
};

static const cg_css_scale_t turns = {
    "an angle or a percentage",
    { [CG_UNIT_PERCENT] = 100, [CG_UNIT_DEGREE] = 360 },
    .bare_zero = true,
};

static bool
is_prefixed (const cg_css_token_t *token)
{
    g_autofree char *name = g_ascii_strdown (token->name, (gssize) token->name_length);
    return name[0] == '-' && g_str_has_suffix (name, "-gradient");
}

bool
cg_css_resembles_gradient (const cg_css_token_t *token)
{
    if (token->kind != CG_CSS_TOKEN_FUNCTION && token->kind != CG_CSS_TOKEN_WORD)
        return false;
    cg_spelling_t spelling = { .token = token };
    for (size_t i = 0; i < G_N_ELEMENTS (functions); i++) {
        if (cg_css_token_is_named (token, functions[i].name))
            return true;
        cg_spelling_offer (&spelling, functions[i].name);
    }
    return spelling.nearest || is_prefixed (token);
}

static bool
parse_name (cg_scanner_t *scanner, cg_css_gradient_t *gradient)
{
    const cg_css_token_t *token = &scanner->token;
    cg_spelling_t spelling = { .token = token };
    bool named = token->kind == CG_CSS_TOKEN_FUNCTION || token->kind == CG_CSS_TOKEN_WORD;
    for (size_t i = 0; named && i < G_N_ELEMENTS (functions); i++) {
        if (cg_css_token_is_named (token, functions[i].name)) {
            gradient->kind = functions[i].kind;
            gradient->repeating = functions[i].repeating;
            return token->kind == CG_CSS_TOKEN_FUNCTION
                       ? cg_scanner_open (scanner)
                       : cg_scanner_reject (scanner, token, "needs \"(\" straight after it");
        }
        cg_spelling_offer (&spelling, functions[i].name);
    }

    if (named && is_prefixed (token)) {
        scanner->context->fault = CG_CSS_FAULT_PREFIXED;
        return cg_scanner_reject (
            scanner, token, "is an old prefixed form, with other rules: write the standard one");
    }
    if (spelling.nearest)
        return cg_spelling_reject (&spelling, scanner, "a gradient");
    return cg_scanner_expected (scanner,
                                "linear-gradient(), radial-gradient() or conic-gradient()");
}

static bool
parse_rules (cg_scanner_t *scanner, cg_css_gradient_t *gradient)
{
    if (gradient->has_rules || !cg_scanner_accept_word (scanner, "in"))
        return true;
    gradient->has_rules = true;
    return cg_css_parse_mix_rules (scanner, &gradient->rules);
}

/* Explains the usual slips that the stop list would only call a bad colour. */
static bool
check_first_stop (cg_scanner_t *scanner, cg_css_kind_t kind)
{
    static const char *const words[] = { "left", "right", "top", "bottom", "center", "to",
                                         "at",   "from",  "in",  "circle", "ellipse" };
    static const char *const examples[] = {
        [CG_CSS_LINEAR] = "to top right in oklab,",
        [CG_CSS_RADIAL] = "circle 40px at top right in oklab,",
        [CG_CSS_CONIC] = "from 45deg at top right in oklab,",
    };
    const cg_css_token_t *token = &scanner->token;
    bool misplaced = token->kind == CG_CSS_TOKEN_NUMBER && !cg_css_token_is_bare_hex (token);
    for (size_t i = 0; token->kind == CG_CSS_TOKEN_WORD && i < G_N_ELEMENTS (words); i++)
        misplaced |= cg_css_token_is_named (token, words[i]);
    return !misplaced || cg_scanner_reject (
                             scanner, token,
                             "is out of place: this gradient starts with a colour, or as in \"%s\"",
                             examples[kind]);
}

static bool
parse_arguments (cg_scanner_t *scanner, cg_css_gradient_t *gradient)
{
    const char *start = scanner->token.start;
    if (!parse_rules (scanner, gradient) || !cg_css_parse_geometry (scanner, gradient) ||
        !parse_rules (scanner, gradient))
        return false;
    if (scanner->token.start != start && !cg_scanner_accept_symbol (scanner, ','))
        return cg_scanner_expected (scanner, "a comma");
    if (!check_first_stop (scanner, gradient->kind))
        return false;

    cg_css_scale_t scale =
        gradient->kind == CG_CSS_CONIC ? turns : cg_css_length_scale (gradient->length);
    gradient->stops = cg_css_parse_stops (scanner, &scale);
    if (!gradient->stops)
        return false;
    return cg_scanner_at_symbol (scanner, ')') ? cg_scanner_close (scanner)
                                               : cg_scanner_expected (scanner, "a comma or \")\"");
}

bool
cg_css_parse_gradient (cg_scanner_t *scanner, cgrad_point_t box, cg_css_gradient_t *gradient)
{
    *gradient = (cg_css_gradient_t){ .box = box };
    return parse_name (scanner, gradient) && parse_arguments (scanner, gradient);
}
