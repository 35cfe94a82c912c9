/* Layers as vectors. A scene's ramp is its CSS, and its geometry a rotation and a scale. */
#include "vector/scene.h"

/* Both are continuous from tile to tile, so any line that a viewer shows is a seam. */
#define WAVES                                                                                      \
    "linear-gradient(#f800, #f808, #f800) 0 3px/17.3px 41.7px, linear-gradient(90deg, navy, "      \
    "teal, navy) 5px 0/53.1px 23px"
#define GLOWS "radial-gradient(closest-side, #fd08, #fd00) 9px 0/47px 47px"

static void
draw (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_css (scene->ramp, PAGE, PAGE);
    cairo_matrix_t matrix;
    cairo_matrix_init_rotate (&matrix, scene->geometry[0]);
    cairo_matrix_scale (&matrix, 1 / scene->geometry[1], 1 / scene->geometry[1]);
    cgrad_source_set_matrix (source, &matrix);
    scene_fill_box (cr, scene, source);
}

static const scene_t scenes[] = {
    { "waves", draw, SCENE_TRANSLUCENT, WAVES, .geometry = { 0, 1.37 } },
    { "turned", draw, SCENE_TRANSLUCENT, WAVES, .geometry = { 0.4, 1.37 } },
    { "opaque", draw, 0, "linear-gradient(90deg, navy, teal, navy) 0 0/53.1px 23px",
      .geometry = { 0.4, 1 } },
    { "spaced", draw, SCENE_TRANSLUCENT, GLOWS " space no-repeat gray; opacity: 0.8",
      .geometry = { 0, 1.5 } },
    { "sweeps", draw, SCENE_TRANSLUCENT,
      "conic-gradient(#00f4, #00f6, #00f4) -30px -20px/90px 90px white", .geometry = { 0, 1.1 } },
    { "pattern", draw, SCENE_TRANSLUCENT | SCENE_BY_PATTERN, GLOWS ", linear-gradient(teal, navy)",
      .geometry = { 0, 2 } },
    { "recording", draw, SCENE_TRANSLUCENT | SCENE_BOUNDED_RECORDING, GLOWS, .geometry = { 0, 2 } },
};

static void
check_reason (const char *text, format_t format, const char *reason)
{
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_css (text, PAGE, PAGE);
    g_autoptr (document_t) document = document_create ("page", format, PAGE, POINTS_PER_INCH);
    assert_ok (cgrad_paint (document->cr, source));
    g_assert_cmpint (cgrad_get_rasterized_count (document->cr), ==, reason != NULL);
    if (reason)
        g_assert_nonnull (strstr (cgrad_get_rasterized_reason (document->cr), reason));
    document_finish (document);
    g_autoptr (GArray) images = document_list_images (document);
    g_assert_cmpint (images->len > 0, ==, reason != NULL);
}

static void
test_limits (void)
{
    check_reason ("linear-gradient(red, blue) 0 0/0.3px 0.3px", FORMAT_PDF, NULL);
    check_reason ("linear-gradient(red, blue) 0 0/0.01px 0.01px", FORMAT_PDF, "too many tiles");
    check_reason (WAVES "; background-blend-mode: multiply", FORMAT_SVG, "blend modes");
}

static void
test_blending (void)
{
    static const char *const colors[] = { "#ff0", "#ff0e" };
    for (size_t i = 0; i < G_N_ELEMENTS (colors); i++) {
        g_autofree char *text = g_strdup_printf (
            "linear-gradient(cyan) 0 0/50px 50px %s; background-blend-mode: multiply", colors[i]);
        g_autoptr (cgrad_source_t) source = cgrad_source_create_from_css (text, PAGE, PAGE);
        g_autoptr (document_t) document =
            document_create ("page", FORMAT_PDF, PAGE, POINTS_PER_INCH);
        cairo_set_source_rgb (document->cr, 1, 0, 0);
        cairo_paint (document->cr);
        assert_ok (cgrad_paint (document->cr, source));
        g_assert_cmpint (cgrad_get_rasterized_count (document->cr), ==, 0);
        document_finish (document);
        g_autoptr (cairo_surface_t) page =
            document_render (document, VIEWER_MUPDF, POINTS_PER_INCH);
        assert_pixel (page, 70, 70, 0, 255, i ? 0x11 : 0, 255);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_scenes ("layers", scenes, G_N_ELEMENTS (scenes));
    g_test_add_func ("/layers/limits", test_limits);
    g_test_add_func ("/layers/blending", test_blending);
    return g_test_run ();
}
