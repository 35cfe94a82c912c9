/* Alpha for shapes that overlap. Shapes that merely abut show seams, and translucent ones that
 * overlap darken. So they are drawn opaque, and get their alpha from a mask of nested regions. */
#pragma once

#include "vector/pieces.h"
#include "vector/viewport.h"

typedef struct {
    /* Adds the outline of the place where the pieces' number lies within a range. */
    void (*trace) (const void *closure, cairo_t *cr, cg_range_t range);
    const void *closure;
    cairo_fill_rule_t rule;
    bool can_abut; /* The places of separate ranges never overlap. */
} cg_tracer_t;

/* Takes over a recording of the viewport, and returns it with the pieces' alpha. */
cairo_pattern_t *cg_apply_alpha (const cg_viewport_t *viewport, cairo_pattern_t *opaque,
                                 const cg_pieces_t *pieces, const cg_tracer_t *tracer);
