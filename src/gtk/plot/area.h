/* The region between a line and what it stands on. */
#pragma once

#include "line.h"

/* `top` and `base` run one way in x, and have their gaps in the same places. The colour fades
 * towards the height `zero`, and fades less in a stack, whose layers must stay distinct. */
void cg_area_draw (cg_chart_frame_t *frame, const cg_plot_line_t *line, cg_marks_t top,
                   cg_marks_t base, double zero, bool is_stacked);
