/* The CPU back end. */
#pragma once

#include "composite/canvas.h"
#include "core/job.h"
#include "raster/mask.h"

/* Shades `area`, through `mask` unless that is NULL. The mask must be on the job's grid. */
void cg_cpu_render (const cg_job_t *job, cg_rect_t area, const cg_mask_t *mask, cg_canvas_t canvas);

/* The same for pixels that are already shaded. */
void cg_cpu_copy (cg_canvas_t from, cg_rect_t area, const cg_mask_t *mask, cg_canvas_t to);

/* Widens an area to whole vectors, which are much faster. A mask hides what that adds. */
cg_rect_t cg_cpu_widen (const cg_job_t *job, cg_rect_t area);
