/* PNG files. */
#include "cli/format.h"

#include <math.h>

/* cairo's limit for an image surface. */
#define MAX_SIDE 32767

/* 1 GiB of pixels. More is likelier a slip of the hand, and would take minutes to compress. */
#define MAX_SQUARE_SIDE 16384

static cairo_surface_t *
begin (G_GNUC_UNUSED GByteArray *file, cg_pair_t size, double scale, GError **error)
{
    double width = round (size.x * scale), height = round (size.y * scale);
    if (MIN (width, height) < 1 || MAX (width, height) > MAX_SIDE ||
        width * height > MAX_SQUARE_SIDE * MAX_SQUARE_SIDE) {
        cg_fail (error, CG_FAILURE_USAGE,
                 "the picture would be %.9gx%.9g pixels, but a PNG has 1 to %d a side and at most "
                 "%dx%d in all; change --size or --scale",
                 width, height, MAX_SIDE, MAX_SQUARE_SIDE, MAX_SQUARE_SIDE);
        return NULL;
    }

    cairo_surface_t *image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);
    cairo_surface_set_device_scale (image, scale, scale);
    return image;
}

static cairo_status_t
end (GByteArray *file, cairo_surface_t *surface)
{
    return cairo_surface_write_to_png_stream (surface, cg_format_append, file);
}

const cg_format_t cg_format_png = { ".png", begin, end };
