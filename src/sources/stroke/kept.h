/* Long polylines keep their segments from one drawing to the next, so that a pan finds them made,
 * and still on the GPU. */
#pragma once

#include "sources/stroke/stroke.h"

/* Past either bound, the lines drawn longest ago go first. The segments take 256 MB. */
#define CG_MAX_KEPT_SEGMENTS (1 << 21)
#define CG_MAX_KEPT_LINES 32

typedef cg_stroke_t *cg_stroke_maker_t (const cg_stroke_source_t *source, const cg_stroking_t *how,
                                        cg_error_t *error);

/* Returns what `make` would, which is called unless only the line's place has changed. */
cg_stroke_t *cg_kept_stroke_get (const cg_stroke_source_t *source, const cg_stroking_t *how,
                                 cg_stroke_maker_t *make, cg_error_t *error);

/* That of the stroke's segments, or 0 if they are not kept. */
cg_revision_t cg_kept_stroke_revision (const cg_stroke_t *stroke);

void cg_kept_stroke_forget (const cg_stroke_source_t *source);
