/* The ticks that axes choose, and how they write them. Times are those of Central Europe. */
#include "labels.h"

#include <locale.h>

/* 2024-03-09 00:00, a Saturday. The clocks went forward at 02:00 on the 31st. */
#define SATURDAY 1709938800.0
#define HOUR 3600.0
#define DAY (24 * HOUR)

static CgradGtkPlot *
create_axes (void)
{
    return create_chart (PLOT, "show-color-bar", FALSE, NULL);
}

static void
test_time (void)
{
    const struct {
        double start, length;
        const char *ticks;
    } cases[] = {
        { 12 * HOUR - 0.1, 0.9, "|12:00:00.0|12:00:00.2|12:00:00.4|12:00:00.6|" },
        { 12 * HOUR - 5, 60, "|12:00:00|12:00:10|12:00:20|12:00:30|12:00:40|12:00:50|" },
        { 12 * HOUR - 600, 2 * HOUR, "|12:00|12:15|12:30|12:45|13:00|" },
        { 17 * HOUR, DAY, "|18:00|21:00|10 Mar|03:00|06:00|" },
        { 21 * DAY + 17 * HOUR, DAY, "|18:00|21:00|31 Mar|03:00|06:00|09:00|" },
        { -HOUR, 7 * DAY, "|9 Mar|10 Mar|11 Mar|" },
        { 14 * DAY, 16 * DAY, "|25 Mar|27 Mar|29 Mar|1 Apr|3 Apr|" },
        { 0, 50 * DAY, "|11 Mar|18 Mar|25 Mar|1 Apr|8 Apr|" },
        { 200 * DAY, 250 * DAY, "|Oct|Nov|Dec|2025|Feb|" },
        { 0, 40 * 365 * DAY, "|2025|2030|2035|" },
    };
    g_autoptr (CgradGtkPlot) plot = create_axes ();
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
        double start = SATURDAY + cases[i].start;
        g_object_set (plot, "x-scale", CGRAD_GTK_SCALE_TIME, "x-min", start, "x-max",
                      start + cases[i].length, NULL);
        assert_contains (labels_of (plot, 700, 200), cases[i].ticks);
    }
}

static void
test_formats (void)
{
    const struct {
        CgradGtkScale scale;
        CgradGtkFormat format;
        const char *unit;
        double min, max;
        const char *ticks;
    } cases[] = {
        { 0, CGRAD_GTK_FORMAT_SI, NULL, 0, 2000, "|0|500|1k|1.5k|2k|" },
        { 0, CGRAD_GTK_FORMAT_SI, "A", -1e-3, 1e-3, "|-1 mA|-500 µA|0 A|500 µA|1 mA|" },
        { 0, CGRAD_GTK_FORMAT_SI, "Hz", 2.4e9, 2.404e9, "|2.4 GHz|2.401 GHz|2.402 GHz|" },
        { 0, CGRAD_GTK_FORMAT_BYTES, "/s", 0, 2e6, "|0 B/s|500 kB/s|1 MB/s|1.5 MB/s|2 MB/s|" },
        { 0, CGRAD_GTK_FORMAT_BINARY_BYTES, NULL, 0, 5 << 28, "|512 MiB|768 MiB|1 GiB|1.25 GiB|" },
        { 0, CGRAD_GTK_FORMAT_PERCENT, NULL, 0, 100, "|0%|20%|40%|60%|80%|100%|" },
        { 0, 0, "°C", 0, 2, "|0.0 °C|0.5 °C|1.0 °C|" },
        { CGRAD_GTK_SCALE_LOG, 0, NULL, 0.01, 100, "|0.01|0.1|1|10|100|" },
        { CGRAD_GTK_SCALE_LOG, 0, NULL, 1, 50, "|1|2|5|10|20|50|" },
        { CGRAD_GTK_SCALE_LOG, 0, NULL, 100, 130, "|100|110|120|130|" },
        { CGRAD_GTK_SCALE_LOG, CGRAD_GTK_FORMAT_SI, NULL, 1, 1e15, "|1|1k|1M|1G|1T|1P|" },
    };
    g_autoptr (CgradGtkPlot) plot = create_axes ();
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_object_set (plot, "y-scale", cases[i].scale, "y-format", cases[i].format, "y-unit",
                      cases[i].unit, "y-min", cases[i].min, "y-max", cases[i].max, NULL);
        assert_contains (labels_of (plot, 400, 260), cases[i].ticks);
    }
}

static void
test_readings (void)
{
    g_autoptr (CgradGtkPlot) plot =
        create_chart (PLOT, "data-text", "1234.5 99.996\n999999 0.12345", "x-format",
                      CGRAD_GTK_FORMAT_BYTES, "y-format", CGRAD_GTK_FORMAT_PERCENT, NULL);
    assert_described (plot, "x: 1.23 kB … 1 MB; y: 0.123% … 99.996%");
}

static char *
write_floor (double value, gpointer data)
{
    return value == 0 ? NULL : g_strdup_printf ("%s %g", (char *) data, value);
}

static void
test_callback (void)
{
    g_autoptr (CgradGtkPlot) plot = create_axes ();
    g_object_set (plot, "data-text", "0\n2", NULL);
    cgrad_gtk_plot_set_format_func (plot, CGRAD_GTK_AXIS_Y, write_floor, g_strdup ("Floor"),
                                    g_free);
    assert_contains (labels_of (plot, 400, 260), "|0|Floor 1|Floor 2|");
    assert_described (plot, "x: 0 … 1; y: 0 … Floor 2");
    cgrad_gtk_plot_set_format_func (plot, CGRAD_GTK_AXIS_Y, NULL, NULL, NULL);
    assert_described (plot, "x: 0 … 1; y: 0 … 2");
}

static void
test_series_end_on_ticks (void)
{
    g_autoptr (CgradGtkPlot) plot = create_axes ();
    CgradGtkSeries *series = add_series (plot, "data-text", "23\n67", NULL);
    g_assert_cmpstr (labels_of (plot, 400, 220), ==, "|0|1|20|30|40|50|60|70|");
    g_object_set (series, "style", CGRAD_GTK_SERIES_STYLE_AREA, NULL);
    g_assert_cmpstr (labels_of (plot, 400, 220), ==, "|0|1|0|20|40|60|80|");
}

static void
test_labels_never_touch (void)
{
    const char *const tables[] = {
        "t,First,Second,A third with a name that is very long indeed,D,E,F\n2024-03-09 "
        "10:00,1,2,3,4,5,6\n2024-03-09 10:01,1e7,2,3,4,5,6",
        "Land,Sold\nAustria,1\nBosnia and "
        "Herzegovina,2\nCzechia,3\nDenmark,4\nEstonia,5\nFinland,6\nGreece,7",
        "x,y\n123456.001,1e-9\n123456.002,50",
    };
    for (size_t i = 0; i < G_N_ELEMENTS (tables); i++) {
        g_autoptr (CgradGtkPlot) plot = create_chart (
            PLOT, "series-text", tables[i], "title", "Title", "x-label", "x", "y-label", "y",
            "y-scale", i == 2 ? CGRAD_GTK_SCALE_LOG : CGRAD_GTK_SCALE_LINEAR, NULL);
        for (int width = 150; width < 900; width += 67) {
            for (int height = 120; height < 400; height += 39) {
                labels_of (plot, width, height);
                assert_labels_apart (width, height);
            }
        }
        if (i == 1)
            assert_contains (
                labels_of (plot, 900, 300),
                "|Austria|Bosnia and Herzegovina|Czechia|Denmark|Estonia|Finland|Greece|");
    }
}

int
main (int argc, char **argv)
{
    g_setenv ("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", TRUE);
    start_tests (&argc, &argv);
    setlocale (LC_ALL, "C.UTF-8");
    g_test_add_func ("/axes/time", test_time);
    g_test_add_func ("/axes/formats", test_formats);
    g_test_add_func ("/axes/readings", test_readings);
    g_test_add_func ("/axes/callback", test_callback);
    g_test_add_func ("/axes/series-end-on-ticks", test_series_end_on_ticks);
    g_test_add_func ("/axes/labels-never-touch", test_labels_never_touch);
    return g_test_run ();
}
