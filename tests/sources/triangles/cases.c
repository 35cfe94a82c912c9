/* Triangles whose pixels follow from geometry alone, and bad input. */
#include "support/backends.h"
#include "support/pixels.h"

#include <string.h>

#define SIZE 64
#define N G_N_ELEMENTS

static const cgrad_color_t primaries[] = { { 1, 0, 0, 1 }, { 0, 1, 0, 1 }, { 0, 0, 1, 1 } };
static const cgrad_color_t veil = { 0, 0, 1, 0.4 };
static const cgrad_point_t corner[] = { { 0.5, 0.5 }, { 60.5, 0.5 }, { 0.5, 60.5 } };

static cgrad_source_t *
create_soup (const cgrad_point_t *points, size_t n, const cgrad_color_t *colors, size_t n_colors)
{
    cgrad_source_t *source = cgrad_source_create_triangles (points, n, NULL, 0);
    cgrad_source_set_colors (source, colors, n_colors);
    return source;
}

static cairo_surface_t *
paint (const cgrad_source_t *source, cairo_antialias_t antialias)
{
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    cairo_set_antialias (cr, antialias);
    assert_ok (cgrad_paint (cr, source));
    return cairo_surface_reference (cairo_get_target (cr));
}

static void
assert_alpha (cairo_surface_t *image, int from, int to, int alpha)
{
    for (int y = from; y < to; y++)
        for (int x = from; x < to; x++)
            g_assert_cmpint (level_at (image, x, y, CG_ALPHA), ==, alpha);
}

static void
test_colors (void)
{
    static const unsigned orders[][3] = { { 0, 1, 2 }, { 2, 1, 0 } };
    for (size_t i = 0; i < N (orders); i++) {
        g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (corner, 3, orders[i], 3);
        cgrad_source_set_colors (source, primaries, 3);
        g_autoptr (cairo_surface_t) image = paint (source, CAIRO_ANTIALIAS_DEFAULT);
        assert_pixel (image, 20, 20, 85, 85, 85, 255);
        assert_pixel (image, 36, 12, 51, 153, 51, 255);
        assert_pixel (image, 0, 0, 64, 0, 0, 64);
        assert_pixel (image, 30, 30, 0, 64, 64, 128);
        assert_pixel (image, 31, 30, 0, 0, 0, 0);

        g_autoptr (cairo_surface_t) sharp = paint (source, CAIRO_ANTIALIAS_NONE);
        assert_pixel (sharp, 0, 0, 255, 0, 0, 255);
        assert_pixel (sharp, 30, 30, 0, 0, 0, 0);
    }
}

/* Mixing the corners' colours would give purple in the middle. */
static void
test_values (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime 50%, blue 75%, white 75%");
    g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (corner, 3, NULL, 0);
    cgrad_source_set_values (source, (double[]){ 10, 30, 10 }, 3, 10, 30, ramp);
    g_autoptr (cairo_surface_t) image = paint (source, CAIRO_ANTIALIAS_DEFAULT);
    assert_pixel (image, 30, 5, 0, 255, 0, 255);
    assert_pixel (image, 45, 5, 128, 128, 255, 255);
    assert_pixel (image, 46, 5, 255, 255, 255, 255);
}

/* Just before a steep fade and a hard stop, the filtered alpha passes 1. Such a pixel is opaque,
 * and takes nothing from the triangle beneath. */
static void
test_overshoot (void)
{
    g_autoptr (cgrad_ramp_t) ramp =
        cgrad_ramp_parse ("#800, #800 50.1%, transparent 50.2%, #f00 50.2%");
    const cgrad_point_t points[] = {
        { 0, 0 }, { 64, 0 }, { 0, 64 }, corner[0], corner[1], corner[2]
    };
    g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (points, 6, NULL, 0);
    cgrad_source_set_values (source, (double[]){ 1, 1, 1, 0, 1, 0 }, 6, 0, 1, ramp);
    g_autoptr (cairo_surface_t) image = paint (source, CAIRO_ANTIALIAS_DEFAULT);

    /* The pixel spans 1/60 round 50%, so 38% of it lies past the hard stop. */
    assert_pixel (image, 30, 5, 0x88 + 97, 0, 0, 255);
}

/* A square from 2 to 62: one half whole, and the other a fan whose tips lie on the first's edge. */
static void
test_seams (void)
{
    cgrad_point_t points[3 * 41] = { { 2, 2 }, { 62, 2 }, { 2, 62 } };
    for (size_t i = 0; i < 40; i++) {
        cgrad_point_t *next = &points[3 + 3 * i];
        double from = 1.5 * (double) i, to = from + 1.5;
        next[i % 2] = (cgrad_point_t){ 2 + from, 62 - from };
        next[1 - i % 2] = (cgrad_point_t){ 2 + to, 62 - to };
        next[2] = (cgrad_point_t){ 62, 62 };
    }
    g_autoptr (cgrad_source_t) source = create_soup (points, N (points), &veil, 1);
    for (int turn = 0; turn < 12; turn++) {
        cairo_matrix_t matrix;
        cairo_matrix_init_translate (&matrix, 32, 32);
        cairo_matrix_rotate (&matrix, turn * 0.55);
        cairo_matrix_translate (&matrix, -32, -32);
        cgrad_source_set_matrix (source, &matrix);
        g_autoptr (cairo_surface_t) smooth = paint (source, CAIRO_ANTIALIAS_DEFAULT);
        g_autoptr (cairo_surface_t) sharp = paint (source, CAIRO_ANTIALIAS_NONE);
        assert_alpha (smooth, 12, 52, 102);
        assert_alpha (sharp, 12, 52, 102);
    }
}

/* Each pixel holds 50 triangles. */
static void
test_dense (void)
{
    const int cells = 50;
    const double step = 0.2;
    g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (cgrad_point_t));
    for (int row = 0; row < cells; row++)
        for (int column = 0; column < cells; column++) {
            double x0 = 4.5 + column * step, x1 = 4.5 + (column + 1) * step;
            double y0 = 4.5 + row * step, y1 = 4.5 + (row + 1) * step;
            cgrad_point_t cell[] = { { x0, y0 }, { x1, y0 }, { x0, y1 },
                                     { x1, y0 }, { x0, y1 }, { x1, y1 } };
            g_array_append_vals (points, cell, N (cell));
        }
    g_autoptr (cgrad_source_t) source = create_soup ((void *) points->data, points->len, &veil, 1);
    g_autoptr (cairo_surface_t) image = paint (source, CAIRO_ANTIALIAS_DEFAULT);
    assert_alpha (image, 5, 14, 102);
    assert_pixel (image, 4, 9, 0, 0, 51, 51);
}

/* A veil over an opaque square, with outlines that cross the squares' diagonals. */
static void
test_order (void)
{
    static const cgrad_point_t points[] = {
        { 0, 0 },       { 40, 0 },    { 40, 40 }, { 0, 40 },
        { 20.5, 20.5 }, { 60, 20.5 }, { 60, 60 }, { 20.5, 60 }
    };
    static const unsigned indices[] = { 0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7 };
    cgrad_color_t colors[N (points)];
    for (size_t i = 0; i < N (points); i++)
        colors[i] = i < 4 ? primaries[0] : veil;
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_triangles (points, N (points), indices, N (indices));
    cgrad_source_set_colors (source, colors, N (colors));
    g_autoptr (cairo_surface_t) image = paint (source, CAIRO_ANTIALIAS_DEFAULT);
    assert_alpha (image, 0, 40, 255);
    assert_pixel (image, 30, 30, 153, 0, 102, 255);
    assert_pixel (image, 20, 30, 204, 0, 51, 255);
    assert_pixel (image, 50, 50, 0, 0, 102, 102);

    static const unsigned folded[] = { 4, 5, 6, 4, 6, 7, 4, 5, 7 };
    g_autoptr (cgrad_source_t) fold =
        cgrad_source_create_triangles (points, N (points), folded, N (folded));
    cgrad_source_set_colors (fold, &veil, 1);
    g_autoptr (cairo_surface_t) twice = paint (fold, CAIRO_ANTIALIAS_DEFAULT);
    assert_alpha (twice, 22, 39, 163);
}

static void
test_left_out (void)
{
    static const cgrad_point_t points[] = {
        { 0, 0 }, { NAN, 0 }, { 0, 60 }, { 1, 1 },     { 30, 30 },   { 60, 60 },
        { 9, 9 }, { 9, 9 },   { 9, 9 },  { 1e300, 0 }, { 2e300, 0 }, { 1e300, 1e300 },
    };
    g_autoptr (cgrad_source_t) source = create_soup (points, N (points), primaries, 1);
    g_autoptr (cairo_surface_t) image = paint (source, CAIRO_ANTIALIAS_DEFAULT);
    assert_alpha (image, 0, SIZE, 0);

    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("viridis");
    g_autoptr (cgrad_source_t) gap = cgrad_source_create_triangles (corner, 3, NULL, 0);
    cgrad_source_set_values (gap, (double[]){ 0, NAN, 1 }, 3, 0, 1, ramp);
    g_autoptr (cairo_surface_t) empty = paint (gap, CAIRO_ANTIALIAS_DEFAULT);
    assert_alpha (empty, 0, SIZE, 0);
}

static void
test_huge_and_moved (void)
{
    g_autoptr (cgrad_source_t) source = create_soup (corner, 3, &veil, 1);
    cgrad_source_set_points (
        source, (cgrad_point_t[]){ { -1e12, -1e12 }, { 1e12, 1e12 }, { 1e12, -1e12 } }, 3);
    g_autoptr (cairo_surface_t) image = paint (source, CAIRO_ANTIALIAS_DEFAULT);
    assert_pixel (image, 41, 40, 0, 0, 102, 102);
    assert_pixel (image, 40, 40, 0, 0, 51, 51);
    assert_pixel (image, 39, 40, 0, 0, 0, 0);
}

static void
test_operators (void)
{
    g_autoptr (cgrad_source_t) source = create_soup (corner, 3, &veil, 1);
    g_autoptr (cairo_t) cr = create_context (2 * SIZE, 2 * SIZE);
    cairo_set_source_rgb (cr, 1, 0, 0);
    cairo_paint (cr);
    assert_ok (cgrad_paint (cr, source));
    assert_pixel (cairo_get_target (cr), 10, 10, 153, 0, 102, 255);
    assert_pixel (cairo_get_target (cr), 50, 50, 255, 0, 0, 255);

    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
    assert_ok (cgrad_paint (cr, source));
    assert_pixel (cairo_get_target (cr), 10, 10, 0, 0, 102, 102);
    assert_alpha (cairo_get_target (cr), 32, 2 * SIZE, 0);
}

/* Destroys the source. */
static void
assert_refused (cgrad_source_t *source, cgrad_status_t status, const char *words)
{
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    g_assert_cmpint (cgrad_paint (cr, source), ==, status);
    g_assert_nonnull (strstr (cgrad_get_last_message (cr), words));
    assert_alpha (cairo_get_target (cr), 0, SIZE, 0);
    cgrad_source_destroy (source);
}

static void
test_errors (void)
{
    static const unsigned indices[] = { 0, 1, 2, 2, 3, 0 };
    assert_refused (cgrad_source_create_triangles (corner, 3, indices, 6),
                    CGRAD_STATUS_INVALID_VALUE, "index 4 is 3");
    assert_refused (cgrad_source_create_triangles (corner, 3, indices, 4),
                    CGRAD_STATUS_INVALID_VALUE, "4 indices");
    assert_refused (cgrad_source_create_triangles (corner, 2, NULL, 0), CGRAD_STATUS_INVALID_VALUE,
                    "2 points");
    assert_refused (cgrad_source_create_triangles (corner, 3, indices, (size_t) 3 << 25),
                    CGRAD_STATUS_TOO_LARGE, "limit");
    assert_refused (cgrad_source_create_triangles (NULL, 3, NULL, 0), CGRAD_STATUS_NULL_POINTER,
                    "points");
    assert_refused (cgrad_source_create_triangles (corner, 3, NULL, 0), CGRAD_STATUS_INVALID_VALUE,
                    "no colours");
    assert_refused (
        create_soup ((cgrad_point_t[]){ { 0, 0 }, { 1e200, 0 }, { 0, 9 } }, 3, &veil, 1),
        CGRAD_STATUS_TOO_LARGE, "triangle 0");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/triangles/colors", test_colors);
    add_test_on_each_backend ("/triangles/values", test_values);
    add_test_on_each_backend ("/triangles/overshoot", test_overshoot);
    add_test_on_each_backend ("/triangles/seams", test_seams);
    add_test_on_each_backend ("/triangles/dense", test_dense);
    add_test_on_each_backend ("/triangles/order", test_order);
    add_test_on_each_backend ("/triangles/huge-and-moved", test_huge_and_moved);
    add_test_on_each_backend ("/triangles/operators", test_operators);
    add_test_on_cpu_and_gpu ("/triangles/left-out", test_left_out);
    g_test_add_func ("/triangles/errors", test_errors);
    return g_test_run ();
}
