/* Handing a pattern to cairo, for a verb and an operator. */
#pragma once

#include "draw/drawing.h"

/* Takes over `pattern`, which is in device space. Keeps the context's path and state. */
void cg_apply_pattern (cairo_t *cr, cg_verb_t verb, cairo_operator_t op, cairo_pattern_t *pattern);
