/* Undecided pixels of a source with a shade function: the CPU supplies their colours, and a second
 * dispatch shades those. */
#pragma once

#include "core/job.h"

/* An entry in that dispatch's scene. */
typedef struct {
    int32_t position[2]; /* From the output's corner. */
    uint32_t color, padding;
    cg_stroke_place_t place;
    float unused;
} cg_fallback_pixel_t;

/* Supplies and shades the pixels that the job's program left undecided in `blocks`, an array of
 * cg_rect_t. `image` holds the pixels of `area`. */
bool cg_fallback_shade (const cg_job_t *job, const GArray *blocks, cairo_surface_t *image,
                        cg_rect_t area, cg_error_t *error);
