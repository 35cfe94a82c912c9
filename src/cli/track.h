/* A line through the rows of a table, fitted to a picture. */
#pragma once

#include "cli/pen.h"

typedef struct {
    size_t n;
    cgrad_point_t *points; /* NaN where a row lacks any of its numbers. */
    double *values;        /* Or NULL. */
    double *widths;        /* Or NULL. The greatest is 1. */
    double min, max;       /* The values at the ramp's ends. */
    bool is_log;
    int fit; /* How the points will fill the picture. */
} cg_track_t;

extern const GOptionEntry cg_track_options[];

/* Whether the user gave an option that only a table takes. */
bool cg_track_is_asked_for (void);

/* Fills in `track` from the options and the text of a table, which errors call `name`. Clear it
 * even if this fails. */
bool cg_track_read (cg_track_t *track, const char *text, const char *name, GError **error);

void cg_track_clear (cg_track_t *track);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_track_t, cg_track_clear)

/* Moves the points into a picture of `size`, with y up and with room for the pen. */
bool cg_track_fit (cg_track_t *track, cg_pair_t size, const cg_line_style_t *pen, GError **error);

/* Returns the line as cairo_path_data_t. */
GArray *cg_track_to_path (const cg_track_t *track);
