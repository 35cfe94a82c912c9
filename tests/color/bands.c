/* Ramps from arrays of colours, and ramps cut into bands. */
#include "check.h"

#include <string.h>

static const cgrad_color_t colors[] = { { 1, 0, 0, 1 }, { 0, 1, 0, 0.5 }, { 0, 0, 1, 1 } };

static void
test_from_colors (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create_from_colors (colors, 3);
    check_sample (ramp, 0, 1, 0, 0, 1);
    check_sample (ramp, 0.75, 0, 0.5, 0.5, 0.75);
    cgrad_ramp_destroy (ramp);

    ramp = cgrad_ramp_create_from_colors (colors, 1);
    check_sample (ramp, 0.75, 1, 0, 0, 1);
    cgrad_ramp_destroy (ramp);

    ramp = cgrad_ramp_create_from_colors (NULL, 0);
    g_assert_cmpint (cgrad_ramp_status (ramp), ==, CGRAD_STATUS_SUCCESS);
    check_sample (ramp, 0.75, 0, 0, 0, 0);
    cgrad_ramp_destroy (ramp);
}

static void
test_a_band_for_each_color (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create_from_colors (colors, 3);
    cgrad_ramp_set_bands (ramp, 3);
    check_sample (ramp, -1, 1, 0, 0, 1);
    check_sample (ramp, 0.333, 1, 0, 0, 1);
    check_sample (ramp, 1.0 / 3, 0, 1, 0, 0.5);
    check_sample (ramp, 0.666, 0, 1, 0, 0.5);
    check_sample (ramp, 0.667, 0, 0, 1, 1);
    check_sample (ramp, 2, 0, 0, 1, 1);

    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    check_sample (ramp, 1.4, 0, 1, 0, 0.5);
    cgrad_ramp_set_bands (ramp, 1);
    check_sample (ramp, 0.1, 0, 1, 0, 0.5);
    cgrad_ramp_set_bands (ramp, 0);
    check_sample (ramp, 0.25, 0.5, 0.5, 0, 0.75);
    cgrad_ramp_destroy (ramp);
}

/* Half of white's light is 0.735 in sRGB. */
static void
test_rules_set_later (void)
{
    cgrad_ramp_t *ramp = parse ("black, white");
    cgrad_ramp_set_bands (ramp, 3);
    cgrad_ramp_set_color_space (ramp, CGRAD_COLOR_SPACE_SRGB_LINEAR);
    double grey = 1.055 * pow (0.5, 1 / 2.4) - 0.055;
    check_sample (ramp, 0.4, grey, grey, grey, 1);
    cgrad_ramp_destroy (ramp);
}

static void
assert_refused (cgrad_ramp_t *ramp, cgrad_status_t status, const char *cause)
{
    g_assert_cmpint (cgrad_ramp_status (ramp), ==, status);
    g_assert_nonnull (strstr (cgrad_ramp_get_message (ramp), cause));
    cgrad_ramp_destroy (ramp);
}

static cgrad_ramp_t *
create_bands (int count)
{
    cgrad_ramp_t *ramp = parse ("red, blue");
    cgrad_ramp_set_bands (ramp, count);
    return ramp;
}

static void
test_errors (void)
{
    assert_refused (cgrad_ramp_create_from_colors (NULL, 2), CGRAD_STATUS_NULL_POINTER, "colours");
    assert_refused (cgrad_ramp_create_from_colors (colors, (1 << 20) + 1), CGRAD_STATUS_TOO_LARGE,
                    "1048576");
    assert_refused (cgrad_ramp_create_from_colors (&(cgrad_color_t){ 0, NAN, 0, 1 }, 1),
                    CGRAD_STATUS_INVALID_VALUE, "NaN");
    assert_refused (create_bands (-1), CGRAD_STATUS_INVALID_VALUE, "-1 bands");
    assert_refused (create_bands ((1 << 19) + 1), CGRAD_STATUS_TOO_LARGE, "524288");
    cgrad_ramp_set_bands (NULL, 2);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/bands/from-colors", test_from_colors);
    g_test_add_func ("/bands/a-band-for-each-color", test_a_band_for_each_color);
    g_test_add_func ("/bands/rules-set-later", test_rules_set_later);
    g_test_add_func ("/bands/errors", test_errors);
    return g_test_run ();
}
