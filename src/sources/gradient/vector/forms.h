/* What the vector forms of a radial gradient share. */
#pragma once

#include "base/range.h"
#include "sources/gradient/placed-cone.h"
#include "vector/pieces.h"
#include "vector/viewport.h"

/* The circles of `range`, where cairo's own radial gradient would be wrong. */
cairo_pattern_t *cg_stack_discs (const cg_placed_cone_t *cone, const cg_ramp_table_t *table,
                                 cg_range_t range, cg_viewport_t *viewport);

/* From the viewport to the cone's plane. */
static inline cairo_matrix_t
cg_cone_from_viewport (const cg_placed_cone_t *cone)
{
    cairo_matrix_t matrix = cone->matrix;
    matrix.x0 = matrix.y0 = 0;
    cairo_matrix_translate (&matrix, -cone->center.x, -cone->center.y);
    return matrix;
}
