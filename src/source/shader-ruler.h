/* Where each link of a stroke lies along its path, for a shade function. */
#pragma once

#include "source/chain.h"

/* In user units. */
typedef struct {
    float distance; /* At the link's start. */
    float length;   /* Of the path, or of the subpath if the ramp along restarts on each. */
    float pace;     /* For each pen unit along the link. */
    float padding;
} cg_notch_t;

/* Returns a notch for each link of the chain that `stroke` has on `cr`, or NULL on failure. */
GArray *cg_ruler_create (const cg_stroke_t *stroke, cairo_t *cr, const cg_chain_t *chain,
                         cg_error_t *error);
