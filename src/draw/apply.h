/* Having cairo draw a pattern, with every operator right under every clip. */
#pragma once

#include "draw/drawing.h"

/* What is left for cairo to do. Both patterns are for device space. */
typedef struct {
    cg_verb_t verb;
    cairo_operator_t op;
    cairo_pattern_t *source;
    cairo_pattern_t *mask; /* Unless NULL, it is the shape, whatever the verb. */
} cg_application_t;

/* Takes over the patterns, and leaves the state and path of `cr` alone. */
void cg_apply (cairo_t *cr, cg_application_t what);
