/* Drawing a source as vectors, where the target and the options want them. */
#pragma once

#include "draw/apply.h"
#include "draw/drawing.h"

/* What cairo is to do for the verb. Its source is NULL after an error, or with the reason for
 * pixels in the report. */
cg_application_t cg_drawing_vectorize (cg_drawing_t *drawing);

/* The source for a pattern's whole reach, in user space and with the identity as its own matrix. */
cairo_pattern_t *cg_drawing_vectorize_pattern (cg_drawing_t *drawing, bool is_for_any_scale);

/* Returns a pattern's whole reach in pixel space, in forms that every target takes, or else NULL.
 * Reports nothing. */
cairo_pattern_t *cg_drawing_vectorize_reach (const cg_drawing_t *drawing);
