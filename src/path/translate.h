/* A stroke that is panned keeps its segments, since they are in pen space. */
#pragma once

#include "path/stroker.h"

/* Whether a stroke, moved by `shift` pixels, has all the segments for `area`. */
bool cg_stroke_covers (const cg_stroke_t *stroke, cg_vector_t shift, cg_rect_t area);

/* Returns it so moved. It shares the segments of `stroke`, which must no longer change. */
cg_stroke_t *cg_stroke_translate (cg_stroke_t *stroke, cg_vector_t shift, cg_rect_t area);
