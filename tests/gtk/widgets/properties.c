/* GtkBuilder, locales, and what assistive technology is told. */
#include "common.h"

#include <locale.h>

static void
test_builder (void)
{
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (
        "<interface><object class='CgradGtkGauge' id='gauge'>"
        "<property name='title'>a &lt;b&gt;</property><property name='value'>2.5</property>"
        "<property name='max'>4</property><property name='digits'>1</property>"
        "<property name='unit'>bar</property><property name='ramp-text'>lime, blue</property>"
        "</object><object class='CgradGtkPie' id='pie'>"
        "<property name='values-text'>1.5, 4.5, -1</property>"
        "<property name='labels'>Tea\nCoffee</property>"
        "</object><object class='CgradGtkPlot' id='plot'>"
        "<property name='data-text'>\n  1 2 3\n  4 5 6\n</property>"
        "<property name='x-label'>Time</property></object></interface>",
        -1);
    GObject *gauge = gtk_builder_get_object (builder, "gauge");
    gtk_test_accessible_assert_role (gauge, GTK_ACCESSIBLE_ROLE_METER);
    gtk_test_accessible_assert_property (gauge, GTK_ACCESSIBLE_PROPERTY_LABEL, "a <b>");
    gtk_test_accessible_assert_property (gauge, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 2.5);
    gtk_test_accessible_assert_property (gauge, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, 4.0);
    gtk_test_accessible_assert_property (gauge, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, "2.5 bar");
    cgrad_ramp_t *ramp;
    g_object_get (gauge, "ramp", &ramp, NULL);
    g_assert_cmpfloat_with_epsilon (cgrad_ramp_sample (ramp, 0).green, 1, 1e-3);
    cgrad_ramp_destroy (ramp);

    GObject *pie = gtk_builder_get_object (builder, "pie");
    gtk_test_accessible_assert_role (pie, GTK_ACCESSIBLE_ROLE_IMG);
    assert_described (pie, "Tea: 1.5 (25%); Coffee: 4.5 (75%); 3: -1");
    GObject *plot = gtk_builder_get_object (builder, "plot");
    assert_described (plot, "Time: 1 … 4; y: 2 … 5; value: 3 … 6");
}

static void
test_series_in_builder (void)
{
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (
        "<interface><object class='CgradGtkPlot' id='plot'>"
        "<property name='y-format'>binary-bytes</property><property name='x-scale'>log</property>"
        "<property name='series-text'>t,A,B\n1,1024,2048</property>"
        "<child><object class='CgradGtkSeries'><property name='label'>C</property>"
        "<property name='data-text'>2 5</property></object></child>"
        "<child><object class='CgradGtkSeries' id='a'><property name='label'>A</property>"
        "<property name='style'>bars</property><property name='color'>#f00</property>"
        "</object></child></object></interface>",
        -1);
    CgradGtkPlot *plot = CGRAD_GTK_PLOT (gtk_builder_get_object (builder, "plot"));
    g_assert_true ((GObject *) cgrad_gtk_plot_get_series (plot, 0) ==
                   gtk_builder_get_object (builder, "a"));
    g_assert_null (cgrad_gtk_plot_get_series (plot, 3));
    assert_described (
        plot, "A: 1 KiB (1 KiB … 1 KiB); B: 2 KiB (2 KiB … 2 KiB); C: 5 B (5 B … 5 B); x: 1 … 2");
}

static void
test_series_outlives_plot (void)
{
    g_autoptr (CgradGtkSeries) series = cgrad_gtk_series_new ("A");
    for (int i = 0; i < 2; i++) {
        CgradGtkPlot *plot = create_chart (PLOT, NULL);
        cgrad_gtk_plot_add_series (plot, series);
        g_assert_finalize_object (plot);
        cgrad_gtk_series_append (series, i, i);
    }
    g_assert_cmpuint (cgrad_gtk_series_get_n_points (series), ==, 2);
}

static void
test_bad_ramp (void)
{
    g_autoptr (CgradGtkGauge) ring = create_chart (GAUGE, "sweep", 360.0, "value", 60.0, NULL);
    g_test_expect_message ("cgrad-gtk", G_LOG_LEVEL_WARNING, "*ramp-text*");
    g_object_set (ring, "ramp-text", "red, blurple", NULL);
    g_test_assert_expected_messages ();
    g_autoptr (cairo_surface_t) image = draw_chart (ring, 217, 217);
    assert_ramp_at (image, 198, 108, 0.25);
}

static void
test_locale (void)
{
    if (!setlocale (LC_NUMERIC, "de_DE.UTF-8")) {
        g_test_skip ("the locale de_DE.UTF-8 is not installed");
        return;
    }
    g_autoptr (CgradGtkPie) pie = create_chart (PIE, "values-text", "1.5,4.5", NULL);
    gsize n;
    const double *values = cgrad_gtk_pie_get_values (pie, &n);
    g_assert_cmpuint (n, ==, 2);
    g_assert_cmpfloat (values[0], ==, 1.5);
    assert_described (pie, "1: 1,5 (25%); 2: 4,5 (75%)");
    setlocale (LC_NUMERIC, "C");
}

/* As markup, this title would be red. */
static void
test_markup_stays_text (void)
{
    g_autoptr (CgradGtkGauge) gauge =
        create_chart (GAUGE, "title", "<span background='red'>a</span>", NULL);
    g_autoptr (cairo_surface_t) image = draw_chart (gauge, 400, 200);
    g_assert_cmpint (count_ramp_pixels (image), ==, 0);
}

int
main (int argc, char **argv)
{
    start_tests (&argc, &argv);
    setlocale (LC_ALL, "C");
    g_test_add_func ("/properties/builder", test_builder);
    g_test_add_func ("/properties/series-in-builder", test_series_in_builder);
    g_test_add_func ("/properties/series-outlives-plot", test_series_outlives_plot);
    g_test_add_func ("/properties/bad-ramp", test_bad_ramp);
    g_test_add_func ("/properties/locale", test_locale);
    g_test_add_func ("/properties/markup-stays-text", test_markup_stays_text);
    return g_test_run ();
}
