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

/* The middle point is halfway from pink, (255,192,203), to cyan, and halfway across. */
static void
test_curve_is_shaded_three_ways (void)
{
    static const double brightness[] = { 1, 0.75, 1 };
    for (int i = 0; i < 3; i++)
        cg_assert_pixel (PICTURE ("curve"), 250 + 500 * i, 210, 127.5 * brightness[i],
                         223.5 * brightness[i], 229 * brightness[i], 255);
}

/* The middle row's first panel is a cone, which leaves its top left corner unpainted. */
static void
test_radials_show_cone_and_padding (void)
{
    cg_assert_pixel (PICTURE ("radials"), 15, 255, 43, 46, 59, 255);
    cg_assert_pixel (PICTURE ("radials"), 205, 345, 0x43, 0x38, 0xca, 255);
    cg_assert_pixel (PICTURE ("radials"), 310, 565, 255, 0, 0, 255);
    cg_assert_pixel (PICTURE ("radials"), 570, 565, 0, 255, 0, 255);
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
    g_test_add_func ("/examples/curve", test_curve_is_shaded_three_ways);
    g_test_add_data_func ("/examples/rings", PICTURE ("rings"), test_has_gradients);
    g_test_add_data_func ("/examples/track", PICTURE ("track"), test_has_gradients);
    g_test_add_data_func ("/examples/knot", PICTURE ("knot"), test_has_gradients);
    g_test_add_func ("/examples/radials", test_radials_show_cone_and_padding);
    g_test_add_data_func ("/examples/gallery", PICTURE ("gallery"), test_has_gradients);
    return g_test_run ();
}
