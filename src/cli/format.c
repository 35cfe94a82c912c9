/* Choosing a format by a file's name, and what all formats share. */
#include "cli/format.h"

#include <math.h>
#include <string.h>

/* cairo's limit for an image surface. */
#define MAX_SIDE 32767

/* 1 GiB of pixels. More is likelier a slip of the hand, and would take minutes to compress. */
#define MAX_SQUARE_SIDE 16384

/* Images in documents are fit for print, unless a poster's would take gigabytes. */
#define PRINT_DPI 300.0
#define MAX_DEFAULT_SIDE 8192

static const cg_format_t *const formats[] = { &cg_format_png, &cg_format_pdf, &cg_format_svg,
                                              &cg_format_ps, &cg_format_eps };

const cg_format_t *
cg_format_for_path (const char *path, GError **error)
{
    const char *extension = strrchr (path, '.');
    if (!extension || strchr (extension, G_DIR_SEPARATOR))
        return &cg_format_png;

    g_autoptr (GString) known = g_string_new (NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
        if (g_ascii_strcasecmp (extension, formats[i]->extension) == 0)
            return formats[i];
        const char *separator = i + 1 < G_N_ELEMENTS (formats) ? ", " : " or ";
        g_string_append_printf (known, "%s%s", i ? separator : "", formats[i]->extension);
    }
    cg_fail (error, CG_FAILURE_USAGE, "--output: cannot write '%s' files; end the name in %s",
             extension, known->str);
    return NULL;
}

double
cg_format_default_scale (const cg_format_t *format, cg_pair_t size)
{
    if (!format->has_vectors)
        return 1;

    /* The shorter side keeps at least a pixel. */
    double scale = MIN (PRINT_DPI / CG_POINTS_PER_INCH, MAX_DEFAULT_SIDE / MAX (size.x, size.y));
    return MAX (scale, 1 / MIN (size.x, size.y));
}

bool
cg_format_check_pixels (cg_pair_t size, double scale, GError **error)
{
    double width = round (size.x * scale), height = round (size.y * scale);
    return (MIN (width, height) >= 1 && MAX (width, height) <= MAX_SIDE &&
            width * height <= MAX_SQUARE_SIDE * MAX_SQUARE_SIDE) ||
           cg_fail (
               error, CG_FAILURE_USAGE,
               "the picture would be %.9gx%.9g pixels, but an image has 1 to %d a side and at most "
               "%dx%d in all; change --size or --scale",
               width, height, MAX_SIDE, MAX_SQUARE_SIDE, MAX_SQUARE_SIDE);
}

cairo_status_t
cg_format_append (void *file, const unsigned char *data, unsigned length)
{
    g_byte_array_append (file, data, length);
    return CAIRO_STATUS_SUCCESS;
}
