/* Drawing a CSS gradient into its box. */
#pragma once

#include "support/pixels.h"

/* Without antialiasing, and moved by `shift` pixels each way. The text must be good. */
cairo_surface_t *draw_css (const char *text, int width, int height, cgrad_point_t shift);
