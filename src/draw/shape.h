/* The pixels that a verb may touch. */
#pragma once

#include "draw/drawing.h"

typedef struct {
    cg_rect_t area;          /* Within the clip. */
    cg_coverage_t *coverage; /* NULL for all of the area. Free with g_free. */
    bool is_solid;           /* Every pixel of the area is wholly inside the shape. */
} cg_shape_t;

/* Needs the job. */
cg_shape_t cg_shape_measure (const cg_drawing_t *drawing);

/* The area alone, which needs no job. */
cg_rect_t cg_shape_bound (const cg_drawing_t *drawing);

/* How far a stroke may reach from its path, in pixels. */
double cg_shape_stroke_reach (const cg_drawing_t *drawing);
