/* Ramps built through the public API. */
#include "check.h"

#include <string.h>

#define MAX_STOPS (1 << 20)

static cgrad_ramp_t *
create_pair (cgrad_color_t from, cgrad_color_t to)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgba (ramp, 0, from.red, from.green, from.blue, from.alpha);
    cgrad_ramp_add_color_stop_rgba (ramp, 1, to.red, to.green, to.blue, to.alpha);
    return ramp;
}

static const cgrad_color_t red = { 1, 0, 0, 1 }, blue = { 0, 0, 1, 1 }, white = { 1, 1, 1, 1 };

static void
test_few_stops (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    check_sample (ramp, 0.5, 0, 0, 0, 0);
    cgrad_ramp_add_color_stop_rgba (ramp, 7, 2, -1, 0.5, 3);
    check_sample (ramp, -1, 1, 0, 0.5, 1);
    check_sample (ramp, 2, 1, 0, 0.5, 1);
    cgrad_ramp_add_color_stop_rgb (ramp, -7, 0, 0, 0.5);
    check_sample (ramp, 0.25, 0.25, 0, 0.5, 1);
    check_sample (ramp, NAN, 0, 0, 0, 0);
    cgrad_ramp_destroy (ramp);
}

static void
test_extend (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgb (ramp, 0.75, 0, 0, 1);
    cgrad_ramp_add_color_stop_rgb (ramp, 0.25, 1, 0, 0);
    check_sample (ramp, -INFINITY, 1, 0, 0, 1);
    check_sample (ramp, 1.375, 0, 0, 1, 1);

    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    check_sample (ramp, 1.1, 1, 0, 0, 1);
    check_sample (ramp, 1.375, 0.75, 0, 0.25, 1);
    check_sample (ramp, -0.375, 0.25, 0, 0.75, 1);
    check_sample (ramp, -1e-30, 0, 0, 1, 1);
    check_sample (ramp, INFINITY, 0, 0, 0, 0);

    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REFLECT);
    check_sample (ramp, 1.375, 0.25, 0, 0.75, 1);
    check_sample (ramp, -0.375, 0.75, 0, 0.25, 1);

    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_NONE);
    check_sample (ramp, 0, 1, 0, 0, 1);
    check_sample (ramp, 1, 0, 0, 1, 1);
    check_sample (ramp, -0.001, 0, 0, 0, 0);
    check_sample (ramp, 1.001, 0, 0, 0, 0);
    cgrad_ramp_destroy (ramp);
}

static void
test_hard_stops (void)
{
    cgrad_ramp_t *ramp = create_pair (red, blue);
    cgrad_ramp_add_color_stop_rgb (ramp, 0, 0, 1, 0);
    cgrad_ramp_add_color_stop_rgb (ramp, 1, 1, 1, 1);
    check_sample (ramp, -1e-300, 1, 0, 0, 1);
    check_sample (ramp, 0, 0, 1, 0, 1);
    check_sample (ramp, 0.5, 0, 0.5, 0.5, 1);
    check_sample (ramp, nextafter (1, 0), 0, 0, 1, 1);
    check_sample (ramp, 1, 1, 1, 1, 1);
    cgrad_ramp_destroy (ramp);
}

static void
test_hints (void)
{
    cgrad_ramp_t *ramp = create_pair (red, blue);
    cgrad_ramp_add_hint (ramp, 0.25); /* The weight is the square root of t. */
    check_sample (ramp, 0.25, 0.5, 0, 0.5, 1);
    check_sample (ramp, 0.64, 0.2, 0, 0.8, 1);
    cgrad_ramp_add_hint (ramp, 0);
    check_sample (ramp, -0.1, 1, 0, 0, 1);
    check_sample (ramp, 0, 0, 0, 1, 1);
    cgrad_ramp_add_hint (ramp, 1);
    check_sample (ramp, 0.999, 1, 0, 0, 1);
    check_sample (ramp, 1, 0, 0, 1, 1);
    cgrad_ramp_destroy (ramp);
}

static void
test_alpha (void)
{
    cgrad_ramp_t *ramp = create_pair (red, (cgrad_color_t){ 0 });
    check_sample (ramp, 0.5, 0.5, 0, 0, 0.5);
    cgrad_ramp_set_premultiplied (ramp, TRUE);
    check_sample (ramp, 0.5, 1, 0, 0, 0.5);
    cgrad_ramp_destroy (ramp);
}

static void
test_hue_methods (void)
{
    cgrad_ramp_t *ramp = create_pair (red, blue);
    cgrad_ramp_set_color_space (ramp, CGRAD_COLOR_SPACE_HSL);
    check_sample (ramp, 0.5, 1, 0, 1, 1);
    cgrad_ramp_set_hue_method (ramp, CGRAD_HUE_METHOD_LONGER);
    check_sample (ramp, 0.5, 0, 1, 0, 1);
    cgrad_ramp_set_hue_method (ramp, CGRAD_HUE_METHOD_DECREASING);
    check_sample (ramp, 0.25, 1, 0, 0.5, 1);
    cgrad_ramp_set_hue_method (ramp, CGRAD_HUE_METHOD_INCREASING);
    check_sample (ramp, 0.25, 1, 1, 0, 1);
    cgrad_ramp_destroy (ramp);
}

/* A grey has no hue, so it takes its neighbour's. In Oklch that is the straight line of Oklab. */
static void
test_greys (void)
{
    cgrad_ramp_t *ramp = create_pair (white, blue);
    cgrad_ramp_set_color_space (ramp, CGRAD_COLOR_SPACE_HSL);
    check_sample (ramp, 0.5, 0.625, 0.625, 0.875, 1);
    cgrad_ramp_set_color_space (ramp, CGRAD_COLOR_SPACE_HWB);
    check_sample (ramp, 0.5, 0.5, 0.5, 1, 1);

    const cgrad_color_space_t pairs[][2] = { { CGRAD_COLOR_SPACE_OKLAB, CGRAD_COLOR_SPACE_OKLCH },
                                             { CGRAD_COLOR_SPACE_LAB, CGRAD_COLOR_SPACE_LCH } };
    for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++) {
        cgrad_ramp_set_color_space (ramp, pairs[i][0]);
        cgrad_color_t straight = cgrad_ramp_sample (ramp, 0.4);
        cgrad_ramp_set_color_space (ramp, pairs[i][1]);
        check_color ("the polar mix", cgrad_ramp_sample (ramp, 0.4), straight, EXACT);
    }
    cgrad_ramp_destroy (ramp);
}

/* Rounding must not send two shades of one hue round the whole circle. */
static void
test_equal_hues (void)
{
    for (int shade = 1; shade < 20; shade++) {
        double k = shade / 20.0, mean = (1 + k) / 2;
        cgrad_ramp_t *ramp =
            create_pair ((cgrad_color_t){ 1, 0.3, 0, 1 }, (cgrad_color_t){ k, 0.3 * k, 0, 1 });
        cgrad_ramp_set_color_space (ramp, CGRAD_COLOR_SPACE_HWB);
        cgrad_ramp_set_hue_method (ramp, CGRAD_HUE_METHOD_INCREASING);
        check_sample (ramp, 0.5, mean, 0.3 * mean, 0, 1);
        cgrad_ramp_set_hue_method (ramp, CGRAD_HUE_METHOD_DECREASING);
        check_sample (ramp, 0.5, mean, 0.3 * mean, 0, 1);
        cgrad_ramp_destroy (ramp);
    }
}

static void
check_invalid (cgrad_ramp_t *ramp, const char *words)
{
    cgrad_ramp_add_hint (ramp, INFINITY); /* The first error sticks. */
    cgrad_ramp_add_color_stop_rgb (ramp, 0, 1, 1, 1);
    g_assert_cmpint (cgrad_ramp_status (ramp), ==, CGRAD_STATUS_INVALID_VALUE);
    g_assert_nonnull (strstr (cgrad_ramp_get_message (ramp), words));
    check_sample (ramp, 0.5, 0, 0, 0, 0);
    cgrad_ramp_destroy (ramp);
}

static void
test_errors (void)
{
    check_invalid (create_pair (red, (cgrad_color_t){ 0, NAN, 0, 1 }), "green is NaN");
    check_invalid (create_pair (red, (cgrad_color_t){ 0, 0, 0, INFINITY }), "alpha is infinite");
    cgrad_ramp_t *ramp = create_pair (red, blue);
    cgrad_ramp_add_hint (ramp, NAN);
    check_invalid (ramp, "hint's offset is NaN");
    ramp = create_pair (red, blue);
    cgrad_ramp_set_extend (ramp, (cairo_extend_t) 4);
    check_invalid (ramp, "extend is 4");
    ramp = create_pair (red, blue);
    cgrad_ramp_set_color_space (ramp, (cgrad_color_space_t) 8);
    check_invalid (ramp, "space is 8");
    ramp = create_pair (red, blue);
    cgrad_ramp_set_hue_method (ramp, (cgrad_hue_method_t) -1);
    check_invalid (ramp, "method is -1");
}

static void
test_null (void)
{
    cgrad_ramp_add_color_stop_rgb (NULL, 0, 0, 0, 0);
    cgrad_ramp_add_hint (NULL, 0);
    cgrad_ramp_set_extend (NULL, CAIRO_EXTEND_PAD);
    cgrad_ramp_set_color_space (NULL, CGRAD_COLOR_SPACE_LAB);
    cgrad_ramp_set_hue_method (NULL, CGRAD_HUE_METHOD_LONGER);
    cgrad_ramp_set_premultiplied (NULL, TRUE);
    cgrad_ramp_destroy (cgrad_ramp_reference (NULL));
    check_sample (NULL, 0, 0, 0, 0, 0);
    g_assert_cmpint (cgrad_ramp_status (NULL), ==, CGRAD_STATUS_NULL_POINTER);
    g_assert_cmpstr (cgrad_ramp_get_message (NULL), ==, "the ramp is NULL");
}

static void
test_most_stops (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int i = MAX_STOPS - 1; i >= 0; i--)
        cgrad_ramp_add_color_stop_rgb (ramp, (double) i / MAX_STOPS, i % 2, 0, 0);
    check_sample (ramp, 1000.25 / MAX_STOPS, 0.25, 0, 0, 1);
    cgrad_ramp_add_color_stop_rgb (ramp, 1, 0, 0, 0);
    g_assert_cmpint (cgrad_ramp_status (ramp), ==, CGRAD_STATUS_TOO_LARGE);
    g_assert_cmpstr (cgrad_ramp_get_message (ramp), ==, "a ramp can have at most 1048576 stops");
    cgrad_ramp_destroy (ramp);
}

static void *
sample_and_drop (void *ramp)
{
    check_sample (ramp, 0.5, 1, 0, 1, 1);
    cgrad_ramp_destroy (ramp);
    return NULL;
}

static void
test_threads (void)
{
    for (int round = 0; round < 100; round++) {
        cgrad_ramp_t *ramp = create_pair (red, blue);
        cgrad_ramp_set_color_space (ramp, CGRAD_COLOR_SPACE_HSL);
        GThread *threads[4];
        for (size_t i = 0; i < G_N_ELEMENTS (threads); i++)
            threads[i] = g_thread_new ("reader", sample_and_drop, cgrad_ramp_reference (ramp));
        cgrad_ramp_destroy (ramp);
        for (size_t i = 0; i < G_N_ELEMENTS (threads); i++)
            g_thread_join (threads[i]);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/ramp/few-stops", test_few_stops);
    g_test_add_func ("/ramp/extend", test_extend);
    g_test_add_func ("/ramp/hard-stops", test_hard_stops);
    g_test_add_func ("/ramp/hints", test_hints);
    g_test_add_func ("/ramp/alpha", test_alpha);
    g_test_add_func ("/ramp/hue-methods", test_hue_methods);
    g_test_add_func ("/ramp/greys", test_greys);
    g_test_add_func ("/ramp/equal-hues", test_equal_hues);
    g_test_add_func ("/ramp/errors", test_errors);
    g_test_add_func ("/ramp/null", test_null);
    g_test_add_func ("/ramp/most-stops", test_most_stops);
    g_test_add_func ("/ramp/threads", test_threads);
    return g_test_run ();
}
