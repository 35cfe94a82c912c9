/* The kinds of file that drawing commands write. */
#pragma once

#include "cli/value.h"

typedef struct {
    const char *extension; /* With its dot. */

    /* Returns a surface `size` units large, with `scale` pixels a unit, or NULL. */
    cairo_surface_t *(*begin) (GByteArray *file, cg_pair_t size, double scale, GError **error);

    /* Completes `file` from the surface. */
    cairo_status_t (*end) (GByteArray *file, cairo_surface_t *surface);
} cg_format_t;

extern const cg_format_t cg_format_png;

/* Returns the format that the extension of `path` names, or NULL. No extension means PNG. */
const cg_format_t *cg_format_for_path (const char *path, GError **error);

/* A cairo_write_func_t that appends to a GByteArray. */
cairo_status_t cg_format_append (void *file, const unsigned char *data, unsigned length);
