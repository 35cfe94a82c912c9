/* Charts in a window: animation, tooltips and the widget's scale. */
#include "common.h"

static char *tooltip_text;

/* Stands in for GTK's, which has no getter. */
void
gtk_tooltip_set_text (G_GNUC_UNUSED GtkTooltip *tooltip, const char *text)
{
    g_free (tooltip_text);
    tooltip_text = g_strdup (text);
}

static const char *
tooltip_at (gpointer chart, int x, int y)
{
    gboolean shows;
    g_autoptr (GtkTooltip) tooltip = g_object_new (GTK_TYPE_TOOLTIP, NULL);
    g_signal_emit_by_name (chart, "query-tooltip", x, y, FALSE, tooltip, &shows);
    return shows ? tooltip_text : NULL;
}

static void
test_tooltips (void)
{
    g_autoptr (CgradGtkPie) pie =
        create_chart (PIE, "values-text", "1 3", "show-legend", FALSE, NULL);
    cgrad_gtk_pie_set_labels (pie, (const char *[]){ "<b>&", NULL });
    GtkWindow *window = show (pie, 217, 217);
    g_assert_cmpstr (tooltip_at (pie, 165, 51), ==, "<b>&: 1 (25%)");
    g_assert_cmpstr (tooltip_at (pie, 165, 165), ==, "2: 3 (75%)");
    g_assert_null (tooltip_at (pie, 108, 108));
    gtk_window_destroy (window);

    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, "data-text", "0 0\n1 5\n2 10", NULL);
    window = show (plot, 161, 161);
    g_assert_cmpstr (tooltip_at (plot, 84, 84), ==, "x: 1\ny: 5");
    g_assert_null (tooltip_at (plot, 10, 10));
    cgrad_gtk_plot_set_grid (plot, (double[]){ 1, 2, 3, 4 }, 4, 2, 0, 0, 2, 10);
    g_assert_cmpstr (tooltip_at (plot, 10, 10), ==, "x: 0.5\ny: 7.5\nvalue: 3");
    gtk_window_destroy (window);

    /* There is no room here for the crosshair's card. */
    g_autoptr (CgradGtkPlot) spark =
        create_chart (PLOT, "series-text", "t,In,Out\n0,1,2\n1,3,4", NULL);
    window = show (spark, 100, 40);
    g_assert_cmpstr (tooltip_at (spark, 80, 20), ==, "1\nIn: 3\nOut: 4");
    gtk_window_destroy (window);
}

/* How much of it has the ramp's colours. */
static int
count_shown (gpointer chart)
{
    g_autoptr (cairo_surface_t) image = draw_shown (chart);
    return count_ramp_pixels (image);
}

/* In pixels the data span 290 from 16, so 100 is at row 16 and 5 at 291.5. */
static void
test_scrolling_spike (void)
{
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, "y-min", 0.0, "y-max", 100.0, NULL);
    GtkWindow *window = show (plot, 161, 161);
    for (int spike = 60; spike > 50; spike--) {
        double y[100];
        for (int i = 0; i < 100; i++)
            y[i] = i == spike ? 100 : 5;
        cgrad_gtk_plot_set_data (plot, NULL, 0, y, 100, NULL, 0);
        g_main_context_iteration (NULL, FALSE);

        g_autoptr (cairo_surface_t) image = draw_shown (plot);
        int peak = (int) (16 + 290 * spike / 99.0);
        g_assert_cmphex (pixel_at (image, peak, 16) >> 24, ==, 0xff);
        for (int x = 0; x < 322; x++)
            g_assert_true (ABS (x - peak) <= 6 || pixel_at (image, x, 286) == 0);
    }
    gtk_window_destroy (window);
}

static void
test_animation (void)
{
    g_autoptr (CgradGtkGauge) gauge = create_chart (GAUGE, "duration", 60000, NULL);
    GtkWindow *window = show (gauge, 217, 217);
    GtkSettings *settings = gtk_settings_get_default ();
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
    cgrad_gtk_gauge_set_value (gauge, 100);
    int full = count_shown (gauge);
    g_assert_cmpint (full, >, 0);

    g_object_set (settings, "gtk-enable-animations", TRUE, NULL);
    cgrad_gtk_gauge_set_value (gauge, 0);
    g_assert_cmpint (count_shown (gauge), ==, full);
    g_autoptr (cairo_surface_t) drawn = draw_chart (gauge, 217, 217);
    g_assert_cmpint (count_ramp_pixels (drawn), ==, 0);
    while (count_shown (gauge) >= full)
        g_main_context_iteration (NULL, TRUE);
    g_assert_cmpint (count_shown (gauge), >, 0);

    g_object_set (gauge, "duration", 50, "value", -1.0, "value", 1.0, "value", 0.0, NULL);
    while (count_shown (gauge) > 0)
        g_main_context_iteration (NULL, TRUE);

    /* Closing in the middle of an animation must leave no callback behind. */
    cgrad_gtk_gauge_set_value (gauge, 50);
    gtk_window_destroy (window);
}

/* On screen a closing ring is drawn in two parts, which must not show. Their edges are rasterised
 * differently, so only whole pixels are compared. */
static void
test_closing_ring (void)
{
    g_autoptr (CgradGtkGauge) ring = create_chart (GAUGE, "sweep", 360.0, "duration", 0, NULL);
    g_object_set (ring, "ramp-text", "#f006, #00f6", NULL);
    hide_text_and_track (ring);
    GtkWindow *window = show (ring, 217, 217);
    for (int value = 96; value <= 100; value++) {
        cgrad_gtk_gauge_set_value (ring, value);
        g_autoptr (cairo_surface_t) shown = draw_shown (ring);
        g_autoptr (cairo_surface_t) whole =
            cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 434, 434);
        g_autoptr (cairo_t) cr = cairo_create (whole);
        cairo_scale (cr, 2, 2);
        g_assert_true (cgrad_gtk_chart_draw (CGRAD_GTK_CHART (ring), cr, 217, 217, NULL));
        for (int i = 0; i < 434 * 434; i++) {
            int x = i % 434, y = i / 434;
            guint32 got = pixel_at (shown, x, y), wanted = pixel_at (whole, x, y);
            for (int shift = 0; shift < 32 && fabs (hypot (x - 216.5, y - 216.5) - 181) < 18;
                 shift += 8)
                g_assert_cmpint (ABS ((int) (got >> shift & 0xff) - (int) (wanted >> shift & 0xff)),
                                 <=, 2);
        }
    }
    gtk_window_destroy (window);
}

/* A hard stop half way through a unit is sharp only if it was shaded at scale 2. */
static void
test_prepare (void)
{
    g_autoptr (GtkWidget) area = g_object_ref_sink (gtk_drawing_area_new ());
    g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, 11, 11 });
    g_autoptr (cairo_t) cr = cairo_create (recording);
    cgrad_gtk_prepare (area, cr);
    cgrad_source_t *source =
        cgrad_source_create_from_css ("linear-gradient(red 50%, blue 50%)", 11, 11);
    cgrad_paint (cr, source);
    cgrad_source_destroy (source);
    g_assert_cmpint (cgrad_get_last_backend (cr), !=, CGRAD_BACKEND_AUTO);

    g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 22, 22);
    g_autoptr (cairo_t) replay = cairo_create (image);
    cairo_scale (replay, 2, 2);
    cairo_set_source_surface (replay, recording, 0, 0);
    cairo_paint (replay);
    assert_ramp_at (image, 5, 10, 0);
    assert_ramp_at (image, 5, 11, 1);
}

static GObjectGetPropertyFunc get_surface_property;

static void
get_fractional_scale (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (g_str_equal (spec->name, "scale"))
        g_value_set_double (value, 1.25);
    else
        get_surface_property (object, id, value, spec);
}

/* X11 has only whole scales, so its surfaces are given the property that Wayland's have. That
 * lasts, so this test comes last. */
static void
test_fractional_scale (void)
{
    g_autoptr (CgradGtkGauge) ring = create_chart (GAUGE, "sweep", 360.0, "value", 60.0,
                                                   "margin-start", 3, "margin-top", 2, NULL);
    GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", ring, "decorated", FALSE,
                                      "default-width", 203, "default-height", 202, NULL);
    gtk_window_present (window);
    while (gtk_widget_get_width (GTK_WIDGET (ring)) != 200)
        g_main_context_iteration (NULL, TRUE);
    GObjectClass *class = G_OBJECT_GET_CLASS (gtk_native_get_surface (GTK_NATIVE (window)));
    get_surface_property = class->get_property;
    class->get_property = get_fractional_scale;
    g_object_class_install_property (
        class, G_MAXINT16, g_param_spec_double ("scale", NULL, NULL, 1, 4, 1, G_PARAM_READABLE));

    g_autoptr (cairo_surface_t) image = draw_shown (ring);
    g_assert_cmpint (cairo_image_surface_get_width (image), ==, 250);
    assert_ramp_at (image, 228, 125, 0.25 + atan (0.5 / 103.5) / (2 * G_PI));

    /* The widget starts at pixel 3.75, and its picture at 4. */
    GskRenderNode *node = take_snapshot (ring);
    graphene_rect_t box;
    gsk_render_node_get_bounds (node, &box);
    gsk_render_node_unref (node);
    g_assert_cmpfloat_with_epsilon ((3 + box.origin.x) * 1.25, 4, 1e-4);
    g_assert_cmpfloat_with_epsilon (remainder ((2 + box.origin.y) * 1.25, 1), 0, 1e-4);
    g_assert_cmpfloat_with_epsilon (box.size.width * 1.25, 250, 1e-4);
    gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
    g_setenv ("GDK_SCALE", "2", TRUE);
    start_tests (&argc, &argv);
    g_test_add_func ("/live/prepare", test_prepare);
    g_test_add_func ("/live/tooltips", test_tooltips);
    g_test_add_func ("/live/animation", test_animation);
    g_test_add_func ("/live/scrolling-spike", test_scrolling_spike);
    g_test_add_func ("/live/closing-ring", test_closing_ring);
    g_test_add_func ("/live/fractional-scale", test_fractional_scale);
    return g_test_run ();
}
