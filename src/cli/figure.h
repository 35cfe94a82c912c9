/* A path and its pen, placed in a picture. */
#pragma once

#include "cli/pen.h"
#include "cli/picture.h"

typedef struct {
    GArray *path; /* Of cairo_path_data_t. */
    const cg_line_style_t *pen;
} cg_figure_t;

/* Refuses a figure that is too much for cairo. If the picture was given no size, moves the path and
 * sets the size so that the whole stroke shows. */
bool cg_figure_place (cg_figure_t *figure, cg_command_picture_t *picture, GError **error);

/* A cg_draw_func_t for a cg_figure_t. */
cgrad_status_t cg_figure_stroke (cairo_t *cr, const cgrad_source_t *source, const void *figure);
