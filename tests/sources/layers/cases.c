/* Layers against what they are made of: single gradients, and cairo's operators. */
#include "support/backends.h"
#include "support/pixels.h"

#define SIZE 72

static cgrad_source_t *
create (const char *text, double width, double height)
{
    cgrad_source_t *source = cgrad_source_create_from_css (text, width, height);
    g_assert_cmpstr (cgrad_source_get_message (source), ==, "");
    return source;
}

static cairo_surface_t *
render (const char *text, const cairo_matrix_t *matrix)
{
    g_autoptr (cgrad_source_t) source = create (text, SIZE, SIZE);
    cairo_surface_t *image = cgrad_source_render (source, NULL, matrix, SIZE, SIZE);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");
    return image;
}

static void
test_tiles (void)
{
    static const char *const gradients[] = {
        "linear-gradient(33deg, red, #00f8 41%, gold 0)",
        "repeating-linear-gradient(100deg in oklch, red 1px, blue 7.3px)",
        "radial-gradient(at 30% 60%, red 20%, #0000 70%, teal 0)",
        "repeating-radial-gradient(circle, red 2px, 3px, blue 6.1px)",
        "conic-gradient(from 20deg at 40% 70%, red, #00f8 31%, gold 0)",
        "repeating-conic-gradient(from 7deg, red 10deg, blue 110deg)",
    };
    for (size_t i = 0; i < G_N_ELEMENTS (gradients); i++) {
        g_autoptr (cgrad_source_t) tile = create (gradients[i], 26, 18);
        g_autoptr (cairo_t) expected = create_context (SIZE, SIZE);
        cairo_set_antialias (expected, CAIRO_ANTIALIAS_NONE);
        for (int y = -5; y < SIZE; y += 18)
            for (int x = 7 - 26; x < SIZE; x += 26) {
                cairo_set_matrix (expected, &(cairo_matrix_t){ 1, 0, 0, 1, x, y });
                cairo_rectangle (expected, 0, 0, 26, 18);
                assert_ok (cgrad_fill (expected, tile));
            }

        g_autofree char *text = g_strconcat (gradients[i], " 7px -5px/26px 18px", NULL);
        g_autoptr (cgrad_source_t) layers = create (text, SIZE, SIZE);
        g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
        cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
        assert_ok (cgrad_paint (cr, layers));
        g_assert_cmpint (image_difference (cairo_get_target (cr), cairo_get_target (expected)), <=,
                         1);
    }
}

/* Each of these is one flat colour, pieced together from tiles and from several layers' shapes. */
static void
test_seams (void)
{
    static const char *const texts[] = {
        "linear-gradient(#0008) 0 0/7.3px 5px",
        "linear-gradient(45deg, #0008 50%, #0000 0) 0 0/9px 9px, linear-gradient(45deg, #0000 50%, "
        "#0008 0) 0 0/9px 9px",
        "linear-gradient(#0008 50%, #0000 0) 0 0/9px 8px, linear-gradient(#0008 50%, #0000 0) 0 "
        "4px/5px 8px",
        "conic-gradient(#0008 30%, #0000 0) 0 0/11px 11px, conic-gradient(#0000 30%, #0008 0) 0 "
        "0/11px 11px",
        "radial-gradient(#0008 40%, #0000 0) 0 0/13px 9px, radial-gradient(#0000 40%, #0008 0) 0 "
        "0/13px 9px",
    };
    g_autoptr (cairo_t) flat = create_context (SIZE, SIZE);
    cairo_paint_with_alpha (flat, 0x88 / 255.0);

    static const double scales[] = { 0.07, 0.5, 1, 1.37, 3, 41.3 };
    for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
        for (size_t j = 0; j < 2 * G_N_ELEMENTS (scales); j++) {
            cairo_matrix_t matrix;
            cairo_matrix_init_rotate (&matrix, j % 2 ? 0.4 : 0);
            cairo_matrix_scale (&matrix, scales[j / 2], scales[j / 2]);
            g_autoptr (cairo_surface_t) image = render (texts[i], &matrix);
            g_assert_cmpint (image_difference (image, cairo_get_target (flat)), ==, 0);
        }
}

static void
test_edges (void)
{
    /* A hard stop at 4.25 and a tile's side at 8.5. */
    g_autoptr (cairo_surface_t) stripes =
        render ("linear-gradient(90deg, white 50%, black 0) 0 0/8.5px 9px", NULL);
    assert_pixel (stripes, 3, 3, 255, 255, 255, 255);
    assert_pixel (stripes, 4, 3, 64, 64, 64, 255);
    assert_pixel (stripes, 8, 3, 128, 128, 128, 255);

    /* A layer of the box's size does not wrap round at the box's edge. */
    g_autoptr (cairo_surface_t) moved = render ("linear-gradient(#0000 50%, black 0) white",
                                                &(cairo_matrix_t){ 1, 0, 0, 1, 0, 9.5 });
    assert_pixel (moved, 3, 2, 255, 255, 255, 255);
    assert_pixel (moved, 3, 9, 255, 255, 255, 255);
}

/* Under the first three matrices a row repeats after a whole number of pixels, and is copied. */
static void
test_whole_periods (void)
{
    static const cairo_matrix_t matrices[] = {
        { 1, 0, 0, 1, -70.3, 2 },
        { -2.5, 0, 0, 1.3, 40, 0 },
        { 0, 1, -1, 0, 3, 0 },
        { 1.0001, 0, 0, 1, 0, 0 },
    };
    g_autoptr (cgrad_source_t) source = create ("conic-gradient(red 30%, #0000 0) 1px 0/6px 7px, "
                                                "radial-gradient(gold, #00f8) 0 0/15px 3.5px,"
                                                "linear-gradient(teal, #0000)",
                                                SIZE, SIZE);
    cgrad_source_set_dither (source, true);
    for (size_t i = 0; i < G_N_ELEMENTS (matrices); i++) {
        assert_paints_reference (source, &matrices[i], true, 200, 9);
        assert_tiles_match (source, &matrices[i], 200, 9, 23, 9);
    }
}

static void
test_blend_modes (void)
{
    static const char *const modes[] = {
        "multiply",    "screen",     "overlay",    "darken",     "lighten",
        "color-dodge", "color-burn", "hard-light", "soft-light", "difference",
        "exclusion",   "hue",        "saturation", "color",      "luminosity",
    };
    static const char above[] = "linear-gradient(90deg, #c63, #46bc)",
                      below[] = "linear-gradient(#3a5, #c93d)";
    for (size_t i = 0; i < G_N_ELEMENTS (modes); i++) {
        g_autoptr (cairo_surface_t) expected = render (below, NULL), top = render (above, NULL);
        g_autoptr (cairo_t) cr = cairo_create (expected);
        cairo_set_operator (cr, (cairo_operator_t) (CAIRO_OPERATOR_MULTIPLY + i));
        cairo_set_source_surface (cr, top, 0, 0);
        cairo_paint (cr);

        /* cairo's inputs are rounded, and dodging magnifies that fivefold. */
        g_autofree char *text =
            g_strdup_printf ("%s, %s; background-blend-mode: %s", above, below, modes[i]);
        g_autoptr (cairo_surface_t) image = render (text, NULL);
        g_test_message ("%s: %d levels", modes[i], image_difference (image, expected));
        g_assert_cmpint (image_difference (image, expected), <=, 5);
        g_autoptr (cgrad_source_t) source = create (text, SIZE, SIZE);
        assert_matches_reference (image, source, &(cairo_matrix_t){ 1, 0, 0, 1, 0, 0 }, true);
    }
}

static void
trace_shape (cairo_t *cr)
{
    cairo_set_line_width (cr, 12);
    cairo_rectangle (cr, 10, 10, 45, 38);
}

/* cairo's own verbs, given the whole picture as an image, are the reference. */
static void
test_verbs (void)
{
    static const char text[] =
        "conic-gradient(red 25%, #0000 0) 0 0/13px 9px, radial-gradient(gold, #00f8)";
    g_autoptr (cairo_surface_t) image = render (text, NULL);
    g_autoptr (cgrad_source_t) source = create (text, SIZE, SIZE);
    for (int way = 0; way < 3; way++) {
        g_autoptr (cairo_t) cr = create_context (SIZE, SIZE),
                            expected = create_context (SIZE, SIZE);
        cairo_set_source_surface (expected, image, 0, 0);
        trace_shape (expected);
        (way == 1 ? cairo_stroke : cairo_fill) (expected);

        trace_shape (cr);
        if (way < 2) {
            assert_ok ((way == 1 ? cgrad_stroke : cgrad_fill) (cr, source));
        } else {
            g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
            cairo_set_source (cr, pattern);
            cairo_fill (cr);
        }
        g_assert_cmpint (image_difference (cairo_get_target (cr), cairo_get_target (expected)), <=,
                         1);
    }
}

static void
test_shade_function (void)
{
    if (skip_without_gpu ())
        return;
    g_autoptr (cgrad_source_t) source =
        create ("linear-gradient(45deg, red 50%, #0000 0) 0 0/8px 8px blue", SIZE, SIZE);
    cgrad_source_set_shade (source, "vec4 shade (vec4 color) { return color.gbra; }");
    g_autoptr (cairo_surface_t) image = cgrad_source_render (source, NULL, NULL, SIZE, SIZE);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");
    assert_pixel (image, 9, 14, 0, 0, 255, 255);
    assert_pixel (image, 14, 9, 0, 255, 0, 255);
    assert_pixel (image, 12, 12, 0, 128, 128, 255);
}

/* More than one invocation of a shader may loop over. */
static void
test_many_layers (void)
{
    static const int counts[] = { 64, 300 };
    for (size_t i = 0; i < G_N_ELEMENTS (counts); i++) {
        g_autoptr (GString) text = g_string_new (NULL);
        for (int n = 0; n < counts[i]; n++)
            g_string_append_printf (text, "linear-gradient(#%03x1 50%%, #0000 0) 0 %gpx/3px 2.1px,",
                                    n * 13, n * 0.037);
        g_string_append (text, "white");
        g_autoptr (cgrad_source_t) source = create (text->str, SIZE, SIZE);
        assert_paints_reference (source, NULL, true, 9, 17);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/layers/tiles", test_tiles);
    add_test_on_cpu_and_gpu ("/layers/seams", test_seams);
    add_test_on_each_backend ("/layers/edges", test_edges);
    add_test_on_each_backend ("/layers/whole-periods", test_whole_periods);
    add_test_on_cpu_and_gpu ("/layers/blend-modes", test_blend_modes);
    add_test_on_cpu_and_gpu ("/layers/verbs", test_verbs);
    add_test_on_cpu_and_gpu ("/layers/many", test_many_layers);
    g_test_add_func ("/layers/shade-function", test_shade_function);
    return g_test_run ();
}
