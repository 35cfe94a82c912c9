/* Each kind of source as a pattern for a sheet's space. They return NULL at an obstacle. */
#pragma once

#include "base/range.h"
#include "source/placed-cone.h"
#include "vector/pieces.h"
#include "vector/sheet.h"

cairo_pattern_t *cg_sweep_to_vectors (const cgrad_source_t *source, cg_sheet_t *sheet);
cairo_pattern_t *cg_linear_to_vectors (const cgrad_source_t *source, cg_sheet_t *sheet);
cairo_pattern_t *cg_radial_to_vectors (const cgrad_source_t *source, cg_sheet_t *sheet);
cairo_pattern_t *cg_stroke_to_vectors (const cgrad_source_t *source, cg_sheet_t *sheet);
cairo_pattern_t *cg_triangles_to_vectors (const cgrad_source_t *source, cg_sheet_t *sheet);
cairo_pattern_t *cg_markers_to_vectors (const cgrad_source_t *source, cg_sheet_t *sheet);

/* The circles of `range`, where cairo's own radial gradient would be wrong. */
cairo_pattern_t *cg_stack_discs (const cg_placed_cone_t *cone, const cg_ramp_table_t *table,
                                 cg_range_t range, cg_sheet_t *sheet);

/* From the sheet to the cone's plane. */
static inline cairo_matrix_t
cg_cone_from_sheet (const cg_placed_cone_t *cone)
{
    cairo_matrix_t matrix = cone->matrix;
    matrix.x0 = matrix.y0 = 0;
    cairo_matrix_translate (&matrix, -cone->center.x, -cone->center.y);
    return matrix;
}
