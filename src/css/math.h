/* The maths functions of CSS Values 4: calc(), min() and the rest. */
#pragma once

#include "css/scanner.h"

typedef enum {
    CG_MATH_ANY,     /* Any unit, the same throughout. */
    CG_MATH_STEPPED, /* Likewise, and the second argument may be left out only after a number. */
    CG_MATH_NUMBER,
    CG_MATH_ANGLE /* In radians. */
} cg_css_math_type_t;

typedef struct {
    const char *name;
    unsigned least, most; /* Arguments. */
    cg_css_math_type_t takes, gives;
    double (*one) (double);         /* For a single argument. NULL leaves it as it is. */
    double (*two) (double, double); /* Applied from the left, for more. */
    bool allows_none;               /* As in clamp(), for a bound. */
} cg_css_math_t;

/* Returns the function that the token opens, or NULL. */
const cg_css_math_t *cg_css_find_math (const cg_css_token_t *token);

/* Inside round(), reads any way of rounding and its comma, and changes `math` to suit. */
bool cg_css_parse_rounding (cg_scanner_t *scanner, const cg_css_math_t **math);

double cg_css_apply_math (const cg_css_math_t *math, const double *arguments, size_t n);
