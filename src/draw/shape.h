/* The pixels that a verb may touch. */
#pragma once

#include "draw/drawing.h"

typedef struct {
    cg_rect_t area;          /* Within the clip. */
    cg_coverage_t *coverage; /* NULL for all of the area. Free with g_free. */
    bool is_solid;           /* Every pixel of the area is wholly inside the shape. */
} cg_shape_t;

cg_shape_t cg_shape_measure (const cg_drawing_t *drawing, cg_verb_t verb);
