/* A source's own line as a cairo path, for when cairo supplies its shape. */
#pragma once

#include "path/stroker.h"

/* Replaces the path of `cr` with the stroke's centre line. cairo's arithmetic overflows on very
 * long lines, and it steps through every dash, in view or not. So if parts were left out, the
 * dashes are cut into the path and taken off the pen. */
void cg_polyline_set_path (cairo_t *cr, const cg_stroke_t *stroke);
