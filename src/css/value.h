/* Numbers, percentages, angles and lengths, written out or as calc(). */
#pragma once

#include "css/scanner.h"

typedef enum {
    CG_UNIT_NONE,
    CG_UNIT_PERCENT,
    CG_UNIT_DEGREE,
    CG_UNIT_PIXEL,
    CG_N_UNITS
} cg_css_unit_t;

/* What a value means in its place. Values are resolved as they are read, so calc() can mix all
 * the units that the place allows. */
typedef struct {
    const char *description;    /* For messages: "a number or an angle". */
    double per_one[CG_N_UNITS]; /* How many of each unit make 1, or 0 if it is not allowed. */
    bool bare_is_fraction;      /* A number without a unit must lie in 0..1. */
    bool bare_zero;             /* 0 needs no unit, outside calc(). */
} cg_css_scale_t;

/* Lengths in pixels, where 100% is `whole` of them. */
cg_css_scale_t cg_css_length_scale (double whole);

/* Whether the next token starts a value. */
bool cg_css_at_value (const cg_scanner_t *scanner);

/* The result is finite. */
bool cg_css_parse_value (cg_scanner_t *scanner, const cg_css_scale_t *scale, double *value);

/* For a radius or a size, as `name` calls it. A negative number is an error, but a calculation that
 * comes out negative is 0. */
bool cg_css_parse_extent (cg_scanner_t *scanner, const cg_css_scale_t *scale, const char *name,
                          double *value);

/* Within a relative colour, consumes one of its keywords if that is next. */
bool cg_css_accept_channel (cg_scanner_t *scanner, double *value);
