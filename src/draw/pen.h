/* The pen and path of a context, as a stroke. */
#pragma once

#include "draw/drawing.h"

/* Whether the stroke's shape is best left to cairo: in a pattern, on a target that may be scaled,
 * and without antialiasing, where only its own rounding leaves no gap beside its shapes. */
bool cg_drawing_leaves_stroke_to_cairo (const cg_drawing_t *drawing);

/* Strokes the source's line if it follows a pen, and otherwise the context's path, for the pixels
 * of `area`. A long polyline may be left uncut. Returns NULL on failure. */
cg_stroke_t *cg_drawing_follow_pen (const cg_drawing_t *drawing, cg_rect_t area, cg_error_t *error);
