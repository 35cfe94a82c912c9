/* Sources as cairo patterns that stay vectors in PDF, PostScript and SVG. */
#pragma once

#include "vector/sheet.h"

/* Returns a pattern for the sheet's space, or NULL with the sheet's obstacle set. */
cairo_pattern_t *cg_vector_create (const cgrad_source_t *source, cg_sheet_t *sheet);

const char *cg_obstacle_describe (cg_obstacle_t obstacle);
