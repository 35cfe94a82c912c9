/* Bad linear and radial gradients name their cause and draw nothing. */
#include "sources/gradient/rule.h"

#include <string.h>

/* Takes over `source`. */
static void
assert_refused (cgrad_source_t *source, cgrad_status_t status, const char *cause)
{
    const char *message = cgrad_source_get_message (source);
    if (!strstr (message, cause))
        g_error ("\"%s\" does not mention \"%s\"", message, cause);
    g_assert_cmpint (cgrad_source_status (source), ==, status);

    g_autoptr (cairo_t) cr = create_context (4, 4);
    g_assert_cmpint (cgrad_paint (cr, source), ==, status);
    g_assert_cmpstr (cgrad_get_last_message (cr), ==, message);
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    assert_pixel (cairo_get_target (cr), 2, 2, 0, 0, 0, 0);
    cgrad_source_destroy (source);
}

static void
test_negative_radius (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    assert_refused (cgrad_source_create_radial (2, 2, -1, 2, 2, 9, ramp),
                    CGRAD_STATUS_INVALID_VALUE, "r0");
    assert_refused (cgrad_source_create_radial (2, 2, 1, 2, 2, -1e-300, ramp),
                    CGRAD_STATUS_INVALID_VALUE, "r1");

    g_autoptr (cgrad_source_t) zero = cgrad_source_create_radial (2, 2, -0.0, 2, 2, 9, ramp);
    assert_ok (cgrad_source_status (zero));
}

static void
test_not_finite (void)
{
    static const char *const radial[] = { "cx0", "cy0", "r0", "cx1", "cy1", "r1" };
    static const char *const linear[] = { "x0", "y0", "x1", "y1" };
    const double bad[] = { NAN, INFINITY, -INFINITY };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    for (size_t i = 0; i < G_N_ELEMENTS (bad); i++)
        for (size_t j = 0; j < G_N_ELEMENTS (radial); j++) {
            double v[] = { 1, 2, 3, 4, 5, 6 };
            v[j] = bad[i];
            assert_refused (cgrad_source_create_radial (v[0], v[1], v[2], v[3], v[4], v[5], ramp),
                            CGRAD_STATUS_INVALID_VALUE, radial[j]);
            if (j < G_N_ELEMENTS (linear))
                assert_refused (cgrad_source_create_linear (v[0], v[1], v[2], v[3], ramp),
                                CGRAD_STATUS_INVALID_VALUE, linear[j]);
        }
}

static void
test_bad_ramp (void)
{
    const geometry_t geometries[] = { LINEAR (0, 0, 4, 0), LINEAR (1, 1, 1, 1),
                                      RADIAL (2, 2, 0, 2, 2, 9), RADIAL (2, 2, 9, 2, 2, 9) };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, bleu");
    for (size_t i = 0; i < G_N_ELEMENTS (geometries); i++) {
        assert_refused (create_gradient (&geometries[i], NULL), CGRAD_STATUS_NULL_POINTER, "ramp");
        assert_refused (create_gradient (&geometries[i], ramp), CGRAD_STATUS_PARSE_ERROR, "bleu");
    }
}

/* Takes over `pattern`. */
static void
assert_pattern_refused (cairo_pattern_t *pattern, cgrad_status_t status, const char *cause)
{
    assert_refused (cgrad_source_create_from_pattern (pattern), status, cause);
    cairo_pattern_destroy (pattern);
}

static void
test_bad_pattern (void)
{
    g_autoptr (cairo_t) cr = create_context (4, 4);
    assert_pattern_refused (NULL, CGRAD_STATUS_NULL_POINTER, "pattern");
    assert_pattern_refused (cairo_pattern_create_rgb (1, 0, 0), CGRAD_STATUS_INVALID_VALUE,
                            "solid");
    assert_pattern_refused (cairo_pattern_create_for_surface (cairo_get_target (cr)),
                            CGRAD_STATUS_INVALID_VALUE, "surface");
    assert_pattern_refused (cairo_pattern_create_linear (INFINITY, 0, INFINITY, 0),
                            CGRAD_STATUS_INVALID_VALUE, "x0");
    assert_pattern_refused (cairo_pattern_create_radial (0, 0, 0, 0, 0, NAN),
                            CGRAD_STATUS_INVALID_VALUE, "r1");

    cairo_pattern_t *singular = cairo_pattern_create_linear (0, 0, 4, 0);
    cairo_pattern_set_matrix (singular, &(cairo_matrix_t){ 1, 1, 1, 1, 0, 0 });
    assert_pattern_refused (singular, CGRAD_STATUS_CAIRO_ERROR, "matrix");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/errors/negative-radius", test_negative_radius);
    add_test_on_cpu_and_gpu ("/errors/not-finite", test_not_finite);
    add_test_on_cpu_and_gpu ("/errors/bad-ramp", test_bad_ramp);
    add_test_on_cpu_and_gpu ("/errors/bad-pattern", test_bad_pattern);
    return g_test_run ();
}
