/* Keeping a deep target's depth where cairo has to draw our pixels. */
#pragma once

#include "draw/drawing.h"

/* The format of the images that cairo gets, on a deep target. */
cairo_format_t cg_deep_format (const cg_drawing_t *drawing);

/* Shades `area` into a surface for cairo to draw. Returns NULL on failure. */
cairo_surface_t *cg_deep_shade (cg_drawing_t *drawing, cg_rect_t area, const cg_mask_t *mask);
