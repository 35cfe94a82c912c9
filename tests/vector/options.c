/* When a shape becomes an image, and what the tolerance does. */
#include "scene.h"

#define FALLBACK_DPI 144
#define BOX 40
/* An image may have a border of this many points round its shape. */
#define MAX_BORDER 2

static void
set_output (cairo_t *cr, cgrad_output_t output, double pixel_scale)
{
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_output (options, output);
    cgrad_options_set_pixel_scale (options, pixel_scale);
    assert_ok (cgrad_set_options (cr, options));
}

static cgrad_status_t
fill_box (cairo_t *cr, double corner, const char *stops, double angle)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (stops);
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    g_autoptr (cgrad_source_t) sweep =
        cgrad_source_create_sweep (corner + BOX / 2.0, corner + BOX / 2.0, 0, angle, ramp);
    cairo_rectangle (cr, corner, corner, BOX, BOX);
    return cgrad_fill (cr, sweep);
}

static void
fill_vector_box (cairo_t *cr)
{
    assert_ok (fill_box (cr, 70, "red, blue", 2 * G_PI));
    g_assert_cmpuint (cgrad_get_rasterized_count (cr), ==, 0);
    g_assert_cmpstr (cgrad_get_rasterized_reason (cr), ==, "");
}

/* Finishes a document in which one box alone must be an image. */
static void
check_one_image (document_t *document, double pixel_scale)
{
    g_assert_cmpuint (cgrad_get_rasterized_count (document->cr), ==, 1);
    g_assert_cmpstr (cgrad_get_rasterized_reason (document->cr), !=, "");
    document_finish (document);
    g_autoptr (GArray) images = document_list_images (document);
    expect (images->len == 1, "%s has %u images", document->path, images->len);
    for (guint i = 0; i < images->len; i++) {
        int width = g_array_index (images, int, i);
        expect (width >= BOX * pixel_scale && width <= (BOX + 2 * MAX_BORDER) * pixel_scale,
                "%s has an image %d wide at scale %g", document->path, width, pixel_scale);
    }
}

static void
test_alpha_in_postscript (void)
{
    g_autoptr (document_t) document = document_create ("page", FORMAT_PS, PAGE, FALLBACK_DPI);
    fill_vector_box (document->cr);
    assert_ok (fill_box (document->cr, 10, "#f008, blue", 2 * G_PI));
    check_one_image (document, (double) FALLBACK_DPI / POINTS_PER_INCH);
}

static void
test_pixels (void)
{
    for (format_t format = 0; format < N_FORMATS; format++) {
        for (int scale = 0; scale <= 5; scale += 5) {
            g_autoptr (document_t) document =
                document_create (scale ? "scaled" : "fallback", format, PAGE, FALLBACK_DPI);
            fill_vector_box (document->cr);
            set_output (document->cr, CGRAD_OUTPUT_PIXELS, scale);
            assert_ok (fill_box (document->cr, 10, "red, blue", 2 * G_PI));
            check_one_image (document, scale ? scale : (double) FALLBACK_DPI / POINTS_PER_INCH);
        }
    }
}

static void
test_huge_repeats (void)
{
    const double period = 1e-7;
    for (format_t format = 0; format < N_FORMATS; format++) {
        g_autoptr (document_t) document = document_create ("page", format, PAGE, FALLBACK_DPI);
        set_output (document->cr, CGRAD_OUTPUT_VECTORS, 0);
        g_assert_cmpint (fill_box (document->cr, 70, "red, blue", period), ==,
                         CGRAD_STATUS_TOO_LARGE);
        g_assert_cmpstr (cgrad_get_last_message (document->cr), !=, "");

        set_output (document->cr, CGRAD_OUTPUT_AUTO, 0);
        assert_ok (fill_box (document->cr, 10, "red, blue", period));
        check_one_image (document, (double) FALLBACK_DPI / POINTS_PER_INCH);
    }
}

static void
draw_wheel (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (60, 60, 0, 2 * G_PI, ramp);
    scene_fill_box (cr, scene, sweep);
}

static void
test_tolerance (void)
{
    const scene_t scene = { "wheel", draw_wheel, .ramp = "in oklch longer hue, #d66, #d66" };
    const double tolerances[] = { 32, 1 };
    const viewer_t viewers[] = { VIEWER_MUPDF, VIEWER_LIBRSVG };
    g_autoptr (expectation_t) expected = scene_expect (&scene, FALLBACK_DPI);

    for (size_t v = 0; v < G_N_ELEMENTS (viewers); v++) {
        double means[2];
        size_t sizes[2];
        for (size_t i = 0; i < 2; i++) {
            g_autoptr (document_t) document = document_create (
                i ? "fine" : "coarse", viewer_format (viewers[v]), PAGE, FALLBACK_DPI);
            g_autoptr (cgrad_options_t) options = cgrad_options_create ();
            cgrad_options_set_tolerance (options, tolerances[i]);
            assert_ok (cgrad_set_options (document->cr, options));
            draw_wheel (document->cr, &scene);
            document_finish (document);
            g_autoptr (cairo_surface_t) picture =
                document_render (document, viewers[v], FALLBACK_DPI);
            if (!picture)
                return;
            means[i] = expectation_compare (expected, picture).mean;
            sizes[i] = document->bytes->len;
            g_test_message ("tolerance %g %s: mean %.2f, %zu bytes", tolerances[i],
                            viewer_name (viewers[v]), means[i], sizes[i]);
            g_assert_cmpfloat (means[i], <=, tolerances[i]);
        }
        g_assert_cmpfloat (means[1], <, means[0]);
        g_assert_cmpuint (sizes[1], >, sizes[0]);
    }
}

static void
test_bad_tolerances (void)
{
    const double bad[] = { 0, -1, 0.24, 64.1, NAN, INFINITY };
    g_autoptr (cairo_t) cr = create_context (1, 1);
    for (size_t i = 0; i < G_N_ELEMENTS (bad); i++) {
        g_autoptr (cgrad_options_t) options = cgrad_options_create ();
        cgrad_options_set_tolerance (options, 0.25);
        cgrad_options_set_tolerance (options, 64);
        assert_ok (cgrad_options_status (options));
        cgrad_options_set_tolerance (options, bad[i]);
        g_assert_nonnull (strstr (cgrad_options_get_message (options), "tolerance"));
        g_assert_cmpint (cgrad_set_options (cr, options), ==, CGRAD_STATUS_INVALID_VALUE);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_set_nonfatal_assertions ();
    g_test_add_func ("/options/alpha-in-postscript", test_alpha_in_postscript);
    g_test_add_func ("/options/pixels", test_pixels);
    g_test_add_func ("/options/huge-repeats", test_huge_repeats);
    g_test_add_func ("/options/tolerance", test_tolerance);
    g_test_add_func ("/options/bad-tolerances", test_bad_tolerances);
    return g_test_run ();
}
