/* cairo's stroke style as plain data, in pen space. That is user space, scaled so that no unit is
 * longer than a pixel. The pen is round there, whatever the matrix. */
#pragma once

#include "path/dash.h"

#include <cairo.h>

typedef struct {
    double unit;  /* Pen units in a user unit. */
    double pixel; /* The most pen units in a pixel: 1 unless the matrix scales unevenly. */
    cairo_matrix_t to_pixels, from_pixels;

    double radius; /* Half the line's width. */
    cairo_line_cap_t cap;
    cairo_line_join_t join;
    double miter_limit;
    double tolerance; /* cairo's own, in pixels. */
    cg_dashes_t dashes;
} cg_pen_t;
