/* The part of a sweep that a drawing needs. cairo writes a pattern again for each use, so the
 * slices of a chart must not each carry the whole turn. */
#pragma once

#include "base/range.h"
#include "vector/viewport.h"

typedef struct {
    bool is_whole;
    cg_range_t angle, radius;
} cg_sector_t;

/* Bounds the viewport's area and outline, with their fringe, round the origin of another plane. */
cg_sector_t cg_sector_of_viewport (const cg_viewport_t *viewport, const cairo_matrix_t *to_plane);
