/* The pictures that the build made with the examples show what they should. */
#include "cli/run.h"

#include <math.h>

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

#define YANG 244.8, 239.7, 224.4, 255
#define YIN 22.95, 25.5, 45.9, 255

/* The light head starts at the top, with its dark eye 84 pixels from the middle. The third picture
 * is a quarter of a turn later. */
static void
test_taiji_turns_clockwise (void)
{
    cg_assert_pixel (PICTURE ("taiji"), 200, 116, YIN);
    cg_assert_pixel (PICTURE ("taiji"), 200, 70, YANG);
    cg_assert_pixel (PICTURE ("taiji"), 200, 284, YANG);
    cg_assert_pixel (PICTURE ("taiji"), 200, 330, YIN);
    cg_assert_pixel (PICTURE ("taiji"), 1084, 200, YIN);
    cg_assert_pixel (PICTURE ("taiji"), 1130, 200, YANG);
}

/* Fu Xi's order, anticlockwise from the top, with each trigram's bars from the inside out. */
static void
test_bagua_has_the_trigrams (void)
{
    static const char *const trigrams[] = {
        "111", "110", "101", "100", "000", "001", "010", "011"
    };
    cairo_surface_t *image = cairo_image_surface_create_from_png (PICTURE ("bagua"));
    for (int i = 0; i < 8; i++) {
        char bars[4] = "";
        for (int bar = 0; bar < 3; bar++) {
            double radius = 147.5 + 25 * bar, angle = i * G_PI_4;
            guint32 pixel = cg_image_pixel (image, (int) (250 - radius * sin (angle)),
                                            (int) (250 - radius * cos (angle)));
            bars[bar] = (pixel >> 16 & 0xff) == 255 ? '1' : '0';
        }
        g_assert_cmpstr (bars, ==, trigrams[i]);
    }
    cairo_surface_destroy (image);
}

static void
test_triangle_is_grey_in_the_middle (void)
{
    cg_assert_pixel (PICTURE ("triangle"), 250, 300, 85, 85, 85, 255);
    cg_assert_pixel (PICTURE ("triangle"), 250, 96, 229.5, 12.75, 12.75, 255);
}

/* The height is 0 in the middle, and J3 peaks at 0.4344, 68 pixels above it. The colours are
 * viridis at 0.5 and 0.9936. */
static void
test_field_runs_through_viridis (void)
{
    cg_assert_pixel (PICTURE ("field"), 250, 250, 32.7, 144.1, 140.5, 255);
    cg_assert_pixel (PICTURE ("field"), 250, 181, 249.4, 230.5, 33.9, 255);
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

#define REPORT_PAGES 3

/* In levels of 255, over the page's coloured parts: the library's promise for vectors. */
#define MAX_REPORT_ERROR 2

static int
channel (guint32 pixel, int i)
{
    return (int) (pixel >> 8 * i & 0xff);
}

/* Paper, text and rules are nearly grey. */
static bool
is_colorful (guint32 pixel)
{
    int blue = channel (pixel, 0), green = channel (pixel, 1), red = channel (pixel, 2);
    return MAX (red, MAX (green, blue)) - MIN (red, MIN (green, blue)) > 64;
}

/* Compares a viewer's picture, of any size, with the PNG. Edges and their neighbours are left out.
 */
static void
assert_shows_page (const char *seen, int page)
{
    g_autofree char *path = g_strdup_printf (EXAMPLES_FOLDER "/report-%d.png", page);
    cg_assert_size (path, 1190, 840);
    cairo_surface_t *wanted = cairo_image_surface_create_from_png (path);
    cairo_surface_t *got = cairo_image_surface_create_from_png (seen);
    double scale = cairo_image_surface_get_width (got) / 1190.0, error = 0;
    int n = 0;
    for (int y = 20; y < 836; y++) {
        for (int x = 4; x < 1186; x++) {
            bool inside = true;
            for (int i = 0; i < 9 && inside; i++)
                inside =
                    is_colorful (cg_image_pixel (wanted, x + i % 3 * 4 - 4, y + i / 3 * 4 - 4));
            if (!inside)
                continue;

            guint32 a = cg_image_pixel (wanted, x, y);
            guint32 b = cg_image_pixel (got, (int) ((x + 0.5) * scale), (int) ((y + 0.5) * scale));
            for (int i = 0; i < 3; i++, n++)
                error += ABS (channel (a, i) - channel (b, i));
        }
    }
    g_assert_cmpint (n, >, 30000);
    g_assert_cmpfloat (error / n, <=, MAX_REPORT_ERROR);
    cairo_surface_destroy (got);
    cairo_surface_destroy (wanted);
}

static void
test_report_is_alike_in_all_formats (void)
{
    if (!cg_view (EXAMPLES_FOLDER "/report.pdf", "pdf-%d.png") ||
        !cg_view (EXAMPLES_FOLDER "/report.ps", "ps-%d.png"))
        return;
    cg_succeeds ("test $(ls | wc -l) = %d", 2 * REPORT_PAGES);

    for (int page = 1; page <= REPORT_PAGES; page++) {
        g_autofree char *svg = g_strdup_printf (EXAMPLES_FOLDER "/report-%d.svg", page);
        g_autofree char *from_pdf = g_strdup_printf ("pdf-%d.png", page);
        g_autofree char *from_ps = g_strdup_printf ("ps-%d.png", page);
        if (!cg_view (svg, "svg.png"))
            return;
        assert_shows_page (from_pdf, page);
        assert_shows_page (from_ps, page);
        assert_shows_page ("svg.png", page);
    }
}

static void
test_report_has_no_images (void)
{
    g_autofree char *folder = g_shell_quote (EXAMPLES_FOLDER);
    cg_succeeds ("cd %s; ! grep -Eq '/Subtype */Image|/ImageType|<image' report.pdf report.ps "
                 "report-?.svg",
                 folder);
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
    g_test_add_func ("/examples/taiji", test_taiji_turns_clockwise);
    g_test_add_func ("/examples/bagua", test_bagua_has_the_trigrams);
    g_test_add_func ("/examples/triangle", test_triangle_is_grey_in_the_middle);
    g_test_add_data_func ("/examples/tube", PICTURE ("tube"), test_has_gradients);
    g_test_add_func ("/examples/field", test_field_runs_through_viridis);
    g_test_add_data_func ("/examples/stamps", PICTURE ("stamps"), test_has_gradients);
    g_test_add_data_func ("/examples/discs", PICTURE ("discs"), test_has_gradients);
    g_test_add_data_func ("/examples/banner", PICTURE ("banner"), test_has_gradients);
    g_test_add_data_func ("/examples/gallery", PICTURE ("gallery"), test_has_gradients);
    cg_add_test ("/examples/report/alike-in-all-formats", test_report_is_alike_in_all_formats);
    cg_add_test ("/examples/report/no-images", test_report_has_no_images);
    return g_test_run ();
}
