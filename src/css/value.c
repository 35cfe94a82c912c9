/* Numbers, percentages, angles and lengths, written out or as calc(), after CSS Values 4. */
#include "css/value.h"

#include "css/math.h"

#include <math.h>

/* Far past any use, and far enough from overflow for all arithmetic on the result. */
#define MAX_MAGNITUDE 1e30

/* `power` counts the units multiplied together: 0 in a plain number, 1 in 50% or 90deg. */
typedef struct {
    double value;
    int power;
} quantity_t;

static const struct {
    const char *name;
    cg_css_unit_t unit;
    double size;
} units[] = {
    { "%", CG_UNIT_PERCENT, 1 },        { "deg", CG_UNIT_DEGREE, 1 },
    { "grad", CG_UNIT_DEGREE, 0.9 },    { "rad", CG_UNIT_DEGREE, 180 / G_PI },
    { "turn", CG_UNIT_DEGREE, 360 },    { "px", CG_UNIT_PIXEL, 1 },
    { "in", CG_UNIT_PIXEL, 96 },        { "cm", CG_UNIT_PIXEL, 96 / 2.54 },
    { "mm", CG_UNIT_PIXEL, 96 / 25.4 }, { "q", CG_UNIT_PIXEL, 96 / 101.6 },
    { "pt", CG_UNIT_PIXEL, 96.0 / 72 }, { "pc", CG_UNIT_PIXEL, 16 },
};

static const struct {
    const char *name;
    double value;
} constants[] = {
    { "pi", G_PI }, { "e", G_E }, { "infinity", INFINITY }, { "-infinity", -INFINITY },
    { "nan", NAN },
};

static const cg_css_scale_t radians = {
    "a number or an angle", .per_one = { [CG_UNIT_NONE] = 1, [CG_UNIT_DEGREE] = 180 / G_PI }
};

cg_css_scale_t
cg_css_length_scale (double whole)
{
    return (cg_css_scale_t){
        "a length or a percentage",
        { [CG_UNIT_PERCENT] = whole != 0 ? 100 / whole : INFINITY, [CG_UNIT_PIXEL] = 1 },
        .bare_zero = true,
    };
}

static bool
at_function (const cg_scanner_t *scanner)
{
    return cg_css_find_math (&scanner->token) != NULL;
}

bool
cg_css_at_value (const cg_scanner_t *scanner)
{
    return scanner->token.kind == CG_CSS_TOKEN_NUMBER || at_function (scanner);
}

bool
cg_css_accept_channel (cg_scanner_t *scanner, double *value)
{
    for (int i = 0; scanner->channels && i < CG_CHANNELS; i++) {
        char letter[] = { scanner->channels->letters[i], '\0' };
        *value = scanner->channels->values[i];
        if (cg_scanner_accept_word (scanner, i == CG_ALPHA ? "alpha" : letter))
            return true;
    }
    return false;
}

static bool
reject_unit (cg_scanner_t *scanner, const cg_css_scale_t *scale)
{
    const cg_css_token_t *token = &scanner->token;
    if (scale->per_one[CG_UNIT_PIXEL] == 0)
        return cg_scanner_expected (scanner, scale->description);

    g_autofree char *unit = g_ascii_strdown (token->name, (gssize) token->name_length);
    if (g_regex_match_simple ("^r?(em|ex|ch|cap|ic|lh)$", unit, 0, 0))
        return cg_scanner_refuse (scanner, token, CGRAD_STATUS_PARSE_ERROR,
                                  "depends on a page's font: write it in px");
    if (g_regex_match_simple ("^([sld]?v|cq)(w|h|i|b|min|max)$", unit, 0, 0))
        return cg_scanner_refuse (scanner, token, CGRAD_STATUS_PARSE_ERROR,
                                  "depends on a page's viewport or container: write it in px or %");
    return cg_scanner_expected (scanner, scale->description);
}

static bool
parse_literal (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result)
{
    const cg_css_token_t *token = &scanner->token;
    if (token->kind != CG_CSS_TOKEN_NUMBER)
        return cg_scanner_expected (scanner, scale->description);

    *result = (quantity_t){ token->number, 0 };
    for (size_t i = 0; i < G_N_ELEMENTS (units); i++) {
        double per_one = scale->per_one[units[i].unit];
        if (per_one != 0 && cg_css_token_is_named (token, units[i].name))
            *result = (quantity_t){ token->number * units[i].size / per_one, 1 };
    }
    const cg_css_context_t *context = scanner->context;
    bool is_em = cg_css_token_is_named (token, "em");
    if ((is_em || cg_css_token_is_named (token, "rem")) && context->has_font &&
        scale->per_one[CG_UNIT_PIXEL] != 0)
        *result =
            (quantity_t){ token->number * (is_em ? context->font_size : context->root_font_size) /
                              scale->per_one[CG_UNIT_PIXEL],
                          1 };
    if (token->name_length > 0 && result->power == 0)
        return reject_unit (scanner, scale);
    cg_scanner_advance (scanner);
    return true;
}

static bool parse_sum (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result);

/* Appends the value of each argument. They must all have the `power` of the first. */
static bool
parse_arguments (cg_scanner_t *scanner, const cg_css_scale_t *scale, const cg_css_math_t *math,
                 GArray *values, int *power)
{
    bool has_power = false;
    do {
        cg_css_token_t first = scanner->token;
        quantity_t argument = { values->len == 0 ? -INFINITY : INFINITY, *power };
        bool open_end =
            math->allows_none && values->len != 1 && cg_scanner_accept_word (scanner, "none");
        if (!open_end && !parse_sum (scanner, scale, &argument))
            return false;
        if (has_power && argument.power != *power)
            return cg_scanner_reject (scanner, &first, "does not match the units before it");
        has_power |= !open_end;
        *power = argument.power;
        g_array_append_val (values, argument.value);
    } while (values->len < math->most && cg_scanner_accept_symbol (scanner, ','));
    return values->len >= math->least || cg_scanner_expected (scanner, "a comma");
}

/* sign() and atan2() drop their arguments' unit, so it need not be one that the result allows. */
static cg_css_scale_t
argument_scale (const cg_css_math_t *math, cg_css_scale_t scale)
{
    if (math->takes == CG_MATH_ANGLE)
        return radians;
    bool drops_unit = math->takes == CG_MATH_ANY && math->gives != CG_MATH_ANY;
    for (int unit = CG_UNIT_DEGREE; drops_unit && unit <= CG_UNIT_PIXEL; unit++)
        if (scale.per_one[unit] == 0)
            scale.per_one[unit] = 1;
    return scale;
}

static bool
parse_function (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result)
{
    cg_css_token_t name = scanner->token;
    const cg_css_math_t *math = cg_css_find_math (&name);
    if (!cg_scanner_open (scanner) || !cg_css_parse_rounding (scanner, &math))
        return false;

    g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
    int power = 0;
    cg_css_scale_t inner = argument_scale (math, *scale);
    if (!parse_arguments (scanner, &inner, math, values, &power))
        return false;
    if (power != 0 && values->len == 1 && math->takes == CG_MATH_STEPPED)
        return cg_scanner_expected (scanner, "a comma");
    if (power != 0 &&
        (math->takes == CG_MATH_NUMBER || (math->takes == CG_MATH_ANGLE && power != 1)))
        return cg_scanner_reject (scanner, &name, "cannot take these units");

    *result = (quantity_t){ cg_css_apply_math (math, (const void *) values->data, values->len),
                            math->gives == CG_MATH_NUMBER ? 0 : power };
    if (math->gives == CG_MATH_ANGLE) {
        double per_one = scale->per_one[CG_UNIT_DEGREE];
        if (per_one == 0)
            return cg_scanner_reject (scanner, &name, "is not %s", scale->description);
        *result = (quantity_t){ result->value * 180 / G_PI / per_one, 1 };
    }
    return cg_scanner_close (scanner);
}

static bool
parse_factor (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result)
{
    if (at_function (scanner))
        return parse_function (scanner, scale, result);
    if (cg_scanner_at_symbol (scanner, '('))
        return cg_scanner_open (scanner) && parse_sum (scanner, scale, result) &&
               cg_scanner_close (scanner);
    for (size_t i = 0; i < G_N_ELEMENTS (constants); i++) {
        if (cg_scanner_accept_word (scanner, constants[i].name)) {
            *result = (quantity_t){ constants[i].value, 0 };
            return true;
        }
    }
    double channel;
    if (!cg_css_accept_channel (scanner, &channel))
        return parse_literal (scanner, scale, result);
    *result = (quantity_t){ isnan (channel) ? 0 : channel, 0 };
    return true;
}

static bool
parse_product (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result)
{
    if (!parse_factor (scanner, scale, result))
        return false;
    for (;;) {
        cg_css_token_t symbol = scanner->token;
        bool divide = cg_scanner_accept_symbol (scanner, '/');
        if (!divide && !cg_scanner_accept_symbol (scanner, '*'))
            return true;
        quantity_t factor = { 0 };
        if (!parse_factor (scanner, scale, &factor))
            return false;
        if (divide && factor.value == 0)
            return cg_scanner_refuse (scanner, &symbol, CGRAD_STATUS_PARSE_ERROR,
                                      "divides by zero");
        result->value = divide ? result->value / factor.value : result->value * factor.value;
        result->power += divide ? -factor.power : factor.power;
    }
}

static bool
parse_sum (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result)
{
    if (!parse_product (scanner, scale, result))
        return false;
    for (;;) {
        cg_css_token_t symbol = scanner->token;
        if (symbol.kind == CG_CSS_TOKEN_NUMBER && (*symbol.start == '+' || *symbol.start == '-'))
            return cg_scanner_reject (scanner, &symbol,
                                      "needs a space on each side of its sign in calc()");
        bool subtract = cg_scanner_accept_symbol (scanner, '-');
        if (!subtract && !cg_scanner_accept_symbol (scanner, '+'))
            return true;
        quantity_t term = { 0 };
        if (!parse_product (scanner, scale, &term))
            return false;
        if (term.power != result->power)
            return cg_scanner_reject (scanner, &symbol, "joins values whose units do not match");
        result->value += subtract ? -term.value : term.value;
    }
}

bool
cg_css_parse_value (cg_scanner_t *scanner, const cg_css_scale_t *scale, double *value)
{
    cg_css_token_t first = scanner->token;
    quantity_t quantity = { 0 };
    if (!(at_function (scanner) ? parse_factor : parse_literal) (scanner, scale, &quantity))
        return false;
    /* CSS clamps an infinite result, and takes NaN as 0. */
    if (first.kind == CG_CSS_TOKEN_FUNCTION && isinf (quantity.value))
        quantity.value = copysign (MAX_MAGNITUDE, quantity.value);
    if (first.kind == CG_CSS_TOKEN_FUNCTION && isnan (quantity.value))
        quantity.value = 0;
    if (!(fabs (quantity.value) <= MAX_MAGNITUDE))
        return cg_scanner_refuse (scanner, &first, CGRAD_STATUS_PARSE_ERROR, "is too large");
    if (scale->bare_zero && first.kind == CG_CSS_TOKEN_NUMBER && first.number == 0)
        quantity.power = 1;

    bool bare = quantity.power == 0 && scale->per_one[CG_UNIT_NONE] != 0;
    if (!bare && quantity.power != 1)
        return cg_scanner_reject (scanner, &first, "is not %s%s", scale->description,
                                  quantity.power == 0 ? ": it needs a unit" : "");
    *value = bare ? quantity.value / scale->per_one[CG_UNIT_NONE] : quantity.value;
    if (bare && scale->bare_is_fraction && (*value < 0 || *value > 1))
        return cg_scanner_reject (scanner, &first,
                                  "needs a unit such as %%, or must lie from 0 to 1");
    return true;
}

bool
cg_css_parse_extent (cg_scanner_t *scanner, const cg_css_scale_t *scale, const char *name,
                     double *value)
{
    cg_css_token_t first = scanner->token;
    if (!cg_css_parse_value (scanner, scale, value))
        return false;
    *value = MAX (*value, 0);
    return first.kind != CG_CSS_TOKEN_NUMBER || first.number >= 0 ||
           cg_scanner_reject (scanner, &first, "is a negative %s", name);
}
