/* Blend2D on a stage's pixels. */
#pragma once

#include "bench/harness/suite.h"

#include <blend2d/blend2d.h>

/* Returns the stage's context, made on the first call with that many threads. */
BLContextCore *cg_blend2d_context (cg_stage_t *stage, int threads);

/* Waits for the frame, and tells cairo that the pixels changed. */
void cg_blend2d_end_frame (cg_stage_t *stage, BLContextCore *context);
