/* The kinds of file that drawing commands write. */
#pragma once

#include "cli/value.h"

#define CG_POINTS_PER_INCH 72

typedef struct {
    const char *extension; /* With its dot. */

    /* Returns a surface `size` units large, whose images have `scale` pixels a unit, or NULL. */
    cairo_surface_t *(*begin) (GByteArray *file, cg_pair_t size, double scale, GError **error);

    /* Completes `file` from the surface. */
    cairo_status_t (*end) (GByteArray *file, cairo_surface_t *surface);

    bool has_vectors;
} cg_format_t;

extern const cg_format_t cg_format_png, cg_format_pdf, cg_format_svg, cg_format_ps, cg_format_eps;

/* Returns the format that the extension of `path` names, or NULL. No extension means PNG. */
const cg_format_t *cg_format_for_path (const char *path, GError **error);

/* Returns the pixels a unit for a user who names none. */
double cg_format_default_scale (const cg_format_t *format, cg_pair_t size);

/* Refuses a picture that would be too large or too small as an image. */
bool cg_format_check_pixels (cg_pair_t size, double scale, GError **error);

/* A cairo_write_func_t that appends to a GByteArray. */
cairo_status_t cg_format_append (void *file, const unsigned char *data, unsigned length);
