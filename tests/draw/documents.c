/* When asked for pixels, PDF, PostScript and SVG get them at their fallback resolution. */
#include "support/pixels.h"

#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>

static cairo_status_t
append_bytes (void *text, const unsigned char *data, unsigned length)
{
    g_string_append_len (text, (const char *) data, length);
    return CAIRO_STATUS_SUCCESS;
}

static void
test_resolution (void)
{
    const struct {
        cairo_surface_t *(*create) (cairo_write_func_t, void *, double, double);
        const char *image;
    } formats[] = {
        { cairo_pdf_surface_create_for_stream, "/Width 300" },
        { cairo_ps_surface_create_for_stream, "/Width 300" },
        { cairo_svg_surface_create_for_stream, "width=\"300\" height=\"300\"" },
    };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (50, 50, 0, 2 * G_PI, ramp);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_output (options, CGRAD_OUTPUT_PIXELS);

    for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
        g_autoptr (GString) file = g_string_new (NULL);
        g_autoptr (cairo_surface_t) page = formats[i].create (append_bytes, file, 100, 100);
        cairo_surface_set_fallback_resolution (page, 216, 216);
        g_autoptr (cairo_t) cr = cairo_create (page);
        assert_ok (cgrad_set_options (cr, options));
        assert_ok (cgrad_paint (cr, sweep));

        cairo_push_group (cr);
        g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, sweep);
        cairo_pattern_destroy (cairo_pop_group (cr));
        g_autoptr (cairo_t) copy = create_context (300, 300);
        cairo_scale (copy, 3, 3);
        cairo_set_source (copy, pattern);
        cairo_paint (copy);
        assert_matches_reference (cairo_get_target (copy), sweep,
                                  &(cairo_matrix_t){ .xx = 3, .yy = 3 }, true);

        cairo_surface_finish (page);
        for (size_t at = 0; at < file->len; at++)
            if (!file->str[at])
                file->str[at] = ' ';
        g_assert_nonnull (strstr (file->str, formats[i].image));
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/documents/resolution", test_resolution);
    return g_test_run ();
}
