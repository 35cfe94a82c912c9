/* Undecided pixels of a source with a shade function: the CPU supplies their colours, and a second
 * dispatch shades those. */
#pragma once

#include "core/job.h"

/* An entry in that dispatch's scene. */
typedef struct {
    int32_t position[2]; /* From the output's corner. */
    int32_t padding[2];
    float color[CG_CHANNELS];
    cg_stroke_place_t place;
} cg_fallback_pixel_t;

/* Supplies and shades the pixels that the job's program left undecided in `blocks`, an array of
 * cg_rect_t. `canvas` starts at that program's corner. */
bool cg_fallback_shade (const cg_job_t *job, const GArray *blocks, cg_canvas_t canvas,
                        cg_error_t *error);
