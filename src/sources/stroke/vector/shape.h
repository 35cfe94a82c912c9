/* The shape of a stroke that cairo's pen cannot draw: one whose width varies, or with an outline.
 */
#pragma once

#include "sources/stroke/definition.h"
#include "vector/viewport.h"

/* Takes over `colors`, and returns them cut to the stroke's shape, within its outline. Returns NULL
 * with the viewport's obstacle set if it cannot. */
cairo_pattern_t *cg_stroke_cut_to_shape (const cg_stroke_t *stroke, const cg_stroke_paint_t *paint,
                                         cairo_pattern_t *colors, bool is_opaque,
                                         cg_viewport_t *viewport);
