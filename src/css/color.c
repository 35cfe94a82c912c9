/* CSS colours, after CSS Color 4, and color-mix() from CSS Color 5. */
#include "css/color.h"

#include "css/color-names.h"
#include "css/value.h"

/* Spaces and hue methods --------------------------------------------------------------------- */

static const struct {
    const char *name;
    cg_space_t space;
    bool predefined; /* Allowed in color(). */
} spaces[] = {
    { "srgb", CG_SPACE_SRGB, true },
    { "srgb-linear", CG_SPACE_SRGB_LINEAR, true },
    { "display-p3", CG_SPACE_DISPLAY_P3, true },
    { "display-p3-linear", CG_SPACE_DISPLAY_P3_LINEAR, true },
    { "a98-rgb", CG_SPACE_A98_RGB, true },
    { "prophoto-rgb", CG_SPACE_PROPHOTO_RGB, true },
    { "rec2020", CG_SPACE_REC2020, true },
    { "xyz", CG_SPACE_XYZ_D65, true },
    { "xyz-d50", CG_SPACE_XYZ_D50, true },
    { "xyz-d65", CG_SPACE_XYZ_D65, true },
    { "oklab", CG_SPACE_OKLAB, false },
    { "oklch", CG_SPACE_OKLCH, false },
    { "lab", CG_SPACE_LAB, false },
    { "lch", CG_SPACE_LCH, false },
    { "hsl", CG_SPACE_HSL, false },
    { "hwb", CG_SPACE_HWB, false },
};

static const char *const hue_methods[] = {
    [CGRAD_HUE_METHOD_SHORTER] = "shorter",
    [CGRAD_HUE_METHOD_LONGER] = "longer",
    [CGRAD_HUE_METHOD_INCREASING] = "increasing",
    [CGRAD_HUE_METHOD_DECREASING] = "decreasing",
};

bool
cg_css_parse_space (cg_scanner_t *scanner, bool only_predefined, cg_space_t *space)
{
    const char *what = only_predefined ? "a colour space of color()" : "a colour space";
    if (scanner->token.kind != CG_CSS_TOKEN_WORD)
        return cg_scanner_expected (scanner, what);
    for (size_t i = 0; i < G_N_ELEMENTS (spaces); i++) {
        *space = spaces[i].space;
        if ((spaces[i].predefined || !only_predefined) &&
            cg_scanner_accept_word (scanner, spaces[i].name))
            return true;
    }

    cg_spelling_t spelling = { .token = &scanner->token };
    for (size_t i = 0; i < G_N_ELEMENTS (spaces); i++)
        if (spaces[i].predefined || !only_predefined)
            cg_spelling_offer (&spelling, spaces[i].name);
    return cg_spelling_reject (&spelling, scanner, what);
}

cg_mix_rules_t
cg_css_default_mix_rules (bool all_legacy)
{
    return (cg_mix_rules_t){ all_legacy ? CG_SPACE_SRGB : CG_SPACE_OKLAB, CGRAD_HUE_METHOD_SHORTER,
                             .premultiplied = true };
}

bool
cg_css_parse_mix_rules (cg_scanner_t *scanner, cg_mix_rules_t *rules)
{
    *rules = cg_css_default_mix_rules (false);
    if (!cg_css_parse_space (scanner, false, &rules->space))
        return false;

    cg_css_token_t method = scanner->token;
    for (size_t i = 0; i < G_N_ELEMENTS (hue_methods); i++) {
        if (!cg_scanner_accept_word (scanner, hue_methods[i]))
            continue;
        if (cg_space_hue_index (rules->space) < 0)
            return cg_scanner_reject (scanner, &method,
                                      "needs a space with a hue: oklch, lch, hsl or hwb");
        rules->hue_method = (cgrad_hue_method_t) i;
        return cg_scanner_accept_word (scanner, "hue") || cg_scanner_expected (scanner, "\"hue\"");
    }
    return true;
}

/* color-mix() -------------------------------------------------------------------------------- */

/* Leaves `amount` alone if there is none, or if it is known already. */
static bool
parse_amount (cg_scanner_t *scanner, double *amount)
{
    static const cg_css_scale_t scale = { "a percentage", .per_one = { [CG_UNIT_PERCENT] = 100 } };
    cg_css_token_t first = scanner->token;
    if (!isnan (*amount) || !cg_css_at_value (scanner))
        return true;
    if (!cg_css_parse_value (scanner, &scale, amount))
        return false;
    if (first.kind == CG_CSS_TOKEN_FUNCTION)
        *amount = CLAMP (*amount, 0, 1);
    return (*amount >= 0 && *amount <= 1) ||
           cg_scanner_reject (scanner, &first, "must lie from 0%% to 100%%");
}

static bool
parse_mix (cg_scanner_t *scanner, cg_space_color_t *color)
{
    cg_mix_rules_t rules = cg_css_default_mix_rules (false);
    bool has_rules = cg_scanner_accept_word (scanner, "in");
    if (has_rules && !cg_css_parse_mix_rules (scanner, &rules))
        return false;

    cg_css_color_t parts[2];
    double amounts[2] = { NAN, NAN };
    for (int i = 0; i < 2; i++) {
        if ((i > 0 || has_rules) && !cg_scanner_accept_symbol (scanner, ','))
            return cg_scanner_expected (scanner, "a comma");
        if (!parse_amount (scanner, &amounts[i]) || !cg_css_parse_color (scanner, &parts[i]) ||
            !parse_amount (scanner, &amounts[i]))
            return false;
    }
    if (isnan (amounts[0]))
        amounts[0] = isnan (amounts[1]) ? 0.5 : 1 - amounts[1];
    if (isnan (amounts[1]))
        amounts[1] = 1 - amounts[0];

    /* Amounts are scaled to a sum of 100%, and what they fell short by is transparency. */
    double sum = amounts[0] + amounts[1];
    cg_mix_t mix;
    cg_mix_init (&mix, &rules, &parts[0].color, &parts[1].color);
    *color = cg_mix_color (&mix, sum > 0 ? amounts[1] / sum : 0.5);
    color->part[CG_ALPHA] *= MIN (sum, 1);
    return true;
}

/* Any colour --------------------------------------------------------------------------------- */

static bool
parse_function (cg_scanner_t *scanner, cg_css_color_t *result)
{
    if (cg_css_token_is_named (&scanner->token, "color-mix")) {
        result->legacy = false;
        return cg_scanner_open (scanner) && parse_mix (scanner, &result->color) &&
               cg_scanner_close (scanner);
    }
    if (cg_css_names_color_function (&scanner->token))
        return cg_css_parse_color_function (scanner, result);

    cg_spelling_t spelling = { .token = &scanner->token };
    cg_spelling_offer (&spelling, "color-mix");
    cg_css_offer_color_functions (&spelling);
    return cg_spelling_reject (&spelling, scanner, "a colour function");
}

/* Reads RGB, RGBA, RRGGBB or RRGGBBAA as 0xRRGGBBAA. */
static bool
read_hex (const char *digits, size_t length, uint32_t *rgba)
{
    if (length != 3 && length != 4 && length != 6 && length != 8)
        return false;
    *rgba = 0;
    for (size_t i = 0; i < 8; i++) {
        size_t place = length <= 4 ? i / 2 : i;
        int digit = place < length ? g_ascii_xdigit_value (digits[place]) : 0xf;
        if (digit < 0)
            return false;
        *rgba = *rgba << 4 | digit;
    }
    return true;
}

bool
cg_css_token_is_bare_hex (const cg_css_token_t *token)
{
    uint32_t rgba;
    size_t length = token->end - token->start;
    return length >= 6 && read_hex (token->start, length, &rgba);
}

static bool
reject_word (cg_scanner_t *scanner)
{
    const cg_css_token_t *word = &scanner->token;
    if (cg_css_names_color_function (word))
        return cg_scanner_reject (scanner, word, "needs \"(\" straight after it");
    cg_spelling_t spelling = { .token = word };
    cg_css_offer_color_names (&spelling);
    return cg_spelling_reject (&spelling, scanner, "a colour");
}

bool
cg_css_parse_color (cg_scanner_t *scanner, cg_css_color_t *result)
{
    const cg_css_token_t *token = &scanner->token;
    if (scanner->context->has_color && cg_scanner_accept_word (scanner, "currentcolor")) {
        *result = scanner->context->color;
        return true;
    }

    uint32_t rgba = 0;
    if (token->kind == CG_CSS_TOKEN_HASH) {
        if (!read_hex (token->name, token->name_length, &rgba))
            return cg_scanner_reject (scanner, token,
                                      "is not a colour: it needs 3, 4, 6 or 8 hex digits");
    } else if (token->kind != CG_CSS_TOKEN_WORD || !cg_css_find_color_name (token, &rgba)) {
        if (cg_css_token_is_bare_hex (token))
            return cg_scanner_reject (scanner, token, "is not a colour; did you mean \"#%.*s\"?",
                                      (int) (token->end - token->start), token->start);
        if (token->kind == CG_CSS_TOKEN_FUNCTION && !cg_css_token_needs_page (token))
            return parse_function (scanner, result);
        if (token->kind == CG_CSS_TOKEN_WORD && !cg_css_token_needs_page (token))
            return reject_word (scanner);
        return cg_scanner_expected (scanner, "a colour");
    }

    *result = (cg_css_color_t){ .color.space = CG_SPACE_SRGB, .legacy = true };
    for (int i = 0; i < CG_CHANNELS; i++)
        result->color.part[i] = (rgba >> (24 - 8 * i) & 0xff) / 255.0;
    cg_scanner_advance (scanner);
    return true;
}
