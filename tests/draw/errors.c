/* Bad input names its cause, draws nothing and leaves the context usable. */
#include "support/backends.h"
#include "support/pixels.h"

#define assert_mentions(message, words)                                                            \
    g_assert_cmpstr (strstr ((message), (words)) ? (words) : (message), ==, (words))

static cgrad_source_t *
create_sweep (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    return cgrad_source_create_sweep (10, 10, 0, 6, ramp);
}

/* Takes over `source`. */
static void
assert_refused (cgrad_source_t *source, cgrad_status_t status, const char *cause)
{
    g_autoptr (cairo_t) cr = create_context (20, 20);
    cairo_rectangle (cr, 0, 0, 20, 20);
    g_assert_cmpint (cgrad_fill (cr, source), ==, status);
    g_assert_cmpint (cgrad_get_last_status (cr), ==, status);
    assert_mentions (cgrad_get_last_message (cr), cause);
    g_assert_false (cairo_has_current_point (cr));

    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
    g_assert_cmpint (cgrad_pattern_status (pattern), ==, status);
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    assert_pixel (cairo_get_target (cr), 5, 5, 0, 0, 0, 0);

    g_autoptr (cairo_surface_t) image = cgrad_source_render (source, NULL, NULL, 20, 20);
    g_assert_cmpint (cairo_surface_status (image), !=, CAIRO_STATUS_SUCCESS);
    assert_mentions (cgrad_get_last_message (NULL), cause);

    cairo_set_source_rgb (cr, 0, 1, 0);
    cairo_paint (cr);
    assert_pixel (cairo_get_target (cr), 5, 5, 0, 255, 0, 255);
    cgrad_source_destroy (source);
}

static void
test_bad_sources (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_ramp_t) misspelt = cgrad_ramp_parse ("red, bleu");
    assert_refused (cgrad_source_create_sweep (NAN, 0, 0, 1, ramp), CGRAD_STATUS_INVALID_VALUE,
                    "cx is NaN");
    assert_refused (cgrad_source_create_sweep (0, 0, 0, -INFINITY, ramp),
                    CGRAD_STATUS_INVALID_VALUE, "angle2 is infinite");
    assert_refused (cgrad_source_create_sweep (0, 0, 1e300, 1, ramp), CGRAD_STATUS_TOO_LARGE,
                    "angle1");
    assert_refused (cgrad_source_create_sweep (0, 1e300, 0, 1, ramp), CGRAD_STATUS_TOO_LARGE,
                    "centre");
    assert_refused (cgrad_source_create_sweep (0, 0, 0, 1, NULL), CGRAD_STATUS_NULL_POINTER,
                    "ramp");
    assert_refused (cgrad_source_create_sweep (0, 0, 0, 1, misspelt), CGRAD_STATUS_PARSE_ERROR,
                    "bleu");
    assert_refused (NULL, CGRAD_STATUS_NULL_POINTER, "source");
}

static void
test_bad_matrices (void)
{
    cgrad_source_t *sweep = create_sweep ();
    g_autoptr (cairo_surface_t) image G_GNUC_UNUSED =
        cgrad_source_render (sweep, NULL, &(cairo_matrix_t){ 1, 0, 0, 1, NAN, 0 }, 5, 5);
    g_assert_cmpint (cgrad_get_last_status (NULL), ==, CGRAD_STATUS_INVALID_MATRIX);
    assert_ok (cgrad_source_status (sweep));

    cgrad_source_set_matrix (sweep, &(cairo_matrix_t){ 1, 2, 2, 4, 0, 0 });
    cgrad_source_set_matrix (sweep, NULL);
    cgrad_source_set_matrix (sweep, &(cairo_matrix_t){ .xx = 1, .yy = 1 });
    assert_mentions (cgrad_source_get_message (sweep), "singular");
    assert_refused (sweep, CGRAD_STATUS_INVALID_MATRIX, "singular");
}

static void
test_extreme_matrices (void)
{
    const double scales[][2] = {
        { 1e-100, 1e-100 }, { 1e12, 1e12 }, { 1e-9, 1e9 }, { 1e-140, 1e10 }
    };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime, blue, red");
    for (size_t i = 0; i < G_N_ELEMENTS (scales); i++) {
        g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (0, 0, 0, 2 * G_PI, ramp);
        cairo_matrix_t matrix = { scales[i][0], 0, 0, scales[i][1], 20.25, 30.25 };
        assert_paints_reference (sweep, &matrix, true, 70, 70);
    }
}

static void
test_bad_sizes (void)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    const int sizes[][3] = {
        { -1, 5, CGRAD_STATUS_INVALID_VALUE },    { 32768, 1, CGRAD_STATUS_TOO_LARGE },
        { 30000, 30000, CGRAD_STATUS_TOO_LARGE }, { 0, 5, CGRAD_STATUS_SUCCESS },
        { 32767, 2, CGRAD_STATUS_SUCCESS },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
        g_autoptr (cairo_surface_t) image =
            cgrad_source_render (sweep, NULL, NULL, sizes[i][0], sizes[i][1]);
        g_assert_cmpint (cgrad_get_last_status (NULL), ==, sizes[i][2]);
        g_assert_cmpint (!cairo_surface_status (image), ==, !sizes[i][2]);
    }
}

static void
test_widest_pattern (void)
{
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_from_css ("conic-gradient(#f008 0 0)", 8, 8);
    for (int width = 32766; width <= 32767; width++) {
        g_autoptr (cairo_t) cr = create_context (width, 2);
        g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
        cairo_set_source (cr, pattern);
        cairo_paint (cr);
        if (width == 32767) {
            g_assert_cmpint (cgrad_pattern_status (pattern), ==, CGRAD_STATUS_TOO_LARGE);
            assert_mentions (cgrad_get_last_message (cr), "32766 a side");
            assert_ok (cgrad_paint (cr, source));
        }
        assert_pixel (cairo_get_target (cr), width - 1, 1, 0x88, 0, 0, 0x88);
    }
}

static void
test_bad_contexts (void)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    g_assert_cmpint (cgrad_fill (NULL, sweep), ==, CGRAD_STATUS_NULL_POINTER);

    g_autoptr (cairo_t) stillborn = cairo_create (NULL);
    g_assert_cmpint (cgrad_paint (stillborn, sweep), ==, CGRAD_STATUS_CAIRO_ERROR);
    assert_mentions (cgrad_get_last_message (stillborn), "NULL");

    g_autoptr (cairo_t) flattened = create_context (5, 5);
    cairo_scale (flattened, 0, 0);
    g_assert_cmpint (cgrad_paint (flattened, sweep), ==, CGRAD_STATUS_CAIRO_ERROR);
    assert_mentions (cgrad_get_last_message (flattened), "matrix");

    g_autoptr (cairo_t) finished = create_context (5, 5);
    cairo_surface_finish (cairo_get_target (finished));
    g_assert_cmpint (cgrad_paint (finished, sweep), ==, CGRAD_STATUS_CAIRO_ERROR);
    assert_mentions (cgrad_get_last_message (finished), "finished");
}

static void
test_bad_options (void)
{
    g_autoptr (cairo_t) cr = create_context (5, 5);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_pixel_scale (options, -2);
    cgrad_options_set_backend (options, 17);
    assert_mentions (cgrad_options_get_message (options), "pixel scale is -2");
    g_assert_cmpint (cgrad_set_options (cr, options), ==, CGRAD_STATUS_INVALID_VALUE);
    g_assert_cmpint (cgrad_set_default_options (options), ==, CGRAD_STATUS_INVALID_VALUE);
}

static void
test_without_egl (void)
{
    /* Only earlier tests of the GPU call for a fresh process, which QEMU could not start. */
    if (can_test_gpu () && !g_test_subprocess ()) {
        g_test_trap_subprocess (NULL, 0, 0);
        g_test_trap_assert_passed ();
        return;
    }
    const char *cause = hide_egl ();
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_backend (options, CGRAD_BACKEND_GPU);
    cgrad_set_default_options (options);
    assert_refused (create_sweep (), CGRAD_STATUS_NO_DEVICE, cause);
    const char *glsl = "void main () { gl_FragColor = vec4 (1); }";
    assert_refused (cgrad_source_create_shader (glsl, 20, 20), CGRAD_STATUS_NO_DEVICE, cause);

    cgrad_options_set_backend (options, CGRAD_BACKEND_AUTO);
    cgrad_set_default_options (options);
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    assert_ok (cgrad_backend_start (CGRAD_BACKEND_AUTO));
    assert_paints_reference (sweep, NULL, true, 40, 40);
}

static void
test_copied_options (void)
{
    if (skip_without_gpu ())
        return;
    g_autoptr (cairo_t) cr = create_context (8, 8);
    g_autoptr (cgrad_options_t) first = cgrad_options_create ();
    cgrad_options_set_backend (first, CGRAD_BACKEND_GPU);
    cgrad_set_options (cr, first);
    g_autoptr (cgrad_options_t) copy = cgrad_copy_options (cr);
    cgrad_options_set_pixel_scale (copy, 2);
    assert_ok (cgrad_set_options (cr, copy));

    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_from_css ("conic-gradient(red, blue)", 8, 8);
    assert_ok (cgrad_paint (cr, source));
    g_assert_cmpint (cgrad_get_last_backend (cr), ==, CGRAD_BACKEND_GPU);

    g_autoptr (cgrad_options_t) of_nothing = cgrad_copy_options (NULL);
    g_assert_cmpint (cgrad_options_status (of_nothing), ==, CGRAD_STATUS_NULL_POINTER);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/errors/sources", test_bad_sources);
    g_test_add_func ("/errors/matrices", test_bad_matrices);
    add_test_on_each_backend ("/errors/extreme-matrices", test_extreme_matrices);
    add_test_on_cpu_and_gpu ("/errors/sizes", test_bad_sizes);
    g_test_add_func ("/errors/widest-pattern", test_widest_pattern);
    g_test_add_func ("/errors/contexts", test_bad_contexts);
    g_test_add_func ("/errors/options", test_bad_options);
    g_test_add_func ("/errors/without-egl", test_without_egl);
    g_test_add_func ("/errors/copied-options", test_copied_options);
    return g_test_run ();
}
