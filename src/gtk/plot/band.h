/* A line filled as the band that its pen sweeps.
 *
 * Where x runs one way, a round pen covers one interval of each vertical line. So the stroke is the
 * region between two curves, however often the line turns, and costs no more than their length. */
#pragma once

#include "line.h"

/* Returns false, having drawn nothing, for a line that is better stroked. */
bool cg_band_draw (cg_chart_frame_t *frame, const cg_plot_line_t *line, cg_marks_t marks);
