/* The pictures that the build made with the examples show what they should. */
#include "cli/run.h"

#define PICTURE(name) EXAMPLES_FOLDER "/" name ".png"

static void
test_sweep_starts_at_noon (void)
{
    cg_assert_size (PICTURE ("sweep"), 500, 500);
    cg_assert_pixel (PICTURE ("sweep"), 250, 0, 0, 255, 0, 255);
    cg_assert_pixel (PICTURE ("sweep"), 499, 0, 255 * 0.125, 255 * 0.875, 0, 255);
    cg_assert_pixel (PICTURE ("sweep"), 249, 0, 255, 0, 0, 255);
}

/* Text, edges and a flat fill would give some hundreds of colours. */
#define MIN_COLORS 1000

static void
test_has_gradients (const void *path)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png (path);
    g_autoptr (GHashTable) colors = g_hash_table_new (NULL, NULL);
    for (int y = 0; y < cairo_image_surface_get_height (image); y++)
        for (int x = 0; x < cairo_image_surface_get_width (image); x++)
            g_hash_table_add (colors, GUINT_TO_POINTER (cg_image_pixel (image, x, y)));
    g_assert_cmpuint (g_hash_table_size (colors), >, MIN_COLORS);
    cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/examples/sweep", test_sweep_starts_at_noon);
    g_test_add_data_func ("/examples/pie", PICTURE ("pie"), test_has_gradients);
    g_test_add_data_func ("/examples/doughnut", PICTURE ("doughnut"), test_has_gradients);
    g_test_add_data_func ("/examples/text", PICTURE ("text"), test_has_gradients);
    g_test_add_data_func ("/examples/wheel", PICTURE ("wheel"), test_has_gradients);
    g_test_add_data_func ("/examples/gallery", PICTURE ("gallery"), test_has_gradients);
    return g_test_run ();
}
