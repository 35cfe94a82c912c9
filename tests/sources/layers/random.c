/* Random backgrounds against the float64 reference. */
#include "support/random.h"
#include "support/backends.h"
#include "support/pixels.h"

#define WIDTH 83
#define HEIGHT 41

#define CHOOSE(rand, ...)                                                                          \
    ((const char *[]){ __VA_ARGS__ })[g_rand_int_range (                                           \
        rand, 0, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))]

/* Whole numbers put edges on pixel centres, and on each other. */
static double
random_number (GRand *rand, double low, double high)
{
    double number = g_rand_double_range (rand, low, high);
    return g_rand_boolean (rand) ? round (number) : number;
}

static void
append_stops (GString *text, GRand *rand)
{
    double place = random_number (rand, -10, 30);
    for (int n = g_rand_int_range (rand, 2, 6); n > 0; n--) {
        g_string_append_printf (text, ", #%06x%s %g%%", g_rand_int (rand) >> 8,
                                CHOOSE (rand, "", "", "80", "00"), place);
        int step = g_rand_int_range (rand, 0, 4);
        place += step == 0   ? 0
                 : step == 1 ? random_magnitude (rand, 1e-4, 1)
                             : random_number (rand, 1, 40);
    }
}

static void
append_layer (GString *text, GRand *rand)
{
    const char *repeating = CHOOSE (rand, "", "", "repeating-");
    double angle = 45 * random_number (rand, 0, 8);
    double x = 10 * random_number (rand, -2, 12), y = 10 * random_number (rand, -2, 12);
    int kind = g_rand_int_range (rand, 0, 3);
    if (kind == 0)
        g_string_append_printf (text, "%slinear-gradient(%gdeg", repeating, angle);
    else if (kind == 1)
        g_string_append_printf (text, "%sradial-gradient(%s at %g%% %g%%", repeating,
                                CHOOSE (rand, "circle", "closest-side", "9px 30px"), x, y);
    else
        g_string_append_printf (text, "%sconic-gradient(from %gdeg at %g%% %g%%", repeating, angle,
                                x, y);
    g_string_append (text, CHOOSE (rand, "", "", "", " in oklab"));
    append_stops (text, rand);
    g_string_append_c (text, ')');
    if (g_rand_int_range (rand, 0, 5) == 0)
        return;
    for (int i = 0; i < 4; i++)
        g_string_append_printf (text, "%c%gpx", i == 2 ? '/' : ' ',
                                random_number (rand, i < 2 ? -30 : 1, 50));
    g_string_append (text,
                     CHOOSE (rand, "", "", "", " no-repeat", " space", " repeat-x", " round"));
}

static cgrad_source_t *
random_background (GRand *rand)
{
    g_autoptr (GString) text = g_string_new ("background: ");
    for (int n = g_rand_int_range (rand, 2, 6); n > 0; n--) {
        append_layer (text, rand);
        g_string_append (text, ", ");
    }
    g_string_append (text, CHOOSE (rand, "none", "teal", "#f808", "tan; opacity: 0.7"));
    g_string_append (text,
                     CHOOSE (rand, "", "", "; background-blend-mode: multiply, normal, screen"));
    g_test_message ("%s", text->str);
    cgrad_source_t *source = cgrad_source_create_from_css (text->str, WIDTH, HEIGHT);
    g_assert_cmpstr (cgrad_source_get_message (source), ==, "");
    cgrad_source_set_dither (source, g_rand_int_range (rand, 0, 4) == 0);
    return source;
}

static void
check_pixels (GRand *rand)
{
    g_autoptr (cgrad_source_t) source = random_background (rand);
    cairo_matrix_t matrix = random_matrix (rand, 4);
    if (g_rand_int_range (rand, 0, 4) == 0) {
        double zoom = random_magnitude (rand, 0.01, 1e5);
        cairo_matrix_scale (&matrix, zoom, zoom);
    }
    assert_paints_reference (source, &matrix, g_rand_int_range (rand, 0, 3) > 0, WIDTH, HEIGHT);
}

static void
test_pixels (void)
{
    for_each_case (default_format () == CAIRO_FORMAT_ARGB32 ? 20 : 4, check_pixels);
}

static void
check_parts (GRand *rand)
{
    g_autoptr (cgrad_source_t) source = random_background (rand);
    cairo_matrix_t matrix = random_matrix (rand, 2);
    assert_tiles_match (source, &matrix, 150, 90, 53, 37);
}

static void
test_parts (void)
{
    for_each_case (4, check_parts);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/layers/random/pixels", test_pixels);
    add_test_in_deep_formats ("/layers/random/pixels", test_pixels);
    add_test_on_each_backend ("/layers/random/parts", test_parts);
    return g_test_run ();
}
