/* Copies of cairo's mesh patterns, against cairo's own pictures of them. */
#include "support/backends.h"
#include "support/pixels.h"
#include "support/random.h"

#include <string.h>

#define SIZE 240

/* cairo gives a pixel the colour of some point in it, and cuts that down to whole levels twice. So
 * its colour must lie among ours nearby, give or take this many levels. */
#define SLACK 3

static void
add_random_patch (GRand *rand, cairo_pattern_t *pattern, double shake)
{
    static const int outline[12][2] = {
        { 1, 0 }, { 2, 0 }, { 3, 0 }, { 3, 1 }, { 3, 2 }, { 3, 3 },
        { 2, 3 }, { 1, 3 }, { 0, 3 }, { 0, 2 }, { 0, 1 }, { 0, 0 }
    };
    const double left = g_rand_double_range (rand, 0, 90), top = g_rand_double_range (rand, 0, 90);
    double x[12], y[12];
    for (int i = 0; i < 12; i++) {
        x[i] = left + 50 * (outline[i][0] + g_rand_double_range (rand, -shake, shake));
        y[i] = top + 50 * (outline[i][1] + g_rand_double_range (rand, -shake, shake));
    }
    cairo_mesh_pattern_begin_patch (pattern);
    cairo_mesh_pattern_move_to (pattern, x[11], y[11]);
    bool is_triangle = g_rand_int_range (rand, 0, 4) == 0, opaque = g_rand_boolean (rand);
    for (int i = 0; i < (is_triangle ? 6 : 12); i += 3)
        cairo_mesh_pattern_curve_to (pattern, x[i], y[i], x[i + 1], y[i + 1], x[i + 2], y[i + 2]);
    if (!is_triangle && g_rand_boolean (rand))
        cairo_mesh_pattern_set_control_point (pattern, g_rand_int_range (rand, 0, 4), left + 60,
                                              top + 90);
    for (unsigned corner = 0; corner < 4; corner++) {
        double parts[4];
        for (int i = 0; i < 4; i++)
            parts[i] = g_rand_double (rand);
        cairo_mesh_pattern_set_corner_color_rgba (pattern, corner, parts[0], parts[1], parts[2],
                                                  opaque ? 1 : parts[3]);
    }
    cairo_mesh_pattern_end_patch (pattern);
}

static bool
lies_among (cairo_surface_t *ours, int x, int y, int channel, int level)
{
    int low = 255, high = 0;
    for (int i = 0; i < 9; i++) {
        low = MIN (low, level_at (ours, x - 1 + i % 3, y - 1 + i / 3, channel));
        high = MAX (high, level_at (ours, x - 1 + i % 3, y - 1 + i / 3, channel));
    }
    return level >= low - SLACK && level <= high + SLACK;
}

/* cairo has no antialiasing, so it fills the pixels that a sharp tip or a thin fold only touches.
 */
static void
assert_like_cairo (cairo_pattern_t *pattern)
{
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_pattern (pattern);
    g_autoptr (cairo_surface_t) ours = cgrad_source_render (source, NULL, NULL, SIZE, SIZE);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");

    int n_painted = 0, n_wrong = 0;
    for (int y = 1; y < SIZE - 1; y++)
        for (int x = 1; x < SIZE - 1; x++) {
            bool is_right = true;
            for (int i = 0; i < CG_CHANNELS; i++) {
                int level = level_at (cairo_get_target (cr), x, y, i);
                is_right &= abs (level - level_at (ours, x, y, i)) <= SLACK ||
                            lies_among (ours, x, y, i, level);
            }
            n_wrong += !is_right;
            n_painted += level_at (ours, x, y, CG_ALPHA) > 0;
        }
    g_assert_cmpint (n_painted, >, 1000);
    g_assert_cmpint (n_wrong, <=, n_painted / 100);
}

static void
check_random (GRand *rand)
{
    g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_mesh ();
    for (int i = g_rand_int_range (rand, 1, 4); i > 0; i--)
        add_random_patch (rand, pattern, 0.35);
    cairo_matrix_t matrix;
    cairo_matrix_init_rotate (&matrix, g_rand_double_range (rand, -0.3, 0.3));
    cairo_matrix_scale (&matrix, g_rand_double_range (rand, 0.7, 1.2), 1);
    cairo_pattern_set_matrix (pattern, &matrix);
    cairo_pattern_set_extend (pattern, g_rand_int_range (rand, 0, CAIRO_EXTEND_PAD + 1));
    assert_like_cairo (pattern);
}

static void
test_random (void)
{
    for_each_case (12, check_random);
}

/* The patch doubles back along its first side, or along its second. */
static void
test_folds (void)
{
    for (int turn = 0; turn < 2; turn++) {
        g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_mesh ();
        cairo_mesh_pattern_begin_patch (pattern);
        cairo_mesh_pattern_move_to (pattern, 20, turn ? 220 : 20);
        if (turn)
            cairo_mesh_pattern_line_to (pattern, 20, 20);
        cairo_mesh_pattern_curve_to (pattern, 600, 20, -360, 20, 220, 20);
        cairo_mesh_pattern_line_to (pattern, 220, 220);
        cairo_mesh_pattern_curve_to (pattern, -360, 220, 600, 220, 20, 220);
        for (unsigned i = 0; i < 4; i++)
            cairo_mesh_pattern_set_corner_color_rgba (pattern, i, i == 0, i == 1, i == 2, 0.8);
        cairo_mesh_pattern_end_patch (pattern);
        assert_like_cairo (pattern);
    }
}

/* One patch is flat and the other is cut finely for its colours, but they meet all along a curve.
 */
static void
test_shared_curve (void)
{
    g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_mesh ();
    for (int side = 0; side < 2; side++) {
        cairo_mesh_pattern_begin_patch (pattern);
        cairo_mesh_pattern_move_to (pattern, 100, 0);
        cairo_mesh_pattern_curve_to (pattern, 190, 80, 40, 160, 130, SIZE);
        cairo_mesh_pattern_line_to (pattern, side * SIZE, SIZE);
        cairo_mesh_pattern_line_to (pattern, side * SIZE, 0);
        for (unsigned i = 0; i < 4; i++)
            cairo_mesh_pattern_set_corner_color_rgba (pattern, i, side && i % 2, 0, 1, 0.8);
        cairo_mesh_pattern_end_patch (pattern);
    }
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_pattern (pattern);
    g_autoptr (cairo_surface_t) image = cgrad_source_render (source, NULL, NULL, SIZE, SIZE);
    for (int i = 0; i < SIZE * SIZE; i++)
        g_assert_cmpint (level_at (image, i % SIZE, i / SIZE, CG_ALPHA), ==, 204);
}

static void
test_empty_and_errors (void)
{
    g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_mesh ();
    g_autoptr (cgrad_source_t) empty = cgrad_source_create_from_pattern (pattern);
    g_autoptr (cairo_surface_t) image = cgrad_source_render (empty, NULL, NULL, 2, 2);
    assert_pixel (image, 1, 1, 0, 0, 0, 0);
    cgrad_source_set_interpolation (empty, CGRAD_INTERPOLATION_SMOOTH);
    g_assert_cmpint (cgrad_source_status (empty), ==, CGRAD_STATUS_WRONG_SOURCE);

    cgrad_radial_check_t *check = cgrad_radial_check_create (pattern, NULL, 2, 2);
    g_assert_nonnull (strstr (cgrad_radial_check_get_message (check), "is a mesh"));
    cgrad_radial_check_destroy (check);

    cairo_mesh_pattern_begin_patch (pattern);
    cairo_mesh_pattern_line_to (pattern, 0, 0);
    cairo_mesh_pattern_line_to (pattern, NAN, 0);
    cairo_mesh_pattern_end_patch (pattern);
    g_autoptr (cgrad_source_t) broken = cgrad_source_create_from_pattern (pattern);
    g_assert_cmpstr (cgrad_source_get_message (broken), ==,
                     "patch 0 holds a NaN or infinite number");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/mesh/from-cairo/random", test_random);
    add_test_on_cpu_and_gpu ("/mesh/from-cairo/folds", test_folds);
    add_test_on_cpu_and_gpu ("/mesh/from-cairo/shared-curve", test_shared_curve);
    g_test_add_func ("/mesh/from-cairo/empty-and-errors", test_empty_and_errors);
    return g_test_run ();
}
