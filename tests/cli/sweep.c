/* Each option of cgrad sweep reaches the picture. The values come from the geometry. */
#include "cli/run.h"

/* Pixel (100,100) is the centre, so the axes pass through pixel centres. */
#define SWEEP "cgrad sweep --size 201 -o a.png "
#define RED_BLUE SWEEP "--ramp 'red, blue' "

/* The colour of "red, blue" at t. */
static void
assert_position (int x, int y, double t)
{
    cg_assert_pixel ("a.png", x, y, 255 * (1 - t), 0, 255 * t, 255);
}

static void
test_defaults (void)
{
    cg_succeeds ("cgrad sweep --ramp 'red, blue' -o a.png");
    cg_assert_size ("a.png", 500, 500);
    assert_position (400, 400, 0.125);
    assert_position (99, 99, 0.625);
}

static void
test_center (void)
{
    cg_succeeds (RED_BLUE "--center 20.5,40.5");
    assert_position (20, 150, 0.25);
    assert_position (0, 40, 0.5);
    cg_succeeds ("cgrad sweep -r 'red, blue' -s 200x100 --centre -10%%,100%% -o a.png");
    assert_position (10, 69, 0.875);
}

static void
test_angles (void)
{
    cg_succeeds (RED_BLUE "--start-angle -90");
    assert_position (150, 100, 0.25);
    assert_position (50, 100, 0.75);
    cg_succeeds (RED_BLUE "--end-angle 180");
    assert_position (100, 150, 0.5);
    cg_succeeds (RED_BLUE "--start-angle 0 --end-angle -360");
    assert_position (100, 150, 0.75);
}

static void
test_extend (void)
{
    /* Straight down is t = 1.25. */
    cg_succeeds (RED_BLUE "--end-angle 72");
    assert_position (100, 150, 1);
    cg_succeeds (RED_BLUE "--end-angle 72 --extend repeat");
    assert_position (100, 150, 0.25);
    cg_succeeds (RED_BLUE "--end-angle 72 --extend reflect");
    assert_position (100, 150, 0.75);
    cg_succeeds (RED_BLUE "--end-angle 72 --extend none");
    cg_assert_pixel ("a.png", 100, 150, 0, 0, 0, 0);
}

static void
test_antialias (void)
{
    /* The seam leaves a quarter of row 100 above it. */
    cg_succeeds (SWEEP "--ramp 'red 50%%, blue 50%%' --center 100,100.25");
    assert_position (180, 100, 0.25);
    cg_succeeds (SWEEP "--ramp 'red 50%%, blue 50%%' --center 100,100.25 --no-antialias");
    assert_position (180, 100, 0);
}

static double
mean_blue (void)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png ("a.png");
    double sum = 0;
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            sum += cg_image_pixel (image, x, y) & 0xff;
    cairo_surface_destroy (image);
    return sum / (64 * 64);
}

static void
test_dither (void)
{
    cg_succeeds (SWEEP "--ramp 'rgb(0 0 32.3), rgb(0 0 32.3)'");
    g_assert_cmpfloat (mean_blue (), ==, 32);
    cg_succeeds (SWEEP "--ramp 'rgb(0 0 32.3), rgb(0 0 32.3)' --dither");
    g_assert_cmpfloat_with_epsilon (mean_blue (), 32.3, 0.1);
}

static void
test_background (void)
{
    cg_succeeds (SWEEP "--ramp '#f003, #f003'");
    cg_assert_pixel ("a.png", 10, 10, 51, 0, 0, 51);
    cg_succeeds (SWEEP "--ramp '#f003, #f003' --background lime");
    cg_assert_pixel ("a.png", 10, 10, 51, 204, 0, 255);
}

static void
test_scale (void)
{
    cg_succeeds (RED_BLUE "--scale 3 --center 20.5,40.5");
    cg_assert_size ("a.png", 603, 603);
    assert_position (61, 602, 0.25);
    assert_position (0, 121, 0.5);

    /* 100.5 pixels round up, and the last is painted in full. */
    cg_succeeds (RED_BLUE "--scale 0.5");
    cg_assert_size ("a.png", 101, 101);
    assert_position (100, 100, 0.125);
}

static void
test_bands (void)
{
    cg_succeeds (RED_BLUE "--bands 3");
    assert_position (100, 150, 0);
    assert_position (50, 50, 0.5);
    cg_succeeds ("cgrad stroke 'M 0 5 H 90' --along bwr_r --bands 2 --size 90x10 -o a.png");
    assert_position (40, 5, 0);
    assert_position (50, 5, 1);
    cg_fails (2, "--bands", RED_BLUE "--bands 0");
}

static void
test_seam (void)
{
    cg_succeeds (RED_BLUE "--start-angle -90 --end-angle 90 --seam 0");
    assert_position (150, 150, 0.75);
    assert_position (150, 50, 1);
}

static void
test_backend (void)
{
    cg_succeeds (RED_BLUE "--backend cpu");
    assert_position (100, 150, 0.25);
    cg_succeeds ("rm a.png;" RED_BLUE "--backend gpu");
    assert_position (100, 150, 0.25);
}

/* With no vendor's driver listed, libEGL finds no device. */
#define NO_DRIVER "__EGL_VENDOR_LIBRARY_FILENAMES=none.json "

static void
test_no_gpu (void)
{
    cg_fails (1, "EGL", NO_DRIVER RED_BLUE "--backend gpu");
    cg_fails (1, "EGL", NO_DRIVER "CGRAD_BACKEND=gpu " RED_BLUE);
    cg_succeeds ("test ! -e a.png;" NO_DRIVER "cgrad info");
    cg_succeeds (NO_DRIVER "CGRAD_BACKEND=gpu " RED_BLUE "--backend auto");
    assert_position (100, 150, 0.25);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/sweep/defaults", test_defaults);
    cg_add_test ("/cli/sweep/center", test_center);
    cg_add_test ("/cli/sweep/angles", test_angles);
    cg_add_test ("/cli/sweep/extend", test_extend);
    cg_add_test ("/cli/sweep/antialias", test_antialias);
    cg_add_test ("/cli/sweep/dither", test_dither);
    cg_add_test ("/cli/sweep/background", test_background);
    cg_add_test ("/cli/sweep/scale", test_scale);
    cg_add_test ("/cli/sweep/bands", test_bands);
    cg_add_test ("/cli/sweep/seam", test_seam);
    cg_add_test ("/cli/sweep/backend", test_backend);
    cg_add_test ("/cli/sweep/no-gpu", test_no_gpu);
    return g_test_run ();
}
