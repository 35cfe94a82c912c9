#include "cli/png16.h"

#include "cli/format.h"

#include <math.h>
#include <png.h>
#include <string.h>

/* CAIRO_FORMAT_RGBA128F, which cairo has from 1.17.2 on, whatever headers this was built with. */
#define FLOAT_FORMAT ((cairo_format_t) 7)

enum {
    ALPHA = 3,
    CHANNELS
};

enum {
    OVER_BLACK,
    OVER_WHITE
};

bool
cg_png16_init (cg_png16_t *png, cg_pair_t size, double scale, bool is_opaque, GError **error)
{
    *png = (cg_png16_t){ .has_float = cairo_version () >= CAIRO_VERSION_ENCODE (1, 17, 2) };
    if (!cg_format_check_pixels (size, scale, error))
        return false;

    png->n_images = png->has_float || is_opaque ? 1 : 2;
    for (int i = 0; i < png->n_images; i++) {
        png->images[i] =
            cairo_image_surface_create (png->has_float ? FLOAT_FORMAT : CAIRO_FORMAT_RGB30,
                                        (int) round (size.x * scale), (int) round (size.y * scale));
        cairo_surface_set_device_scale (png->images[i], scale, scale);
    }
    if (png->images[OVER_WHITE]) {
        cairo_t *cr = cairo_create (png->images[OVER_WHITE]);
        cairo_set_source_rgb (cr, 1, 1, 1);
        cairo_paint (cr);
        cairo_destroy (cr);
    }
    return true;
}

void
cg_png16_clear (cg_png16_t *png)
{
    for (int i = 0; i < png->n_images; i++)
        cairo_surface_destroy (png->images[i]);
}

static const unsigned char *
row_of (cairo_surface_t *image, int y)
{
    return image ? cairo_image_surface_get_data (image) +
                       (ptrdiff_t) y * cairo_image_surface_get_stride (image)
                 : NULL;
}

static float
rgb30_channel (const unsigned char *row, int x, int channel)
{
    return (float) (((const guint32 *) row)[x] >> (20 - 10 * channel) & 1023) / 1023;
}

/* `white` is NULL for an opaque picture. */
static void
read_rgb30 (const unsigned char *black, const unsigned char *white, int x, float color[CHANNELS])
{
    float clearness = 0;
    for (int i = 0; i < ALPHA; i++) {
        color[i] = rgb30_channel (black, x, i);
        clearness += white ? rgb30_channel (white, x, i) - color[i] : 0;
    }
    color[ALPHA] = 1 - clearness / 3;
}

/* PNG has straight alpha, and the high byte first. */
static void
convert_row (const cg_png16_t *png, int y, int width, guint16 *samples)
{
    const unsigned char *row = row_of (png->images[0], y),
                        *white = row_of (png->images[OVER_WHITE], y);
    for (int x = 0; x < width; x++) {
        float color[CHANNELS];
        if (png->has_float)
            memcpy (color, row + x * sizeof color, sizeof color);
        else
            read_rgb30 (row, white, x, color);

        bool is_clear = !(color[ALPHA] * G_MAXUINT16 >= 0.5f);
        for (int i = 0; i < CHANNELS; i++) {
            float value = is_clear ? 0 : i == ALPHA ? color[i] : color[i] / color[ALPHA];
            guint16 sample = (guint16) (CLAMP (value, 0, 1) * G_MAXUINT16 + 0.5f);
            *samples++ = GUINT16_TO_BE (sample);
        }
    }
}

static void
append (png_struct *writer, png_byte *data, size_t length)
{
    g_byte_array_append (png_get_io_ptr (writer), data, (guint) length);
}

static void
flush (G_GNUC_UNUSED png_struct *writer)
{
}

/* libpng jumps back here when it fails, which with valid input means that memory ran out. */
static bool
write_rows (const cg_png16_t *png, png_struct *writer, png_info *info, guint16 *samples)
{
    if (setjmp (png_jmpbuf (writer)))
        return false;

    int width = cairo_image_surface_get_width (png->images[0]);
    int height = cairo_image_surface_get_height (png->images[0]);
    png_set_IHDR (writer, info, width, height, 16, PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                  PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);

    /* Without it, some readers take 16 bits to mean linear light. */
    png_set_sRGB (writer, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info (writer, info);
    for (int y = 0; y < height; y++) {
        convert_row (png, y, width, samples);
        png_write_row (writer, (const png_byte *) samples);
    }
    png_write_end (writer, info);
    return true;
}

cairo_status_t
cg_png16_encode (const cg_png16_t *png, GByteArray *file)
{
    for (int i = 0; i < png->n_images; i++)
        cairo_surface_flush (png->images[i]);

    size_t width = cairo_image_surface_get_width (png->images[0]);
    guint16 *samples = g_new (guint16, width * CHANNELS);
    png_struct *writer = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct (writer);
    png_set_write_fn (writer, file, append, flush);
    bool is_written = info && write_rows (png, writer, info, samples);
    png_destroy_write_struct (&writer, &info);
    g_free (samples);
    return is_written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}
