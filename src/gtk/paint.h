/* Every shape that the charts draw with cgrad. The benchmark links cairo's flat colours in their
 * place. */
#pragma once

#include "frame.h"

/* One colour, or a ramp that runs up or down the chart. */
typedef struct {
    cgrad_color_t color;
    const cgrad_ramp_t *ramp; /* Or NULL. */
    double y0, y1;            /* Where its 0 and 1 are. */
} cg_coloring_t;

typedef struct {
    const cgrad_point_t *points;
    const double *values; /* Each point's place on the ramp, or NULL to go by its y. */
    size_t n;
} cg_marks_t;

/* Paints all of the clip. */
void cg_paint_source (cg_chart_frame_t *frame, const cgrad_source_t *source);

/* These fill the path. */
void cg_paint_fill (cg_chart_frame_t *frame, const cgrad_source_t *source);
void cg_paint_shape (cg_chart_frame_t *frame, cg_coloring_t coloring);

/* These stroke it. */
void cg_paint_stroke (cg_chart_frame_t *frame, const cgrad_source_t *source);
void cg_paint_path (cg_chart_frame_t *frame, cg_coloring_t coloring);

/* Strokes a line through the marks with the context's pen. */
void cg_paint_line (cg_chart_frame_t *frame, cg_marks_t marks, cg_coloring_t coloring);

void cg_paint_discs (cg_chart_frame_t *frame, cg_marks_t marks, cg_coloring_t coloring,
                     double diameter);
