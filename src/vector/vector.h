/* Sources as cairo patterns that stay vectors in PDF, PostScript and SVG. */
#pragma once

#include "vector/viewport.h"

/* Returns a pattern for the viewport's space, or NULL with the viewport's obstacle set. */
cairo_pattern_t *cg_vector_create (const cgrad_source_t *source, cg_viewport_t *viewport);

const char *cg_obstacle_describe (cg_obstacle_t obstacle);
