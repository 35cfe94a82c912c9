/* Properties of random radial and linear gradients. */
#include "support/backends.h"
#include "support/pixels.h"
#include "support/random.h"

#define WIDTH 300
#define HEIGHT 100

static double
random_sign (GRand *rand)
{
    return g_rand_boolean (rand) ? 1 : -1;
}

static double
random_length (GRand *rand)
{
    switch (g_rand_int_range (rand, 0, 8)) {
    case 0:
        return 0;
    case 1:
        return random_magnitude (rand, 1e-3, 1e6);
    case 2:
        return g_rand_int_range (rand, 1, 100);
    default:
        return g_rand_double_range (rand, 0, 200);
    }
}

/* Sets `matrix` to take lengths times `unit` to about pixels, with the origin in the picture. */
static double
random_view (GRand *rand, cairo_matrix_t *matrix)
{
    double unit = g_rand_int_range (rand, 0, 3) ? 1 : random_magnitude (rand, 1e-9, 1e9);
    *matrix = random_matrix (rand, g_rand_int_range (rand, 0, 4) ? 3 : 100);
    cairo_matrix_scale (matrix, 1 / unit, 1 / unit);
    bool on_grid = g_rand_int_range (rand, 0, 3) == 0;
    matrix->x0 = on_grid ? g_rand_int_range (rand, 0, 2 * WIDTH) / 2.0
                         : g_rand_double_range (rand, 0, WIDTH);
    matrix->y0 = on_grid ? g_rand_int_range (rand, 0, 2 * HEIGHT) / 2.0
                         : g_rand_double_range (rand, 0, HEIGHT);
    return unit;
}

/* The distance between centres that makes the circles touch, nearly touch, or anything else. */
static double
random_distance (GRand *rand, double growth)
{
    switch (g_rand_int_range (rand, 0, 6)) {
    case 0:
        return 0;
    case 1:
        return fabs (growth);
    case 2:
        return fabs (growth) * (1 + random_sign (rand) * random_magnitude (rand, 1e-7, 0.1));
    case 3:
        return fabs (growth) * g_rand_double (rand);
    default:
        return random_length (rand);
    }
}

static cgrad_source_t *
random_radial (GRand *rand, double unit, const cgrad_ramp_t *ramp)
{
    double r0 = random_length (rand);
    double r1 = g_rand_int_range (rand, 0, 6)
                    ? random_length (rand)
                    : r0 + g_rand_boolean (rand) * random_magnitude (rand, 1e-4, 1);
    double distance = random_distance (rand, r1 - r0);
    double angle = g_rand_int_range (rand, 0, 4) ? g_rand_double_range (rand, 0, 2 * G_PI) : 0;

    /* Half of them have the first circle's rim in the picture, however large it is. */
    double away = g_rand_boolean (rand) * r0;
    double bearing = g_rand_boolean (rand) ? angle : g_rand_double_range (rand, 0, 2 * G_PI);
    double x = away * cos (bearing), y = away * sin (bearing);
    return cgrad_source_create_radial (unit * x, unit * y, unit * r0,
                                       unit * (x + distance * cos (angle)),
                                       unit * (y + distance * sin (angle)), unit * r1, ramp);
}

static cgrad_source_t *
random_linear (GRand *rand, double unit, const cgrad_ramp_t *ramp)
{
    double length = unit * random_length (rand), before = g_rand_boolean (rand) * length / 3;
    double angle = g_rand_boolean (rand) ? g_rand_double_range (rand, 0, 2 * G_PI)
                                         : g_rand_int_range (rand, 0, 8) * G_PI_4;
    return cgrad_source_create_linear (-before * cos (angle), -before * sin (angle),
                                       (length - before) * cos (angle),
                                       (length - before) * sin (angle), ramp);
}

static cgrad_source_t *
random_gradient (GRand *rand, cairo_matrix_t *matrix)
{
    double unit = random_view (rand, matrix);
    g_autoptr (cgrad_ramp_t) ramp = random_ramp (rand);
    cgrad_source_t *source =
        (g_rand_int_range (rand, 0, 5) ? random_radial : random_linear) (rand, unit, ramp);
    cgrad_source_set_dither (source, g_rand_int_range (rand, 0, 5) == 0);
    return source;
}

static void
check_reference (GRand *rand)
{
    cairo_matrix_t matrix;
    g_autoptr (cgrad_source_t) source = random_gradient (rand, &matrix);
    int width = g_rand_int_range (rand, 1, WIDTH), height = g_rand_int_range (rand, 1, HEIGHT);
    assert_paints_reference (source, &matrix, g_rand_int_range (rand, 0, 4) > 0, width, height);
}

static void
test_reference (void)
{
    for_each_case (500, check_reference);
}

static void
test_deep (void)
{
    for_each_case (60, check_reference);
}

static void
check_tiles (GRand *rand)
{
    cairo_matrix_t matrix;
    g_autoptr (cgrad_source_t) source = random_gradient (rand, &matrix);
    assert_tiles_match (source, &matrix, WIDTH, HEIGHT, g_rand_int_range (rand, 20, 150),
                        g_rand_int_range (rand, 20, 70));
}

static void
test_tiles (void)
{
    for_each_case (60, check_tiles);
}

/* Large enough for wide tiles, tall strips and threads. */
static void
test_large (void)
{
    static const double circles[][6] = {
        { 500.3, 400.6, 0, 500.3, 400.6, 700 },
        { 300, 300, 20, 600, 400, 500 },
        { 200, 600, 40, 800, 300, 250 },
    };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime 30%, blue 30%, #ff08, white");
    for (size_t i = 0; i < G_N_ELEMENTS (circles); i++) {
        const double *c = circles[i];
        g_autoptr (cgrad_source_t) radial =
            cgrad_source_create_radial (c[0], c[1], c[2], c[3], c[4], c[5], ramp);
        assert_paints_reference (radial, NULL, true, 1301, 801);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/radial/reference", test_reference);
    add_test_in_deep_formats ("/radial/deep", test_deep);
    add_test_on_each_backend ("/radial/tiles", test_tiles);
    add_test_on_each_backend ("/radial/large", test_large);
    return g_test_run ();
}
