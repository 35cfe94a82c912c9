/* Charts to files. Each is made in memory, so that a failure leaves the disk alone. */
#include "chart.h"
#include "export/file.h"
#include "export/svg-ids.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

/* A gibibyte of pixels, as for cgrad's own images. */
#define MAX_PIXELS (1 << 28)

typedef enum {
    FORMAT_PNG,
    FORMAT_PDF,
    FORMAT_SVG
} format_t;

static bool
choose_format (const char *filename, format_t *format, GError **error)
{
    static const char *const extensions[] = { ".png", ".pdf", ".svg" };
    const char *extension = strrchr (filename, '.');
    for (*format = FORMAT_PNG; extension && *format <= FORMAT_SVG; ++*format) {
        if (g_ascii_strcasecmp (extension, extensions[*format]) == 0)
            return true;
    }
    g_autofree char *name = g_filename_display_name (filename);
    g_set_error (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_FORMAT,
                 "\"%s\" does not end in .png, .pdf or .svg", name);
    return false;
}

static bool
check_size (format_t format, int width, int height, double scale, GError **error)
{
    double columns = width * scale, rows = height * scale;
    if (scale > 0 && columns >= 1 && rows >= 1 && fmax (columns, rows) <= CG_MAX_CHART_SIZE &&
        (format != FORMAT_PNG || columns * rows <= MAX_PIXELS))
        return true;
    g_set_error (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_SIZE,
                 "%dx%d at scale %g is out of range: a side must come to between 1 and %d, and a "
                 "PNG to at most %d pixels",
                 width, height, scale, CG_MAX_CHART_SIZE, MAX_PIXELS);
    return false;
}

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned length)
{
    g_string_append_len (bytes, (const char *) data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (format_t format, double width, double height, GString *bytes)
{
    if (format == FORMAT_PDF)
        return cairo_pdf_surface_create_for_stream (append, bytes, width, height);
    if (format == FORMAT_PNG)
        return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) round (width),
                                           (int) round (height));
    cairo_surface_t *svg = cairo_svg_surface_create_for_stream (append, bytes, width, height);
    /* The default unit changed in cairo 1.18. */
    cairo_svg_surface_set_document_unit (svg, CAIRO_SVG_UNIT_PT);
    return svg;
}

static bool
encode (CgradGtkChart *self, format_t format, int width, int height, double scale, GString *bytes,
        GError **error)
{
    g_autoptr (cairo_surface_t) surface =
        create_surface (format, width * scale, height * scale, bytes);
    g_autoptr (cairo_t) cr = cairo_create (surface);
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_output (options, CGRAD_OUTPUT_AUTO);
    cgrad_set_options (cr, options);
    cgrad_options_destroy (options);

    GdkRGBA background = cg_theme_background (GTK_WIDGET (self));
    gdk_cairo_set_source_rgba (cr, &background);
    cairo_paint (cr);
    cairo_scale (cr, scale, scale);
    if (!cgrad_gtk_chart_draw (self, cr, width, height, error))
        return false;

    cairo_status_t status = format == FORMAT_PNG
                                ? cairo_surface_write_to_png_stream (surface, append, bytes)
                                : CAIRO_STATUS_SUCCESS;
    cairo_surface_finish (surface);
    status = status ? status : cairo_surface_status (surface);
    if (status)
        g_set_error_literal (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_DRAW,
                             cairo_status_to_string (status));
    return !status;
}

static bool
save (const char *filename, format_t format, const GString *bytes, GError **error)
{
    if (format != FORMAT_SVG)
        return cg_file_write (filename, bytes->str, bytes->len, error);
    g_autoptr (GString) svg = cg_svg_with_unique_ids (bytes->str, bytes->len);
    return cg_file_write (filename, svg->str, svg->len, error);
}

static int
choose_size (int asked, int present, int natural)
{
    return asked ? asked : present > 0 ? present : natural;
}

gboolean
cgrad_gtk_chart_export (CgradGtkChart *self, const char *filename, int width, int height,
                        double scale, GError **error)
{
    g_return_val_if_fail (CGRAD_GTK_IS_CHART (self), FALSE);
    g_return_val_if_fail (filename != NULL, FALSE);
    const cg_chart_kind_t *kind = cg_chart_kind (self);
    width = choose_size (width, gtk_widget_get_width (GTK_WIDGET (self)), kind->natural_width);
    height = choose_size (height, gtk_widget_get_height (GTK_WIDGET (self)), kind->natural_height);

    format_t format;
    g_autoptr (GString) bytes = g_string_new (NULL);
    return choose_format (filename, &format, error) &&
           check_size (format, width, height, scale, error) &&
           encode (self, format, width, height, scale, bytes, error) &&
           save (filename, format, bytes, error);
}
