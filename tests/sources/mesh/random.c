/* Random meshes against the float64 reference, which follows the patches themselves. */
#include "support/random.h"
#include "sources/mesh/steps.h"
#include "support/backends.h"
#include "support/pixels.h"

#define SIZE 200
#define MAX_SIDE 4
#define PROBES 150

/* The meshes are this large, so that their colours change by a few levels a pixel at most. */
#define SPAN 260.0

static cgrad_source_t *
random_mesh (GRand *rand, double shake, bool *is_flat)
{
    const int columns = g_rand_int_range (rand, 2, MAX_SIDE + 1);
    const int rows = g_rand_int_range (rand, 2, MAX_SIDE + 1), n = columns * rows;
    cgrad_point_t points[MAX_SIDE * MAX_SIDE];
    cgrad_color_t colors[MAX_SIDE * MAX_SIDE];
    double values[MAX_SIDE * MAX_SIDE];
    bool opaque = g_rand_boolean (rand);
    for (int i = 0; i < n; i++) {
        int column = i % columns, row = i / columns;
        points[i].x = SPAN * (column + g_rand_double_range (rand, -shake, shake)) / (columns - 1);
        points[i].y = SPAN * (row + g_rand_double_range (rand, -shake, shake)) / (rows - 1);
        colors[i].red = g_rand_double_range (rand, 0.3, 0.9);
        colors[i].green = g_rand_double_range (rand, 0.3, 0.9);
        colors[i].blue = g_rand_double_range (rand, 0.3, 0.9);
        colors[i].alpha = opaque ? 1 : g_rand_double_range (rand, 0.4, 1);
        values[i] = g_rand_double (rand);
    }
    cgrad_source_t *source = cgrad_source_create_mesh (points, columns, rows);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("#c228, #888, #48c");
    if (g_rand_int_range (rand, 0, 4))
        cgrad_source_set_colors (source, colors, n);
    else
        cgrad_source_set_values (source, values, n, 0, 1, ramp);
    int interpolation = g_rand_int_range (rand, 0, 5);
    *is_flat = interpolation == 0;
    cgrad_source_set_interpolation (source, (interpolation + 1) / 2);
    cgrad_source_set_color_space (source, g_rand_int_range (rand, 0, CGRAD_COLOR_SPACE_OKLAB + 1));
    return source;
}

static cairo_matrix_t
random_view (GRand *rand)
{
    cairo_matrix_t matrix;
    cairo_matrix_init_translate (&matrix, g_rand_double_range (rand, 0, SIZE),
                                 g_rand_double_range (rand, 0, SIZE));
    cairo_matrix_rotate (&matrix, g_rand_double_range (rand, 0, 2 * G_PI));
    cairo_matrix_scale (&matrix, g_rand_boolean (rand) ? 1 : -1, 1);
    cairo_matrix_translate (&matrix, -SPAN / 2, -SPAN / 2);
    return matrix;
}

/* Only the outline changes alpha by so much within a pixel. */
static bool
is_near_outline (cairo_surface_t *image, int x, int y)
{
    for (int i = 0; i < 9; i++)
        if (level_at (image, x - 1 + i % 3, y - 1 + i / 3, CG_ALPHA) == 0)
            return true;
    return false;
}

/* The reference is too slow for every pixel. */
static void
check_reference (GRand *rand)
{
    bool is_flat;
    g_autoptr (cgrad_source_t) source = random_mesh (rand, 0.2, &is_flat);
    cairo_matrix_t matrix = random_view (rand);
    g_autoptr (cairo_surface_t) image = cgrad_source_render (source, NULL, &matrix, SIZE, SIZE);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_format (options, CAIRO_FORMAT_ARGB32);
    g_autoptr (cairo_surface_t) shape = cgrad_source_render (source, options, &matrix, SIZE, SIZE);
    cg_view_t view;
    g_assert_true (cg_view_init (&view, source, &matrix, true, &(cg_error_t){ 0 }));

    const cairo_format_t format = default_format ();
    const double levels = levels_of_format (format), level = 1 / fmin (levels, 1023);
    for (int i = 0; i < PROBES; i++) {
        int x = g_rand_int_range (rand, 1, SIZE - 1), y = g_rand_int_range (rand, 1, SIZE - 1);
        cg_rgba_t expected = source->class->reference (source, &view, x + 0.5, y + 0.5);
        double limit =
            level + (!is_flat && is_near_outline (shape, x, y) ? G_SQRT2 * CG_MESH_FLATNESS : 0);
        for (int channel = 0; channel < CG_ALPHA + has_alpha (format); channel++) {
            double error =
                exact_level_at (image, x, y, channel) / levels - expected.channel[channel];
            if (!(fabs (error) <= limit))
                g_error ("(%d, %d) is %.2f levels off in channel %d", x, y, error / level, channel);
        }
    }
}

static void
check_tiles (GRand *rand)
{
    bool is_flat;
    g_autoptr (cgrad_source_t) source =
        random_mesh (rand, random_magnitude (rand, 0.1, 1), &is_flat);
    cairo_matrix_t matrix = random_view (rand);
    cgrad_source_set_dither (source, g_rand_boolean (rand));
    assert_tiles_match (source, &matrix, SIZE, SIZE, g_rand_int_range (rand, 60, 120),
                        g_rand_int_range (rand, 60, 120));
}

/* The GPU takes exact areas everywhere, so it shows any fold that the CPU failed to antialias. */
static void
check_folds (GRand *rand)
{
    bool is_flat;
    g_autoptr (cgrad_source_t) source = random_mesh (rand, 0.9, &is_flat);
    cairo_matrix_t matrix = random_view (rand);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_backend (options, CGRAD_BACKEND_CPU);
    g_autoptr (cairo_surface_t) on_cpu = cgrad_source_render (source, options, &matrix, SIZE, SIZE);
    cgrad_options_set_backend (options, CGRAD_BACKEND_GPU);
    g_autoptr (cairo_surface_t) on_gpu = cgrad_source_render (source, options, &matrix, SIZE, SIZE);
    g_assert_cmpint (image_difference (on_cpu, on_gpu), <=, 2);
}

static void
test_reference (void)
{
    for_each_case (20, check_reference);
}

static void
test_deep (void)
{
    for_each_case (5, check_reference);
}

static void
test_tiles (void)
{
    for_each_case (8, check_tiles);
}

static void
test_folds (void)
{
    if (skip_without_gpu ())
        return;
    for_each_case (15, check_folds);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/mesh/reference", test_reference);
    add_test_in_deep_formats ("/mesh/deep", test_deep);
    add_test_on_each_backend ("/mesh/tiles", test_tiles);
    g_test_add_func ("/mesh/folds", test_folds);
    return g_test_run ();
}
