/* Lines with a value or a colour at each point. */
#include "sources/stroke/check.h"

/* The ramp runs from red at 0 to blue at 100. */
static cgrad_source_t *
create_line (const cgrad_point_t *points, size_t n, const double *values, size_t n_values,
             bool closed)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_source_t *line = cgrad_source_create_polyline (points, n, closed);
    cgrad_source_set_values (line, values, n_values, 0, 100, ramp);
    return line;
}

static void
test_values (void)
{
    g_autoptr (cgrad_source_t) line =
        create_line (POINTS ({ 0, 10 }, { 40, 10 }, { 140, 10 }), NUMBERS (20, 120, -30), false);
    g_autoptr (cairo_t) cr = create_pen (140, 20, 10);
    cairo_surface_t *image = draw (cr, line);
    for (int x = 0; x < 140; x++) {
        double value = x < 40 ? 20 + 2.5 * (x + 0.5) : 120 - 1.5 * (x + 0.5 - 40);
        assert_red_to_blue (image, x, 12, value / 100);
    }
}

/* Mixing the ends' colours would never give the green in the middle. */
static void
test_values_mix_before_lookup (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime, blue");
    g_autoptr (cgrad_source_t) line =
        cgrad_source_create_polyline (POINTS ({ 0.5, 10 }, { 100.5, 10 }), FALSE);
    /* Times in seconds, which a float could not tell apart. */
    cgrad_source_set_values (line, NUMBERS (1.7e9, 1.7e9 + 10), 1.7e9, 1.7e9 + 10, ramp);
    g_autoptr (cairo_t) cr = create_pen (110, 20, 10);
    cairo_surface_t *image = draw (cr, line);
    assert_pixel (image, 20, 10, 153, 102, 0, 255);
    assert_pixel (image, 50, 10, 0, 255, 0, 255);
    assert_pixel (image, 80, 10, 0, 102, 153, 255);
}

static void
test_hard_stop_in_values (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red 50%, blue 50%");
    g_autoptr (cgrad_source_t) line =
        cgrad_source_create_polyline (POINTS ({ 0.25, 10 }, { 40.25, 10 }, { 140.25, 10 }), FALSE);
    cgrad_source_set_values (line, NUMBERS (0, 1, 0), 0, 1, ramp);
    g_autoptr (cairo_t) cr = create_pen (150, 20, 10);
    cairo_surface_t *image = draw (cr, line);
    const double rising[] = { 0, 0.75, 1 };
    for (int i = 0; i < 3; i++) {
        assert_red_to_blue (image, 19 + i, 10, rising[i]);
        assert_red_to_blue (image, 89 + i, 10, 1 - rising[i]);
    }
}

static void
test_colors (void)
{
    g_autoptr (cgrad_source_t) line =
        cgrad_source_create_polyline (POINTS ({ 0, 10 }, { 50, 10 }, { 150, 10 }), FALSE);
    cgrad_source_set_colors (line, COLORS ({ 1, 0, 0, 1 }, { 0, 0, 1, 1 }, { 0, 1, 0, 0 }));
    g_autoptr (cairo_t) cr = create_pen (150, 20, 10);
    cairo_surface_t *image = draw (cr, line);
    for (int x = 0; x < 50; x++)
        assert_red_to_blue (image, x, 10, (x + 0.5) / 50);
    /* Premultiplied, so the transparent green never shows. */
    for (int x = 50; x < 150; x++) {
        int level = (int) lround (2.55 * (150 - (x + 0.5)));
        assert_pixel (image, x, 10, 0, 0, level, level);
    }
}

static void
test_last_coloring_wins (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_source_t) line =
        create_line (POINTS ({ 0, 10 }, { 50, 10 }, { 100, 10 }), NUMBERS (0, NAN, 0), false);
    g_autoptr (cairo_t) cr = create_pen (100, 20, 10);

    cgrad_source_set_colors (line, COLORS ({ 0, 1, 0, 1 }));
    assert_pixel (draw (cr, line), 70, 10, 0, 255, 0, 255);
    cgrad_source_set_along_ramp (line, ramp);
    assert_red_to_blue (draw (cr, line), 70, 10, 0.705);
    cgrad_source_set_values (line, NUMBERS (0, 0, 0), 1, -3, ramp);
    assert_red_to_blue (draw (cr, line), 70, 10, 0.25);
}

static void
test_gaps (void)
{
    for (int which = 0; which < 3; which++) {
        cgrad_point_t points[] = { { 10, 10 }, { 40, 10 }, { 50, 10 }, { 60, 10 }, { 90, 10 } };
        double values[] = { 10, 40, 50, 60, 90 };
        double *const holes[] = { &points[2].x, &points[2].y, &values[2] };
        *holes[which] = NAN;
        g_autoptr (cgrad_source_t) line = create_line (points, 5, values, 5, false);
        g_autoptr (cairo_t) cr = create_pen (100, 20, 10);
        g_autoptr (cairo_t) solid = create_pen (100, 20, 10);
        set_round (cr);
        set_round (solid);
        add_lines (solid, points, 2);
        add_lines (solid, points + 3, 2);
        cairo_stroke (solid);

        cairo_surface_t *image = draw (cr, line);
        assert_alpha_near (image, cairo_get_target (solid), 24);
        assert_red_to_blue (image, 25, 10, 0.255);
        assert_red_to_blue (image, 42, 10, 0.4);
        assert_red_to_blue (image, 57, 10, 0.6);
        assert_red_to_blue (image, 75, 10, 0.755);
    }
}

static void
test_only_gaps (void)
{
    g_autoptr (cgrad_source_t) line =
        create_line (POINTS ({ 5, 10 }, { 15, 10 }), NUMBERS (NAN, NAN), true);
    g_autoptr (cairo_t) cr = create_pen (20, 20, 10);
    g_autoptr (cairo_t) blank = create_context (20, 20);
    set_round (cr);
    assert_same_alpha (draw (cr, line), cairo_get_target (blank));
}

static void
test_closed (void)
{
    g_autoptr (cgrad_source_t) line =
        create_line (POINTS ({ 10, 10 }, { 110, 10 }, { 110, 110 }, { 10, 110 }),
                     NUMBERS (0, 20, 40, 100), true);
    g_autoptr (cairo_t) cr = create_pen (120, 120, 10);
    cairo_surface_t *image = draw (cr, line);
    for (int y = 30; y < 90; y++)
        assert_red_to_blue (image, 10, y, (y + 0.5 - 10) / 100);
    assert_red_to_blue (image, 6, 6, 0); /* The miter where it closes. */
}

/* What is left runs from the last point round to the first, and on to the second. */
static void
test_closed_with_a_gap (void)
{
    g_autoptr (cgrad_source_t) line =
        create_line (POINTS ({ 10, 10 }, { 110, 10 }, { 110, 110 }, { 10, 110 }),
                     NUMBERS (0, 20, NAN, 100), true);
    g_autoptr (cairo_t) cr = create_pen (120, 120, 10);
    g_autoptr (cairo_t) solid = create_pen (120, 120, 10);
    add_lines (solid, POINTS ({ 10, 110 }, { 10, 10 }, { 110, 10 }));
    cairo_stroke (solid);
    cairo_surface_t *image = draw (cr, line);
    assert_same_alpha (image, cairo_get_target (solid));
    assert_red_to_blue (image, 10, 60, 0.505);
    assert_red_to_blue (image, 60, 10, 0.2 * 0.505);
}

static void
test_across (void)
{
    g_autoptr (cgrad_ramp_t) across = cgrad_ramp_parse ("black, white");
    for (int colored = 0; colored < 2; colored++) {
        g_autoptr (cgrad_source_t) line =
            create_line (POINTS ({ 100, 10 }, { 0, 10 }), NUMBERS (0, 100), false);
        if (colored)
            cgrad_source_set_colors (line, COLORS ({ 1, 0, 0, 1 }, { 0, 0, 1, 1 }));
        cgrad_source_set_across_ramp (line, across);
        g_autoptr (cairo_t) cr = create_pen (100, 20, 20);
        cairo_surface_t *image = draw (cr, line);
        for (int y = 0; y < 20; y++) {
            double level = 255 * (19.5 - y) / 20;
            assert_pixel (image, 29, y, (int) lround (0.295 * level), 0,
                          (int) lround (0.705 * level), 255);
        }
    }
}

static void
test_source_matrix (void)
{
    g_autoptr (cgrad_source_t) line =
        create_line (POINTS ({ 0, 1 }, { 10, 1 }), NUMBERS (0, 100), false);
    cgrad_source_set_matrix (line, &(cairo_matrix_t){ 0.1, 0, 0, 0.1, 0, 0 });
    g_autoptr (cairo_t) cr = create_pen (100, 20, 4);
    cairo_surface_t *image = draw (cr, line);
    assert_red_to_blue (image, 70, 10, 0.705);
    assert_clear (image, 70, 14); /* The pen stays in user space. */
}

/* Through (50, 50), with the value of each point its x. */
static void
check_far_line (double reach, double slope)
{
    g_autoptr (cgrad_source_t) line = create_line (
        POINTS ({ 50 - reach, 50 - slope * reach }, { 50 + reach, 50 + slope * reach }),
        NUMBERS (50 - reach, 50 + reach), false);
    g_autoptr (cairo_t) cr = create_pen (100, 100, 10);
    cairo_surface_t *image = draw (cr, line);
    double norm = hypot (1, slope);
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 100; x++) {
            double dx = x - 49.5, dy = y - 49.5, distance = fabs (dy - slope * dx) / norm;
            if (distance < 4)
                assert_red_to_blue (image, x, y, 0.5 + (dx + slope * dy) / (norm * norm) / 100);
            else if (distance > 6)
                assert_clear (image, x, y);
        }
}

static void
test_far_points (void)
{
    check_far_line (160000, 1);
    check_far_line (160000, -0.7);
    check_far_line (1e9, 0);
    check_far_line (1e9, 0.4);
}

/* What lies out of sight still counts, for the dashes and for the ramp along. */
static void
test_far_dashes (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_source_t) line =
        cgrad_source_create_polyline (POINTS ({ -1e9, 10 }, { 1e9, 10 }), FALSE);
    cgrad_source_set_along_ramp (line, ramp);
    cgrad_source_set_along_range (line, 1e9, 1e9 + 100);
    g_autoptr (cairo_t) cr = create_pen (100, 20, 10);
    cairo_set_dash (cr, (const double[]){ 15, 10 }, 2, 0);
    cairo_surface_t *image = draw (cr, line);
    for (int x = 0; x < 100; x++)
        if (x % 25 < 15)
            assert_red_to_blue (image, x, 10, (x + 0.5) / 100);
        else
            assert_clear (image, x, 10);
}

/* 0.3 of the way along its second leg, which is 8e6 pixels from its start and a whole number of
 * periods. On a recording, cairo draws the dashes that we cut. */
static void
test_zoomed_dashes (void)
{
    const double zoom = 1e7;
    g_autoptr (cgrad_source_t) line =
        create_line (POINTS ({ -0.3, -0.4 }, { 0, 0 }, { 1, 0 }), NUMBERS (0, 0, 100), false);
    cgrad_source_set_matrix (line, &(cairo_matrix_t){ 1 / zoom, 0, 0, 1 / zoom, 0.3, -10 / zoom });
    for (int is_recorded = 0; is_recorded < 2; is_recorded++) {
        g_autoptr (cairo_t) result = create_context (100, 20);
        g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
            CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, 100, 20 });
        g_autoptr (cairo_t) cr = is_recorded ? cairo_create (recording) : cairo_reference (result);
        cairo_set_line_width (cr, 10);
        cairo_set_dash (cr, (const double[]){ 15, 10 }, 2, 0);
        draw (cr, line);
        cairo_set_source_surface (result, recording, 0, 0);
        cairo_paint (result);
        for (int x = 0; x < 100; x++)
            g_assert_cmpint (level_at (cairo_get_target (result), x, 10, CG_ALPHA), ==,
                             x % 25 < 15 ? 255 : 0);
    }
}

/* One wild sample in a chart: the line leaves straight down, and comes back. */
static void
test_outlier (void)
{
    g_autoptr (cgrad_source_t) line =
        create_line (POINTS ({ 0, 10 }, { 30, 10 }, { 50, 1e9 }, { 70, 10 }, { 100, 10 }),
                     NUMBERS (0, 30, 50, 70, 100), false);
    g_autoptr (cairo_t) cr = create_pen (100, 100, 4);
    cairo_surface_t *image = draw (cr, line);
    assert_red_to_blue (image, 30, 99, 0.3);
    assert_red_to_blue (image, 70, 99, 0.7);
    assert_red_to_blue (image, 90, 10, 0.905);
    for (int y = 0; y < 100; y++)
        assert_clear (image, 50, y);
}

/* Pixels beside a crossing are shaded together with those on it. They must take nothing from the
 * line beneath, however far away in the ramp that is. */
static void
test_beside_a_crossing (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("#ff000080, #0000ff80");
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REFLECT);
    for (int rise = 1; rise < 10; rise++) {
        g_autoptr (cgrad_source_t) line = cgrad_source_create_polyline (
            POINTS ({ 21, -50 }, { 21, 90 }, { NAN, 0 }, { -50, 20 - rise }, { 90, 20 + rise }),
            false);
        cgrad_source_set_values (line, NUMBERS (0.5, 0.5, 0, 1e6, 1e6), 0, 1, ramp);
        g_autoptr (cairo_t) cr = create_pen (40, 40, 6);
        cairo_surface_t *image = draw (cr, line);
        for (int y = 0; y < 40; y++)
            for (int x = 0; x < 40; x++)
                if ((x < 18 || x >= 24) && fabs (y - 19.5 - rise * (x - 19.5) / 70) < 2.3)
                    assert_pixel (image, x, y, 128, 0, 0, 128);
    }
}

static void
test_context_is_kept (void)
{
    g_autoptr (cgrad_source_t) line =
        create_line (POINTS ({ 0, 10 }, { 100, 10 }), NUMBERS (0, 100), false);
    g_autoptr (cairo_t) cr = create_pen (100, 60, 10);
    cairo_surface_t *image = cairo_get_target (cr);
    cairo_set_source_rgb (cr, 0, 1, 0);
    add_lines (cr, POINTS ({ 0, 30 }, { 100, 30 }));
    assert_ok (cgrad_stroke_preserve (cr, line));
    assert_red_to_blue (image, 70, 10, 0.705);
    assert_clear (image, 70, 30);

    cairo_stroke (cr);
    assert_red_to_blue (image, 70, 10, 0.705);
    assert_pixel (image, 70, 30, 0, 255, 0, 255);

    add_lines (cr, POINTS ({ 0, 50 }, { 100, 50 }));
    assert_clear (draw (cr, line), 70, 50);
    g_assert_false (cairo_has_current_point (cr));
    assert_ok (cgrad_stroke_preserve (cr, line));
    g_assert_false (cairo_has_current_point (cr));
}

static void
test_input_is_copied (void)
{
    cgrad_point_t points[] = { { 0, 10 }, { 100, 10 } };
    double values[] = { 0, 100 };
    g_autoptr (cgrad_source_t) line = create_line (points, 2, values, 2, false);
    points[1].x = values[1] = 1;
    g_autoptr (cairo_t) cr = create_pen (100, 20, 10);
    assert_red_to_blue (draw (cr, line), 70, 10, 0.705);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/stroke/polylines/values", test_values);
    add_test_on_cpu_and_gpu ("/stroke/polylines/values-mix-before-lookup",
                             test_values_mix_before_lookup);
    add_test_on_cpu_and_gpu ("/stroke/polylines/hard-stop-in-values", test_hard_stop_in_values);
    add_test_on_cpu_and_gpu ("/stroke/polylines/colors", test_colors);
    add_test_on_cpu_and_gpu ("/stroke/polylines/last-coloring-wins", test_last_coloring_wins);
    add_test_on_cpu_and_gpu ("/stroke/polylines/gaps", test_gaps);
    add_test_on_cpu_and_gpu ("/stroke/polylines/only-gaps", test_only_gaps);
    add_test_on_cpu_and_gpu ("/stroke/polylines/closed", test_closed);
    add_test_on_cpu_and_gpu ("/stroke/polylines/closed-with-a-gap", test_closed_with_a_gap);
    add_test_on_cpu_and_gpu ("/stroke/polylines/across", test_across);
    add_test_on_cpu_and_gpu ("/stroke/polylines/source-matrix", test_source_matrix);
    add_test_on_cpu_and_gpu ("/stroke/polylines/far-points", test_far_points);
    add_test_on_cpu_and_gpu ("/stroke/polylines/far-dashes", test_far_dashes);
    add_test_on_cpu_and_gpu ("/stroke/polylines/zoomed-dashes", test_zoomed_dashes);
    add_test_on_cpu_and_gpu ("/stroke/polylines/outlier", test_outlier);
    add_test_on_cpu_and_gpu ("/stroke/polylines/beside-a-crossing", test_beside_a_crossing);
    add_test_on_cpu_and_gpu ("/stroke/polylines/context-is-kept", test_context_is_kept);
    add_test_on_cpu_and_gpu ("/stroke/polylines/input-is-copied", test_input_is_copied);
    return g_test_run ();
}
