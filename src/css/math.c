/* The maths functions of CSS Values 4: calc(), min() and the rest. */
#include "css/math.h"

#include <math.h>

/* A quotient this close to a whole number missed it by the rounding of a change of units. */
#define UNIT_ROUNDING 1e-12

/* Unlike C's, these pass a NaN on. */
static double
lesser (double a, double b)
{
    return a < b || isnan (a) ? a : b;
}

static double
greater (double a, double b)
{
    return a > b || isnan (a) ? a : b;
}

static double
sign (double a)
{
    return a > 0 ? 1 : a < 0 ? -1 : a;
}

static double
log_base (double a, double base)
{
    return log (a) / log (base);
}

static double
snap (double quotient)
{
    double whole = round (quotient);
    return fabs (quotient - whole) <= UNIT_ROUNDING * fabs (whole) ? whole : quotient;
}

/* Halves go up. */
static double
nearest (double a)
{
    return floor (snap (a + 0.5));
}

static double
modulus (double a, double step)
{
    return a - step * floor (snap (a / step));
}

static double
rest (double a, double step)
{
    return a - step * trunc (snap (a / step));
}

static const cg_css_math_t functions[] = {
    { "calc", 1, 1, .one = NULL },
    { "min", 1, G_MAXUINT, .two = lesser },
    { "max", 1, G_MAXUINT, .two = greater },
    { "clamp", 3, 3, .allows_none = true },
    { "round", 1, 2, CG_MATH_STEPPED, .one = nearest },
    { "mod", 2, 2, .two = modulus },
    { "rem", 2, 2, .two = rest },
    { "abs", 1, 1, .one = fabs },
    { "sign", 1, 1, CG_MATH_ANY, CG_MATH_NUMBER, .one = sign },
    { "hypot", 1, G_MAXUINT, .one = fabs, .two = hypot },
    { "sqrt", 1, 1, CG_MATH_NUMBER, .one = sqrt },
    { "exp", 1, 1, CG_MATH_NUMBER, .one = exp },
    { "pow", 2, 2, CG_MATH_NUMBER, .two = pow },
    { "log", 1, 2, CG_MATH_NUMBER, .one = log, .two = log_base },
    { "sin", 1, 1, CG_MATH_ANGLE, CG_MATH_NUMBER, .one = sin },
    { "cos", 1, 1, CG_MATH_ANGLE, CG_MATH_NUMBER, .one = cos },
    { "tan", 1, 1, CG_MATH_ANGLE, CG_MATH_NUMBER, .one = tan },
    { "asin", 1, 1, CG_MATH_NUMBER, CG_MATH_ANGLE, .one = asin },
    { "acos", 1, 1, CG_MATH_NUMBER, CG_MATH_ANGLE, .one = acos },
    { "atan", 1, 1, CG_MATH_NUMBER, CG_MATH_ANGLE, .one = atan },
    { "atan2", 2, 2, CG_MATH_ANY, CG_MATH_ANGLE, .two = atan2 },
};

static const cg_css_math_t roundings[] = {
    { "nearest", 1, 2, CG_MATH_STEPPED, .one = nearest },
    { "up", 1, 2, CG_MATH_STEPPED, .one = ceil },
    { "down", 1, 2, CG_MATH_STEPPED, .one = floor },
    { "to-zero", 1, 2, CG_MATH_STEPPED, .one = trunc },
};

const cg_css_math_t *
cg_css_find_math (const cg_css_token_t *token)
{
    for (size_t i = 0; token->kind == CG_CSS_TOKEN_FUNCTION && i < G_N_ELEMENTS (functions); i++)
        if (cg_css_token_is_named (token, functions[i].name))
            return &functions[i];
    return NULL;
}

bool
cg_css_parse_rounding (cg_scanner_t *scanner, const cg_css_math_t **math)
{
    for (size_t i = 0; (*math)->takes == CG_MATH_STEPPED && i < G_N_ELEMENTS (roundings); i++) {
        if (cg_scanner_accept_word (scanner, roundings[i].name)) {
            *math = &roundings[i];
            return cg_scanner_accept_symbol (scanner, ',') ||
                   cg_scanner_expected (scanner, "a comma");
        }
    }
    return true;
}

double
cg_css_apply_math (const cg_css_math_t *math, const double *arguments, size_t n)
{
    double result = arguments[0];
    if (math->takes == CG_MATH_STEPPED) {
        double step = n > 1 ? fabs (arguments[1]) : 1;
        return step * math->one (snap (result / step));
    }
    /* Where the bounds of clamp() cross, the lower one wins. */
    if (math->allows_none)
        return greater (result, lesser (arguments[1], arguments[2]));
    if (n == 1)
        return math->one ? math->one (result) : result;
    for (size_t i = 1; i < n; i++)
        result = math->two (result, arguments[i]);
    return result;
}
