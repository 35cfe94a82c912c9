/* A gauge's origin, zones and ticks. At 217 a side, its track passes 90 from pixel (108, 108). */
#include "labels.h"

#include <locale.h>

/* The pixel of a ring that is `turns` clockwise from the top. */
static guint32
pixel_on_ring (cairo_surface_t *image, double turns)
{
    return pixel_at (image, 108 + (int) round (90 * sin (2 * G_PI * turns)),
                     108 - (int) round (90 * cos (2 * G_PI * turns)));
}

/* -17 is at 0.358 of the track, and 0 at half. */
static void
test_origin (void)
{
    g_autoptr (CgradGtkGauge) ring =
        create_chart (GAUGE, "sweep", 360.0, "min", -60.0, "max", 60.0, "origin", 0.0, NULL);
    hide_text_and_track (ring);
    for (int side = -1; side <= 1; side += 2) {
        cgrad_gtk_gauge_set_value (ring, side * 17);
        g_autoptr (cairo_surface_t) image = draw_chart (ring, 217, 217);
        for (int step = 0; step < 100; step++) {
            double turns = (step + 0.5) / 100, from_origin = side * (turns - 0.5);
            guint32 pixel = pixel_on_ring (image, turns);
            g_assert_cmphex (pixel >> 24, ==,
                             from_origin > 0 && from_origin < 17 / 120.0 - 0.002 ? 0xff
                                                                                 : pixel >> 24);
            g_assert_true (pixel == 0 || (from_origin > 0 && from_origin < 17 / 120.0 + 0.002));
            if (pixel >> 24 == 0xff)
                g_assert_cmpfloat_with_epsilon (pixel & 0xff, 255 * turns, 2);
        }
    }
    cgrad_gtk_gauge_set_value (ring, NAN);
    g_autoptr (cairo_surface_t) empty = draw_chart (ring, 217, 217);
    g_assert_cmpint (count_ramp_pixels (empty), ==, 0);
}

static void
test_zones (void)
{
    g_autoptr (CgradGtkGauge) ring =
        create_chart (GAUGE, "sweep", 360.0, "max", 200.0, "value", 120.0, "zones-text",
                      "100 150 rgb(0, 255, 0), 150 inf #00f", NULL);
    hide_text_and_track (ring);
    g_test_expect_message ("cgrad-gtk", G_LOG_LEVEL_WARNING, "*\"70 gold\" is not two numbers*");
    g_object_set (ring, "zones-text", "70 gold", NULL);
    g_test_expect_message ("cgrad-gtk", G_LOG_LEVEL_WARNING, "*\"golf\" is not a colour");
    g_object_set (ring, "zones-text", "70 90 golf", NULL);
    g_test_assert_expected_messages ();

    g_autoptr (cairo_surface_t) image = draw_chart (ring, 217, 217);
    assert_ramp_at (image, 198, 108, 0.25);
    g_assert_cmphex (pixel_on_ring (image, 0.55), ==, 0xff00ff00);
    g_assert_cmphex (pixel_on_ring (image, 0.7) & 0xfefffeff, ==, 0x4c004c00);
    g_assert_cmphex (pixel_on_ring (image, 0.8) & 0xfefffffe, ==, 0x4c00004c);
}

static void
test_ticks (void)
{
    g_autoptr (CgradGtkGauge) gauge =
        create_chart (GAUGE, "min", -60.0, "max", 60.0, "value", 5.0, "show-ticks", TRUE, NULL);
    g_assert_cmpstr (labels_of (gauge, 240, 240), ==, "|-60|-40|-20|0|20|40|60|5|");
    g_assert_cmpfloat_with_epsilon (find_label ("0").x, 120, 1);
    g_assert_cmpfloat_with_epsilon (find_label ("-20").y, find_label ("20").y, 1);

    for (int sweep = 30; sweep <= 360; sweep += 30) {
        for (int side = 60; side < 500; side += 55) {
            g_object_set (gauge, "sweep", (double) sweep, "max", side % 2 ? 60.0 : 12000.0, NULL);
            labels_of (gauge, side, side * 3 / 4);
            assert_labels_apart (side, side * 3 / 4);
        }
    }
}

int
main (int argc, char **argv)
{
    start_tests (&argc, &argv);
    setlocale (LC_ALL, "C.UTF-8");
    g_test_add_func ("/gauge/origin", test_origin);
    g_test_add_func ("/gauge/zones", test_zones);
    g_test_add_func ("/gauge/ticks", test_ticks);
    return g_test_run ();
}
