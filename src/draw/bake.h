/* Moving a pattern's matrix into its geometry. */
#pragma once

#include <cairo.h>

/* Returns a copy of `pattern` for the space that `to_pattern` starts from, whose own matrix is the
 * identity. Returns NULL for surfaces and ellipses, which have no such form. */
cairo_pattern_t *cg_pattern_bake (cairo_pattern_t *pattern, const cairo_matrix_t *to_pattern);
