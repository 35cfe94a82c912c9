/* PNG files with 16 bits a channel.
 *
 * The picture is drawn in float. cairo 1.16 has nothing deeper than RGB30, which lacks alpha: there
 * it is drawn over black and over white, and the difference between the two gives the alpha. */
#pragma once

#include "cli/value.h"

typedef struct {
    cairo_surface_t *images[2]; /* To draw the same picture on each. */
    int n_images;
    bool has_float;
} cg_png16_t;

/* Call cg_png16_clear whether or not this succeeds. */
bool cg_png16_init (cg_png16_t *png, cg_pair_t size, double scale, bool is_opaque, GError **error);
void cg_png16_clear (cg_png16_t *png);

cairo_status_t cg_png16_encode (const cg_png16_t *png, GByteArray *file);
