/* How a stroke's segments meet. */
#pragma once

#include "path/stroker.h"

/* In radii: the most that any vertex's `overlap` and its fade come to. */
#define CG_MAX_OVERLAP 7.6

/* Finishes the stroke's segments from `first` on, which are one contour's. If it `closes`, the last
 * joins the first. Segments may be added for that join and for caps. */
void cg_stroke_join (cg_stroke_t *stroke, guint first, bool closes, bool needs_headings);
