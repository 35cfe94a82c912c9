/* Hard, close and crowded stops, where float and colour tables go wrong. */
#include "support/backends.h"
#include "support/pixels.h"

static cgrad_ramp_t *
black_to_white (double from, double to)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgb (ramp, from, 0, 0, 0);
    cgrad_ramp_add_color_stop_rgb (ramp, to, 1, 1, 1);
    return ramp;
}

/* An edge a quarter of a pixel below the centres of row 10 covers a quarter of that row. */
static void
test_one_pixel_wide (void)
{
    const double radii[] = { 20, 1e3, 1e6, 1e9 },
                 stretches[][2] = { { 1, 1 }, { 7, 0.2 }, { 0.1, 30 } };
    g_autoptr (cgrad_ramp_t) ramp = black_to_white (0.5, 0.5);
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (0, 0, -G_PI, G_PI, ramp);

    for (size_t i = 0; i < G_N_ELEMENTS (radii); i++)
        for (size_t j = 0; j < G_N_ELEMENTS (stretches); j++) {
            cairo_matrix_t matrix = { stretches[j][0], 0, 0, stretches[j][1], -radii[i], 10.75 };
            g_autoptr (cairo_surface_t) image = cgrad_source_render (sweep, NULL, &matrix, 300, 20);
            assert_pixel (image, 290, 9, 0, 0, 0, 255);
            assert_pixel (image, 290, 10, 64, 64, 64, 255);
            assert_pixel (image, 290, 11, 255, 255, 255, 255);
        }
}

static void
test_no_antialiasing (void)
{
    g_autoptr (cgrad_ramp_t) ramp = black_to_white (0.3, 0.3);
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (50.5, 50.5, 0, 2 * G_PI, ramp);
    g_autoptr (cairo_t) cr = create_context (101, 101);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    assert_ok (cgrad_paint (cr, sweep));

    for (int y = 0; y < 101; y++)
        for (int x = 0; x < 101; x++) {
            double t = fmod (atan2 (y - 50, x - 50) / (2 * G_PI) + 1, 1);
            g_assert_cmpint (level_at (cairo_get_target (cr), x, y, CG_RED), ==, t < 0.3 ? 0 : 255);
        }
}

/* Two stops round one pixel's own t, which lies a quarter of the way from the first. */
static void
test_close_stops (void)
{
    double t = atan2 (177.5, 333.5) / (2 * G_PI);
    for (int digits = 3; digits <= 12; digits++) {
        double width = pow (10, -digits);
        g_autoptr (cgrad_ramp_t) ramp = black_to_white (t - width / 4, t + 3 * width / 4);
        g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (0, 0, 0, 2 * G_PI, ramp);
        g_autoptr (cairo_surface_t) image = cgrad_source_render (sweep, NULL, NULL, 400, 200);
        assert_pixel (image, 333, 177, 64, 64, 64, 255);
    }
}

static void
test_stripes_finer_than_pixels (void)
{
    g_autoptr (cgrad_ramp_t) ramp = black_to_white (0.75, 0.75);
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (-10, -10, 0, 1e-5, ramp);
    g_autoptr (cairo_surface_t) image = cgrad_source_render (sweep, NULL, NULL, 64, 64);
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            assert_pixel (image, x, y, 64, 64, 64, 255);
}

static void
test_many_stops (void)
{
    enum {
        N_STOPS = 3000
    };
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
    for (int i = 0; i < N_STOPS; i++)
        cgrad_ramp_add_color_stop_rgb (ramp, (double) (i - i % 2 * (i % 3 == 0)) / N_STOPS,
                                       g_rand_double (rand), i % 2, 0.5);
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (20, 15, 0, 2 * G_PI, ramp);
    assert_paints_reference (sweep, NULL, true, 300, 40);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/edges/one-pixel-wide", test_one_pixel_wide);
    add_test_on_each_backend ("/edges/no-antialiasing", test_no_antialiasing);
    add_test_on_each_backend ("/edges/close-stops", test_close_stops);
    add_test_on_each_backend ("/edges/stripes-finer-than-pixels", test_stripes_finer_than_pixels);
    add_test_on_each_backend ("/edges/many-stops", test_many_stops);
    return g_test_run ();
}
