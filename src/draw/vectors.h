/* Drawing a source as vectors, where the target and the options want them. */
#pragma once

#include "draw/drawing.h"

/* Returns a pattern for the space that `to_pixels` starts from. It covers only the verb's
 * shape. Returns NULL after an error, or with the reason for pixels in the report. */
cairo_pattern_t *cg_drawing_vectorize (cg_drawing_t *drawing, const cairo_matrix_t *to_pixels);

/* The same for a pattern's whole reach, in user space and with the identity as its own matrix. */
cairo_pattern_t *cg_drawing_vectorize_pattern (cg_drawing_t *drawing, bool is_for_any_scale);

/* Returns a pattern's whole reach in pixel space, in forms that every target takes, or else NULL.
 * Reports nothing. */
cairo_pattern_t *cg_drawing_vectorize_reach (const cg_drawing_t *drawing);
