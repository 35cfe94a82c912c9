/* Choosing the faster back end, by timing both on drawings of each sort. */
#pragma once

#include "core/job.h"
#include "raster/mask.h"

/* How the pixels reach their target, which weighs differently on each back end. */
typedef enum {
    CG_ROUTE_IMAGE,    /* The caller keeps the image. */
    CG_ROUTE_CAIRO,    /* cairo draws the image. */
    CG_ROUTE_IN_PLACE, /* The CPU shades the target itself, but has to copy the GPU's image. */
    CG_N_ROUTES
} cg_route_t;

typedef struct {
    bool uses_gpu;
    bool is_forced;             /* The CPU may not step in. */
    bool needs_ordinary_memory; /* The image has to outlive a fork or a lost context. */

    /* Unless NULL, the drawing is being timed. */
    struct cg_timings *timings;
    gint64 start;
    size_t n_pixels;
} cg_choice_t;

/* Starts timing, even where a back end is forced. */
cg_choice_t cg_choose_backend (cgrad_backend_t wanted, const cg_job_t *job, cg_rect_t area,
                               const cg_mask_t *mask, cg_route_t route);

/* `used` is the back end that drew, or auto if none did. */
void cg_choice_learn (const cg_choice_t *choice, cgrad_backend_t used);
