#include "support/random.h"

#include <math.h>

#define QUICK_SHARE 8

void
for_each_case (int n, void (*check) (GRand *rand))
{
    int first = 0;
    if (!g_getenv ("CGRAD_TEST_ALL"))
        n = MIN (n, MAX (n / QUICK_SHARE, 2));
    const char *range = g_getenv ("CGRAD_TEST_CASES");
    if (range) {
        char *rest;
        first = (int) g_ascii_strtoll (range, &rest, 10);
        g_assert_cmpint (*rest, ==, ',');
        n = (int) g_ascii_strtoll (rest + 1, NULL, 10);
    }
    for (int seed = first; seed < first + n; seed++) {
        g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
        if (range)
            g_test_message ("case %d", seed);
        check (rand);
    }
}

double
random_magnitude (GRand *rand, double least, double greatest)
{
    return exp (g_rand_double_range (rand, log (least), log (greatest)));
}

static double
random_channel (GRand *rand)
{
    return g_rand_boolean (rand) ? g_rand_boolean (rand) : g_rand_double (rand);
}

cgrad_ramp_t *
random_ramp (GRand *rand)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    gboolean is_opaque = g_rand_boolean (rand);
    int n_stops = g_rand_int_range (rand, 1, g_rand_int_range (rand, 0, 8) ? 8 : 80);
    double offset = 0;

    for (int i = 0; i < n_stops; i++) {
        int choice = g_rand_int_range (rand, 0, 10);
        if (choice == 0)
            offset += random_magnitude (rand, 1e-9, 1e-2);
        else if (choice == 1)
            offset = g_rand_boolean (rand);
        else if (choice > 3)
            offset = g_rand_double (rand);
        double red = random_channel (rand), green = random_channel (rand);
        double blue = random_channel (rand), alpha = is_opaque ? 1 : random_channel (rand);
        cgrad_ramp_add_color_stop_rgba (ramp, offset, red, green, blue, alpha);
    }
    if (g_rand_int_range (rand, 0, 6) == 0)
        cgrad_ramp_add_hint (ramp, g_rand_double (rand));
    if (g_rand_int_range (rand, 0, 3) == 0)
        cgrad_ramp_set_color_space (ramp, g_rand_int_range (rand, 0, CGRAD_COLOR_SPACE_HWB + 1));
    cgrad_ramp_set_hue_method (ramp, g_rand_int_range (rand, 0, CGRAD_HUE_METHOD_DECREASING + 1));
    cgrad_ramp_set_premultiplied (ramp, g_rand_boolean (rand));
    cgrad_ramp_set_extend (ramp, g_rand_int_range (rand, 0, CAIRO_EXTEND_PAD + 1));
    return ramp;
}

cairo_matrix_t
random_matrix (GRand *rand, double max_stretch)
{
    cairo_matrix_t matrix;
    cairo_matrix_init_identity (&matrix);
    int choice = g_rand_int_range (rand, 0, 3);
    if (choice > 0)
        cairo_matrix_rotate (&matrix, g_rand_double_range (rand, -G_PI, G_PI));
    if (choice > 1) {
        double stretch = random_magnitude (rand, 1, max_stretch);
        cairo_matrix_scale (&matrix, g_rand_boolean (rand) ? stretch : -stretch, 1);
        cairo_matrix_rotate (&matrix, g_rand_double_range (rand, -G_PI, G_PI));
    }
    return matrix;
}
