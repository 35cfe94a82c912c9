/* A page as a file. The code that draws the window writes vectors when it is given a document. */
#include "demo.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#define PNG_SCALE 2

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append (bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (GFile *file, GByteArray *bytes, GError **error)
{
    g_autofree char *name = g_file_get_basename (file), *lower = g_ascii_strdown (name, -1);
    if (g_str_has_suffix (lower, ".pdf"))
        return cairo_pdf_surface_create_for_stream (append_bytes, bytes, SCENE_WIDTH, SCENE_HEIGHT);
    if (g_str_has_suffix (lower, ".svg"))
        return cairo_svg_surface_create_for_stream (append_bytes, bytes, SCENE_WIDTH, SCENE_HEIGHT);
    if (g_str_has_suffix (lower, ".png")) {
        cairo_surface_t *image = cairo_image_surface_create (
            CAIRO_FORMAT_ARGB32, PNG_SCALE * SCENE_WIDTH, PNG_SCALE * SCENE_HEIGHT);
        cairo_surface_set_device_scale (image, PNG_SCALE, PNG_SCALE);
        return image;
    }

    g_autofree char *shown = g_filename_display_name (name);
    g_set_error (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_FORMAT,
                 "\"%s\" does not end in .png, .pdf or .svg", shown);
    return NULL;
}

static gboolean
finish (cairo_surface_t *surface, GByteArray *bytes, GError **error)
{
    cairo_status_t status;
    if (cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE) {
        status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
    } else {
        cairo_surface_finish (surface);
        status = cairo_surface_status (surface);
    }
    if (status != CAIRO_STATUS_SUCCESS)
        g_set_error_literal (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_DRAW,
                             cairo_status_to_string (status));
    return status == CAIRO_STATUS_SUCCESS;
}

gboolean
export_page (const page_t *page, GFile *file, GError **error)
{
    g_autoptr (GByteArray) bytes = g_byte_array_new ();
    cairo_surface_t *surface = create_surface (file, bytes, error);
    if (!surface)
        return FALSE;

    cairo_t *cr = cairo_create (surface);
    gboolean drawn = page->draw (cr, error) && finish (surface, bytes, error);
    cairo_destroy (cr);
    cairo_surface_destroy (surface);

    return drawn && g_file_replace_contents (file, (const char *) bytes->data, bytes->len, NULL,
                                             FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
}
