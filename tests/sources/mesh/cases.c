/* Meshes whose pixels can be worked out by hand. */
#include "support/backends.h"
#include "support/pixels.h"

#include <string.h>

#define WIDTH 300
#define HEIGHT 100

static const cgrad_color_t black = { 0, 0, 0, 1 }, white = { 1, 1, 1, 1 };
static const cgrad_color_t red = { 1, 0, 0, 1 }, blue = { 0, 0, 1, 1 };

/* Two rows of evenly spaced points, with the same colours in both. */
static cgrad_source_t *
create_strip (size_t columns, const cgrad_color_t *row, cgrad_interpolation_t interpolation)
{
    cgrad_point_t points[8];
    cgrad_color_t colors[8];
    for (size_t i = 0; i < 2 * columns; i++) {
        points[i] = (cgrad_point_t){ WIDTH * (double) (i % columns) / (double) (columns - 1),
                                     i < columns ? 0 : HEIGHT };
        colors[i] = row[i % columns];
    }
    cgrad_source_t *source = cgrad_source_create_mesh (points, columns, 2);
    cgrad_source_set_colors (source, colors, 2 * columns);
    cgrad_source_set_interpolation (source, interpolation);
    return source;
}

static cairo_surface_t *
render (cgrad_source_t *source)
{
    cairo_surface_t *image = cgrad_source_render (source, NULL, NULL, WIDTH, HEIGHT);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");
    cgrad_source_destroy (source);
    return image;
}

/* Two triangles would crease along the diagonal. */
static void
test_bilinear (void)
{
    cgrad_source_t *source =
        create_strip (2, (cgrad_color_t[]){ black, black }, CGRAD_INTERPOLATION_LINEAR);
    cgrad_source_set_colors (source, (cgrad_color_t[]){ black, black, black, white }, 4);
    g_autoptr (cairo_surface_t) image = render (source);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            g_assert_cmpfloat_with_epsilon (level_at (image, x, y, CG_GREEN),
                                            255 * (x + 0.5) / WIDTH * (y + 0.5) / HEIGHT, 1);
}

/* Between two plateaus, the one cubic with no crease and no overshoot is smoothstep. */
static void
test_smooth_colors (void)
{
    const cgrad_color_t dark = { 0.2, 0.2, 0.2, 1 }, light = { 0.8, 0.8, 0.8, 1 };
    g_autoptr (cairo_surface_t) image = render (create_strip (
        4, (cgrad_color_t[]){ dark, dark, light, light }, CGRAD_INTERPOLATION_SMOOTH));
    for (int x = 0; x < WIDTH; x++) {
        double t = CLAMP ((x + 0.5) / 100 - 1, 0, 1);
        g_assert_cmpfloat_with_epsilon (level_at (image, x, 40, CG_RED),
                                        255 * (0.2 + 0.6 * t * t * (3 - 2 * t)), 1);
    }
}

/* Catmull and Rom's spline is exact for a parabola, so each column's ink is the area under it. */
static void
test_smooth_outline (void)
{
    cgrad_point_t points[12];
    for (int i = 0; i < 12; i++) {
        double x = 100 * (i % 6 - 1);
        points[i] = (cgrad_point_t){ x, i < 6 ? 0 : 20 + pow (x - 150, 2) / 400 };
    }
    cgrad_source_t *source = cgrad_source_create_mesh (points, 6, 2);
    cgrad_source_set_colors (source, &red, 1);
    cgrad_source_set_interpolation (source, CGRAD_INTERPOLATION_SMOOTH);
    g_autoptr (cairo_surface_t) image = render (source);
    for (int x = 0; x < WIDTH; x++) {
        double ink = 0;
        for (int y = 0; y < HEIGHT; y++)
            ink += level_at (image, x, y, CG_ALPHA) / 255.0;
        g_assert_cmpfloat_with_epsilon (ink, 20 + pow (x + 0.5 - 150, 2) / 400, 0.07);
    }
}

/* Ramps are checked against browsers. Pure colours have the sharp bends near black. */
static void
test_color_spaces (void)
{
    const cgrad_color_space_t spaces[] = { CGRAD_COLOR_SPACE_SRGB_LINEAR, CGRAD_COLOR_SPACE_OKLAB,
                                           CGRAD_COLOR_SPACE_LAB };
    for (size_t i = 0; i < G_N_ELEMENTS (spaces); i++) {
        cgrad_source_t *source =
            create_strip (2, (cgrad_color_t[]){ red, blue }, CGRAD_INTERPOLATION_LINEAR);
        cgrad_source_set_color_space (source, spaces[i]);
        g_autoptr (cairo_surface_t) image = render (source);
        g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
        cgrad_ramp_set_color_space (ramp, spaces[i]);
        for (int x = 3; x < WIDTH - 3; x++) {
            cgrad_color_t color = cgrad_ramp_sample (ramp, (x + 0.5) / WIDTH);
            assert_pixel (image, x, 50, (int) lround (255 * color.red),
                          (int) lround (255 * color.green), (int) lround (255 * color.blue), 255);
        }
    }
}

static void
test_nearest (void)
{
    g_autoptr (cairo_surface_t) image = render (create_strip (
        4, (cgrad_color_t[]){ red, blue, white, black }, CGRAD_INTERPOLATION_NEAREST));
    assert_pixel (image, 49, 10, 255, 0, 0, 255);
    assert_pixel (image, 50, 50, 0, 0, 255, 255);
    assert_pixel (image, 149, 90, 0, 0, 255, 255);
    assert_pixel (image, 150, 90, 255, 255, 255, 255);
}

/* Neither a seam nor a fold changes a translucent mesh's alpha. The later part is on top. */
static void
test_seams_and_folds (void)
{
    const cgrad_point_t points[] = { { -9, -20 }, { 90, -70 },  { 420, -20 }, { 150.3, -30 },
                                     { -9, 130 }, { 130, 150 }, { 400, 120 }, { 150.3, 140 } };
    const cgrad_color_t a = { 1, 0, 0, 0.4 }, b = { 0, 0, 1, 0.4 };
    for (int mode = CGRAD_INTERPOLATION_NEAREST; mode <= CGRAD_INTERPOLATION_SMOOTH; mode++) {
        cgrad_source_t *source = create_strip (4, (cgrad_color_t[]){ a, a, b, b }, mode);
        cgrad_source_set_points (source, points, 8);
        g_autoptr (cairo_surface_t) image = render (source);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            g_assert_cmpint (level_at (image, i % WIDTH, i / WIDTH, CG_ALPHA), ==, 102);
        assert_pixel (image, 160, 50, 0, 0, 102, 102);
    }
}

static void
test_values_and_gaps (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime, blue");
    const double values[] = { 0, 1, 1, NAN, 0, 1, 1, 1 };
    for (int has_color = 0; has_color < 2; has_color++) {
        cgrad_source_t *source =
            create_strip (4, (cgrad_color_t[]){ red, red, red, red }, CGRAD_INTERPOLATION_LINEAR);
        cgrad_source_set_values (source, values, 8, -0.49, 1.5, ramp);
        cgrad_source_set_nan_color (source, has_color ? &white : NULL);
        g_autoptr (cairo_surface_t) image = render (source);
        int level = 255 * has_color;
        assert_pixel (image, 50, 50, 0, 255, 0, 255);
        assert_pixel (image, 199, 50, 0, 128, 127, 255);
        assert_pixel (image, 200, 90, level, level, level, level);
    }
}

static void
assert_refused (cgrad_source_t *source, cgrad_status_t status, const char *words)
{
    g_autoptr (cairo_t) cr = create_context (4, 4);
    g_assert_cmpint (cgrad_paint (cr, source), ==, status);
    g_assert_nonnull (strstr (cgrad_get_last_message (cr), words));
    cgrad_source_destroy (source);
}

static void
test_errors (void)
{
    const cgrad_point_t far[] = { { 0, 0 }, { 2e13, 0 }, { 0, 4 }, { 4, 4 } };
    assert_refused (cgrad_source_create_mesh (far, 2, 2), CGRAD_STATUS_INVALID_VALUE,
                    "the mesh has no colours");
    assert_refused (cgrad_source_create_mesh (NULL, 2, 2), CGRAD_STATUS_NULL_POINTER, "points");

    cgrad_source_t *source = cgrad_source_create_mesh (far, 2, 2);
    cgrad_source_set_colors (source, &red, 1);
    assert_refused (source, CGRAD_STATUS_TOO_LARGE, "1e+13");
    source = cgrad_source_create_mesh (far, 2, 2);
    cgrad_source_set_color_space (source, CGRAD_COLOR_SPACE_OKLCH);
    assert_refused (source, CGRAD_STATUS_INVALID_VALUE, "use Oklab");
    source = cgrad_source_create_grid (1, 1, 0, 0, 1, 1);
    cgrad_source_set_color_space (source, CGRAD_COLOR_SPACE_OKLAB);
    assert_refused (source, CGRAD_STATUS_WRONG_SOURCE, "not a grid");

    /* One row has no patches. */
    source = cgrad_source_create_mesh (far, 4, 1);
    cgrad_source_set_colors (source, &red, 1);
    g_autoptr (cairo_surface_t) image = render (source);
    assert_pixel (image, 1, 1, 0, 0, 0, 0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/mesh/bilinear", test_bilinear);
    add_test_on_cpu_and_gpu ("/mesh/smooth-colors", test_smooth_colors);
    add_test_on_cpu_and_gpu ("/mesh/smooth-outline", test_smooth_outline);
    add_test_on_cpu_and_gpu ("/mesh/color-spaces", test_color_spaces);
    add_test_on_cpu_and_gpu ("/mesh/nearest", test_nearest);
    add_test_on_each_backend ("/mesh/seams-and-folds", test_seams_and_folds);
    add_test_on_cpu_and_gpu ("/mesh/values-and-gaps", test_values_and_gaps);
    g_test_add_func ("/mesh/errors", test_errors);
    return g_test_run ();
}
