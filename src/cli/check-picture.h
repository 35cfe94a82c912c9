/* A check's three pictures side by side, with the circles drawn in. */
#pragma once

#include "cli/format.h"
#include "cli/geometry.h"

/* `matrix` is the one that the check was made with. */
bool cg_check_picture_write (const char *path, const cg_format_t *format,
                             const cgrad_radial_check_t *check, const cg_geometry_t *geometry,
                             const cairo_matrix_t *matrix, GError **error);
