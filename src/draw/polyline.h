/* Giving cairo a polyline to stroke. */
#pragma once

#include "sources/stroke/chain.h"

/* Replaces the path of `cr` with the polyline. Where cairo could not place all of it, only the
 * chain's part is traced, and dashes are cut into the path and taken off the pen. */
void cg_polyline_set_path (cairo_t *cr, const cg_stroke_t *stroke, const cg_chain_t *chain);
