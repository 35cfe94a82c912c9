/* Random grids against the float64 reference. */
#include "support/random.h"
#include "support/backends.h"
#include "support/pixels.h"

#define SIZE 44

static const char *const plain_ramps[] = { "#00f3, orange", "red, #0c0, blue",
                                           "red, #0c0 30%, blue", "viridis" };

static void
set_random_values (GRand *rand, cgrad_source_t *source, int columns, int n)
{
    double *values = g_new (double, n);
    double spread = random_magnitude (rand, 0.1, 3), roughness = random_magnitude (rand, 1e-3, 1);
    double nan_share = g_rand_int_range (rand, 0, 4) ? 0 : g_rand_double (rand);
    double outlier_share = g_rand_int_range (rand, 0, 4) ? 0 : 0.05;
    for (int i = 0; i < n; i++) {
        int x = i % columns, y = i / columns;
        values[i] = spread * (sin (5.0 * x / columns + 4.0 * y * columns / n) +
                              roughness * g_rand_double_range (rand, -1, 1));
        if (g_rand_double (rand) < outlier_share)
            values[i] *= random_magnitude (rand, 1, 1e6);
        if (g_rand_double (rand) < nan_share)
            values[i] = NAN;
    }
    g_autoptr (cgrad_ramp_t) ramp =
        g_rand_boolean (rand) ? random_ramp (rand)
                              : cgrad_ramp_parse (plain_ramps[g_rand_int_range (rand, 0, 4)]);
    cgrad_source_set_values (source, values, n, -1, 1, ramp);
    g_free (values);
    if (g_rand_boolean (rand))
        cgrad_source_set_nan_color (source, &(cgrad_color_t){ 1, 0, 1, 0.6 });
}

static cgrad_source_t *
random_grid (GRand *rand)
{
    int columns = (int) random_magnitude (rand, 1, 90), rows = (int) random_magnitude (rand, 1, 90);
    int n = columns * rows;
    double greatest = g_rand_int_range (rand, 0, 6) ? 2 * SIZE : 1e8;
    double width = random_magnitude (rand, 20, greatest) * (g_rand_boolean (rand) ? 1 : -1);
    double height = random_magnitude (rand, 20, greatest) * (g_rand_boolean (rand) ? 1 : -1);
    cgrad_source_t *source =
        cgrad_source_create_grid (columns, rows, -width / 2, -height / 2, width, height);
    cgrad_source_set_interpolation (source, g_rand_int_range (rand, 0, 3));
    cgrad_source_set_dither (source, g_rand_int_range (rand, 0, 6) == 0);
    if (g_rand_int_range (rand, 0, 4)) {
        set_random_values (rand, source, columns, n);
        return source;
    }
    cgrad_color_t *colors = g_new (cgrad_color_t, n);
    bool opaque = g_rand_boolean (rand);
    for (int i = 0; i < n; i++)
        colors[i] = (cgrad_color_t){ g_rand_double (rand), g_rand_double (rand),
                                     g_rand_double (rand), opaque ? 1 : g_rand_double (rand) };
    cgrad_source_set_colors (source, colors, n);
    g_free (colors);
    return source;
}

static cairo_matrix_t
random_view (GRand *rand)
{
    cairo_matrix_t matrix = random_matrix (rand, 3);
    if (g_rand_boolean (rand))
        cairo_matrix_init_identity (&matrix);
    matrix.x0 = SIZE / 2.0 + g_rand_double (rand);
    matrix.y0 = SIZE / 2.0 + g_rand_double (rand);
    return matrix;
}

static void
check_reference (GRand *rand)
{
    g_autoptr (cgrad_source_t) source = random_grid (rand);
    cairo_matrix_t matrix = random_view (rand);
    assert_paints_reference (source, &matrix, g_rand_int_range (rand, 0, 4) > 0, SIZE, SIZE);
}

static void
check_tiles (GRand *rand)
{
    g_autoptr (cgrad_source_t) source = random_grid (rand);
    cairo_matrix_t matrix = random_view (rand);
    assert_tiles_match (source, &matrix, SIZE, SIZE, g_rand_int_range (rand, 9, 30),
                        g_rand_int_range (rand, 9, 30));
}

static void
test_reference (void)
{
    for_each_case (80, check_reference);
}

static void
test_deep (void)
{
    for_each_case (25, check_reference);
}

static void
test_tiles (void)
{
    for_each_case (40, check_tiles);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/grid/reference", test_reference);
    add_test_in_deep_formats ("/grid/deep", test_deep);
    add_test_on_each_backend ("/grid/tiles", test_tiles);
    add_test_on_gpu_bins ("/grid/reference", test_reference);
    add_test_on_gpu_bins ("/grid/tiles", test_tiles);
    return g_test_run ();
}
