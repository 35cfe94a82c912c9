/* Widths that vary, and outlines. */
#include "sources/stroke/check.h"

static const cgrad_color_t green = { 0, 1, 0, 1 };

/* The sum of a column's alphas, in pixels. */
static double
thickness_at (cairo_surface_t *image, int x)
{
    double sum = 0;
    for (int y = 0; y < cairo_image_surface_get_height (image); y++)
        sum += level_at (image, x, y, CG_ALPHA) / 255.0;
    return sum;
}

/* Over two subpaths of 100 and 60, with the factors 40 apart. */
static void
test_spread (void)
{
    g_autoptr (cgrad_source_t) source = create_stroke ("red, blue", NULL);
    cgrad_source_set_widths (source, NUMBERS (0, 1, 0.5, 2, 2));
    g_autoptr (cairo_t) cr = create_pen (200, 50, 20);
    add_lines (cr, POINTS ({ 0, 25 }, { 100, 25 }));
    add_lines (cr, POINTS ({ 120, 25 }, { 180, 25 }));
    cairo_surface_t *image = draw (cr, source);
    static const double expected[][3] = { { 9, 9.5, 4.75 },
                                          { 59, 59.5, 15.125 },
                                          { 89, 89.5, 17.125 },
                                          { 129, 109.5, 32.125 },
                                          { 169, 149.5, 40 } };
    for (size_t i = 0; i < G_N_ELEMENTS (expected); i++) {
        g_assert_cmpfloat_with_epsilon (thickness_at (image, (int) expected[i][0]), expected[i][2],
                                        0.03);
        assert_red_to_blue (image, (int) expected[i][0], 25, expected[i][1] / 160);
    }
    g_assert_cmpfloat (thickness_at (image, 110), ==, 0);

    cgrad_source_set_widths (source, NULL, 0);
    g_autoptr (cairo_t) plain = create_pen (200, 50, 20);
    add_lines (plain, POINTS ({ 0, 25 }, { 100, 25 }));
    g_assert_cmpfloat (thickness_at (draw (plain, source), 9), ==, 20);
}

static void
test_gaps (void)
{
    for (int is_polyline = 0; is_polyline < 2; is_polyline++) {
        static const cgrad_point_t points[] = {
            { 0, 10 }, { 25, 10 }, { 50, 10 }, { 75, 10 }, { 100, 10 }
        };
        g_autoptr (cgrad_source_t) source = is_polyline
                                                ? cgrad_source_create_polyline (points, 5, FALSE)
                                                : create_stroke ("red, blue", NULL);
        if (is_polyline)
            cgrad_source_set_colors (source, &green, 1);
        cgrad_source_set_widths (source, NUMBERS (1, 1, NAN, 0.5, 0.5));
        g_autoptr (cairo_t) cr = create_pen (100, 20, 12);
        add_lines (cr, points, 5);
        cairo_surface_t *image = draw (cr, source);
        for (int x = 0; x < 100; x++)
            g_assert_cmpfloat (thickness_at (image, x), ==, x < 25 ? 12 : x < 75 ? 0 : 6);
    }
}

/* Discs that swallow one another are one part of the line, even where crossings blend. */
static void
test_painted_once (void)
{
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_polyline (POINTS ({ 10, 40 }, { 40, 40 }, { 42, 40 }, { 44, 41 },
                                              { 60, 40 }, { 60, 40 }, { 110, 45 }),
                                      FALSE);
    cgrad_source_set_colors (source, COLORS ({ 1, 0, 0, 0.5 }));
    cgrad_source_set_widths (source, NUMBERS (0, 0.3, 1, 0.3, 0.4, 0.8, 0));
    cgrad_source_set_blend_crossings (source, TRUE);
    g_autoptr (cairo_t) cr = create_pen (120, 80, 50);
    set_round (cr);
    cairo_surface_t *image = draw (cr, source);
    for (int y = 0; y < 80; y++)
        for (int x = 0; x < 120; x++) {
            g_assert_cmpint (level_at (image, x, y, CG_ALPHA), <=, 129);
            if (hypot (x + 0.5 - 42, y + 0.5 - 40) < 24)
                assert_pixel (image, x, y, 128, 0, 0, 128);
        }
}

/* A pen's pressure jumps as it lands and lifts. Past the ends, the line is as wide as they are. */
static void
check_flat_caps (cairo_line_cap_t cap, cairo_line_join_t join, double factor, double outline)
{
    g_autoptr (cgrad_source_t) source = cgrad_source_create_polyline (
        POINTS ({ 30, 40 }, { 30.1, 40 }, { 89.9, 40 }, { 90, 40 }), FALSE);
    cgrad_source_set_colors (source, &green, 1);
    cgrad_source_set_widths (source, NUMBERS (1, factor, factor, 1));
    cgrad_source_set_outline (source, outline, &green);
    g_autoptr (cairo_t) cr = create_pen (120, 80, 20);
    cairo_set_line_cap (cr, cap);
    cairo_set_line_join (cr, join);
    cairo_surface_t *image = draw (cr, source);

    const double length = outline + (cap == CAIRO_LINE_CAP_SQUARE ? 10 : 0);
    for (int past = 1; past < 30; past++) {
        double expected = past < length ? 20 + 2 * outline : 0;
        g_assert_cmpfloat_with_epsilon (thickness_at (image, 29 - past), expected, 0.1);
        g_assert_cmpfloat_with_epsilon (thickness_at (image, 90 + past), expected, 0.1);
    }
}

static void
test_flat_caps (void)
{
    check_flat_caps (CAIRO_LINE_CAP_SQUARE, CAIRO_LINE_JOIN_MITER, 0.9, 0);
    check_flat_caps (CAIRO_LINE_CAP_SQUARE, CAIRO_LINE_JOIN_MITER, 1.1, 0);
    check_flat_caps (CAIRO_LINE_CAP_SQUARE, CAIRO_LINE_JOIN_ROUND, 0.995, 3);
    check_flat_caps (CAIRO_LINE_CAP_BUTT, CAIRO_LINE_JOIN_BEVEL, 0.9, 4);
}

/* A translucent cross with butt caps. The outline goes round the whole of it, ends included. */
static void
check_outline (bool is_pattern, cairo_operator_t op)
{
    g_autoptr (cgrad_source_t) source = create_stroke ("#f008, #f008", NULL);
    cgrad_source_set_outline (source, 1.5, &green);
    g_autoptr (cairo_t) cr = create_pen (60, 60, 5);
    cairo_scale (cr, 2, 2);
    cairo_set_operator (cr, op);
    add_lines (cr, POINTS ({ 5, 14.5 }, { 25, 14.5 }));
    add_lines (cr, POINTS ({ 14.5, 5 }, { 14.5, 25 }));
    if (is_pattern) {
        g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
        cairo_set_source (cr, pattern);
        cairo_paint (cr);
    } else {
        draw (cr, source);
    }
    for (int y = 0; y < 60; y++)
        for (int x = 0; x < 60; x++) {
            double away = MIN (MAX (fabs (x - 28.5) - 5, fabs (y - 29.5) - 20),
                               MAX (fabs (y - 28.5) - 5, fabs (x - 29.5) - 20));
            if (away < 0)
                assert_pixel (cairo_get_target (cr), x, y, 0x88, 0, 0, 0x88);
            else if (away < 3)
                assert_pixel (cairo_get_target (cr), x, y, 0, 255, 0, 255);
            else
                assert_clear (cairo_get_target (cr), x, y);
        }
}

static void
test_outline (void)
{
    check_outline (false, CAIRO_OPERATOR_OVER);
    check_outline (false, CAIRO_OPERATOR_SOURCE);
    check_outline (false, CAIRO_OPERATOR_ADD);
    check_outline (true, CAIRO_OPERATOR_OVER);
}

static void
test_outline_is_not_shaded (void)
{
    if (skip_without_gpu ())
        return;
    g_autoptr (cgrad_source_t) source = create_stroke (NULL, NULL);
    cgrad_source_set_shade (source, "vec4 shade (vec4 c) { return vec4 (0.0, 0.0, 1.0, 1.0); }");
    cgrad_source_set_outline (source, 3, &green);
    g_autoptr (cairo_t) cr = create_pen (40, 30, 11);
    add_lines (cr, POINTS ({ 0, 15 }, { 40, 15 }));
    cairo_surface_t *image = draw (cr, source);
    assert_pixel (image, 20, 15, 0, 0, 255, 255);
    assert_pixel (image, 20, 20, 0, 128, 128, 255);
    assert_pixel (image, 20, 22, 0, 255, 0, 255);
    assert_pixel (image, 20, 23, 0, 128, 0, 128);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/stroke/widths/spread", test_spread);
    add_test_on_cpu_and_gpu ("/stroke/widths/gaps", test_gaps);
    add_test_on_each_backend ("/stroke/widths/painted-once", test_painted_once);
    add_test_on_each_backend ("/stroke/widths/flat-caps", test_flat_caps);
    add_test_on_each_backend ("/stroke/widths/outline", test_outline);
    g_test_add_func ("/stroke/widths/outline-is-not-shaded", test_outline_is_not_shaded);
    return g_test_run ();
}
