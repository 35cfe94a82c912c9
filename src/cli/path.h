/* Reading SVG path data. */
#pragma once

#include "cli/failure.h"

#include <cairo.h>

/* Returns the cairo_path_data_t of `text`, every coordinate finite, or NULL with an error that
 * gives the place and the cause. Blank text is an empty path. */
GArray *cg_path_parse (const char *text, GError **error);
