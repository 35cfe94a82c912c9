/* A shader is a source like any other: under any matrix, through any verb, on any target. */
#include "sources/shader/formula.h"
#include "vector/viewers.h"

#include <math.h>

#define SIDE 150

/* The matrix of the running test, from pixels to the box. */
static cairo_matrix_t pixels_to_box;

static cgrad_color_t
moved_uv_formula (double x, double y)
{
    cairo_matrix_transform_point (&pixels_to_box, &x, &y);
    return x > 0 && x < WIDTH && y > 0 && y < HEIGHT ? uv_formula (x, y) : UNCHECKED;
}

static void
test_matrices (void)
{
    static const cairo_matrix_t matrices[] = {
        { 1, 0, 0, 1, 20.25, 31.5 },    { 1.2, 0.9, -0.9, 1.2, 60, 10 }, { 0, 1, -1, 0, 90, 9 },
        { 2, 0, 0, -3, 5, 130 },        { 1, 0.3, 0.8, 2, 4, 4 },        { 0.4, 0, 0, 0.4, 3, 3 },
        { 900, 0, 0, 900, -2e4, -1e4 },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (matrices); i++) {
        pixels_to_box = matrices[i];
        cairo_matrix_invert (&pixels_to_box);
        g_autoptr (cgrad_source_t) source = create_shader (UV_SHADER);
        g_autoptr (cairo_t) cr = create_context (SIDE, SIDE);
        cairo_set_matrix (cr, &matrices[i]);
        assert_ok (cgrad_paint (cr, source));
        expect_formula (cairo_get_target (cr), moved_uv_formula);

        cgrad_source_set_matrix (source, &pixels_to_box);
        g_autoptr (cairo_surface_t) image = cgrad_source_render (source, NULL, NULL, SIDE, SIDE);
        expect_formula (image, moved_uv_formula);
    }
}

/* Stripes one device pixel wide would blur if they were drawn small and then magnified. */
static const char stripes[] = PAINTS (
    "uniform vec2 u_resolution;",
    "vec4 (mod (floor (gl_FragCoord.xy), 2.0), (u_resolution.x + u_resolution.y) / 510.0, 1)");

static cgrad_color_t
tripled_stripes_formula (double x, double y)
{
    return (cgrad_color_t){ (int) x % 2, (int) (3 * HEIGHT - y) % 2, 3 * (WIDTH + HEIGHT) / 510.0,
                            1 };
}

static void
test_device_pixels (void)
{
    static const double device_scales[] = { 1, 1.5, 3 };
    g_autoptr (cgrad_source_t) source = create_shader (stripes);
    for (size_t i = 0; i < G_N_ELEMENTS (device_scales); i++) {
        g_autoptr (cairo_surface_t) image =
            cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 3 * WIDTH, 3 * HEIGHT);
        cairo_surface_set_device_scale (image, device_scales[i], device_scales[i]);
        g_autoptr (cairo_t) cr = cairo_create (image);
        cairo_scale (cr, 3 / device_scales[i], 3 / device_scales[i]);
        assert_ok (cgrad_paint (cr, source));
        expect_formula (image, tripled_stripes_formula);
    }
}

static void
test_tiles (void)
{
    g_autoptr (cgrad_source_t) source = create_shader (stripes);
    assert_tiles_match (source, &(cairo_matrix_t){ 2, 0, 0, 2, 0, 0 }, 2 * WIDTH, 2 * HEIGHT, 33,
                        19);
}

/* The same shape in opaque black. */
static cairo_surface_t *coverage;

/* Pixels on the edge carry cairo's own rounding too, so only their alpha is compared. */
static cgrad_color_t
covered_formula (double x, double y)
{
    int level = level_at (coverage, (int) x, (int) y, CG_ALPHA);
    return level == 255 ? uv_formula (x, y) : level == 0 ? CLEAR : UNCHECKED;
}

static void
expect_covers (cairo_t *cr, cairo_t *plain)
{
    coverage = cairo_get_target (plain);
    expect_formula (cairo_get_target (cr), covered_formula);
    int n_solid = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int level = level_at (coverage, i % WIDTH, i / WIDTH, CG_ALPHA);
        g_assert_cmpint (
            ABS (level_at (cairo_get_target (cr), i % WIDTH, i / WIDTH, CG_ALPHA) - level), <=, 1);
        n_solid += level == 255;
    }
    g_assert_cmpint (n_solid, >, 50);
}

static void
test_fill_and_stroke (void)
{
    /* The verbs have their own edges, which the tests of fills and strokes hold to the true area.
     */
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("black, black");
    g_autoptr (cgrad_source_t) black = cgrad_source_create_linear (0, 0, 1, 0, ramp);
    g_autoptr (cgrad_source_t) source = create_shader (UV_SHADER);
    for (int stroke = 0; stroke < 2; stroke++) {
        g_autoptr (cairo_t) cr = create_context (WIDTH, HEIGHT);
        g_autoptr (cairo_t) plain = create_context (WIDTH, HEIGHT);
        cairo_arc (cr, 35, 17, 12, 0, 5);
        cairo_arc (plain, 35, 17, 12, 0, 5);
        cairo_set_line_width (cr, 5);
        cairo_set_line_width (plain, 5);
        assert_ok ((stroke ? cgrad_stroke : cgrad_fill) (cr, source));
        assert_ok ((stroke ? cgrad_stroke : cgrad_fill) (plain, black));
        expect_covers (cr, plain);
    }
}

static void
show_word (cairo_t *cr)
{
    cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size (cr, 30);
    cairo_move_to (cr, 3, 30);
    cairo_show_text (cr, "GL");
}

static void
test_text (void)
{
    g_autoptr (cgrad_source_t) source = create_shader (UV_SHADER);
    g_autoptr (cairo_t) cr = create_context (WIDTH, HEIGHT);
    g_autoptr (cairo_t) plain = create_context (WIDTH, HEIGHT);
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
    assert_ok (cgrad_pattern_status (pattern));
    cairo_set_source (cr, pattern);
    show_word (cr);
    show_word (plain);
    expect_covers (cr, plain);
}

/* Its tiles are shaded after the uniform has changed and the source has gone. */
static void
test_lazy_pattern_keeps_its_values (void)
{
    g_autoptr (cairo_t) cr = create_context (1200, 900);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_lazy (options, CGRAD_LAZY_ALWAYS);
    assert_ok (cgrad_set_options (cr, options));

    cgrad_source_t *source =
        cgrad_source_create_shader (PAINTS ("uniform vec4 v;", "v"), 1200, 900);
    set_uniform (source, "v", 1, 0, 0, 1);
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
    set_uniform (source, "v", 0, 0, 1, 1);
    cgrad_source_destroy (source);
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    assert_pixel (cairo_get_target (cr), 1100, 800, 255, 0, 0, 255);
}

static void
expect_image_of_shape (format_t format, viewer_t viewer, const cgrad_source_t *source)
{
    g_autoptr (document_t) document = document_create ("shader", format, SIDE, 2 * POINTS_PER_INCH);
    cairo_rectangle (document->cr, 10, 5, 40, 20);
    assert_ok (cgrad_fill (document->cr, source));
    g_assert_cmpuint (cgrad_get_rasterized_count (document->cr), ==, 1);
    g_assert_nonnull (strstr (cgrad_get_rasterized_reason (document->cr), "GLSL"));
    document_finish (document);

    /* The image may have a small margin for viewers' filters. */
    g_autoptr (GArray) widths = document_list_images (document);
    g_assert_cmpuint (widths->len, ==, 1);
    g_assert_cmpint (g_array_index (widths, int, 0), >=, 80);
    g_assert_cmpint (g_array_index (widths, int, 0), <=, 88);

    g_autoptr (cairo_surface_t) page = document_render (document, viewer, 2 * POINTS_PER_INCH);
    g_assert_nonnull (page);
    cgrad_color_t color = uv_formula (30.25, 10.25);
    assert_pixel (page, 60, 20, (int) round (255 * color.red), (int) round (255 * color.green), 64,
                  255);
    assert_pixel (page, 110, 20, 255, 255, 255, 255);
}

static void
test_documents (void)
{
    g_autoptr (cgrad_source_t) source = create_shader (UV_SHADER);
    expect_image_of_shape (FORMAT_PDF, VIEWER_MUPDF, source);
    expect_image_of_shape (FORMAT_SVG, VIEWER_LIBRSVG, source);
}

/* Without its shade function this gradient would be vectors. */
static void
test_shade_in_documents (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("black, red");
    g_autoptr (cgrad_source_t) source = cgrad_source_create_linear (0, 0, WIDTH, 0, ramp);
    cgrad_source_set_shade (source, "uniform float green;\n"
                                    "vec4 shade (vec4 c) { return vec4 (c.r, green, 0.25, 1); }");
    set_uniform (source, "green", uv_formula (30.25, 10.25).green);
    expect_image_of_shape (FORMAT_PDF, VIEWER_MUPDF, source);
    expect_image_of_shape (FORMAT_SVG, VIEWER_LIBRSVG, source);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/shader/placement/matrices", test_matrices);
    add_test_on_cpu_and_gpu ("/shader/placement/device-pixels", test_device_pixels);
    g_test_add_func ("/shader/placement/tiles", test_tiles);
    g_test_add_func ("/shader/placement/fill-and-stroke", test_fill_and_stroke);
    g_test_add_func ("/shader/placement/text", test_text);
    g_test_add_func ("/shader/placement/lazy", test_lazy_pattern_keeps_its_values);
    g_test_add_func ("/shader/placement/documents", test_documents);
    g_test_add_func ("/shader/placement/shade-in-documents", test_shade_in_documents);
    return g_test_run ();
}
