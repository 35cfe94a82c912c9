/* A ramp as it stood at one moment: an immutable function from 0..1 to colours. */
#pragma once

#include "color/rgba.h"

#include <cgrad.h>
#include <stdbool.h>

/* How far, in levels of 255, straight lines between the knots may stray from the exact colours.
 * Rounding takes 0.5 of the one level that we promise, and the back ends share the rest. */
#define CG_CURVE_TOLERANCE 0.08

/* The same for deep colour: a sixteenth of a level of 1023, and a quarter of 1/4096. */
#define CG_CURVE_FINE_TOLERANCE 0.015

/* `before` and `after` are the limits from below and above. They are bit for bit equal, except on
 * a hard stop. */
typedef struct {
    double t;
    cg_rgba_t before, after;
} cg_knot_t;

typedef struct cg_curve cg_curve_t;

cg_curve_t *cg_curve_reference (cg_curve_t *curve);
void cg_curve_destroy (cg_curve_t *curve);

cairo_extend_t cg_curve_extend (const cg_curve_t *curve);

/* The exact colour at any t, extend mode included. */
cg_rgba_t cg_curve_color (const cg_curve_t *curve, double t);

/* At least two knots, rising strictly from t = 0 to t = 1, with every hard stop among them. The
 * first one's `before` and the last one's `after` are the colours that padding shows. */
const cg_knot_t *cg_curve_knots (const cg_curve_t *curve, size_t *n_knots);

/* The same within CG_CURVE_FINE_TOLERANCE, found on first use. Returns NULL if they would be past
 * the limit on knots or on memory. */
const cg_knot_t *cg_curve_fine_knots (cg_curve_t *curve, size_t *n_knots);
