/* Drawing a source as vectors, where the target and the options want them. */
#pragma once

#include "draw/drawing.h"

/* Returns a pattern for the space that `to_pixels` starts from. For a verb it covers only the
 * context's path. Returns NULL after an error, or with the reason for pixels in the report. */
cairo_pattern_t *cg_drawing_vectorize (cg_drawing_t *drawing, const cairo_matrix_t *to_pixels);
