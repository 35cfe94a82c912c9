/* Every gradient that the charts draw. The benchmark links flat colours in place of these. */
#pragma once

#include "frame.h"

/* Points, each with a place on the frame's ramp. */
typedef struct {
    const cgrad_point_t *points;
    const double *values;
    size_t n;
} cg_marks_t;

/* Fills the path with `source`. */
void cg_paint_fill (cg_chart_frame_t *frame, const cgrad_source_t *source);

/* Strokes the path with `source`. */
void cg_paint_stroke (cg_chart_frame_t *frame, const cgrad_source_t *source);

/* Strokes a line through the marks with the context's pen. */
void cg_paint_line (cg_chart_frame_t *frame, cg_marks_t marks);

void cg_paint_discs (cg_chart_frame_t *frame, cg_marks_t marks, double diameter);
