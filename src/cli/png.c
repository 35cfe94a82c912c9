/* PNG files. */
#include "cli/format.h"

#include <math.h>

static cairo_surface_t *
begin (G_GNUC_UNUSED GByteArray *file, cg_pair_t size, double scale, GError **error)
{
    if (!cg_format_check_pixels (size, scale, error))
        return NULL;

    cairo_surface_t *image = cairo_image_surface_create (
        CAIRO_FORMAT_ARGB32, (int) round (size.x * scale), (int) round (size.y * scale));
    cairo_surface_set_device_scale (image, scale, scale);
    return image;
}

static cairo_status_t
end (GByteArray *file, cairo_surface_t *surface)
{
    return cairo_surface_write_to_png_stream (surface, cg_format_append, file);
}

const cg_format_t cg_format_png = { ".png", begin, end, .has_vectors = false };
