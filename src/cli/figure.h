/* A path and its pen, placed in a picture. */
#pragma once

#include "cli/canvas.h"
#include "cli/pen.h"

typedef struct {
    GArray *path; /* Of cairo_path_data_t. */
    const cg_pen_t *pen;
} cg_figure_t;

/* Refuses a figure that is too much for cairo. If the canvas was given no size, moves the path and
 * sets the size so that the whole stroke shows. */
bool cg_figure_place (cg_figure_t *figure, cg_canvas_t *canvas, GError **error);

/* A cg_verb_t for a cg_figure_t. */
cgrad_status_t cg_figure_stroke (cairo_t *cr, const cgrad_source_t *source, const void *figure);
