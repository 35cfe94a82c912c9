/* Whole gradients and backgrounds against Chromium's pictures of them. */
#include "picture.h"
#include "support/backends.h"

/* In pixels. A pixel centre this close to a hard edge is on it, and may take either side. */
#define EDGE_ROUNDING 1e-3

static const cgrad_point_t shifts[] = {
    { 0, 0 },
    { EDGE_ROUNDING, 0 },
    { -EDGE_ROUNDING, 0 },
    { 0, EDGE_ROUNDING },
    { 0, -EDGE_ROUNDING },
};

static int
pixel_difference (cairo_surface_t *a, cairo_surface_t *b, int x, int y)
{
    int worst = 0;
    for (int channel = 0; channel <= CG_ALPHA; channel++)
        worst = MAX (worst, abs (level_at (a, x, y, channel) - level_at (b, x, y, channel)));
    return worst;
}

static void
check_picture (const char *path, const char *text, int tolerance)
{
    g_autoptr (cairo_surface_t) png = cairo_image_surface_create_from_png (path);
    g_assert_cmpint (cairo_surface_status (png), ==, CAIRO_STATUS_SUCCESS);
    int width = cairo_image_surface_get_width (png), height = cairo_image_surface_get_height (png);
    g_autoptr (cairo_t) expected = create_context (width, height);
    cairo_set_source_surface (expected, png, 0, 0);
    cairo_paint (expected);

    cairo_surface_t *drawn[G_N_ELEMENTS (shifts)];
    for (size_t i = 0; i < G_N_ELEMENTS (shifts); i++)
        drawn[i] = draw_css (text, width, height, shifts[i]);

    int worst = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int best = G_MAXINT;
            for (size_t i = 0; i < G_N_ELEMENTS (shifts); i++)
                best = MIN (best, pixel_difference (drawn[i], cairo_get_target (expected), x, y));
            worst = MAX (worst, best);
        }
    }
    g_test_message ("%s: %d levels", path, worst);
    g_assert_cmpint (worst, <=, tolerance);
    for (size_t i = 0; i < G_N_ELEMENTS (shifts); i++)
        cairo_surface_destroy (drawn[i]);
}

static void
test_pictures (void)
{
    const char *folder = g_getenv ("CGRAD_TEST_DATA");
    g_autofree char *list = folder ? g_build_filename (folder, "css", "cases.json", NULL) : NULL;
    g_autofree char *json = NULL;
    if (!list || !g_file_get_contents (list, &json, NULL, NULL)) {
        g_test_skip ("Chromium's pictures are not in $CGRAD_TEST_DATA/css");
        return;
    }

    g_auto (GStrv) cases = g_strsplit (json, "{", -1);
    g_assert_cmpuint (g_strv_length (cases), >, 1);
    for (char **entry = cases + 1; *entry; entry++) {
        g_auto (GStrv) fields = g_regex_split_simple (
            "\"file\": \"(.+?)\", \"css\": \"(.+?)\".*\"tolerance\": (\\d+)", *entry, 0, 0);
        g_assert_cmpuint (g_strv_length (fields), ==, 5);
        g_autofree char *path = g_build_filename (folder, "css", fields[1], NULL);
        check_picture (path, fields[2], (int) g_ascii_strtoll (fields[3], NULL, 10));
    }
}

/* The share of pixels that are over 4 levels from the box of that number in Chromium's picture. */
static double
share_astray (const char *text, cairo_surface_t *picture, int index)
{
    const int width = 120, height = 80, gap = 10, columns = 10, row = index / columns;
    g_autoptr (cairo_t) expected = create_context (width, height);
    cairo_set_source_surface (expected, picture, -(width + gap) * (index % columns),
                              -(height + gap) * row);
    cairo_paint (expected);

    g_autoptr (cairo_surface_t) drawn = draw_css (text, width, height, shifts[0]);
    g_autoptr (cairo_t) cr = cairo_create (drawn);
    cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);

    int n = 0;
    for (int i = 0; i < width * height; i++)
        n += pixel_difference (drawn, cairo_get_target (expected), i % width, i / width) > 4;
    return (double) n / (width * height);
}

/* Chromium blurs tiles of a fractional size, and takes either side of an edge on a pixel's centre.
 */
static void
test_backgrounds (void)
{
    const char *folder = g_getenv ("CGRAD_TEST_DATA");
    g_autofree char *list = g_build_filename (folder ? folder : "", "backgrounds.json", NULL);
    g_autofree char *path = g_build_filename (folder ? folder : "", "backgrounds.png", NULL);
    g_autoptr (cairo_surface_t) picture = cairo_image_surface_create_from_png (path);
    g_autofree char *json = NULL;
    if (cairo_surface_status (picture) || !g_file_get_contents (list, &json, NULL, NULL)) {
        g_test_skip ("the published backgrounds are not in $CGRAD_TEST_DATA");
        return;
    }

    g_auto (GStrv) parts = g_regex_split_simple ("\"css\": \"(.*)\"", json, 0, 0);
    int n = (int) g_strv_length (parts) / 2, n_matches = 0;
    for (int i = 0; i < n; i++) {
        g_autofree char *text = g_strcompress (parts[2 * i + 1]);
        double share = share_astray (text, picture, i);
        g_assert_cmpfloat (share, <, 0.1);
        n_matches += share <= 0.05;
    }
    g_test_message ("%d of %d match", n_matches, n);
    g_assert_cmpint (n, >, 0);
    g_assert_cmpfloat (n_matches, >=, 0.95 * n);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/css/chromium", test_pictures);
    add_test_on_cpu_and_gpu ("/css/backgrounds", test_backgrounds);
    return g_test_run ();
}
