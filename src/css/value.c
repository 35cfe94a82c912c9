/* Numbers, percentages and angles, written out or as calc(), after CSS Values 4. */
#include "css/value.h"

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
    { "%", CG_UNIT_PERCENT, 1 },     { "deg", CG_UNIT_DEGREE, 1 },
    { "grad", CG_UNIT_DEGREE, 0.9 }, { "rad", CG_UNIT_DEGREE, 180 / G_PI },
    { "turn", CG_UNIT_DEGREE, 360 },
};

static bool
at_calc (const cg_scanner_t *scanner)
{
    return scanner->token.kind == CG_TOKEN_FUNCTION && cg_token_is_named (&scanner->token, "calc");
}

bool
cg_css_at_value (const cg_scanner_t *scanner)
{
    return scanner->token.kind == CG_TOKEN_NUMBER || at_calc (scanner);
}

static bool
parse_literal (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result)
{
    const cg_token_t *token = &scanner->token;
    if (token->kind != CG_TOKEN_NUMBER)
        return cg_scanner_expected (scanner, scale->description);

    *result = (quantity_t){ token->number, 0 };
    for (size_t i = 0; i < G_N_ELEMENTS (units); i++) {
        double per_one = scale->per_one[units[i].unit];
        if (per_one != 0 && cg_token_is_named (token, units[i].name))
            *result = (quantity_t){ token->number * units[i].size / per_one, 1 };
    }
    if (token->name_length > 0 && result->power == 0)
        return cg_scanner_expected (scanner, scale->description);
    cg_scanner_advance (scanner);
    return true;
}

static bool parse_sum (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result);

static bool
parse_factor (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result)
{
    if (at_calc (scanner) || cg_scanner_at_symbol (scanner, '('))
        return cg_scanner_open (scanner) && parse_sum (scanner, scale, result) &&
               cg_scanner_close (scanner);
    if (cg_scanner_accept_word (scanner, "pi"))
        *result = (quantity_t){ G_PI, 0 };
    else if (cg_scanner_accept_word (scanner, "e"))
        *result = (quantity_t){ G_E, 0 };
    else
        return parse_literal (scanner, scale, result);
    return true;
}

static bool
parse_product (cg_scanner_t *scanner, const cg_css_scale_t *scale, quantity_t *result)
{
    if (!parse_factor (scanner, scale, result))
        return false;
    for (;;) {
        cg_token_t symbol = scanner->token;
        bool divide = cg_scanner_accept_symbol (scanner, '/');
        if (!divide && !cg_scanner_accept_symbol (scanner, '*'))
            return true;
        quantity_t factor = { 0 };
        if (!parse_factor (scanner, scale, &factor))
            return false;
        if (divide && factor.value == 0)
            return cg_scanner_reject (scanner, &symbol, "divides by zero");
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
        cg_token_t symbol = scanner->token;
        if (symbol.kind == CG_TOKEN_NUMBER && (*symbol.start == '+' || *symbol.start == '-'))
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
    cg_token_t first = scanner->token;
    quantity_t quantity = { 0 };
    if (!(at_calc (scanner) ? parse_factor : parse_literal) (scanner, scale, &quantity))
        return false;
    if (!(fabs (quantity.value) <= MAX_MAGNITUDE))
        return cg_scanner_reject (scanner, &first, "is too large");

    bool bare = quantity.power == 0 && scale->per_one[CG_UNIT_NONE] != 0;
    if (!bare && quantity.power != 1)
        return cg_scanner_reject (scanner, &first, "is not %s", scale->description);
    *value = bare ? quantity.value / scale->per_one[CG_UNIT_NONE] : quantity.value;
    if (bare && scale->bare_is_fraction && (*value < 0 || *value > 1))
        return cg_scanner_reject (scanner, &first,
                                  "needs a unit such as %%, or must lie from 0 to 1");
    return true;
}
