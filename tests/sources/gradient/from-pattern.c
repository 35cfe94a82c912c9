/* Copies of cairo's gradients against cairo's own pixels, where cairo keeps to the rule. */
#include "sources/gradient/rule.h"

/* In pixels. pixman rounds matrices to 1/65536, which moves the far side of the picture by about a
 * thousandth, so cairo's colour counts anywhere this near a pixel centre. */
#define DRIFT (1.0 / 256)

typedef struct {
    int n;
    struct {
        double offset, red, green, blue, alpha;
    } at[4];
} stops_t;

static const stops_t stop_lists[] = {
    { 2, { { 0, 1, 0, 0, 1 }, { 1, 0, 0, 1, 1 } } },
    { 3, { { 0.2, 1, 0, 0, 1 }, { 0.45, 0, 1, 0, 0.2 }, { 0.7, 0, 0, 1, 0.6 } } },
    { 2, { { 0.6, 1, 1, 0, 0 }, { 0, 0, 0, 1, 1 } } },
    { 4, { { 0, 1, 0, 0, 1 }, { 0, 0, 1, 0, 1 }, { 1, 0, 0, 1, 1 }, { 1, 1, 1, 1, 0.5 } } },
    { 2, { { 0.4, 1, 0, 0, 1 }, { 0.4, 0, 0, 1, 0.5 } } },
    { 2, { { 0, 1, 0, 0, 1 }, { 0, 0, 0, 1, 1 } } },
    { 2, { { 1, 1, 0, 0, 1 }, { 1, 0, 0, 1, 1 } } },
    { 1, { { 0.3, 0, 1, 0, 0.8 } } },
    { 0 },
};

static const cairo_matrix_t identity = { 1, 0, 0, 1, 0, 0 };

static cairo_pattern_t *
create_pattern (const geometry_t *g, const stops_t *stops, cairo_extend_t extend)
{
    cairo_pattern_t *pattern =
        g->is_linear ? cairo_pattern_create_linear (g->x0, g->y0, g->x1, g->y1)
                     : cairo_pattern_create_radial (g->x0, g->y0, g->r0, g->x1, g->y1, g->r1);
    for (int i = 0; i < stops->n; i++)
        cairo_pattern_add_color_stop_rgba (pattern, stops->at[i].offset, stops->at[i].red,
                                           stops->at[i].green, stops->at[i].blue,
                                           stops->at[i].alpha);
    cairo_pattern_set_extend (pattern, extend);
    return pattern;
}

static cairo_surface_t *
paint_natively (cairo_pattern_t *pattern, const cairo_matrix_t *matrix, cgrad_point_t shift)
{
    g_autoptr (cairo_t) cr = create_context (WIDTH, HEIGHT);
    cairo_translate (cr, shift.x, shift.y);
    cairo_transform (cr, matrix);
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    return cairo_surface_reference (cairo_get_target (cr));
}

static void
assert_as_cairo (cairo_pattern_t *pattern, const cairo_matrix_t *matrix, const char *name)
{
    static const cgrad_point_t shifts[] = {
        { 0, 0 }, { DRIFT, 0 }, { -DRIFT, 0 }, { 0, DRIFT }, { 0, -DRIFT },
    };
    enum {
        SHIFTS = G_N_ELEMENTS (shifts)
    };
    cairo_surface_t *native[SHIFTS];
    for (int i = 0; i < SHIFTS; i++)
        native[i] = paint_natively (pattern, matrix, shifts[i]);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_pattern (pattern);
    g_autoptr (cairo_surface_t) image =
        paint_image (source, matrix, CAIRO_ANTIALIAS_NONE, WIDTH, HEIGHT);

    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
        for (int channel = 0; channel < CG_CHANNELS; channel++) {
            int x = pixel % WIDTH, y = pixel / WIDTH, level = level_at (image, x, y, channel);
            bool is_near = false;
            for (int i = 0; i < SHIFTS && !is_near; i++)
                is_near = abs (level - level_at (native[i], x, y, channel)) <= 1;
            if (!is_near)
                g_error ("%s: channel %d of (%d, %d) is %d, and cairo's %d", name, channel, x, y,
                         level, level_at (native[0], x, y, channel));
        }
    for (int i = 0; i < SHIFTS; i++)
        cairo_surface_destroy (native[i]);
}

static void
assert_every_ramp_as_cairo (geometry_t geometry, cairo_matrix_t pattern_matrix,
                            cairo_matrix_t context_matrix)
{
    for (size_t i = 0; i < G_N_ELEMENTS (stop_lists); i++)
        for (int extend = CAIRO_EXTEND_NONE; extend <= CAIRO_EXTEND_PAD; extend++) {
            g_autoptr (cairo_pattern_t) pattern =
                create_pattern (&geometry, &stop_lists[i], extend);
            cairo_pattern_set_matrix (pattern, &pattern_matrix);
            g_autofree char *name = g_strdup_printf ("from (%g, %g), stops %zu, extend %d",
                                                     geometry.x0, geometry.y0, i, extend);
            assert_as_cairo (pattern, &context_matrix, name);
        }
}

static void
test_linear (void)
{
    assert_every_ramp_as_cairo ((geometry_t) LINEAR (20, 10, 41, 19), identity, identity);
}

static void
test_radial (void)
{
    const geometry_t geometries[] = {
        RADIAL (32, 24, 6, 32, 24, 17),
        RADIAL (33, 25, 18, 28, 21, 3),
        RADIAL (14, 20, 4, 44, 27, 11),
        RADIAL (44, 27, 11, 14, 20, 4),
        RADIAL (20, 18, 9, 45, 29, 9),
        RADIAL (30, 20, -5, 32, 24, -20), /* cairo drops the sign. */
    };
    for (size_t i = 0; i < G_N_ELEMENTS (geometries); i++)
        assert_every_ramp_as_cairo (geometries[i], identity, identity);
}

static void
test_degenerate (void)
{
    assert_every_ramp_as_cairo ((geometry_t) LINEAR (32, 24, 32, 24), identity, identity);
    assert_every_ramp_as_cairo ((geometry_t) RADIAL (30, 24, 9, 30, 24, 9), identity, identity);
    assert_every_ramp_as_cairo ((geometry_t) RADIAL (9, 24.5, 0, 50, 24.5, 0), identity, identity);
}

static void
test_matrices (void)
{
    const geometry_t geometries[] = { LINEAR (20, 10, 41, 19), RADIAL (14, 20, 4.3, 44, 27, 11) };
    const cairo_matrix_t mirror = { -0.9, 0.3, 0.4, 1.2, 52, -14 },
                         shear = { 1.5, 0, 0.2, 0.8, -9, 4 };
    for (size_t i = 0; i < G_N_ELEMENTS (geometries); i++) {
        assert_every_ramp_as_cairo (geometries[i], mirror, identity);
        assert_every_ramp_as_cairo (geometries[i], shear, mirror);
    }
}

static void
test_is_a_copy (void)
{
    cairo_pattern_t *pattern =
        create_pattern (&(geometry_t) LINEAR (0, 0, 101, 0), &stop_lists[0], CAIRO_EXTEND_PAD);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_pattern (pattern);
    cairo_pattern_add_color_stop_rgb (pattern, 0.5, 0, 1, 0);
    g_assert_cmpuint (cairo_pattern_get_reference_count (pattern), ==, 1);
    cairo_pattern_destroy (pattern);

    g_autoptr (cairo_surface_t) image = paint_image (source, NULL, CAIRO_ANTIALIAS_DEFAULT, 101, 1);
    assert_pixel (image, 50, 0, 128, 0, 128, 255);
}

/* cairo itself is 255 levels off here. */
static void
test_is_exact_at_large_scale (void)
{
    geometry_t tiny = RADIAL (32.5e-6, 24.5e-6, 0, 32.5e-6, 24.5e-6, 20e-6);
    g_autoptr (cairo_pattern_t) pattern = create_pattern (&tiny, &stop_lists[0], CAIRO_EXTEND_PAD);
    cairo_pattern_set_matrix (pattern, &(cairo_matrix_t){ .xx = 1e-6, .yy = 1e-6 });
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_pattern (pattern);
    g_autoptr (cairo_surface_t) image =
        paint_image (source, NULL, CAIRO_ANTIALIAS_DEFAULT, WIDTH, HEIGHT);
    assert_pixel (image, 35, 28, 191, 0, 64, 255);
    assert_pixel (image, 23, 12, 64, 0, 191, 255);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/from-pattern/linear", test_linear);
    add_test_on_cpu_and_gpu ("/from-pattern/radial", test_radial);
    add_test_on_cpu_and_gpu ("/from-pattern/degenerate", test_degenerate);
    add_test_on_cpu_and_gpu ("/from-pattern/matrices", test_matrices);
    add_test_on_cpu_and_gpu ("/from-pattern/is-a-copy", test_is_a_copy);
    add_test_on_cpu_and_gpu ("/from-pattern/is-exact-at-large-scale", test_is_exact_at_large_scale);
    return g_test_run ();
}
