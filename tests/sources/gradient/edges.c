/* Antialiased edges against the share of each pixel that the rule paints. */
#include "sources/gradient/rule.h"

/* Along each side of a pixel that an edge may cross. */
#define SAMPLES 32

/* In levels. A fade over one pixel is up to 11 from the area under a diagonal edge, the samples
 * miss the area by up to 4, and pixels are good to 1. */
#define TOLERANCE 16

/* In levels, over the pixels on an edge. It is what moving the edge by 1/64 of a pixel adds.
 * Edges near 45 degrees are left out: the fade errs the same way all along them. */
#define BIAS_TOLERANCE 4

static const cairo_matrix_t identity = { 1, 0, 0, 1, 0, 0 };

static double
coverage (const geometry_t *g, cairo_extend_t extend, const cairo_matrix_t *matrix, int x, int y,
          int samples)
{
    int inside = 0;
    for (int row = 0; row < samples; row++)
        for (int column = 0; column < samples; column++)
            inside += !isnan (rule_at (g, extend, matrix, x + (column + 0.5L) / samples,
                                       y + (row + 0.5L) / samples));
    return 255.0 * inside / (samples * samples);
}

static void
assert_antialiased (geometry_t g, cairo_extend_t extend, cairo_matrix_t matrix)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_ramp_set_extend (ramp, extend);
    g_autoptr (cgrad_source_t) source = create_gradient (&g, ramp);
    g_autoptr (cairo_surface_t) image =
        paint_image (source, &matrix, CAIRO_ANTIALIAS_DEFAULT, WIDTH, HEIGHT);

    int partial = 0;
    double bias = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            int alpha = level_at (image, x, y, CG_ALPHA);
            double expected = coverage (&g, extend, &matrix, x, y, 4);
            if (expected != alpha || (alpha > 0 && alpha < 255))
                expected = coverage (&g, extend, &matrix, x, y, SAMPLES);
            if (fabs (alpha - expected) > TOLERANCE)
                g_error ("(%g, %g, %g, %g, %g, %g): (%d, %d) has alpha %d, and is covered to %.1f",
                         g.x0, g.y0, g.r0, g.x1, g.y1, g.r1, x, y, alpha, expected);

            /* A mix of red and blue has no dark or bright fringe. */
            int sum = level_at (image, x, y, CG_RED) + level_at (image, x, y, CG_BLUE);
            g_assert_cmpint (abs (sum - alpha), <=, 2);
            partial += expected > 0 && expected < 255;
            bias += alpha - expected;
        }
    g_assert_cmpint (partial, >=, HEIGHT / 2);
    g_assert_cmpfloat (fabs (bias) / partial, <=, BIAS_TOLERANCE);
}

/* The apexes are outside the picture, since the tolerance is for one edge in a pixel. */
static void
test_cone (void)
{
    assert_antialiased ((geometry_t) RADIAL (10, 20, 6, 50, 27, 14), CAIRO_EXTEND_PAD, identity);
    assert_antialiased ((geometry_t) RADIAL (50, 27, 14, 10, 20, 6), CAIRO_EXTEND_PAD, identity);
    assert_antialiased ((geometry_t) RADIAL (4, 24, 6, 24, 24, 18), CAIRO_EXTEND_REFLECT, identity);
}

static void
test_cylinder (void)
{
    assert_antialiased ((geometry_t) RADIAL (9, 24, 7.3, 50, 24, 7.3), CAIRO_EXTEND_PAD, identity);
    assert_antialiased ((geometry_t) RADIAL (20, 14, 8, 40, 33, 8), CAIRO_EXTEND_REPEAT, identity);
}

static void
test_tangent (void)
{
    assert_antialiased ((geometry_t) RADIAL (20, 24, 5, 27.2, 33.6, 17), CAIRO_EXTEND_PAD,
                        identity);
}

static void
test_matrices (void)
{
    assert_antialiased ((geometry_t) RADIAL (0.01, 0.02, 0.006, 0.05, 0.027, 0.014),
                        CAIRO_EXTEND_PAD, (cairo_matrix_t){ .xx = 1000, .yy = 1000 });
    assert_antialiased ((geometry_t) RADIAL (10, 100, 30, 50, 120, 45), CAIRO_EXTEND_PAD,
                        (cairo_matrix_t){ -1.5, 0.1, 0.1, 0.2, 60, 0 });
}

static void
test_unextended (void)
{
    assert_antialiased ((geometry_t) LINEAR (20, 10, 41, 19), CAIRO_EXTEND_NONE, identity);
    assert_antialiased ((geometry_t) RADIAL (30, 22, 8, 32, 24, 20), CAIRO_EXTEND_NONE, identity);
}

/* The outline is two arcs and the lines that join them. */
static void
test_unextended_cone (void)
{
    assert_antialiased ((geometry_t) RADIAL (12, 20, 7, 46, 27, 13), CAIRO_EXTEND_NONE, identity);
    assert_antialiased ((geometry_t) RADIAL (46, 27, 13, 12, 20, 7), CAIRO_EXTEND_NONE, identity);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/edges/cone", test_cone);
    add_test_on_each_backend ("/edges/cylinder", test_cylinder);
    add_test_on_each_backend ("/edges/tangent", test_tangent);
    add_test_on_each_backend ("/edges/matrices", test_matrices);
    add_test_on_each_backend ("/edges/unextended", test_unextended);
    add_test_on_each_backend ("/edges/unextended-cone", test_unextended_cone);
    return g_test_run ();
}
