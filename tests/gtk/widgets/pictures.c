/* Pixels worked out from the geometry, for ordinary and odd data. */
#include "common.h"

#include <float.h>

/* At 217 a side, a circle has its centre on pixel (108, 108) and a radius of 100.5. */
enum {
    SIDE = 217,
    CENTRE = 108
};

static void
test_ring (void)
{
    g_autoptr (CgradGtkGauge) ring = create_chart (GAUGE, "sweep", 360.0, "value", 60.0, NULL);
    g_autoptr (cairo_surface_t) part = draw_chart (ring, SIDE, SIDE);
    assert_ramp_at (part, CENTRE + 90, CENTRE, 0.25);
    assert_ramp_at (part, CENTRE, CENTRE + 90, 0.5);
    assert_ramp_at (part, CENTRE - 6, CENTRE - 90, 0);
    g_assert_cmpuint (pixel_at (part, CENTRE - 90, CENTRE) >> 24, <, 40);

    cgrad_gtk_gauge_set_value (ring, INFINITY);
    g_autoptr (cairo_surface_t) full = draw_chart (ring, SIDE, SIDE);
    assert_ramp_at (full, CENTRE + 6, CENTRE - 90, 1);
    assert_ramp_at (full, CENTRE - 6, CENTRE - 90, 1 - atan (6.0 / 90) / (2 * G_PI));

    cgrad_gtk_gauge_set_range (ring, -DBL_MAX, DBL_MAX);
    cgrad_gtk_gauge_set_value (ring, 0);
    g_autoptr (cairo_surface_t) half = draw_chart (ring, SIDE, SIDE);
    assert_ramp_at (half, CENTRE, CENTRE + 90, 0.5);
    g_assert_cmpuint (pixel_at (half, CENTRE - 90, CENTRE) >> 24, <, 40);
}

/* The most of one channel, which is `shift` bits up in a pixel, that any pixel has. */
static guint32
strongest (cairo_surface_t *image, int shift)
{
    guint32 most = 0;
    for (int y = 0; y < cairo_image_surface_get_height (image); y++) {
        for (int x = 0; x < cairo_image_surface_get_width (image); x++)
            most = MAX (most, pixel_at (image, x, y) >> shift & 0xff);
    }
    return most;
}

static void
test_no_color_beyond_value (void)
{
    const double sweeps[] = { 30, 270, 350, 360 }, values[] = { 1e-9, 1, 68, 69.9, 70.5 };
    g_autoptr (CgradGtkGauge) gauge = create_chart (GAUGE, NULL);
    hide_text_and_track (gauge);
    g_object_set (gauge, "ramp-text", "#00f 0 70%, #f00 70%", NULL);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS (sweeps); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS (values); k++) {
            g_object_set (gauge, "sweep", sweeps[i / 2], "thickness", i % 2 ? 0.6 : 0.2, "value",
                          values[k], NULL);
            g_autoptr (cairo_surface_t) image = draw_chart (gauge, SIDE, SIDE);
            g_assert_cmpuint (strongest (image, 0), ==, 255);
            g_assert_cmpuint (strongest (image, 16), ==, values[k] < 70 ? 0 : 255);
        }
    }
}

static void
test_ring_is_painted_once (void)
{
    const double values[] = { 1, 60, 98, 100 };
    g_autoptr (CgradGtkGauge) ring = create_chart (GAUGE, "sweep", 360.0, NULL);
    hide_text_and_track (ring);
    for (size_t i = 0; i < G_N_ELEMENTS (values); i++) {
        g_object_set (ring, "ramp-text", "#f006, #00f6", "value", values[i], NULL);
        g_autoptr (cairo_surface_t) image = draw_chart (ring, SIDE, SIDE);
        g_assert_cmpuint (strongest (image, 24), ==, 0x66);
        for (int x = CENTRE - 6; x <= CENTRE + 6; x++)
            g_assert_cmpuint (pixel_at (image, x, CENTRE - 90) >> 24, ==, 0x66);
    }
}

static void
test_empty_gauge (void)
{
    const double values[] = { 0, -5, NAN, -INFINITY };
    for (size_t i = 0; i < G_N_ELEMENTS (values); i++) {
        g_autoptr (CgradGtkGauge) gauge = create_chart (GAUGE, "value", values[i], NULL);
        g_autoptr (cairo_surface_t) image = draw_chart (gauge, SIDE, SIDE);
        g_assert_cmpint (count_ramp_pixels (image), ==, 0);
    }
}

/* The first slice has the start of the ramp, and the last its end. */
static void
test_pie (void)
{
    g_autoptr (CgradGtkPie) pie = create_chart (PIE, "show-legend", FALSE, NULL);
    const double values[] = { DBL_MAX, -1, NAN, 0, INFINITY, DBL_MAX };
    cgrad_gtk_pie_set_values (pie, values, 6);
    g_autoptr (cairo_surface_t) image = draw_chart (pie, SIDE, SIDE);
    assert_ramp_at (image, CENTRE + 80, CENTRE, 0);
    assert_ramp_at (image, CENTRE - 80, CENTRE, 1);
    g_assert_cmphex (pixel_at (image, CENTRE + 55, CENTRE), ==, 0);
    g_assert_cmphex (pixel_at (image, CENTRE, CENTRE + 80), ==, 0);

    cgrad_gtk_pie_set_values (pie, values + 1, 4);
    g_autoptr (cairo_surface_t) empty = draw_chart (pie, SIDE, SIDE);
    g_assert_cmpint (count_ramp_pixels (empty), ==, 0);
    g_assert_cmphex (pixel_at (empty, CENTRE + 80, CENTRE), !=, 0);
}

/* Four equal slices, each checked all the way round. */
static void
assert_slices (CgradGtkPie *pie, const guint32 *colors)
{
    g_autoptr (cairo_surface_t) image = draw_chart (pie, SIDE, SIDE);
    for (int degrees = 5; degrees < 360; degrees += 10) {
        double angle = degrees * G_PI / 180;
        g_assert_cmphex (
            pixel_at (image, CENTRE + (int) (80 * sin (angle)), CENTRE - (int) (80 * cos (angle))),
            ==, 0xff000000 | colors[degrees / 90]);
    }
}

static void
test_slice_colors (void)
{
    g_autoptr (CgradGtkPie) pie =
        create_chart (PIE, "show-legend", FALSE, "values-text", "1 1 1 1", NULL);
    g_object_set (pie, "ramp-text", "red, lime, blue, yellow", NULL);
    assert_slices (pie, (guint32[]){ 0xff0000, 0x00ff00, 0x0000ff, 0xffff00 });
    g_object_set (pie, "ramp-text", "red 0 20%, lime 0 40%, blue 0 60%, aqua 0 80%, gray 0", NULL);
    assert_slices (pie, (guint32[]){ 0xff0000, 0x00ff00, 0x0000ff, 0x00ffff });
    g_object_set (pie, "ramp-text", "tab10", NULL);
    assert_slices (pie, (guint32[]){ 0x1f77b4, 0xff7f0e, 0x2ca02c, 0xd62728 });
    g_object_set (pie, "ramp", NULL, "colors", (const char *[]){ "", " #123456", "white", NULL },
                  NULL);
    assert_slices (pie, (guint32[]){ 0x123456, 0xffffff, 0x2ec27e, 0xc061cb });
    g_object_set (pie, "ramp-text", "red, blue", "colors", NULL, "values-text", "5", NULL);
    assert_slices (pie, (guint32[]){ 0xff0000, 0xff0000, 0xff0000, 0xff0000 });
}

/* At 161 by 161 there are no axes, the padding is 8 and the data span 145. */
static CgradGtkPlot *
create_bare_plot (const char *data)
{
    return create_chart (PLOT, "data-text", data, "x-min", 0.0, "x-max", 4.0, "y-min", -1.0,
                         "y-max", 1.0, "line-width", 4.0, NULL);
}

static void
test_line (void)
{
    g_autoptr (CgradGtkPlot) plot = create_bare_plot ("0 0 0\n2 0 5\n2.5 nan 7\n3 0 10\n3.5 0 inf");
    g_autoptr (cairo_surface_t) image = draw_chart (plot, 161, 161);
    assert_ramp_at (image, 44, 80, 36.5 / 145);
    g_assert_cmphex (pixel_at (image, 98, 80), ==, 0);
    assert_ramp_at (image, 116, 80, 1);
    g_assert_cmphex (pixel_at (image, 130, 80), ==, 0);
}

static void
test_scatter (void)
{
    g_autoptr (CgradGtkPlot) plot = create_bare_plot ("1 0.5 0\n2 0 1\n3 -0.5 4\n4.01 0 2");
    g_object_set (plot, "show-line", FALSE, "show-points", TRUE, NULL);
    g_autoptr (cairo_surface_t) image = draw_chart (plot, 161, 161);
    assert_ramp_at (image, 44, 44, 0);
    assert_ramp_at (image, 80, 80, 0.25);
    assert_ramp_at (image, 116, 116, 1);
    g_assert_cmphex (pixel_at (image, 62, 62), ==, 0);
    g_assert_cmphex (pixel_at (image, 152, 80), ==, 0);
}

/* Five columns of 29 pixels, in two rows of which the second is short. */
static void
test_heat_map (void)
{
    const double values[] = { 1, 10, NAN, 100, INFINITY, 10000, 0, 1000 };
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, NULL);
    cgrad_gtk_plot_set_grid (plot, values, 8, 5, 0, 0, 0, 0);
    assert_described (plot, "x: -0.5 … 4.5; y: -0.5 … 1.5; value: 0 … 10000");
    g_autoptr (cairo_surface_t) linear = draw_chart (plot, 161, 161);
    assert_ramp_at (linear, 8, 8, 1);
    assert_ramp_at (linear, 66, 8, 0.1);
    assert_ramp_at (linear, 152, 152, 1);
    g_assert_cmphex (pixel_at (linear, 80, 120) | pixel_at (linear, 110, 40), ==, 0);

    g_object_set (plot, "value-scale", CGRAD_GTK_SCALE_LOG, NULL);
    g_autoptr (cairo_surface_t) log = draw_chart (plot, 161, 161);
    assert_ramp_at (log, 36, 152, 0);
    assert_ramp_at (log, 37, 152, 0.25);
    assert_ramp_at (log, 110, 152, 0.5);

    g_object_set (plot, "interpolation", CGRAD_INTERPOLATION_LINEAR, "x-min", 4.5, "x-max", -0.5,
                  NULL);
    g_autoptr (cairo_surface_t) mirrored = draw_chart (plot, 161, 161);
    assert_ramp_at (mirrored, 160 - 36, 152, 0.25 * 14 / 29);

    cgrad_gtk_plot_set_grid (plot, NULL, 0, 0, 0, 0, 0, 0);
    g_autoptr (cairo_surface_t) empty = draw_chart (plot, 161, 161);
    g_assert_cmpint (count_ramp_pixels (empty), ==, 0);
}

static void
test_long_data (void)
{
    enum {
        N = 1000001
    };
    g_autofree double *y = g_new0 (double, N);
    y[N / 2 + 3] = 1;
    g_autoptr (CgradGtkPlot) plot = create_bare_plot ("");
    g_object_set (plot, "x-max", INFINITY, "value-min", -1.0, NULL);
    cgrad_gtk_plot_set_data (plot, NULL, 0, y, N, NULL, 0);
    g_autoptr (cairo_surface_t) line = draw_chart (plot, 161, 161);
    assert_ramp_at (line, 30, 80, 0.5);
    g_assert_cmphex (pixel_at (line, 80, 12) >> 24, ==, 0xff);

    for (int i = 0; i < N; i++)
        y[i] = 1;
    g_autoptr (CgradGtkPie) pie = create_chart (PIE, "show-legend", FALSE, NULL);
    cgrad_gtk_pie_set_values (pie, y, N);
    g_autoptr (cairo_surface_t) ring = draw_chart (pie, SIDE, SIDE);
    g_assert_cmpfloat_with_epsilon (pixel_at (ring, CENTRE + 80, CENTRE) & 0xff, 255 / 4.0, 1.5);
}

/* Noise within 0.2 of 0, and one spike each way in the same column of pixels. */
static void
test_thinning_keeps_spikes (void)
{
    const size_t sizes[] = { 2000, 32768, 32769 };
    g_autoptr (CgradGtkPlot) plot = create_bare_plot ("");
    g_object_set (plot, "x-max", INFINITY, NULL);
    for (size_t k = 0; k < G_N_ELEMENTS (sizes); k++) {
        size_t n = sizes[k];
        g_autofree double *y = g_new (double, n);
        for (size_t i = 0; i < n; i++)
            y[i] = 0.2 * sin ((double) (i * i));
        y[n / 2] = 0.8;
        y[n / 2 + 1] = -0.8;
        cgrad_gtk_plot_set_data (plot, NULL, 0, y, n, NULL, 0);
        g_autoptr (cairo_surface_t) image = draw_chart (plot, 161, 161);
        /* The spikes end at 80.5 ± 58, and the noise at 80.5 ± 14.5. The pen reaches 2 further. */
        for (int side = -1; side <= 1; side += 2) {
            g_assert_cmphex (pixel_at (image, 80, 80 + 59 * side) >> 24, ==, 0xff);
            g_assert_cmphex (pixel_at (image, 80, 80 + 61 * side), ==, 0);
            for (int x = 10; x < 75; x++) {
                g_assert_cmphex (pixel_at (image, x, 80 + 12 * side) >> 24, ==, 0xff);
                g_assert_cmphex (pixel_at (image, x, 80 + 17 * side), ==, 0);
            }
        }
    }
}

/* A line goes to and fro 1,000 times. No pass may be lost or darken another, and the last lies on
 * top. */
static void
test_scribble (void)
{
    enum {
        N = 1001
    };
    double x[N], y[N];
    for (int i = 0; i < N; i++) {
        x[i] = 1 + 2 * (i % 2);
        y[i] = 0.8 - 1.6 * i / (N - 1);
    }
    g_autoptr (CgradGtkPlot) plot = create_bare_plot ("");
    g_object_set (plot, "ramp-text", "#f006, #00f6", NULL);
    cgrad_gtk_plot_set_data (plot, x, N, y, N, NULL, 0);
    g_autoptr (cairo_surface_t) image = draw_chart (plot, 161, 161);
    g_assert_cmpuint (strongest (image, 24), <=, 0x67);
    for (int row = 23; row < 136; row++) {
        guint32 pixel = pixel_at (image, 80, row);
        g_assert_cmpuint (pixel >> 24, >=, 0x65);
        g_assert_cmpfloat_with_epsilon (pixel >> 16 & 0xff, 0x66 * (row + 2 - 22) / 116.0, 2);
    }
}

static void
test_every_pair_shows (void)
{
    const double odd[] = {
        0, -0.0, 1, 1 + DBL_EPSILON, -3, 5e-324, 1e-300, 1e300, DBL_MAX, -DBL_MAX
    };
    const size_t n = G_N_ELEMENTS (odd);
    g_autoptr (CgradGtkPlot) plot =
        create_chart (PLOT, "show-color-bar", FALSE, "line-width", 4.0, NULL);
    for (size_t i = 0; i < n * n; i++) {
        const double pair[] = { odd[i / n], odd[i % n] };
        cgrad_gtk_plot_set_data (plot, pair, 2, pair, 2, pair, 2);
        g_autoptr (cairo_surface_t) image = draw_chart (plot, 400, 200);
        g_assert_cmpint (count_ramp_pixels (image), >, 0);
    }
}

static void
test_small_sizes (void)
{
    GObject *charts[] = { create_chart (GAUGE, "value", 50.0, "unit", "m", NULL),
                          create_chart (PIE, "values-text", "1 2 3", NULL),
                          create_chart (PLOT, "data-text", "1\n2", NULL) };
    for (size_t i = 0; i < G_N_ELEMENTS (charts); i++) {
        for (int width = 1; width < 400; width = 2 * width + 1) {
            for (int height = 1; height < 400; height = 2 * height + 1) {
                g_autoptr (cairo_surface_t) image = draw_chart (charts[i], width, height);
                g_assert_true (MIN (width, height) < 24 || count_ramp_pixels (image) > 0);
            }
        }
        g_object_unref (charts[i]);
    }
}

static cairo_surface_t *
draw_paintable (CgradGtkPaintable *paintable, int side, int scale)
{
    GtkSnapshot *snapshot = gtk_snapshot_new ();
    gdk_paintable_snapshot (GDK_PAINTABLE (paintable), snapshot, side, side);
    GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);
    cairo_surface_t *image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side * scale, side * scale);
    g_autoptr (cairo_t) cr = cairo_create (image);
    cairo_scale (cr, scale, scale);
    gsk_render_node_draw (node, cr);
    gsk_render_node_unref (node);
    return image;
}

static void
test_paintable (void)
{
    cgrad_source_t *source =
        cgrad_source_create_from_css ("linear-gradient(90deg, red 50%, blue 50%)", 10, 10);
    g_autoptr (CgradGtkPaintable) paintable = cgrad_gtk_paintable_new (source, 10, 10);
    cgrad_source_destroy (source);
    g_object_set (paintable, "scale", 2.0, NULL);
    g_autoptr (cairo_surface_t) edge = draw_paintable (paintable, 101, 2);
    assert_ramp_at (edge, 100, 50, 0);
    assert_ramp_at (edge, 101, 50, 1);

    source = cgrad_source_create_polyline ((cgrad_point_t[]){ { 0, 5 }, { 10, 5 } }, 2, FALSE);
    cgrad_source_set_colors (source, (cgrad_color_t[]){ { 1, 0, 0, 1 }, { 0, 0, 1, 1 } }, 2);
    cgrad_gtk_paintable_set_source (paintable, source);
    cgrad_source_destroy (source);
    g_autoptr (cairo_surface_t) line = draw_paintable (paintable, 100, 2);
    assert_ramp_at (line, 49, 100, 49.5 / 200);
    g_assert_cmphex (pixel_at (line, 49, 70), ==, 0);
}

int
main (int argc, char **argv)
{
    start_tests (&argc, &argv);
    g_test_add_func ("/pictures/ring", test_ring);
    g_test_add_func ("/pictures/no-color-beyond-value", test_no_color_beyond_value);
    g_test_add_func ("/pictures/ring-is-painted-once", test_ring_is_painted_once);
    g_test_add_func ("/pictures/empty-gauge", test_empty_gauge);
    g_test_add_func ("/pictures/pie", test_pie);
    g_test_add_func ("/pictures/slice-colors", test_slice_colors);
    g_test_add_func ("/pictures/line", test_line);
    g_test_add_func ("/pictures/scatter", test_scatter);
    g_test_add_func ("/pictures/heat-map", test_heat_map);
    g_test_add_func ("/pictures/long-data", test_long_data);
    g_test_add_func ("/pictures/thinning-keeps-spikes", test_thinning_keeps_spikes);
    g_test_add_func ("/pictures/scribble", test_scribble);
    g_test_add_func ("/pictures/paintable", test_paintable);
    g_test_add_func ("/pictures/small-sizes", test_small_sizes);
    g_test_add_func ("/pictures/every-pair-shows", test_every_pair_shows);
    return g_test_run ();
}
