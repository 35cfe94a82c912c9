/* A line through any number of points, at a cost that follows what can be seen.
 *
 * Of each run of points within one column of pixels, only the ends and the extremes of y and of
 * value are drawn. So no spike is lost, and every point drawn is one that was given. */
#pragma once

#include "frame.h"

typedef struct cg_chart_line cg_chart_line_t;

/* The line is cut off half its `width` outside `area`. */
cg_chart_line_t *cg_chart_line_begin (cg_chart_frame_t *frame, cg_box_t area, double width);

/* `value` is a place on the frame's ramp. A point that is NaN is a gap. */
void cg_chart_line_add (cg_chart_line_t *line, cgrad_point_t point, double value);

/* Draws the line and frees it. */
void cg_chart_line_end (cg_chart_line_t *line);
