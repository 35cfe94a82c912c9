/* Markers whose right pixels are known without the reference. */
#include "support/backends.h"
#include "support/pixels.h"

#define SIDE 40

static const cgrad_point_t middle = { 20.3, 19.6 };

static cairo_surface_t *
render (const cgrad_source_t *source)
{
    cairo_surface_t *image = cgrad_source_render (source, NULL, NULL, SIDE, SIDE);
    g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
    return image;
}

static void
test_coincident_discs (void)
{
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_markers ((cgrad_point_t[]){ middle, middle }, 2, 0, 8);
    cgrad_source_set_colors (source, &(cgrad_color_t){ 1, 0, 0, 0.3 }, 1);
    g_autoptr (cairo_surface_t) image = render (source);
    g_assert_cmpint (level_at (image, 20, 19, CG_ALPHA), ==, 130);
    g_assert_cmpint (level_at (image, 20, 19, CG_RED), ==, 130);
}

static void
test_order_over_background (void)
{
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_markers ((cgrad_point_t[]){ { 10, 10 }, { 14, 10 } }, 2, 0, 12);
    cgrad_source_set_colors (source, (cgrad_color_t[]){ { 1, 0, 0, 1 }, { 0, 0, 1, 0.25 } }, 2);
    g_autoptr (cairo_t) cr = create_context (200, 80);
    cairo_set_source_rgb (cr, 0, 1, 0);
    cairo_paint (cr);
    assert_ok (cgrad_paint (cr, source));
    assert_pixel (cairo_get_target (cr), 12, 10, 191, 0, 64, 255);
    assert_pixel (cairo_get_target (cr), 18, 10, 0, 191, 64, 255);
    assert_pixel (cairo_get_target (cr), 150, 70, 0, 255, 0, 255);

    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
    assert_ok (cgrad_paint (cr, source));
    assert_pixel (cairo_get_target (cr), 18, 10, 0, 0, 64, 64);
    assert_pixel (cairo_get_target (cr), 150, 70, 0, 0, 0, 0);
}

static void
test_areas (void)
{
    const double areas[] = { G_PI / 4, 1, 3 * sqrt (3) / 16,
                             1.25 * (3 - sqrt (5)) / 2 * sin (G_PI / 5) };
    const double sizes[] = { 0.2, 0.5, 1, 2.5, 7, 35 };
    for (cgrad_marker_t shape = 0; shape <= CGRAD_MARKER_STAR; shape++)
        for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
            g_autoptr (cgrad_source_t) source =
                cgrad_source_create_markers (&middle, 1, shape, sizes[i]);
            g_autoptr (cairo_surface_t) image = render (source);
            int sum = 0, n_partial = 0;
            for (int y = 0; y < SIDE; y++)
                for (int x = 0; x < SIDE; x++) {
                    int alpha = level_at (image, x, y, CG_ALPHA);
                    sum += alpha;
                    n_partial += alpha % 255 != 0;
                }
            /* Each pixel on the edge is rounded by up to half a level. */
            g_assert_cmpfloat_with_epsilon (sum, 255 * areas[shape] * sizes[i] * sizes[i],
                                            0.5 * (n_partial + 1));
        }
}

static void
test_pointing_up (void)
{
    for (cgrad_marker_t shape = CGRAD_MARKER_TRIANGLE; shape <= CGRAD_MARKER_STAR; shape++) {
        g_autoptr (cgrad_source_t) source =
            cgrad_source_create_markers (&(cgrad_point_t){ 20.5, 20.5 }, 1, shape, 36);
        g_autoptr (cairo_surface_t) image = render (source);
        assert_pixel (image, 20, 6, 0, 0, 0, 255);
        assert_pixel (image, 20, 34, 0, 0, 0, 0);
    }
}

/* A pentagram, a ring of curves that crosses it, and one square twice. */
static void
add_tangle (cairo_t *cr)
{
    for (int i = 0; i < 5; i++)
        cairo_line_to (cr, 0.5 * sin (i * 0.8 * G_PI), -0.5 * cos (i * 0.8 * G_PI));
    cairo_new_sub_path (cr);
    cairo_arc (cr, 0.2, 0.2, 0.25, 0, 2 * G_PI);
    cairo_rectangle (cr, -0.5, -0.5, 0.3, 0.3);
    cairo_rectangle (cr, -0.5, -0.5, 0.3, 0.3);
}

/* cairo's own fill, 32 times finer, whose rows of samples are off by under a level at that scale.
 */
static void
test_paths (void)
{
    const int zoom = 32;
    const double size = 30, max_error = 2;
    for (cairo_fill_rule_t rule = 0; rule <= CAIRO_FILL_RULE_EVEN_ODD; rule++) {
        g_autoptr (cairo_t) fine = create_context (SIDE * zoom, SIDE * zoom);
        cairo_scale (fine, zoom, zoom);
        cairo_translate (fine, middle.x, middle.y);
        cairo_scale (fine, size, size);
        add_tangle (fine);
        cairo_path_t *path = cairo_copy_path (fine);
        cairo_set_fill_rule (fine, rule);
        cairo_set_tolerance (fine, 0.01);
        cairo_fill (fine);

        g_autoptr (cgrad_source_t) source = cgrad_source_create_markers (&middle, 1, 0, size);
        cgrad_source_set_marker_path (source, path, rule);
        cairo_path_destroy (path);
        g_autoptr (cairo_surface_t) image = render (source);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                double sum = 0;
                for (int i = 0; i < zoom * zoom; i++)
                    sum += level_at (cairo_get_target (fine), x * zoom + i % zoom,
                                     y * zoom + i / zoom, CG_ALPHA);
                g_assert_cmpfloat_with_epsilon (level_at (image, x, y, CG_ALPHA),
                                                sum / (zoom * zoom), max_error);
            }
    }
}

static void
test_gaps (void)
{
    const cgrad_point_t points[] = { { NAN, 5 }, { 5, NAN }, { 5, 5 },    { 9, 9 },
                                     { 30, 5 },  middle,     { 1e300, 0 } };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("black, black");
    g_autoptr (cgrad_source_t) all = cgrad_source_create_markers (points, 7, 0, 1);
    cgrad_source_set_values (all, (double[]){ 0, 0, NAN, 0, 0, 0, 0 }, 7, 0, 1, ramp);
    cgrad_source_set_sizes (all, (double[]){ 6, 6, 6, NAN, 0, 6, 6 }, 7);
    g_autoptr (cgrad_source_t) one = cgrad_source_create_markers (&middle, 1, 0, 6);
    g_autoptr (cairo_surface_t) image = render (all);
    g_autoptr (cairo_surface_t) expected = render (one);
    g_assert_cmpint (image_difference (image, expected), ==, 0);
}

static void
test_nothing (void)
{
    g_autoptr (cairo_t) blank = create_context (SIDE, SIDE);
    g_autoptr (cgrad_source_t) none = cgrad_source_create_markers (NULL, 0, 0, 6);
    g_autoptr (cgrad_source_t) shapeless = cgrad_source_create_markers (&middle, 1, 0, 6);
    cgrad_source_set_marker_path (shapeless, &(cairo_path_t){ 0 }, CAIRO_FILL_RULE_WINDING);
    for (int i = 0; i < 2; i++) {
        g_autoptr (cairo_surface_t) image = render (i ? none : shapeless);
        g_assert_cmpint (image_difference (image, cairo_get_target (blank)), ==, 0);
        assert_ok (cgrad_paint (blank, i ? none : shapeless));
    }
}

static void
test_moving (void)
{
    g_autoptr (cgrad_source_t) source = cgrad_source_create_markers (&middle, 1, 0, 6);
    g_autoptr (cairo_t) cr = create_context (SIDE, SIDE);
    g_autoptr (cairo_pattern_t) earlier = cgrad_pattern_create (cr, source);
    cgrad_source_set_points (source, &(cgrad_point_t){ 5, 5 }, 1);
    g_autoptr (cairo_surface_t) image = render (source);
    assert_pixel (image, 5, 5, 0, 0, 0, 255);
    assert_pixel (image, 20, 19, 0, 0, 0, 0);

    cairo_set_source (cr, earlier);
    cairo_paint (cr);
    assert_pixel (cairo_get_target (cr), 5, 5, 0, 0, 0, 0);
    assert_pixel (cairo_get_target (cr), 20, 19, 0, 0, 0, 255);
}

/* Their edges cross the picture. */
static void
test_huge (void)
{
    const double radii[] = { 47.9, 48.1, 62.9, 63.1, 2000, 1e6 };
    for (size_t i = 0; i < G_N_ELEMENTS (radii); i++)
        for (cgrad_marker_t shape = 0; shape <= CGRAD_MARKER_STAR; shape++) {
            double radius = radii[i], turn = shape == CGRAD_MARKER_CIRCLE ? 0.6 : 0;
            cgrad_point_t center = { middle.x + radius * sin (turn),
                                     middle.y + radius * cos (turn) };
            g_autoptr (cgrad_source_t) source =
                cgrad_source_create_markers (&center, 1, shape, 2 * radius);
            assert_paints_reference (source, NULL, true, SIDE, SIDE);
        }
}

/* Rounding in the corners of their boxes must not add up, and tiny ones must not be lost. */
static void
test_piles (void)
{
    cgrad_point_t points[2000];
    for (size_t i = 0; i < G_N_ELEMENTS (points); i++)
        points[i] = middle;
    for (int i = 0; i < 2; i++) {
        g_autoptr (cgrad_source_t) source =
            cgrad_source_create_markers (points, G_N_ELEMENTS (points), 0, i ? 31 : 0.02);
        g_autoptr (cairo_surface_t) image = render (source);
        int alpha = i ? 255 : (int) round (255 * (1 - pow (1 - G_PI * 1e-4, 2000)));
        assert_pixel (image, 20, 19, 0, 0, 0, alpha);
        for (int corner = 0; corner < 36; corner++)
            g_assert_cmpint (level_at (image, corner % 2 ? 5 + corner / 4 % 3 : 33 + corner / 4 % 3,
                                       (corner & 2 ? 4 : 32) + corner / 12, CG_ALPHA),
                             ==, 0);
    }
}

static void
test_without_antialiasing (void)
{
    const cgrad_point_t points[] = { middle, { 3.1, 30.7 }, { 63.8, 33.2 } };
    for (cgrad_marker_t shape = 0; shape <= CGRAD_MARKER_STAR; shape++) {
        g_autoptr (cgrad_source_t) source = cgrad_source_create_markers (points, 3, shape, 21);
        assert_paints_reference (source, NULL, false, 2 * SIDE, SIDE);
    }
}

/* The function sees each marker's own colour and place, before coverage and blending. */
static void
test_shade (void)
{
    if (skip_without_gpu ())
        return;
    g_autoptr (cgrad_source_t) source = cgrad_source_create_markers (
        (cgrad_point_t[]){ { 10.5, 10 }, { 20.5, 10 } }, 2, CGRAD_MARKER_SQUARE, 20);
    cgrad_source_set_colors (source, &(cgrad_color_t){ 0, 0, 1, 1 }, 1);
    cgrad_source_set_shade (
        source, "vec4 shade (vec4 color) { return vec4 (cgrad_point_coord, color.b, 0.5); }");
    g_autoptr (cairo_surface_t) image = render (source);
    assert_pixel (image, 5, 14, 32, 92, 128, 128);
    assert_pixel (image, 0, 14, 0, 46, 64, 64);
    assert_pixel (image, 15, 14, 80, 139, 191, 191);
    assert_pixel (image, 35, 14, 0, 0, 0, 0);
}

/* How far a point lies outside a disc, a square, or a path of two bars that make an L. */
static double
distance_outside (int kind, double x, double y, double size)
{
    x /= size;
    y /= size;
    if (kind < 2)
        return size * ((kind == 0 ? hypot (x, y) : MAX (fabs (x), fabs (y))) - 0.5);
    double across = hypot (x - CLAMP (x, -0.5, 0.5), y - CLAMP (y, 0.2, 0.5));
    double down = hypot (x - CLAMP (x, -0.5, -0.2), y - CLAMP (y, -0.5, 0.5));
    bool is_deep =
        fabs (x) < 0.5 - 1 / size && fabs (y) < 0.5 - 1 / size && MAX (y, -x) > 0.2 + 1 / size;
    return is_deep ? -1 : size * MIN (across, down);
}

/* The band is as wide on each size, and does not show through. */
static void
test_outlines (void)
{
    static const cgrad_point_t points[] = { { 30, 30 }, { 80, 30 } };
    static const double sizes[] = { 40, 23 }, width = 5;
    for (int kind = 0; kind < 3; kind++) {
        g_autoptr (cgrad_source_t) source =
            cgrad_source_create_markers (points, 2, MIN (kind, 1), 1);
        cgrad_source_set_sizes (source, sizes, 2);
        cgrad_source_set_colors (source, &(cgrad_color_t){ 1, 0, 0, 0.4 }, 1);
        cgrad_source_set_outline (source, width, &(cgrad_color_t){ 0, 0, 1, 0.8 });
        g_autoptr (cairo_t) cr = create_context (110, 60);
        cairo_scale (cr, 100, 100);
        cairo_rectangle (cr, -0.5, 0.2, 1, 0.3);
        cairo_rectangle (cr, -0.2, -0.5, -0.3, 0.7);
        cairo_path_t *path = cairo_copy_path (cr);
        if (kind == 2)
            cgrad_source_set_marker_path (source, path, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_path_destroy (path);
        cairo_identity_matrix (cr);
        assert_ok (cgrad_paint (cr, source));

        for (int y = 0; y < 60; y++)
            for (int x = 0; x < 110; x++) {
                int i = x > 58;
                double away =
                    distance_outside (kind, x + 0.5 - points[i].x, y + 0.5 - points[i].y, sizes[i]);
                if (away <= -1)
                    assert_pixel (cairo_get_target (cr), x, y, 102, 0, 0, 102);
                else if (away >= 1 && away <= width - 1)
                    assert_pixel (cairo_get_target (cr), x, y, 0, 0, 204, 204);
                else if (away >= width + 1)
                    assert_pixel (cairo_get_target (cr), x, y, 0, 0, 0, 0);
            }
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/markers/coincident-discs", test_coincident_discs);
    add_test_on_each_backend ("/markers/order-over-background", test_order_over_background);
    add_test_on_each_backend ("/markers/areas", test_areas);
    add_test_on_cpu_and_gpu ("/markers/pointing-up", test_pointing_up);
    add_test_on_cpu_and_gpu ("/markers/paths", test_paths);
    add_test_on_cpu_and_gpu ("/markers/gaps", test_gaps);
    add_test_on_cpu_and_gpu ("/markers/nothing", test_nothing);
    add_test_on_cpu_and_gpu ("/markers/moving", test_moving);
    add_test_on_each_backend ("/markers/huge", test_huge);
    add_test_on_each_backend ("/markers/piles", test_piles);
    add_test_on_each_backend ("/markers/without-antialiasing", test_without_antialiasing);
    add_test_on_cpu_and_gpu ("/markers/shade", test_shade);
    add_test_on_each_backend ("/markers/cases/outlines", test_outlines);
    return g_test_run ();
}
