/* Properties of random sweeps. */
#include "support/backends.h"
#include "support/pixels.h"
#include "support/random.h"

#include <pixman.h>
#include <stdlib.h>

#define WIDTH 300
#define HEIGHT 100

static double
random_center (GRand *rand, int size)
{
    switch (g_rand_int_range (rand, 0, 4)) {
    case 0:
        return g_rand_int_range (rand, 0, 2 * size) / 2.0;
    case 1:
        return g_rand_double_range (rand, 0, size);
    default:
        return (g_rand_boolean (rand) ? 1 : -1) *
               random_magnitude (rand, 10, g_rand_int_range (rand, 0, 4) ? 2000 : 1e6);
    }
}

/* Sets `matrix` to put the sweep's centre at a random pixel position. */
static cgrad_source_t *
random_sweep (GRand *rand, cairo_matrix_t *matrix)
{
    *matrix = random_matrix (rand, g_rand_int_range (rand, 0, 4) ? 5 : 1000);
    matrix->x0 = random_center (rand, WIDTH);
    matrix->y0 = random_center (rand, HEIGHT);

    /* Half of them start within the picture, however far away the centre is. */
    cairo_matrix_t inverse = *matrix;
    cairo_matrix_invert (&inverse);
    double x = g_rand_double_range (rand, 0, WIDTH), y = g_rand_double_range (rand, 0, HEIGHT);
    cairo_matrix_transform_point (&inverse, &x, &y);
    double angle = g_rand_boolean (rand) ? atan2 (y, x) : g_rand_int_range (rand, -9, 9) * G_PI_4;

    double spans[] = { 2 * G_PI, 2 * G_PI, g_rand_double_range (rand, 0.1, 9), 0,
                       random_magnitude (rand, 1, 500) / (1 + hypot (x, y)) };
    double span = spans[g_rand_int_range (rand, 0, G_N_ELEMENTS (spans))];
    g_autoptr (cgrad_ramp_t) ramp = random_ramp (rand);
    cgrad_source_t *sweep = cgrad_source_create_sweep (
        0, 0, angle, angle + (g_rand_boolean (rand) ? span : -span), ramp);
    cgrad_source_set_dither (sweep, g_rand_int_range (rand, 0, 5) == 0);
    if (g_rand_int_range (rand, 0, 3) == 0)
        cgrad_source_set_seam (sweep,
                               g_rand_boolean (rand) ? 0 : g_rand_double_range (rand, -9, 9));
    return sweep;
}

static void
check_reference (GRand *rand)
{
    cairo_matrix_t matrix;
    g_autoptr (cgrad_source_t) sweep = random_sweep (rand, &matrix);
    int width = g_rand_int_range (rand, 1, WIDTH), height = g_rand_int_range (rand, 1, HEIGHT);
    assert_paints_reference (sweep, &matrix, g_rand_int_range (rand, 0, 4) > 0, width, height);
}

static void
test_reference (void)
{
    for_each_case (400, check_reference);
}

static void
test_deep (void)
{
    for_each_case (30, check_reference);
}

static void
check_tiles (GRand *rand)
{
    cairo_matrix_t matrix;
    g_autoptr (cgrad_source_t) sweep = random_sweep (rand, &matrix);
    int width = g_rand_int_range (rand, 20, 150), height = g_rand_int_range (rand, 20, 70);
    assert_tiles_match (sweep, &matrix, WIDTH, HEIGHT, width, height);
}

static void
test_tiles (void)
{
    for_each_case (60, check_tiles);
}

/* pixman's t falls as our angle rises, and it has no antialiasing. */
static void
check_pixman (GRand *rand)
{
    enum {
        N_STOPS = 5
    };
    pixman_gradient_stop_t stops[N_STOPS];
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
    for (int i = 0; i < N_STOPS; i++) {
        uint16_t c[4];
        for (int j = 0; j < 4; j++)
            c[j] = (uint16_t) (257 * g_rand_int_range (rand, 0, 256));
        stops[i] = (pixman_gradient_stop_t){ i * pixman_fixed_1 / 4, { c[0], c[1], c[2], c[3] } };
        cgrad_ramp_add_color_stop_rgba (ramp, i / 4.0, c[0] / 65535.0, c[1] / 65535.0,
                                        c[2] / 65535.0, c[3] / 65535.0);
    }
    double cx = g_rand_int_range (rand, -50, WIDTH) + 0.25;
    double cy = g_rand_int_range (rand, -50, HEIGHT) + 0.125;
    int degrees = g_rand_int_range (rand, 0, 360);

    g_autoptr (cairo_t) cr = create_context (WIDTH, HEIGHT);
    g_autoptr (cgrad_source_t) sweep =
        cgrad_source_create_sweep (cx, cy, -degrees * DEGREES, (-degrees - 360) * DEGREES, ramp);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    assert_ok (cgrad_paint (cr, sweep));

    g_autoptr (cairo_surface_t) expected =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    pixman_image_t *target = pixman_image_create_bits (
        PIXMAN_a8r8g8b8, WIDTH, HEIGHT, (uint32_t *) cairo_image_surface_get_data (expected),
        cairo_image_surface_get_stride (expected));
    pixman_image_t *conical = pixman_image_create_conical_gradient (
        &(pixman_point_fixed_t){ pixman_double_to_fixed (cx), pixman_double_to_fixed (cy) },
        pixman_int_to_fixed (degrees), stops, N_STOPS);
    pixman_image_set_repeat (conical, PIXMAN_REPEAT_PAD);
    pixman_image_composite32 (PIXMAN_OP_SRC, conical, NULL, target, 0, 0, 0, 0, 0, 0, WIDTH,
                              HEIGHT);
    pixman_image_unref (conical);
    pixman_image_unref (target);

    g_assert_cmpint (image_difference (expected, cairo_get_target (cr)), <=, 1);
}

static void
test_pixman (void)
{
    for_each_case (20, check_pixman);
}

/* Large enough for threads, streamed writes and the GPU's own buffers, and on no alignment. */
static void
test_large (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime 30%, blue 30%, #ff08, white");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (1000.3, 700.6, 1, 7, ramp);
    g_autoptr (cairo_surface_t) image = cgrad_source_render (sweep, NULL, NULL, 2501, 1701);
    assert_matches_reference (image, sweep, &(cairo_matrix_t){ .xx = 1, .yy = 1 }, true);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/sweep/reference", test_reference);
    add_test_in_deep_formats ("/sweep/deep", test_deep);
    add_test_on_each_backend ("/sweep/tiles", test_tiles);
    add_test_on_each_backend ("/sweep/pixman", test_pixman);
    add_test_on_each_backend ("/sweep/large", test_large);
    return g_test_run ();
}
