/* Random triangles against the float64 reference. */
#include "support/random.h"
#include "support/backends.h"
#include "support/pixels.h"

#define SIZE 72
#define MAX_POINTS 90
#define CELLS 5

static cgrad_point_t
random_near (GRand *rand, cgrad_point_t center, double reach)
{
    return (cgrad_point_t){ center.x + g_rand_double_range (rand, -reach, reach),
                            center.y + g_rand_double_range (rand, -reach, reach) };
}

/* Loose triangles of all sizes. */
static cgrad_source_t *
random_soup (GRand *rand, size_t *n)
{
    cgrad_point_t points[MAX_POINTS];
    *n = 3 * (size_t) g_rand_int_range (rand, 1, MAX_POINTS / 3);
    double greatest = g_rand_int_range (rand, 0, 4) ? SIZE : 1e7;
    for (size_t i = 0; i < *n; i += 3) {
        cgrad_point_t center = random_near (rand, (cgrad_point_t){ 0, 0 }, SIZE / 2.0);
        for (size_t corner = 0; corner < 3; corner++)
            points[i + corner] = random_near (rand, center, random_magnitude (rand, 0.5, greatest));
    }
    return cgrad_source_create_triangles (points, *n, NULL, 0);
}

/* A grid, shaken so much at times that it folds. */
static cgrad_source_t *
random_mesh (GRand *rand, size_t *n)
{
    const unsigned side = CELLS + 1;
    cgrad_point_t points[(CELLS + 1) * (CELLS + 1)];
    unsigned indices[6 * CELLS * CELLS], *next = indices;
    double step = random_magnitude (rand, 0.5, 30), shake = step * random_magnitude (rand, 0.1, 2);
    for (unsigned y = 0; y < side; y++)
        for (unsigned x = 0; x < side; x++) {
            cgrad_point_t at = { (x - CELLS / 2.0) * step, (y - CELLS / 2.0) * step };
            unsigned i = y * side + x,
                     cell[] = { i, i + 1, i + side, i + 1, i + side, i + side + 1 };
            points[i] = random_near (rand, at, shake);
            for (int j = 0; j < 6 && x < CELLS && y < CELLS; j++)
                *next++ = cell[j];
        }
    *n = G_N_ELEMENTS (points);
    return cgrad_source_create_triangles (points, *n, indices, G_N_ELEMENTS (indices));
}

static cgrad_source_t *
random_triangles (GRand *rand)
{
    size_t n;
    cgrad_source_t *source = (g_rand_boolean (rand) ? random_soup : random_mesh) (rand, &n);
    cgrad_color_t colors[MAX_POINTS];
    double values[MAX_POINTS], spread = random_magnitude (rand, 0.1, 3);
    bool opaque = g_rand_boolean (rand);
    for (size_t i = 0; i < n; i++) {
        colors[i] = (cgrad_color_t){ g_rand_double (rand), g_rand_double (rand),
                                     g_rand_double (rand), opaque ? 1 : g_rand_double (rand) };
        values[i] = g_rand_double_range (rand, -spread, spread);
    }
    g_autoptr (cgrad_ramp_t) ramp = random_ramp (rand);
    if (g_rand_boolean (rand))
        cgrad_source_set_colors (source, colors, n);
    else
        cgrad_source_set_values (source, values, n, -1, 1, ramp);
    cgrad_source_set_dither (source, g_rand_int_range (rand, 0, 4) == 0);
    return source;
}

static cairo_matrix_t
random_view (GRand *rand)
{
    cairo_matrix_t matrix = random_matrix (rand, 3);
    matrix.x0 = SIZE / 2.0 + g_rand_double (rand);
    matrix.y0 = SIZE / 2.0 + g_rand_double (rand);
    return matrix;
}

static void
check_reference (GRand *rand)
{
    g_autoptr (cgrad_source_t) source = random_triangles (rand);
    cairo_matrix_t matrix = random_view (rand);
    assert_paints_reference (source, &matrix, g_rand_int_range (rand, 0, 4) > 0, SIZE, SIZE);
}

static void
check_tiles (GRand *rand)
{
    g_autoptr (cgrad_source_t) source = random_triangles (rand);
    cairo_matrix_t matrix = random_view (rand);
    assert_tiles_match (source, &matrix, SIZE, SIZE, g_rand_int_range (rand, 9, 50),
                        g_rand_int_range (rand, 9, 50));
}

static void
test_reference (void)
{
    for_each_case (60, check_reference);
}

static void
test_deep (void)
{
    for_each_case (30, check_reference);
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
    add_test_on_each_backend ("/triangles/reference", test_reference);
    add_test_in_deep_formats ("/triangles/deep", test_deep);
    add_test_on_each_backend ("/triangles/tiles", test_tiles);
    add_test_on_gpu_bins ("/triangles/reference", test_reference);
    add_test_on_gpu_bins ("/triangles/tiles", test_tiles);
    return g_test_run ();
}
