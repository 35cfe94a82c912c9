/* A line through any number of points, at a cost that follows what can be seen.
 *
 * Of each run of points within one column of pixels, only the ends and the extremes of y and of
 * value are drawn. So no spike is lost, and every point drawn is one that was given. */
#pragma once

#include "gtk/paint.h"

typedef struct {
    cg_box_t clip; /* What can be seen. */
    double width;
    cg_coloring_t coloring;
    double anchor; /* An x that moves with the data, so that a scrolling line keeps its shape. */
} cg_plot_line_t;

/* A point whose y is NaN is a gap. */
void cg_line_draw (cg_chart_frame_t *frame, const cg_plot_line_t *line, cg_marks_t marks);
