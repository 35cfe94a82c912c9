/* Alpha for shapes that overlap. Shapes that merely abut show seams, and translucent ones that
 * overlap darken. So they are drawn opaque, and get their alpha from a mask of nested regions. */
#pragma once

#include "vector/pieces.h"
#include "vector/viewport.h"

/* Viewers keep a mask in 8 bits, so its layers are worked out in those. */
#define CG_MASK_LEVELS 255

int cg_mask_level (double alpha);

/* What to write for an alpha, so that every viewer arrives at its level. */
double cg_mask_alpha (double alpha);

/* Sets the source for a layer that raises a mask from `reached` to `level`. Returns the level that
 * viewers arrive at: halfway between those that round down and those that round to the nearest. */
double cg_mask_set_layer (cairo_t *cr, double reached, int level);

/* Viewers round at every layer, and MuPDF and Chromium always down, so errors add up through a deep
 * stack. Layers are therefore grouped in a few *tiers*: only a tier's first layer reaches under the
 * later tiers. Returns whether `level` belongs to the tier that starts at `first`. */
bool cg_mask_share_tier (double first, int level);

typedef struct {
    /* Adds the outline of the place where the pieces' number lies within a range. */
    void (*trace) (const void *closure, cairo_t *cr, cg_range_t range);
    const void *closure;
    cairo_fill_rule_t rule;
} cg_tracer_t;

/* Takes over a recording of the viewport, and returns it with the pieces' alpha. */
cairo_pattern_t *cg_apply_alpha (const cg_viewport_t *viewport, cairo_pattern_t *opaque,
                                 const cg_pieces_t *pieces, const cg_tracer_t *tracer);
