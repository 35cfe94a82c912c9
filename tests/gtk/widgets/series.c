/* Series' pixels and points. At 116 a side a plot has no axes, and its data span 102 from 7. */
#include "common.h"

#include <float.h>

enum {
    SIDE = 116,
    PADDING = 7,
    SPAN = 102
};

#define RED (&(GdkRGBA){ 1, 0, 0, 1 })
#define BLUE (&(GdkRGBA){ 0, 0, 1, 1 })

/* One unit of data is one pixel. */
static CgradGtkPlot *
create_plot (void)
{
    return g_object_ref_sink (g_object_new (CGRAD_GTK_TYPE_PLOT, "x-min", 0.0, "x-max",
                                            (double) SPAN, "y-min", 0.0, "y-max", (double) SPAN,
                                            NULL));
}

/* The pixel above and to the right of a point. */
static guint32
pixel_of (cairo_surface_t *image, int x, int y)
{
    return pixel_at (image, PADDING + x, PADDING + SPAN - 1 - y);
}

static void
test_lines_and_points (void)
{
    g_autoptr (CgradGtkPlot) plot = create_plot ();
    CgradGtkSeries *first =
        add_series (plot, "data-text", "0 10\n40 10\n50 NA\n60 10\n99 10", NULL);
    add_series (plot, "data-text", "0 20\n99 20", NULL);
    add_series (plot, "data-text", "10 40\n30 40", "style", CGRAD_GTK_SERIES_STYLE_POINTS, "color",
                RED, NULL);
    add_series (plot, "data-text", "80 30\n80 100", "ramp-text", "#f00, #00f", NULL);
    g_autoptr (cairo_surface_t) image = draw_chart (plot, SIDE, SIDE);
    g_assert_cmphex (pixel_of (image, 20, 10), ==, 0xff3584e4);
    g_assert_cmphex (pixel_of (image, 50, 10), ==, 0);
    g_assert_cmphex (pixel_of (image, 50, 20), ==, 0xffff7800);
    g_assert_cmphex (pixel_of (image, 10, 40), ==, 0xffff0000);
    g_assert_cmphex (pixel_of (image, 20, 40), ==, 0);
    assert_ramp_at (image, PADDING + 80, PADDING + 20, 81.5 / SPAN);

    cgrad_gtk_plot_remove_series (plot, first);
    g_autoptr (cairo_surface_t) fewer = draw_chart (plot, SIDE, SIDE);
    g_assert_cmphex (pixel_of (fewer, 20, 10), ==, 0);
    g_assert_cmphex (pixel_of (fewer, 50, 20), ==, 0xffff7800);
}

/* The upper one has its points elsewhere, and the lower one reaches far out of sight. */
static void
test_stacked_areas (void)
{
    g_autoptr (CgradGtkPlot) plot = create_plot ();
    CgradGtkSeries *lower =
        add_series (plot, "data-text", "-1e7 -1e6\n1e7 1000040", "color", RED, "style",
                    CGRAD_GTK_SERIES_STYLE_AREA, "stacked", TRUE, NULL);
    add_series (plot, "data-text", "0 30\n100 30", "color", BLUE, "style",
                CGRAD_GTK_SERIES_STYLE_AREA, "stacked", TRUE, NULL);
    g_autoptr (cairo_surface_t) image = draw_chart (plot, SIDE, SIDE);
    g_assert_cmphex (pixel_of (image, 50, 25), ==, 0xffff0000);
    g_assert_cmphex (pixel_of (image, 50, 55), ==, 0xff0000ff);
    g_assert_cmphex (pixel_of (image, 50, 58), ==, 0);
    for (int y = 0; y < 53; y++) {
        guint32 pixel = pixel_of (image, 50, y), alpha = pixel >> 24;
        if (y < 23 || y > 27)
            g_assert_cmphex (pixel, ==, alpha << 24 | alpha << (y < 25 ? 16 : 0));
    }
    g_assert_cmpuint (pixel_of (image, 50, 0) >> 24, >, 0);
    g_assert_cmpuint (pixel_of (image, 50, 20) >> 24, >, pixel_of (image, 50, 0) >> 24);

    g_object_set (lower, "visible", FALSE, NULL);
    g_autoptr (cairo_surface_t) alone = draw_chart (plot, SIDE, SIDE);
    g_assert_cmphex (pixel_of (alone, 50, 30), ==, 0xff0000ff);
    g_assert_cmphex (pixel_of (alone, 50, 33), ==, 0);
}

static void
test_bars (void)
{
    g_autoptr (CgradGtkPlot) plot = create_plot ();
    g_object_set (plot, "y-min", -51.0, "y-max", 51.0, NULL);
    CgradGtkSeries *series[] = {
        add_series (plot, "data-text", "70 -10\n30 10", "color", RED, "style",
                    CGRAD_GTK_SERIES_STYLE_BARS, NULL),
        add_series (plot, "data-text", "30 20\n70 20", "color", BLUE, "style",
                    CGRAD_GTK_SERIES_STYLE_BARS, NULL),
    };
    g_autoptr (cairo_surface_t) beside = draw_chart (plot, SIDE, SIDE);
    for (int i = 0; i < 2; i++)
        g_object_set (series[i], "stacked", TRUE, NULL);
    g_autoptr (cairo_surface_t) stacked = draw_chart (plot, SIDE, SIDE);

    const guint32 red = 0xffff0000, blue = 0xff0000ff;
    for (int y = -51; y < 51; y++) {
        g_assert_cmphex (pixel_of (beside, 22, 51 + y), ==, y >= 0 && y < 10 ? red : 0);
        g_assert_cmphex (pixel_of (beside, 38, 51 + y), ==, y >= 0 && y < 20 ? blue : 0);
        g_assert_cmphex (pixel_of (stacked, 30, 51 + y), ==,
                         y < 0 || y >= 30 ? 0
                         : y < 10         ? red
                                          : blue);
        g_assert_cmphex (pixel_of (stacked, 70, 51 + y), ==,
                         y < -10 || y >= 20 ? 0
                         : y < 0            ? red
                                            : blue);
        g_assert_cmphex (pixel_of (stacked, 50, 51 + y), ==, 0);
    }
}

static void
test_log_scale (void)
{
    g_autoptr (CgradGtkPlot) plot = create_plot ();
    g_object_set (plot, "y-scale", CGRAD_GTK_SCALE_LOG, "y-min", 1.0, "y-max", 1000.0, NULL);
    add_series (plot, "data-text", "0 10\n40 10\n50 0\n60 100\n99 100", "color", RED, NULL);
    add_series (plot, "data-text", "50 10", "color", BLUE, "style", CGRAD_GTK_SERIES_STYLE_BARS,
                NULL);
    g_autoptr (cairo_surface_t) image = draw_chart (plot, SIDE, SIDE);
    g_assert_cmphex (pixel_of (image, 20, SPAN / 3), ==, 0xffff0000);
    g_assert_cmphex (pixel_of (image, 80, 2 * SPAN / 3), ==, 0xffff0000);
    for (int y = 0; y < SPAN; y++)
        g_assert_cmphex (pixel_of (image, 45, y) | pixel_of (image, 50, y), ==,
                         y < SPAN / 3 ? 0xff0000ff : 0);
}

/* An ordinary spline swings past both levels of a step. */
static void
test_smooth_does_not_overshoot (void)
{
    g_autoptr (CgradGtkPlot) plot = create_plot ();
    add_series (plot, "data-text", "0 20\n30 20\n70 80\n72 80\n100 79", "smooth", TRUE, NULL);
    g_autoptr (cairo_surface_t) image = draw_chart (plot, SIDE, SIDE);
    for (int x = 0; x < SPAN; x++)
        g_assert_cmphex (pixel_of (image, x, 18) | pixel_of (image, x, 81), ==, 0);

    /* With level ends the cubic is 3t² - 2t³, which a quarter of the way along is 5/32. */
    g_assert_cmphex (pixel_of (image, 40, 30) >> 24, >, 0xe0);
    g_assert_cmphex (pixel_of (image, 40, 35), ==, 0);
}

static double
distance_to_line (const double *x, const double *y, size_t n, double to_x, double to_y)
{
    double least = INFINITY;
    for (size_t i = 1; i < n; i++) {
        double dx = x[i] - x[i - 1], dy = y[i] - y[i - 1];
        if (fabs (x[i] - to_x) > fabs (dx) + 5)
            continue;
        double t = ((to_x - x[i - 1]) * dx + (to_y - y[i - 1]) * dy) / (dx * dx + dy * dy);
        t = CLAMP (t, 0, 1);
        least = fmin (least, hypot (x[i - 1] + t * dx - to_x, y[i - 1] + t * dy - to_y));
    }
    return least;
}

/* A pixel that the pen covers, or misses, by a third of a pixel is full, or empty. */
static void
test_line_is_what_the_pen_sweeps (void)
{
    const double margin = G_SQRT2 / 2 + 1 / 3.0, widths[] = { 2.5, 4, 6 };
    for (size_t n = 16, k = 0; n <= 4096; n *= 16, k++) {
        g_autofree double *x = g_new (double, n), *y = g_new (double, n);
        for (size_t i = 0; i < n; i++) {
            double place = (double) (k == 1 ? n - 1 - i : i) / (double) n;
            x[i] = 10 + 80 * place;
            y[i] = i == n / 2 + 3 ? NAN
                   : i == n / 3
                       ? 95
                       : 40 + 25 * sin (9 * place) + (place > 0.7) * 8 * sin ((double) (i * i));
        }
        g_autoptr (CgradGtkPlot) plot = create_plot ();
        cgrad_gtk_series_set_data (add_series (plot, "line-width", widths[k], NULL), x, n, y, n);
        g_autoptr (cairo_surface_t) image = draw_chart (plot, SIDE, SIDE);
        for (int i = 0; i < SPAN * SPAN; i++) {
            int column = i % SPAN, row = i / SPAN;
            double outside = distance_to_line (x, y, n, column + 0.5, row + 0.5) - widths[k] / 2;
            if (fabs (outside) > margin)
                g_assert_cmphex (pixel_of (image, column, row) >> 24, ==, outside < 0 ? 0xff : 0);
        }
    }
}

static void
test_no_spike_is_lost (void)
{
    const CgradGtkSeriesStyle styles[] = { CGRAD_GTK_SERIES_STYLE_LINE, CGRAD_GTK_SERIES_STYLE_AREA,
                                           CGRAD_GTK_SERIES_STYLE_BARS };
    for (size_t k = 0; k < G_N_ELEMENTS (styles); k++) {
        for (int n = 2000; n <= 200000; n *= 10) {
            g_autoptr (CgradGtkPlot) plot = create_plot ();
            CgradGtkSeries *series = add_series (plot, "style", styles[k], "smooth", TRUE,
                                                 "line-width", k == 1 ? 0.0 : 2.0, NULL);
            for (int i = 0; i < n; i++)
                cgrad_gtk_series_append (series, 100.0 * i / n,
                                         i % (n / 10) == n / 20 + 1 ? 90 : 10 + i % 7);
            g_autoptr (cairo_surface_t) image = draw_chart (plot, SIDE, SIDE);
            for (int x = 5; x < 100; x += 10) {
                g_assert_cmpuint (
                    (pixel_of (image, x - 1, 88) >> 24) + (pixel_of (image, x, 88) >> 24), >, 200);
                g_assert_cmphex (pixel_of (image, x, 92) | pixel_of (image, x + 5, 20), ==, 0);
            }
        }
    }
}

static void
assert_points (CgradGtkSeries *series, size_t n, double first_x)
{
    double x, y;
    cgrad_gtk_series_get_point (series, 0, &x, &y);
    g_assert_cmpuint (cgrad_gtk_series_get_n_points (series), ==, n);
    g_assert_cmpfloat (x, ==, first_x);
    g_assert_cmpfloat (y, ==, -first_x);
}

static void
test_memory_is_bounded (void)
{
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, "history", 100.0, NULL);
    CgradGtkSeries *series = add_series (plot, NULL, NULL);
    g_autoptr (CgradGtkSeries) alone = g_object_new (CGRAD_GTK_TYPE_SERIES, "capacity", 50, NULL);
    for (int i = 0; i <= 1000000; i++) {
        cgrad_gtk_series_append (series, i, -i);
        cgrad_gtk_series_append (alone, i, -i);
    }
    /* One point before the history leads the line into view. */
    assert_points (series, 102, 999899);
    assert_points (alone, 50, 999951);

    /* The clock is set back. */
    for (int i = 0; i < 10; i++)
        cgrad_gtk_series_append (series, i, -i);
    assert_points (series, 10, 0);
}

static void
test_odd_numbers (void)
{
    const double odd[] = { 0, -3, 5e-324, 1e-300, 1.8e9, 1e300, DBL_MAX, -DBL_MAX, NAN };
    const size_t n = G_N_ELEMENTS (odd);
    for (guint setup = 0; setup < 12; setup++) {
        g_autoptr (CgradGtkPlot) plot =
            create_chart (PLOT, "x-scale", setup % 3, "y-scale", setup % 3, "y-format", setup % 5,
                          "history", setup % 5 == 1 ? 60.0 : 0.0, NULL);
        for (int k = 0; k < 2; k++)
            add_series (plot, "style", setup / 3, "stacked", TRUE, "smooth", k, "ramp-text",
                        k ? "red, blue" : NULL, NULL);
        for (size_t i = 0; i < n * n; i++) {
            const double numbers[] = { odd[i / n], odd[i % n], odd[i / n] };
            for (guint k = 0; k < 2; k++)
                cgrad_gtk_series_set_data (cgrad_gtk_plot_get_series (plot, k), numbers, 3,
                                           numbers + k, 3 - k);
            cairo_surface_destroy (draw_chart (plot, 260, 130));
        }
    }
}

int
main (int argc, char **argv)
{
    start_tests (&argc, &argv);
    g_test_add_func ("/series/lines-and-points", test_lines_and_points);
    g_test_add_func ("/series/stacked-areas", test_stacked_areas);
    g_test_add_func ("/series/bars", test_bars);
    g_test_add_func ("/series/log-scale", test_log_scale);
    g_test_add_func ("/series/smooth-does-not-overshoot", test_smooth_does_not_overshoot);
    g_test_add_func ("/series/line-is-what-the-pen-sweeps", test_line_is_what_the_pen_sweeps);
    g_test_add_func ("/series/no-spike-is-lost", test_no_spike_is_lost);
    g_test_add_func ("/series/memory-is-bounded", test_memory_is_bounded);
    g_test_add_func ("/series/odd-numbers", test_odd_numbers);
    return g_test_run ();
}
