/* Sweeps whose pixels are worked out from their geometry. */
#include "support/backends.h"
#include "support/pixels.h"

#define SIZE 201
#define CENTER 100.5

static cairo_surface_t *
render (const char *stops, cairo_extend_t extend, double degrees1, double degrees2)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (stops);
    cgrad_ramp_set_extend (ramp, extend);
    g_autoptr (cgrad_source_t) sweep =
        cgrad_source_create_sweep (CENTER, CENTER, degrees1 * DEGREES, degrees2 * DEGREES, ramp);
    cairo_surface_t *image = cgrad_source_render (sweep, NULL, NULL, SIZE, SIZE);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");
    return image;
}

static void
test_angles (void)
{
    g_autoptr (cairo_surface_t) forwards = render ("red, blue", CAIRO_EXTEND_PAD, 0, 360);
    assert_pixel (forwards, 100, 150, 191, 0, 64, 255);
    assert_pixel (forwards, 50, 100, 128, 0, 128, 255);
    assert_pixel (forwards, 100, 50, 64, 0, 191, 255);

    g_autoptr (cairo_surface_t) backwards = render ("red, blue", CAIRO_EXTEND_PAD, 0, -360);
    assert_pixel (backwards, 100, 50, 191, 0, 64, 255);
    assert_pixel (backwards, 100, 150, 64, 0, 191, 255);

    g_autoptr (cairo_surface_t) two_turns = render ("red, blue", CAIRO_EXTEND_PAD, 0, 720);
    assert_pixel (two_turns, 150, 101, 255, 0, 0, 255);
    assert_pixel (two_turns, 150, 99, 128, 0, 127, 255);
}

static void
test_seam (void)
{
    g_autoptr (cairo_surface_t) level = render ("black, white", CAIRO_EXTEND_PAD, 0, 360);
    assert_pixel (level, 150, 100, 128, 128, 128, 255);
    assert_pixel (level, 150, 99, 254, 254, 254, 255);
    assert_pixel (level, 150, 101, 1, 1, 1, 255);
    assert_pixel (level, 100, 100, 128, 128, 128, 255);

    g_autoptr (cairo_surface_t) slanted = render ("black, white", CAIRO_EXTEND_PAD, 45, 405);
    assert_pixel (slanted, 150, 150, 128, 128, 128, 255);
}

static void
test_extend (void)
{
    g_autoptr (cairo_surface_t) pad = render ("red, blue", CAIRO_EXTEND_PAD, 45, 135);
    assert_pixel (pad, 50, 100, 0, 0, 255, 255);
    assert_pixel (pad, 150, 120, 255, 0, 0, 255);
    assert_pixel (pad, 99, 20, 0, 0, 255, 255); /* The gap splits at 270 degrees. */
    assert_pixel (pad, 100, 20, 128, 0, 128, 255);
    assert_pixel (pad, 101, 20, 255, 0, 0, 255);

    g_autoptr (cairo_surface_t) repeat = render ("red, blue", CAIRO_EXTEND_REPEAT, 45, 135);
    assert_pixel (repeat, 50, 100, 128, 0, 128, 255);
    assert_pixel (repeat, 150, 120, 66, 0, 189, 255);

    g_autoptr (cairo_surface_t) reflect = render ("red, blue", CAIRO_EXTEND_REFLECT, 45, 135);
    assert_pixel (reflect, 50, 100, 128, 0, 128, 255);
    assert_pixel (reflect, 150, 120, 189, 0, 66, 255);

    g_autoptr (cairo_surface_t) none = render ("red, blue", CAIRO_EXTEND_NONE, 45, 135);
    assert_pixel (none, 50, 100, 0, 0, 0, 0);
    assert_pixel (none, 100, 150, 128, 0, 128, 255);
    assert_pixel (none, 150, 150, 128, 0, 0, 128);
}

static void
test_equal_angles (void)
{
    g_autoptr (cairo_surface_t) pad = render ("red, lime, blue", CAIRO_EXTEND_PAD, 0, 0);
    assert_pixel (pad, 150, 99, 255, 0, 0, 255);
    assert_pixel (pad, 150, 100, 128, 0, 128, 255);
    assert_pixel (pad, 150, 101, 0, 0, 255, 255);

    g_autoptr (cairo_t) empty = create_context (SIZE, SIZE);
    for (cairo_extend_t extend = CAIRO_EXTEND_NONE; extend < CAIRO_EXTEND_PAD; extend++) {
        g_autoptr (cairo_surface_t) image = render ("red, blue", extend, 30, 30);
        g_assert_cmpint (image_difference (image, cairo_get_target (empty)), ==, 0);
    }
}

static void
test_alpha_modes (void)
{
    for (int premultiplied = 0; premultiplied < 2; premultiplied++) {
        g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
        cgrad_ramp_add_color_stop_rgba (ramp, 0, 1, 0, 0, 1);
        cgrad_ramp_add_color_stop_rgba (ramp, 1, 0, 0, 0, 0);
        cgrad_ramp_set_premultiplied (ramp, premultiplied);
        g_autoptr (cgrad_source_t) sweep =
            cgrad_source_create_sweep (CENTER, CENTER, 0, 2 * G_PI, ramp);
        g_autoptr (cairo_surface_t) image = cgrad_source_render (sweep, NULL, NULL, SIZE, SIZE);
        assert_pixel (image, 50, 100, premultiplied ? 128 : 64, 0, 0, 128);
    }
}

static void
test_dither (void)
{
    const double cx = 500, cy = -300;
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("#202020, #282828");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (cx, cy, 0, G_PI, ramp);
    cgrad_source_set_dither (sweep, TRUE);
    g_autoptr (cairo_surface_t) image = cgrad_source_render (sweep, NULL, NULL, 992, 64);

    for (int left = 0; left < 992; left += 16) {
        double error = 0;
        for (int y = 0; y < 64; y++)
            for (int x = left; x < left + 16; x++) {
                error += level_at (image, x, y, CG_GREEN) -
                         (32 + 8 * atan2 (y + 0.5 - cy, x + 0.5 - cx) / G_PI);
                g_assert_cmpint (level_at (image, x, y, CG_ALPHA), ==, 255);
            }
        g_assert_cmpfloat (fabs (error) / (16 * 64), <, 0.1);
    }
}

/* Skia and COLRv1 both take a point's angle from 0 up to 360 degrees, and then
 * t = (angle - start) / (end - start). */
static double
ported_level (double angle, double start, double end, cairo_extend_t extend)
{
    if (start == end)
        return extend == CAIRO_EXTEND_PAD && angle > start ? 255 : 0;
    double t = (angle - start) / (end - start);
    return 255 * (extend == CAIRO_EXTEND_REPEAT    ? t - floor (t)
                  : extend == CAIRO_EXTEND_REFLECT ? fabs (remainder (t, 2))
                  : extend == CAIRO_EXTEND_NONE    ? t * (t > 0 && t < 1)
                                                   : CLAMP (t, 0, 1));
}

static void
check_ported (double start, double end, cairo_extend_t extend)
{
    const double cx = 20.3, cy = 19.6;
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("black, white");
    cgrad_ramp_set_extend (ramp, extend);
    g_autoptr (cgrad_source_t) sweep =
        cgrad_source_create_sweep (cx, cy, start * DEGREES, end * DEGREES, ramp);
    cgrad_source_set_seam (sweep, 0);
    g_autoptr (cairo_t) cr = create_context (40, 40);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    assert_ok (cgrad_paint (cr, sweep));
    for (int y = 0; y < 40; y++)
        for (int x = 0; x < 40; x++) {
            double angle = fmod (atan2 (y + 0.5 - cy, x + 0.5 - cx) / DEGREES + 360, 360);
            g_assert_cmpfloat_with_epsilon (level_at (cairo_get_target (cr), x, y, CG_RED),
                                            ported_level (angle, start, end, extend), 1);
        }
}

/* The first three are the figures of COLRv1's specification. */
static void
test_placed_seam (void)
{
    static const double angles[][2] = { { 110, 230 },  { 210, 110 }, { 330, 400 }, { -90, 90 },
                                        { -180, 540 }, { 360, 0 },   { 400, 500 }, { -20, -70 },
                                        { 60, 60 },    { 0, 0 },     { 400, 400 } };
    for (size_t i = 0; i < G_N_ELEMENTS (angles); i++)
        for (cairo_extend_t extend = CAIRO_EXTEND_NONE; extend <= CAIRO_EXTEND_PAD; extend++)
            check_ported (angles[i][0], angles[i][1], extend);
}

static void
test_refused_seam (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (0, 0, 0, 1, ramp);
    g_autoptr (cgrad_source_t) linear = cgrad_source_create_linear (0, 0, 0, 1, ramp);
    cgrad_source_set_seam (sweep, NAN);
    cgrad_source_set_seam (linear, 0);
    cgrad_source_set_seam (NULL, 0);
    g_assert_true (g_str_has_prefix (cgrad_source_get_message (sweep), "the seam's angle is NaN"));
    g_assert_cmpint (cgrad_source_status (linear), ==, CGRAD_STATUS_WRONG_SOURCE);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/sweep/angles", test_angles);
    add_test_on_each_backend ("/sweep/seam", test_seam);
    add_test_on_each_backend ("/sweep/extend", test_extend);
    add_test_on_each_backend ("/sweep/equal-angles", test_equal_angles);
    add_test_on_each_backend ("/sweep/alpha-modes", test_alpha_modes);
    add_test_on_each_backend ("/sweep/dither", test_dither);
    add_test_on_each_backend ("/sweep/placed-seam", test_placed_seam);
    g_test_add_func ("/sweep/refused-seam", test_refused_seam);
    return g_test_run ();
}
