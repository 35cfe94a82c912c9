/* A long polyline reaches its job as a pen and no segments, since the GPU may cut them itself. */
#pragma once

#include "path/stroker.h"

/* The pen must have no dashes. */
cg_stroke_t *cg_stroke_create_uncut (const cg_pen_t *pen);
bool cg_stroke_is_uncut (const cg_stroke_t *stroke);
