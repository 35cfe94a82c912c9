/* Drawing on an X server's pixmap. */
#include "support/backends.h"
#include "support/moves.h"

#include <cairo-xlib.h>

#define SIZE 400

static Display *display;

static cairo_surface_t *
create_pixmap (int size)
{
    g_autoptr (cairo_surface_t) root =
        cairo_xlib_surface_create (display, DefaultRootWindow (display),
                                   DefaultVisual (display, DefaultScreen (display)), 1, 1);
    cairo_surface_t *pixmap =
        cairo_surface_create_similar (root, CAIRO_CONTENT_COLOR_ALPHA, size, size);
    g_assert_cmpint (cairo_surface_get_type (pixmap), ==, CAIRO_SURFACE_TYPE_XLIB);
    return pixmap;
}

static void
test_moved_patterns (void)
{
    for (moved_source_t which = 0; which < N_MOVED_SOURCES; which++) {
        g_autoptr (cgrad_source_t) source = moved_source_create (which);
        for (size_t i = 0; i < n_moves; i++) {
            g_autoptr (cairo_surface_t) pixmap = create_pixmap (MOVES_SIZE);
            g_autoptr (cairo_t) cr = cairo_create (pixmap);
            move_draw (&moves[i], source, i == which ? NULL : cr, cr);
            g_autoptr (cairo_surface_t) expected = move_expect (&moves[i], source);
            assert_looks_like (pixmap, expected, 1.5, moves[i].name);
        }
    }
}

static void
test_pixmap (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime 40%, blue 40%, white");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (90, 80, 0, 2 * G_PI, ramp);

    for (cgrad_lazy_t lazy = CGRAD_LAZY_AUTO; lazy <= CGRAD_LAZY_ALWAYS; lazy++) {
        g_autoptr (cairo_surface_t) pixmap = create_pixmap (SIZE);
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

static void
test_depth_30 (void)
{
    if (DefaultDepth (display, DefaultScreen (display)) != 30) {
        g_test_skip ("the screen's depth is not 30");
        return;
    }
    g_autoptr (cairo_surface_t) root =
        cairo_xlib_surface_create (display, DefaultRootWindow (display),
                                   DefaultVisual (display, DefaultScreen (display)), 1, 1);

    for (int route = 0; route < 3; route++) {
        g_autoptr (cgrad_ramp_t) ramp =
            cgrad_ramp_parse (route == 0 ? "#0128, #3204" : "#012, #320");
        g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (90, 80, 0, 2 * G_PI, ramp);
        g_autoptr (cairo_surface_t) pixmap =
            cairo_surface_create_similar (root, CAIRO_CONTENT_COLOR, SIZE, SIZE);
        cairo_surface_set_device_scale (pixmap, 2, 2);
        g_autoptr (cairo_t) cr = cairo_create (pixmap);
        cairo_paint (cr);
        cairo_arc (cr, 0, 0, 2 * SIZE, 0, 2 * G_PI);
        if (route < 2) {
            assert_ok (cgrad_fill (cr, sweep));
        } else {
            g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, sweep);
            cairo_set_source (cr, pattern);
            cairo_fill (cr);
        }

        cairo_surface_t *image = cairo_surface_map_to_image (pixmap, NULL);
        g_assert_cmpint (cairo_image_surface_get_format (image), ==, CAIRO_FORMAT_RGB30);
        assert_matches_reference (image, sweep, &(cairo_matrix_t){ .xx = 2, .yy = 2 }, true);
        cairo_surface_unmap_image (pixmap, image);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    display = XOpenDisplay (NULL);
    g_assert_nonnull (display);
    add_test_on_cpu_and_gpu ("/xlib/pixmap", test_pixmap);
    add_test_on_cpu_and_gpu ("/xlib/depth-30", test_depth_30);
    g_test_add_func ("/xlib/moved-patterns", test_moved_patterns);

    /* Closing the display would leak cairo's note of its last upload through shared memory. */
    return g_test_run ();
}
