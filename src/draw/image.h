/* Image surfaces for the CPU back end to shade into. */
#pragma once

#include "base/error.h"

/* Fails if an image of this size is past the limits. */
bool cg_image_check_size (int width, int height, cg_error_t *error);

/* The same for one that cairo is to read. pixman paints nothing from an image of the greatest side.
 */
bool cg_image_check_source_size (int width, int height, cg_error_t *error);

/* An image whose pixels are not cleared. Returns NULL on failure. */
cairo_surface_t *cg_image_create (cairo_format_t format, int width, int height, cg_error_t *error);
