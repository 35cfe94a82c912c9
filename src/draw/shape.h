/* The pixels that a verb may touch. */
#pragma once

#include "draw/drawing.h"

typedef struct {
    cg_rect_t area;  /* Within the clip. */
    cg_mask_t *mask; /* NULL for all of the area. */

    /* These are the shape's very coverage, or the job has that. Otherwise cairo has to supply it,
     * and they only say which pixels it may read. */
    bool is_exact;
} cg_shape_t;

/* Needs the job. A fill is exact only if that is wanted, and a stroke wherever it can be. On
 * failure the area is empty, and the drawing has the error. */
cg_shape_t cg_shape_measure (cg_drawing_t *drawing, bool wants_exact);

/* Turns an exact shape's mask into an image for cairo_mask, and leaves the shape as one that cairo
 * covers. Returns NULL on failure. */
cairo_surface_t *cg_shape_take_mask (cg_shape_t *shape, cg_drawing_t *drawing);

/* The area alone, which needs no job. */
cg_rect_t cg_shape_bound (const cg_drawing_t *drawing);

/* How far a stroke may reach from its path, in pixels. */
double cg_shape_stroke_reach (const cg_drawing_t *drawing);
