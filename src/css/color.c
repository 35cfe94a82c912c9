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

static bool
parse_space (cg_scanner_t *scanner, bool only_predefined, cg_space_t *space)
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
    if (!parse_space (scanner, false, &rules->space))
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

/* Functions of three components -------------------------------------------------------------- */

typedef struct {
    cg_css_scale_t scale;
    double min, max;
} component_t;

/* A component that CSS leaves unbounded is clamped to this many times its 100%. No real colour
 * comes near, and much further out the rounding noise of a conversion would show. */
#define FAR 100

/* `numbers` is the plain number that makes 1, and `full` the value of 100%. The bounds are
 * multiples of `full`. */
#define AMOUNT(numbers, full, min, max)                                                            \
    {                                                                                              \
        { "a number or a percentage", .per_one = { numbers, 100.0 / (full) } }, (min) * (full),    \
            (max) * (full)                                                                         \
    }

static const component_t unit_part = AMOUNT (1, 1, 0, 1);
static const component_t byte_part = AMOUNT (255, 1, 0, 1);
static const component_t open_part = AMOUNT (1, 1, -FAR, FAR);
static const component_t hsl_part = AMOUNT (100, 1, 0, 1);
static const component_t hwb_part = AMOUNT (100, 1, 0, FAR);
static const component_t lab_lightness = AMOUNT (1, 100, 0, 1);
static const component_t lab_axis = AMOUNT (1, 125, -FAR, FAR);
static const component_t lch_chroma = AMOUNT (1, 150, 0, FAR);
static const component_t oklab_axis = AMOUNT (1, 0.4, -FAR, FAR);
static const component_t oklch_chroma = AMOUNT (1, 0.4, 0, FAR);
static const component_t hue = { { "a number or an angle",
                                   .per_one = { [CG_UNIT_NONE] = 1, [CG_UNIT_DEGREE] = 1 } },
                                 -INFINITY,
                                 INFINITY };

typedef struct {
    const char *name;
    const component_t *components[3];
    cg_space_t space; /* CG_N_SPACES if the first argument names it. */
    bool legacy, allows_commas;
} function_t;

static const function_t functions[] = {
    { "rgb", { &byte_part, &byte_part, &byte_part }, CG_SPACE_SRGB, true, true },
    { "rgba", { &byte_part, &byte_part, &byte_part }, CG_SPACE_SRGB, true, true },
    { "hsl", { &hue, &hsl_part, &hsl_part }, CG_SPACE_HSL, true, true },
    { "hsla", { &hue, &hsl_part, &hsl_part }, CG_SPACE_HSL, true, true },
    { "hwb", { &hue, &hwb_part, &hwb_part }, CG_SPACE_HWB, true, false },
    { "lab", { &lab_lightness, &lab_axis, &lab_axis }, CG_SPACE_LAB, false, false },
    { "lch", { &lab_lightness, &lch_chroma, &hue }, CG_SPACE_LCH, false, false },
    { "oklab", { &unit_part, &oklab_axis, &oklab_axis }, CG_SPACE_OKLAB, false, false },
    { "oklch", { &unit_part, &oklch_chroma, &hue }, CG_SPACE_OKLCH, false, false },
    { "color", { &open_part, &open_part, &open_part }, CG_N_SPACES, false, false },
};

static bool
parse_component (cg_scanner_t *scanner, const component_t *component, double *value)
{
    if (cg_scanner_accept_word (scanner, "none")) {
        *value = NAN;
        return true;
    }
    if (!cg_css_parse_value (scanner, &component->scale, value))
        return false;
    *value = CLAMP (*value, component->min, component->max);
    return true;
}

static bool
parse_components (cg_scanner_t *scanner, const function_t *function, cg_space_color_t *color)
{
    cg_css_token_t first = scanner->token;
    if (cg_scanner_accept_word (scanner, "from"))
        return cg_scanner_reject (scanner, &first,
                                  "starts a relative colour, which is not supported");

    *color = (cg_space_color_t){ function->space, { [CG_ALPHA] = 1 } };
    if (function->space == CG_N_SPACES && !parse_space (scanner, true, &color->space))
        return false;
    if (!parse_component (scanner, function->components[0], &color->part[0]))
        return false;

    bool commas = cg_scanner_at_symbol (scanner, ',');
    if (commas && !function->allows_commas)
        return cg_scanner_reject (scanner, &scanner->token, "has no place in %s(): use spaces",
                                  function->name);
    for (int i = 1; i < 3; i++) {
        if (commas && !cg_scanner_accept_symbol (scanner, ','))
            return cg_scanner_expected (scanner, "a comma");
        if (!parse_component (scanner, function->components[i], &color->part[i]))
            return false;
    }
    return !cg_scanner_accept_symbol (scanner, commas ? ',' : '/') ||
           parse_component (scanner, &unit_part, &color->part[CG_ALPHA]);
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
    for (size_t i = 0; i < G_N_ELEMENTS (functions); i++) {
        if (cg_css_token_is_named (&scanner->token, functions[i].name)) {
            result->legacy = functions[i].legacy;
            return cg_scanner_open (scanner) &&
                   parse_components (scanner, &functions[i], &result->color) &&
                   cg_scanner_close (scanner);
        }
    }

    cg_spelling_t spelling = { .token = &scanner->token };
    cg_spelling_offer (&spelling, "color-mix");
    for (size_t i = 0; i < G_N_ELEMENTS (functions); i++)
        cg_spelling_offer (&spelling, functions[i].name);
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
    for (size_t i = 0; i < G_N_ELEMENTS (functions); i++)
        if (cg_css_token_is_named (word, functions[i].name))
            return cg_scanner_reject (scanner, word, "needs \"(\" straight after it");
    cg_spelling_t spelling = { .token = word };
    cg_css_offer_color_names (&spelling);
    return cg_spelling_reject (&spelling, scanner, "a colour");
}

bool
cg_css_parse_color (cg_scanner_t *scanner, cg_css_color_t *result)
{
    const cg_css_token_t *token = &scanner->token;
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
