/* Drawing on an X server's pixmap. */
#include "support/backends.h"
#include "support/pixels.h"

#include <cairo-xlib.h>

#define SIZE 400

static Display *display;

static void
test_pixmap (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime 40%, blue 40%, white");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (90, 80, 0, 2 * G_PI, ramp);
    g_autoptr (cairo_surface_t) root =
        cairo_xlib_surface_create (display, DefaultRootWindow (display),
                                   DefaultVisual (display, DefaultScreen (display)), 1, 1);

    for (cgrad_lazy_t lazy = CGRAD_LAZY_AUTO; lazy <= CGRAD_LAZY_ALWAYS; lazy++) {
        g_autoptr (cairo_surface_t) pixmap =
            cairo_surface_create_similar (root, CAIRO_CONTENT_COLOR_ALPHA, SIZE, SIZE);
        g_assert_cmpint (cairo_surface_get_type (pixmap), ==, CAIRO_SURFACE_TYPE_XLIB);
        cairo_surface_set_device_scale (pixmap, 2, 2);
        g_autoptr (cairo_t) cr = cairo_create (pixmap);
        g_autoptr (cgrad_options_t) options = cgrad_options_create ();
        cgrad_options_set_lazy (options, lazy);
        cgrad_set_options (cr, options);

        cairo_rectangle (cr, 0, 0, SIZE, 70);
        assert_ok (cgrad_fill (cr, sweep));
        g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, sweep);
        cairo_set_source (cr, pattern);
        cairo_rectangle (cr, 0, 70, SIZE, SIZE);
        cairo_fill (cr);

        g_autoptr (cairo_t) copy = create_context (SIZE, SIZE);
        cairo_scale (copy, 2, 2);
        cairo_set_source_surface (copy, pixmap, 0, 0);
        cairo_paint (copy);
        assert_matches_reference (cairo_get_target (copy), sweep,
                                  &(cairo_matrix_t){ .xx = 2, .yy = 2 }, true);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    display = XOpenDisplay (NULL);
    g_assert_nonnull (display);
    add_test_on_cpu_and_gpu ("/xlib/pixmap", test_pixmap);
    int status = g_test_run ();
    XCloseDisplay (display);
    return status;
}
