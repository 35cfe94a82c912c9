/* Random clouds against the float64 reference. */
#include "support/random.h"
#include "base/pool.h"
#include "support/backends.h"
#include "support/pixels.h"

#define WIDTH 83
#define HEIGHT 47
#define MAX_MARKERS 40

static double
random_offset (GRand *rand)
{
    return g_rand_double_range (rand, -0.5, 0.5);
}

/* It crosses itself, and may have a curve. */
static void
set_random_path (GRand *rand, cgrad_source_t *source)
{
    g_autoptr (cairo_t) cr = create_context (1, 1);
    cairo_scale (cr, 1000, 1000);
    for (int n = g_rand_int_range (rand, 3, 9); n > 0; n--) {
        double x = random_offset (rand), y = random_offset (rand);
        if (g_rand_int_range (rand, 0, 12) == 0)
            cairo_curve_to (cr, y, -x, x / 2, 0.3, x, y);
        else
            cairo_line_to (cr, x, y);
    }
    cairo_path_t *path = cairo_copy_path (cr);
    cgrad_source_set_marker_path (source, path, g_rand_int_range (rand, 0, 2));
    cairo_path_destroy (path);
}

static cgrad_source_t *
random_markers (GRand *rand, const cairo_matrix_t *matrix)
{
    cgrad_point_t points[MAX_MARKERS];
    cgrad_color_t colors[MAX_MARKERS];
    double sizes[MAX_MARKERS] = { 0 }, values[MAX_MARKERS];
    double largest = random_magnitude (rand, 1, 300);
    double unit = 1 / sqrt (fabs (matrix->xx * matrix->yy - matrix->xy * matrix->yx));
    int n = g_rand_int_range (rand, 1, largest > 30 ? 4 : MAX_MARKERS);
    cairo_matrix_t inverse = *matrix;
    cairo_matrix_invert (&inverse);

    for (int i = 0; i < n; i++) {
        sizes[i] = unit * random_magnitude (rand, largest / 8, largest);
        points[i].x = WIDTH / 2.0 + (WIDTH + largest / 2) * random_offset (rand);
        points[i].y = HEIGHT / 2.0 + (HEIGHT + largest / 2) * random_offset (rand);
        cairo_matrix_transform_point (&inverse, &points[i].x, &points[i].y);
        values[i] = g_rand_double_range (rand, -0.2, 1.2);
        colors[i] = (cgrad_color_t){ g_rand_double (rand), g_rand_double (rand),
                                     g_rand_double (rand), 2 * g_rand_double (rand) };
    }
    int shape = g_rand_int_range (rand, -2, CGRAD_MARKER_STAR + 2);
    cgrad_source_t *source =
        cgrad_source_create_markers (points, n, CLAMP (shape, 0, CGRAD_MARKER_STAR), sizes[0]);
    if (shape > CGRAD_MARKER_STAR)
        set_random_path (rand, source);
    if (g_rand_boolean (rand))
        cgrad_source_set_sizes (source, sizes, n);
    if (g_rand_boolean (rand)) {
        cgrad_source_set_colors (source, colors, n);
    } else {
        g_autoptr (cgrad_ramp_t) ramp = random_ramp (rand);
        cgrad_source_set_values (source, values, n, 0, 1, ramp);
    }
    cgrad_source_set_dither (source, g_rand_int_range (rand, 0, 4) == 0);

    /* The outline of a path is exact for one size only, and has a test of its own. */
    if (shape <= CGRAD_MARKER_STAR && g_rand_int_range (rand, 0, 3) == 0)
        cgrad_source_set_outline (source, unit * random_magnitude (rand, 0.2, 20),
                                  &(cgrad_color_t){ 1, 0.5, 0, 2 * g_rand_double (rand) });
    return source;
}

static void
check_reference (GRand *rand)
{
    cairo_matrix_t matrix = random_matrix (rand, 6);
    if (g_rand_int_range (rand, 0, 6) == 0)
        cairo_matrix_init_scale (&matrix, 0.7, -2.1);
    g_autoptr (cgrad_source_t) source = random_markers (rand, &matrix);
    assert_paints_reference (source, &matrix, true, WIDTH, HEIGHT);
}

static void
test_reference (void)
{
    for_each_case (120, check_reference);
}

static void
test_deep (void)
{
    for_each_case (40, check_reference);
}

static void
check_tiles (GRand *rand)
{
    cairo_matrix_t matrix = random_matrix (rand, 6);
    g_autoptr (cgrad_source_t) source = random_markers (rand, &matrix);
    assert_tiles_match (source, &matrix, WIDTH, HEIGHT, 29, 19);
}

static void
test_tiles (void)
{
    for_each_case (40, check_tiles);
}

/* Enough markers for several threads, and for a software GPU to leave some pixels to the CPU. */
static void
test_crowd (void)
{
    const int n = 70000, side = 256;
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_autofree cgrad_point_t *points = g_new (cgrad_point_t, n);
    g_autofree cgrad_color_t *colors = g_new (cgrad_color_t, n);
    for (int i = 0; i < n; i++) {
        points[i].x = side * pow (g_rand_double (rand), 2);
        points[i].y = side * g_rand_double (rand);
        colors[i] = (cgrad_color_t){ i % 2, (double) i / n, i % 3 / 2.0, 0.2 };
    }
    for (cgrad_marker_t shape = 0; shape <= CGRAD_MARKER_STAR; shape += CGRAD_MARKER_STAR) {
        g_autoptr (cgrad_source_t) source = cgrad_source_create_markers (points, n, shape, 3);
        cgrad_source_set_colors (source, colors, n);
        g_autoptr (cgrad_options_t) on_cpu = cgrad_options_create ();
        cgrad_options_set_backend (on_cpu, CGRAD_BACKEND_CPU);
        cg_pool_set_threads (1);
        g_autoptr (cairo_surface_t) alone = cgrad_source_render (source, on_cpu, NULL, side, side);
        cg_pool_set_threads (4);
        g_autoptr (cairo_surface_t) shared = cgrad_source_render (source, NULL, NULL, side, side);
        cg_pool_set_threads (0);
        g_assert_cmpint (image_difference (alone, shared), <=, 1);
        assert_paints_reference (source, NULL, true, 10, 10);
    }
}

/* So many markers of one size are interpolated from a table, unless each is given its size. */
static void
check_many (GRand *rand)
{
    const int n = 40000;
    cairo_matrix_t matrix = random_matrix (rand, 2);
    g_autofree cgrad_point_t *points = g_new (cgrad_point_t, n);
    g_autofree double *sizes = g_new (double, n);
    double size = random_magnitude (rand, 1, 14);
    for (int i = 0; i < n; i++) {
        points[i].x = i < 300 ? 200 * random_offset (rand) : NAN;
        points[i].y = 200 * random_offset (rand);
        sizes[i] = size;
    }
    matrix.x0 = matrix.y0 = 70;
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_markers (points, n, g_rand_int_range (rand, 1, 4), size);
    g_autoptr (cairo_surface_t) shared = cgrad_source_render (source, NULL, &matrix, 140, 140);
    assert_tiles_match (source, &matrix, 140, 140, 75, 75);
    cgrad_source_set_sizes (source, sizes, n);
    g_autoptr (cairo_surface_t) each = cgrad_source_render (source, NULL, &matrix, 140, 140);
    g_assert_cmpint (image_difference (shared, each), <=, 1);
}

static void
test_many (void)
{
    for_each_case (30, check_many);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/markers/reference", test_reference);
    add_test_in_deep_formats ("/markers/deep", test_deep);
    add_test_on_each_backend ("/markers/tiles", test_tiles);
    add_test_on_cpu_and_gpu ("/markers/crowd", test_crowd);
    add_test_on_each_backend ("/markers/many", test_many);
    add_test_on_gpu_bins ("/markers/reference", test_reference);
    add_test_on_gpu_bins ("/markers/tiles", test_tiles);
    return g_test_run ();
}
