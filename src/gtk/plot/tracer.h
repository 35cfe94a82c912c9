/* Lines for cairo's path, held within a box, since cairo's coordinates have a short range. */
#pragma once

#include "gtk/frame.h"

typedef struct {
    cairo_t *cr;
    double left, top, right, bottom;
    cgrad_point_t last; /* Before it was held, or NaN. */
} cg_plot_tracer_t;

/* Starts a subpath. What would lie outside `box` runs along its sides. */
cg_plot_tracer_t cg_plot_tracer_begin (cairo_t *cr, cg_box_t box);

void cg_plot_tracer_line_to (cg_plot_tracer_t *tracer, cgrad_point_t to);
