/* Grids whose pixels can be worked out by hand. */
#include "support/backends.h"
#include "support/pixels.h"

#include <string.h>

static cgrad_source_t *
create_grid (int columns, int rows, cairo_rectangle_t box, const double *values, const char *stops,
             cgrad_interpolation_t interpolation)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (stops);
    cgrad_source_t *source =
        cgrad_source_create_grid (columns, rows, box.x, box.y, box.width, box.height);
    cgrad_source_set_values (source, values, (size_t) columns * rows, 0, 1, ramp);
    cgrad_source_set_interpolation (source, interpolation);
    return source;
}

static cairo_surface_t *
render (cgrad_source_t *source, int width, int height)
{
    cairo_surface_t *image = cgrad_source_render (source, NULL, NULL, width, height);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");
    cgrad_source_destroy (source);
    return image;
}

static void
assert_grey (cairo_surface_t *image, int x, int y, double grey)
{
    int level = (int) lround (255 * grey);
    assert_pixel (image, x, y, level, level, level, 255);
}

/* Values lie at the cells' centres, hold to the edge, and are looked up after they are mixed. */
static void
test_linear (void)
{
    g_autoptr (cairo_surface_t) image =
        render (create_grid (2, 1, (cairo_rectangle_t){ 0.5, 0, 200, 40 }, (double[]){ 0, 1 },
                             "red, lime, blue", CGRAD_INTERPOLATION_LINEAR),
                202, 41);
    assert_pixel (image, 0, 5, 128, 0, 0, 128);
    assert_pixel (image, 50, 5, 255, 0, 0, 255);
    assert_pixel (image, 75, 39, 128, 128, 0, 255);
    assert_pixel (image, 100, 0, 0, 255, 0, 255);
    assert_pixel (image, 199, 5, 0, 0, 255, 255);
    assert_pixel (image, 201, 5, 0, 0, 0, 0);
    assert_pixel (image, 100, 40, 0, 0, 0, 0);
}

/* With a negative height, the first row is at the bottom. */
static void
test_nearest (void)
{
    g_autoptr (cairo_surface_t) image = render (
        create_grid (2, 2, (cairo_rectangle_t){ 0, 20, 20.5, -20 }, (double[]){ 0, 1, 0.5, 0 },
                     "red, lime, blue", CGRAD_INTERPOLATION_NEAREST),
        21, 20);
    assert_pixel (image, 9, 10, 255, 0, 0, 255);
    assert_pixel (image, 10, 10, 64, 0, 191, 255);
    assert_pixel (image, 9, 9, 0, 255, 0, 255);
    assert_pixel (image, 20, 9, 128, 0, 0, 128);
}

/* Catmull and Rom's spline is exact for a parabola, and a step does not ring. */
static void
test_smooth (void)
{
    double parabola[8];
    for (int i = 0; i < 8; i++)
        parabola[i] = i * i / 49.0;
    const cairo_rectangle_t box = { 0, 0, 160, 20 };
    g_autoptr (cairo_surface_t) curved = render (
        create_grid (8, 1, box, parabola, "black, white", CGRAD_INTERPOLATION_SMOOTH), 160, 20);
    for (int x = 30; x < 130; x++)
        g_assert_cmpfloat_with_epsilon (level_at (curved, x, 3, CG_RED),
                                        255 * pow ((x - 9.5) / 20, 2) / 49, 0.9);

    g_autoptr (cairo_surface_t) step =
        render (create_grid (4, 1, box, (double[]){ 0.2, 0.2, 0.8, 0.8 }, "black, white",
                             CGRAD_INTERPOLATION_SMOOTH),
                160, 20);
    for (int x = 0; x < 160; x++) {
        double t = CLAMP ((x + 0.5 - 60) / 40, 0, 1);
        assert_grey (step, x, 3, 0.2 + 0.6 * t * t * (3 - 2 * t));
    }
}

/* Point samples of these stripes would be black or white. Categories must not become a third. */
static void
test_small_cells (void)
{
    const int side = 1000;
    g_autofree double *values = g_new (double, (size_t) side *side);
    for (int i = 0; i < side * side; i++)
        values[i] = i % 2;
    for (int mode = CGRAD_INTERPOLATION_NEAREST; mode <= CGRAD_INTERPOLATION_SMOOTH; mode++) {
        g_autoptr (cairo_surface_t) image =
            render (create_grid (side, side, (cairo_rectangle_t){ 0, 0, 25, 25 }, values,
                                 "red, lime, blue", mode),
                    25, 25);
        for (int i = 0; i < 25 * 25; i++)
            if (mode == CGRAD_INTERPOLATION_NEAREST)
                assert_pixel (image, i % 25, i / 25, 128, 0, 128, 255);
            else
                assert_pixel (image, i % 25, i / 25, 0, 255, 0, 255);
    }
}

/* The area inside a round contour is that of its circle, and its edge is one pixel wide. */
static void
test_contour (void)
{
    double values[40 * 40];
    for (int y = 0; y < 40; y++)
        for (int x = 0; x < 40; x++)
            values[y * 40 + x] = (pow (x - 19.5, 2) + pow (y - 19.5, 2)) / (2 * 15 * 15);
    g_autoptr (cairo_surface_t) image =
        render (create_grid (40, 40, (cairo_rectangle_t){ 0, 0, 160, 160 }, values,
                             "white 50%, black 50%", CGRAD_INTERPOLATION_SMOOTH),
                160, 160);
    for (int y = 0; y < 160; y++)
        for (int x = 0; x < 160; x++)
            g_assert_cmpfloat_with_epsilon (level_at (image, x, y, CG_RED),
                                            255 * CLAMP (60.5 - hypot (x - 79.5, y - 79.5), 0, 1),
                                            2);
}

/* Tails that differ from a band's edge by far less than float can hold keep to their sides. */
static void
test_faint_tails (void)
{
    const double values[] = { 0, 0.5 - 1e-10, 0.5 - 1e-10, 0.5 + 1e-10, 0.5 + 1e-10, 0.5, 0.5, 1 };
    g_autoptr (cairo_surface_t) image =
        render (create_grid (8, 1, (cairo_rectangle_t){ 0, 0, 48, 8 }, values,
                             "black 50%, white 50%", CGRAD_INTERPOLATION_LINEAR),
                48, 8);
    for (int x = 0; x < 48; x++)
        assert_grey (image, x, 4, x >= 18);
}

/* A NaN takes its own cell and no more, and an outlier leaves no fringe of the far colour. */
static void
test_gaps_and_outliers (void)
{
    const cairo_rectangle_t box = { 0.5, 0, 30, 10 };
    for (int mode = CGRAD_INTERPOLATION_NEAREST; mode <= CGRAD_INTERPOLATION_SMOOTH; mode++) {
        const double values[] = { 1, NAN, 1 };
        g_autoptr (cairo_surface_t) clear =
            render (create_grid (3, 1, box, values, "black, white", mode), 30, 10);
        assert_grey (clear, 9, 5, 1);
        assert_pixel (clear, 10, 5, 128, 128, 128, 128);
        assert_pixel (clear, 11, 5, 0, 0, 0, 0);

        cgrad_source_t *source = create_grid (3, 1, box, values, "black, white", mode);
        cgrad_source_set_nan_color (source, &(cgrad_color_t){ 1, 0, 0, 1 });
        g_autoptr (cairo_surface_t) red = render (source, 30, 10);
        assert_pixel (red, 10, 5, 255, 128, 128, 255);
        assert_pixel (red, 19, 5, 255, 0, 0, 255);

        g_autoptr (cairo_surface_t) spike = render (
            create_grid (3, 1, (cairo_rectangle_t){ 0.3, 0, 30, 10 }, (double[]){ 0.5, 0.5, 1e8 },
                         "red 25%, black 25% 75%, lime 75%", mode),
            30, 10);
        for (int x = 0; x < 30; x++)
            g_assert_cmpint (level_at (spike, x, 5, CG_RED), ==, 0);
    }
}

/* Large enough for a palette, and both gentle and rough enough for each way of reading it. */
static void
test_maps (void)
{
    double values[30 * 6];
    for (int i = 0; i < 30 * 6; i++)
        values[i] = i < 90 ? (i % 30) / 25.0 - 0.1 + i / 900.0 : fmod (i * 0.618, 1.2) - 0.1;
    const char *const maps[] = { "viridis", "turbo", "black, white" };
    for (int i = 0; i < 6; i++) {
        g_autoptr (cgrad_source_t) source =
            create_grid (30, 6, (cairo_rectangle_t){ 600, 0.4, -599.7, 19 }, values, maps[i % 3],
                         i < 3 ? CGRAD_INTERPOLATION_LINEAR : CGRAD_INTERPOLATION_SMOOTH);
        assert_paints_reference (source, NULL, true, 601, 20);
        assert_tiles_match (source, &(cairo_matrix_t){ .xx = 1, .yy = 1 }, 601, 20, 77, 13);
    }
}

static void
test_blending (void)
{
    g_autoptr (cgrad_source_t) source =
        create_grid (2, 1, (cairo_rectangle_t){ 3, 0, 90, 60 }, (double[]){ 0, 1 },
                     "rgb(0 0 255 / 0.5), rgb(0 0 255 / 0.25)", CGRAD_INTERPOLATION_LINEAR);
    g_autoptr (cairo_t) cr = create_context (100, 60);
    cairo_set_source_rgb (cr, 1, 0, 0);
    cairo_paint (cr);
    assert_ok (cgrad_paint (cr, source));
    assert_pixel (cairo_get_target (cr), 2, 9, 255, 0, 0, 255);
    assert_pixel (cairo_get_target (cr), 3, 9, 128, 0, 128, 255);
    assert_pixel (cairo_get_target (cr), 92, 9, 191, 0, 64, 255);
}

static void
test_pattern_without_context (void)
{
    g_autoptr (cgrad_source_t) source =
        create_grid (2, 1, (cairo_rectangle_t){ 10, 0, 40, 20 }, (double[]){ 0, 1 }, "red, blue",
                     CGRAD_INTERPOLATION_NEAREST);
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (NULL, source);
    g_autoptr (cairo_t) cr = create_context (60, 20);
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    assert_pixel (cairo_get_target (cr), 8, 9, 0, 0, 0, 0);
    assert_pixel (cairo_get_target (cr), 28, 9, 255, 0, 0, 255);
    assert_pixel (cairo_get_target (cr), 31, 9, 0, 0, 255, 255);
}

static void
test_empty (void)
{
    const cairo_rectangle_t boxes[] = { { 0, 0, 0, 8 },
                                        { 1e9, 0, 8, 8 },
                                        { 4, 4, 1e-300, 1e-300 } };
    for (size_t i = 0; i <= G_N_ELEMENTS (boxes); i++) {
        bool has_cells = i < G_N_ELEMENTS (boxes);
        g_autoptr (cairo_surface_t) image = render (
            create_grid (has_cells, 1, has_cells ? boxes[i] : (cairo_rectangle_t){ 0, 0, 8, 8 },
                         (double[]){ 1 }, "red, blue", CGRAD_INTERPOLATION_SMOOTH),
            8, 8);
        for (int j = 0; j < 64; j++)
            assert_pixel (image, j % 8, j / 8, 0, 0, 0, 0);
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
    assert_refused (cgrad_source_create_grid (2, 2, 0, 0, 4, 4), CGRAD_STATUS_INVALID_VALUE,
                    "the grid has no colours");
    assert_refused (cgrad_source_create_grid (2, 2, 0, 0, NAN, 4), CGRAD_STATUS_INVALID_VALUE,
                    "width");
    assert_refused (cgrad_source_create_grid (SIZE_MAX / 2 + 1, 2, 0, 0, 4, 4),
                    CGRAD_STATUS_TOO_LARGE, "cells are past the limit");
    assert_refused (create_grid (1, 1, (cairo_rectangle_t){ 0, 0, 1e300, 4 }, (double[]){ 0 },
                                 "red, blue", CGRAD_INTERPOLATION_LINEAR),
                    CGRAD_STATUS_TOO_LARGE, "a corner of the grid");
    assert_refused (
        create_grid (1, 1, (cairo_rectangle_t){ 0, 0, 4, 4 }, (double[]){ 0 }, "red, blue", 3),
        CGRAD_STATUS_INVALID_VALUE, "no interpolation 3");

    cgrad_source_t *source = cgrad_source_create_grid (1, 1, 0, 0, 4, 4);
    cgrad_source_set_points (source, &(cgrad_point_t){ 1, 1 }, 1);
    assert_refused (source, CGRAD_STATUS_WRONG_SOURCE, "a grid has no points to move");
    source = cgrad_source_create_triangles (NULL, 0, NULL, 0);
    cgrad_source_set_interpolation (source, CGRAD_INTERPOLATION_SMOOTH);
    assert_refused (source, CGRAD_STATUS_WRONG_SOURCE, "for a grid or a mesh");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/grid/linear", test_linear);
    add_test_on_each_backend ("/grid/nearest", test_nearest);
    add_test_on_each_backend ("/grid/smooth", test_smooth);
    add_test_on_cpu_and_gpu ("/grid/small-cells", test_small_cells);
    add_test_on_each_backend ("/grid/contour", test_contour);
    add_test_on_each_backend ("/grid/faint-tails", test_faint_tails);
    add_test_on_each_backend ("/grid/gaps-and-outliers", test_gaps_and_outliers);
    add_test_on_each_backend ("/grid/maps", test_maps);
    add_test_on_each_backend ("/grid/blending", test_blending);
    add_test_on_cpu_and_gpu ("/grid/empty", test_empty);
    g_test_add_func ("/grid/pattern-without-context", test_pattern_without_context);
    g_test_add_func ("/grid/errors", test_errors);
    return g_test_run ();
}
