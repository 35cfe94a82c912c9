/* PDF, SVG, PostScript and EPS files. */
#include "cli/format.h"

#include "export/svg-ids.h"

#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>
#include <string.h>

/* In points. PDF 1.7, annex C: readers need not show a larger page. */
#define MAX_PDF_SIDE 14400

/* As for an image. Viewers refuse to render much more. */
#define MAX_SIDE 32767

typedef cairo_surface_t *(*create_func_t) (cairo_write_func_t write, void *closure, double width,
                                           double height);

static cairo_surface_t *
begin (create_func_t create, int max_side, GByteArray *file, cg_pair_t size, double scale,
       GError **error)
{
    if (MAX (size.x, size.y) > max_side) {
        cg_fail (error, CG_FAILURE_USAGE,
                 "the page would be %.9gx%.9g, but this format has at most %d a side; change "
                 "--size",
                 size.x, size.y, max_side);
        return NULL;
    }
    if (!cg_format_check_pixels (size, scale, error))
        return NULL;

    /* Both cgrad's images and cairo's own follow this resolution. */
    cairo_surface_t *surface = create (cg_format_append, file, size.x, size.y);
    cairo_surface_set_fallback_resolution (surface, CG_POINTS_PER_INCH * scale,
                                           CG_POINTS_PER_INCH * scale);
    return surface;
}

static cairo_surface_t *
begin_pdf (GByteArray *file, cg_pair_t size, double scale, GError **error)
{
    return begin (cairo_pdf_surface_create_for_stream, MAX_PDF_SIDE, file, size, scale, error);
}

static cairo_surface_t *
begin_svg (GByteArray *file, cg_pair_t size, double scale, GError **error)
{
    cairo_surface_t *surface =
        begin (cairo_svg_surface_create_for_stream, MAX_SIDE, file, size, scale, error);
    if (surface)
        cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

static cairo_surface_t *
begin_ps (GByteArray *file, cg_pair_t size, double scale, GError **error)
{
    return begin (cairo_ps_surface_create_for_stream, MAX_SIDE, file, size, scale, error);
}

static cairo_surface_t *
begin_eps (GByteArray *file, cg_pair_t size, double scale, GError **error)
{
    cairo_surface_t *surface = begin_ps (file, size, scale, error);
    if (surface)
        cairo_ps_surface_set_eps (surface, TRUE);
    return surface;
}

static cairo_status_t
end (G_GNUC_UNUSED GByteArray *file, cairo_surface_t *surface)
{
    cairo_surface_finish (surface);
    return cairo_surface_status (surface);
}

static void
set_text (GByteArray *file, const GString *text)
{
    g_byte_array_set_size (file, 0);
    g_byte_array_append (file, (const guint8 *) text->str, (guint) text->len);
}

static cairo_status_t
end_svg (GByteArray *file, cairo_surface_t *surface)
{
    cairo_status_t status = end (file, surface);
    g_autoptr (GString) text = cg_svg_with_unique_ids ((const char *) file->data, file->len);
    set_text (file, text);
    return status;
}

/* Gives the first `comment` in `text` the box of the whole page. */
static void
set_box (GString *text, const char *comment, cg_pair_t size)
{
    const char *line = strstr (text->str, comment);
    if (!line)
        return;

    gssize start = line + strlen (comment) - text->str;
    g_autofree char *box = g_strdup_printf (" 0 0 %.0f %.0f", size.x, size.y);
    g_string_erase (text, start, (gssize) strcspn (text->str + start, "\n"));
    g_string_insert (text, start, box);
}

/* cairo bounds only the ink, and an EPS has no other size: it would lose its margins. */
static cairo_status_t
end_eps (GByteArray *file, cairo_surface_t *surface)
{
    cg_pair_t origin, size;
    cairo_t *cr = cairo_create (surface);
    cairo_clip_extents (cr, &origin.x, &origin.y, &size.x, &size.y);
    cairo_destroy (cr);

    cairo_status_t status = end (file, surface);
    g_autoptr (GString) text = g_string_new_len ((const char *) file->data, file->len);
    set_box (text, "\n%%BoundingBox:", size);
    set_box (text, "\n%%PageBoundingBox:", size);
    set_text (file, text);
    return status;
}

const cg_format_t cg_format_pdf = { ".pdf", begin_pdf, end, .has_vectors = true };
const cg_format_t cg_format_svg = { ".svg", begin_svg, end_svg, .has_vectors = true };
const cg_format_t cg_format_ps = { ".ps", begin_ps, end, .has_vectors = true };
const cg_format_t cg_format_eps = { ".eps", begin_eps, end_eps, .has_vectors = true };
