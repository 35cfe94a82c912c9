/* What a ramp needs of its curve, beyond what the renderers do. */
#pragma once

#include "base/memory.h"
#include "color/curve.h"
#include "color/transition.h"

/* Twice the most stops. */
#define CG_CURVE_MAX_KNOTS (1 << 21)

typedef struct {
    double offset;
    uint32_t order; /* How many stops were added before it. */
} cg_color_hint_t;

/* Everything that decides a ramp's colours. */
typedef struct {
    cg_array_t stops; /* Of cg_color_stop_t, as they were added. */
    cg_array_t hints; /* Of cg_color_hint_t, likewise. */
    cg_mix_rules_t rules;
    cairo_extend_t extend;
    int n_bands; /* 0 for a smooth ramp. */
} cg_curve_recipe_t;

cg_curve_t *cg_curve_create (const cg_curve_recipe_t *recipe);

/* Why the curve has no usable knots. Its exact colours are good even then, unless it had no
 * memory for its stops. */
const cg_error_t *cg_curve_error (const cg_curve_t *curve);

/* cg_curve_color(), with straight alpha. */
cgrad_color_t cg_curve_sample (const cg_curve_t *curve, double t);
