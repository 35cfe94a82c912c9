/* The cross-check finds the faults that cairo is known to have, and nothing in ordinary input. */
#include "support/pixels.h"
#include "support/random.h"

#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_radial_check_t, cgrad_radial_check_destroy)

#define WIDTH 64
#define HEIGHT 48

static cairo_pattern_t *
red_to_blue (cairo_pattern_t *pattern, double blue_at)
{
    cairo_pattern_add_color_stop_rgb (pattern, 0, 1, 0, 0);
    cairo_pattern_add_color_stop_rgb (pattern, blue_at, 0, 0, 1);
    return pattern;
}

static cairo_pattern_t *
create_radial (const double *c, double blue_at)
{
    return red_to_blue (cairo_pattern_create_radial (c[0], c[1], c[2], c[3], c[4], c[5]), blue_at);
}

typedef struct {
    const char *name;
    cgrad_radial_cause_t cause;
    int width;
    double circles[6], scale, shift, blue_at;
    size_t wrong_pixels; /* At least. */
    double worst_error;  /* At least. */
} fault_t;

#define CAUSE(name) CGRAD_RADIAL_CAUSE_##name

/* The figures were measured on cairo without this check, and rounded down. */
static const fault_t faults[] = {
    { "tangent", CAUSE (TANGENT), 64, { 20, 24, 5, 27.2, 33.6, 17 }, 1, 0, 1, 800, 200 },
    { "equal", CAUSE (NEARLY_EQUAL), 64, { 32, 24, 10, 32, 24, 10.000005 }, 1, 0, 1, 3072, 255 },
    { "area", CAUSE (LARGE_COORDINATES), 328, { 0, 0, 0, 0, 0, 2000 }, 0.01, 0, 1, 15744, 255 },
    { "translation", CAUSE (LARGE_TRANSLATION), 64, { 0, 0, 0, 0, 0, 20 }, 1, -4e4, 1, 3072, 255 },
    { "1e4", CAUSE (LARGE_SCALE), 64, { 32e-4, 24e-4, 0, 32e-4, 24e-4, 20e-4 }, 1e4, 0, 1, 1, 17 },
    { "1e6", CAUSE (LARGE_SCALE), 64, { 32e-6, 24e-6, 0, 32e-6, 24e-6, 20e-6 }, 1e6, 0, 1, 1, 240 },
    { "far", CAUSE (FAR_CENTER), 64, { 1e6 + 32, 24, 0, 1e6 + 32, 24, 20 }, 1, -1e6, 1, 1, 60 },
    { "huge", CAUSE (HUGE_RADIUS), 64, { 32, 24, 0, 32, 24, 1e6 }, 1, 0, 32e-6, 1, 120 },
};

static cairo_surface_t *
picture (const cgrad_radial_check_t *check, cgrad_radial_picture_t which)
{
    return cgrad_radial_check_get_picture (check, which);
}

/* The count, the worst error and its place agree with the pictures. */
static void
assert_consistent (const cgrad_radial_check_t *check, int width)
{
    size_t marked = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < width; x++)
            marked += level_at (picture (check, CGRAD_RADIAL_PICTURE_DIFFERENCE), x, y, CG_RED) > 0;
    g_assert_cmpuint (marked, ==, cgrad_radial_check_get_wrong_pixels (check));

    int x, y, difference = 0;
    double worst = cgrad_radial_check_get_worst_error (check, &x, &y);
    for (int i = 0; i < CG_CHANNELS; i++) {
        int drawn = level_at (picture (check, CGRAD_RADIAL_PICTURE_CAIRO), x, y, i);
        int wanted = level_at (picture (check, CGRAD_RADIAL_PICTURE_RULE), x, y, i);
        difference = MAX (difference, ABS (drawn - wanted));
    }
    g_assert_cmpfloat (fabs (worst - difference), <=, 0.5);
}

static void
test_fault (const void *data)
{
    const fault_t *fault = data;
    g_autoptr (cairo_pattern_t) pattern = create_radial (fault->circles, fault->blue_at);
    cairo_matrix_t matrix = { .xx = fault->scale, .yy = fault->scale, .x0 = fault->shift };
    g_autoptr (cgrad_radial_check_t) check =
        cgrad_radial_check_create (pattern, &matrix, fault->width, HEIGHT);
    assert_ok (cgrad_radial_check_status (check));
    assert_consistent (check, fault->width);

    if (fault->cause == CAUSE (LARGE_TRANSLATION) &&
        cairo_version () >= CAIRO_VERSION_ENCODE (1, 18, 0)) {
        assert_pixel (picture (check, CGRAD_RADIAL_PICTURE_CAIRO), 5, 5, 0, 0, 255, 255);
        g_assert_cmpint (cgrad_radial_check_get_cause (check), ==, CAUSE (NONE));
        return;
    }
    g_assert_cmpint (cgrad_radial_check_get_cause (check), ==, fault->cause);
    g_assert_cmpuint (cgrad_radial_check_get_wrong_pixels (check), >=, fault->wrong_pixels);
    g_assert_cmpfloat (cgrad_radial_check_get_worst_error (check, NULL, NULL), >=,
                       fault->worst_error);
}

static void
test_linear_faults (void)
{
    g_autoptr (cairo_pattern_t) point =
        red_to_blue (cairo_pattern_create_linear (32, 24, 32, 24), 1);
    g_autoptr (cgrad_radial_check_t) check = cgrad_radial_check_create (point, NULL, WIDTH, HEIGHT);
    g_assert_cmpint (cgrad_radial_check_get_kind (check), ==, CGRAD_RADIAL_KIND_LINEAR);
    g_assert_cmpint (cgrad_radial_check_get_cause (check), ==, CAUSE (ZERO_LENGTH));
    g_assert_cmpuint (cgrad_radial_check_get_wrong_pixels (check), ==, WIDTH * HEIGHT);

    /* The pattern's own matrix counts as the context's does. */
    g_autoptr (cairo_pattern_t) line = red_to_blue (cairo_pattern_create_linear (0, 0, 9e3, 90), 1);
    cairo_pattern_set_matrix (line, &(cairo_matrix_t){ .xx = 100, .yy = 100 });
    g_autoptr (cgrad_radial_check_t) wide = cgrad_radial_check_create (line, NULL, 328, HEIGHT);
    g_autoptr (cgrad_radial_check_t) narrow = cgrad_radial_check_create (line, NULL, 320, HEIGHT);
    g_assert_cmpint (cgrad_radial_check_get_cause (wide), ==, CAUSE (LARGE_COORDINATES));
    g_assert_cmpint (cgrad_radial_check_get_cause (narrow), ==, CAUSE (NONE));
}

static void
test_kinds (void)
{
    static const struct {
        const char *name;
        double circles[6];
    } kinds[] = {
        { "concentric", { 32, 24, 20, 32, 24, 4 } }, { "nested", { 26, 20, 3, 32, 24, 20 } },
        { "nested", { 32, 24, 20, 26, 20, 3 } },     { "tangent", { 20, 24, 5, 27.2, 33.6, 17 } },
        { "tangent", { 32, 24, 17, 20, 24, 5 } },    { "overlapping", { 24, 24, 10, 38, 24, 15 } },
        { "cone", { 14, 24, 4, 44, 24, 12 } },       { "cone", { 44, 24, 12, 14, 24, 0 } },
        { "cylinder", { 16, 24, 0, 17, 24, 0 } },    { "cylinder", { 16, 24, 9, 17, 24, 9 } },
        { "equal", { 32, 24, 10, 32, 24, 10 } },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++) {
        g_autoptr (cairo_pattern_t) pattern = create_radial (kinds[i].circles, 1);
        g_autoptr (cgrad_radial_check_t) check = cgrad_radial_check_create (pattern, NULL, 1, 1);
        g_assert_cmpstr (cgrad_radial_kind_to_string (cgrad_radial_check_get_kind (check)), ==,
                         kinds[i].name);
    }
}

/* The band's edge passes a millionth of a pixel beside a row of centres, on the side from which
 * cairo's rounding moves it across them. */
static void
test_rounding_on_an_edge (void)
{
    g_autoptr (cairo_pattern_t) pattern =
        create_radial ((double[]){ 16.5, 24, 10.499999, 48.5, 24, 10.499999 }, 1);
    g_autoptr (cgrad_radial_check_t) check =
        cgrad_radial_check_create (pattern, NULL, WIDTH, HEIGHT);
    g_assert_cmpint (image_difference (picture (check, CGRAD_RADIAL_PICTURE_CAIRO),
                                       picture (check, CGRAD_RADIAL_PICTURE_RULE)),
                     ==, 255);
    g_assert_cmpuint (cgrad_radial_check_get_wrong_pixels (check), ==, 0);
    g_assert_cmpfloat (cgrad_radial_check_get_worst_error (check, NULL, NULL), <=, 1);
}

/* Stripes too fine to judge must not hide that cairo paints nothing at all. */
static void
test_blank_under_fine_stripes (void)
{
    g_autoptr (cairo_pattern_t) pattern =
        create_radial ((double[]){ 32, 24, 10, 32, 24, 10.000005 }, 1);
    cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
    g_autoptr (cgrad_radial_check_t) check =
        cgrad_radial_check_create (pattern, NULL, WIDTH, HEIGHT);
    g_assert_cmpuint (cgrad_radial_check_get_wrong_pixels (check), ==, WIDTH * HEIGHT);
}

/* Whole and half numbers put edges exactly on pixel centres. */
static double
random_length (GRand *rand, bool snapped, double greatest)
{
    double length = g_rand_double_range (rand, 0, greatest);
    return snapped ? round (2 * length) / 2 : length;
}

static void
check_ordinary (GRand *rand)
{
    bool snapped = g_rand_boolean (rand);
    double c[6];
    for (int i = 0; i < 6; i++)
        c[i] = random_length (rand, snapped, i % 3 == 2 ? 40 : WIDTH);
    g_autoptr (cairo_pattern_t) pattern =
        g_rand_int_range (rand, 0, 8)
            ? cairo_pattern_create_radial (c[0], c[1], c[2], c[3], c[4], c[5])
            : cairo_pattern_create_linear (c[0], c[1], c[3] + 0.25, c[4]);
    cairo_pattern_set_extend (pattern, g_rand_int_range (rand, 0, 4));

    /* Under reflection, cairo shows specks of a stop that another hides at 1. They are findings. */
    int n_offsets = cairo_pattern_get_extend (pattern) == CAIRO_EXTEND_REFLECT ? 20 : 21;
    double offset = 0;
    for (int n = g_rand_int_range (rand, 2, 7); n > 0; n--) {
        if (g_rand_int_range (rand, 0, 4))
            offset = g_rand_int_range (rand, 0, n_offsets) / 20.0;
        double color[CG_CHANNELS];
        for (int i = 0; i < CG_CHANNELS; i++)
            color[i] = g_rand_double (rand);
        cairo_pattern_add_color_stop_rgba (pattern, offset, color[0], color[1], color[2], color[3]);
    }

    cairo_matrix_t matrix = random_matrix (rand, 3);
    g_autoptr (cgrad_radial_check_t) check =
        cgrad_radial_check_create (pattern, &matrix, WIDTH, HEIGHT);
    assert_ok (cgrad_radial_check_status (check));
    g_assert_cmpuint (cgrad_radial_check_get_wrong_pixels (check), ==, 0);
    g_assert_cmpint (cgrad_radial_check_get_cause (check), ==, CAUSE (NONE));
}

static void
test_ordinary (void)
{
    for_each_case (3000, check_ordinary);
}

static void
assert_refused (cairo_pattern_t *pattern, const cairo_matrix_t *matrix, int width, int height,
                cgrad_status_t status, const char *cause)
{
    g_autoptr (cgrad_radial_check_t) check =
        cgrad_radial_check_create (pattern, matrix, width, height);
    g_assert_cmpint (cgrad_radial_check_status (check), ==, status);
    g_assert_nonnull (strstr (cgrad_radial_check_get_message (check), cause));
    g_assert_null (picture (check, CGRAD_RADIAL_PICTURE_CAIRO));
}

static void
test_errors (void)
{
    g_autoptr (cairo_pattern_t) good = create_radial ((double[]){ 0, 0, 0, 0, 0, 9 }, 1);
    g_autoptr (cairo_pattern_t) nan = create_radial ((double[]){ NAN, 0, 0, 0, 0, 9 }, 1);
    g_autoptr (cairo_pattern_t) solid = cairo_pattern_create_rgb (1, 0, 0);
    assert_refused (NULL, NULL, 9, 9, CGRAD_STATUS_NULL_POINTER, "NULL");
    assert_refused (solid, NULL, 9, 9, CGRAD_STATUS_INVALID_VALUE, "solid");
    assert_refused (nan, NULL, 9, 9, CGRAD_STATUS_INVALID_VALUE, "NaN");
    assert_refused (good, &(cairo_matrix_t){ 0 }, 9, 9, CGRAD_STATUS_INVALID_MATRIX, "singular");
    assert_refused (good, NULL, 0, 9, CGRAD_STATUS_INVALID_VALUE, "0x9");
    assert_refused (good, NULL, 4097, 4096, CGRAD_STATUS_TOO_LARGE, "4096x4096");
    assert_refused (good, NULL, G_MAXINT, G_MAXINT, CGRAD_STATUS_TOO_LARGE, "32767");
    g_assert_cmpint (cgrad_radial_check_status (NULL), ==, CGRAD_STATUS_NULL_POINTER);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (faults); i++) {
        g_autofree char *path = g_strconcat ("/check/fault/", faults[i].name, NULL);
        g_test_add_data_func (path, &faults[i], test_fault);
    }
    g_test_add_func ("/check/fault/linear", test_linear_faults);
    g_test_add_func ("/check/kinds", test_kinds);
    g_test_add_func ("/check/rounding-on-an-edge", test_rounding_on_an_edge);
    g_test_add_func ("/check/blank-under-fine-stripes", test_blank_under_fine_stripes);
    g_test_add_func ("/check/errors", test_errors);
    g_test_add_func ("/check/ordinary", test_ordinary);
    return g_test_run ();
}
