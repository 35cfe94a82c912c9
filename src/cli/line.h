/* The argument of cgrad stroke: path data, or a file that holds a path or a table. */
#pragma once

#include "cli/track.h"

typedef struct {
    GArray *path;     /* Of cairo_path_data_t. NULL for a table. */
    cg_track_t track; /* Has no points for a path. */
} cg_stroke_line_t;

/* Clear `line` even if this fails. */
bool cg_stroke_line_read (cg_stroke_line_t *line, const char *argument, GError **error);

void cg_stroke_line_clear (cg_stroke_line_t *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_stroke_line_t, cg_stroke_line_clear)
