/* A body's sides run on through a flat cap, where a taper would flare or pinch. So the cap of a
 * tapered end goes on a *stub*: a segment of one width and next to no length. */
#pragma once

#include "path/stroker.h"

/* Adds those that the segments from `first` on need. They are one contour's, and not yet joined. If
 * it `closes`, its two ends have no caps. */
void cg_stroke_add_stubs (cg_stroke_t *stroke, guint first, bool closes);
