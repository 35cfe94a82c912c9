/* The pixels that a verb may touch. */
#pragma once

#include "draw/drawing.h"

typedef struct {
    cg_rect_t area;  /* Within the clip. */
    cg_mask_t *mask; /* NULL for all of the area. */

    /* These are the shape's very coverage. Otherwise cairo has to supply that, and they only say
     * which pixels it may read. */
    bool is_exact;
} cg_shape_t;

/* Needs the job. The shape is exact only if that is wanted, and can be had. */
cg_shape_t cg_shape_measure (const cg_drawing_t *drawing, bool wants_exact);

/* The area alone, which needs no job. */
cg_rect_t cg_shape_bound (const cg_drawing_t *drawing);

/* How far a stroke may reach from its path, in pixels. */
double cg_shape_stroke_reach (const cg_drawing_t *drawing);
