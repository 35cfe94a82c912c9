/* The canvas gradient tests of web-platform-tests. */
#include "sources/gradient/rule.h"

#include <json-glib/json-glib.h>

#define CASES 32
#define PIXELS 187

static double
number (JsonArray *array, guint index)
{
    return json_array_get_double_element (array, index);
}

static cgrad_source_t *
create_source (JsonObject *test)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
    JsonArray *stops = json_object_get_array_member (test, "stops");
    for (guint i = 0; i < json_array_get_length (stops); i++) {
        JsonArray *stop = json_array_get_array_element (stops, i);
        cgrad_ramp_add_color_stop_rgba (ramp, number (stop, 0), number (stop, 1) / 255,
                                        number (stop, 2) / 255, number (stop, 3) / 255,
                                        number (stop, 4) / 255);
    }

    const char *kind = json_object_get_string_member (test, "kind");
    JsonArray *g = json_object_get_array_member (test, "geometry");
    if (g_str_equal (kind, "linear"))
        return cgrad_source_create_linear (number (g, 0), number (g, 1), number (g, 2),
                                           number (g, 3), ramp);
    if (g_str_equal (kind, "radial"))
        return cgrad_source_create_radial (number (g, 0), number (g, 1), number (g, 2),
                                           number (g, 3), number (g, 4), number (g, 5), ramp);
    g_assert_cmpstr (kind, ==, "conic");
    return cgrad_source_create_sweep (number (g, 1), number (g, 2), number (g, 0),
                                      number (g, 0) + 2 * G_PI, ramp);
}

/* A row is x, y, straight red, green, blue and alpha, and the tolerance. */
static void
check_pixel (const char *name, cairo_surface_t *image, JsonArray *row)
{
    int x = (int) number (row, 0), y = (int) number (row, 1);
    int alpha = level_at (image, x, y, CG_ALPHA);
    for (int i = 0; i < CG_CHANNELS; i++) {
        double level = level_at (image, x, y, i);
        if (i != CG_ALPHA && alpha > 0)
            level = round (level * 255 / alpha);
        if (fabs (level - number (row, 2 + i)) > number (row, 6)) {
            g_test_message ("%s: channel %d of (%d, %d) is %g, not %g", name, i, x, y, level,
                            number (row, 2 + i));
            g_test_fail ();
        }
    }
}

/* Returns how many pixels it checked. */
static guint
check_case (JsonObject *test, cairo_antialias_t antialias)
{
    JsonArray *size = json_object_get_array_member (test, "size");
    JsonArray *background = json_object_get_array_member (test, "background");
    g_autoptr (cairo_t) cr = create_context ((int) number (size, 0), (int) number (size, 1));
    cairo_set_source_rgba (cr, number (background, 0) / 255, number (background, 1) / 255,
                           number (background, 2) / 255, number (background, 3) / 255);
    cairo_paint (cr);
    cairo_set_antialias (cr, antialias);
    g_autoptr (cgrad_source_t) source = create_source (test);
    assert_ok (cgrad_paint (cr, source));

    JsonArray *pixels = json_object_get_array_member (test, "pixels");
    for (guint i = 0; i < json_array_get_length (pixels); i++)
        check_pixel (json_object_get_string_member (test, "name"), cairo_get_target (cr),
                     json_array_get_array_element (pixels, i));
    return json_array_get_length (pixels);
}

static void
check_cases (cairo_antialias_t antialias)
{
    const char *folder = g_getenv ("CGRAD_TEST_DATA");
    g_autofree char *path = folder ? g_build_filename (folder, "wpt-gradients.json", NULL) : NULL;
    if (!path || !g_file_test (path, G_FILE_TEST_EXISTS)) {
        g_test_skip ("wpt-gradients.json is not in $CGRAD_TEST_DATA");
        return;
    }

    g_autoptr (JsonParser) parser = json_parser_new ();
    g_autoptr (GError) error = NULL;
    json_parser_load_from_file (parser, path, &error);
    g_assert_no_error (error);
    JsonArray *cases = json_node_get_array (json_parser_get_root (parser));
    g_assert_cmpuint (json_array_get_length (cases), ==, CASES);

    guint pixels = 0;
    for (guint i = 0; i < CASES; i++)
        pixels += check_case (json_array_get_object_element (cases, i), antialias);
    g_assert_cmpuint (pixels, ==, PIXELS);
}

static void
test_antialiased (void)
{
    check_cases (CAIRO_ANTIALIAS_DEFAULT);
}

static void
test_aliased (void)
{
    check_cases (CAIRO_ANTIALIAS_NONE);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/wpt/antialiased", test_antialiased);
    add_test_on_each_backend ("/wpt/aliased", test_aliased);
    return g_test_run ();
}
