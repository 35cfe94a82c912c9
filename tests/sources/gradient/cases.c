/* The linear cases of cases.md, and the classes in which cairo leaves the canvas rule. */
#include "sources/gradient/rule.h"

/* A pixel centre this close to a hard edge, in pixels, may take either side. */
#define TIE_DISTANCE 1e-7

static const cairo_matrix_t identity = { 1, 0, 0, 1, 0, 0 };

/* Red at 0, and blue from `blue_offset` on. */
typedef struct {
    geometry_t geometry;
    cairo_matrix_t matrix;
    cairo_extend_t extend;
    double blue_offset;
    int width;
} picture_t;

static picture_t
padded (geometry_t geometry, cairo_matrix_t matrix)
{
    return (picture_t){ geometry, matrix, CAIRO_EXTEND_PAD, 1, WIDTH };
}

static cairo_surface_t *
draw (picture_t picture, cairo_antialias_t antialias)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgb (ramp, 0, 1, 0, 0);
    cgrad_ramp_add_color_stop_rgb (ramp, picture.blue_offset, 0, 0, 1);
    cgrad_ramp_set_extend (ramp, picture.extend);
    g_autoptr (cgrad_source_t) source = create_gradient (&picture.geometry, ramp);
    return paint_image (source, &picture.matrix, antialias, picture.width, HEIGHT);
}

/* Whether the pixel at (x, y) has the rule's colour for a point that is `nudge` from its centre. */
static bool
has_color (cairo_surface_t *image, const picture_t *picture, int x, int y, cgrad_point_t nudge)
{
    long double t = rule_at (&picture->geometry, picture->extend, &picture->matrix,
                             x + 0.5L + nudge.x, y + 0.5L + nudge.y);
    if (picture->extend == CAIRO_EXTEND_REPEAT)
        t -= floorl (t);
    else if (picture->extend == CAIRO_EXTEND_REFLECT)
        t = fabsl (remainderl (t, 2));

    long double alpha = isnan (t) ? 0 : 255;
    long double blue = alpha * fminl (fmaxl (t / picture->blue_offset, 0), 1);
    return level_at (image, x, y, CG_ALPHA) == alpha && level_at (image, x, y, CG_GREEN) == 0 &&
           fabsl (level_at (image, x, y, CG_BLUE) - blue) <= 1 &&
           fabsl (level_at (image, x, y, CG_RED) - (alpha - blue)) <= 1;
}

/* Returns how many pixels are painted. */
static int
assert_follows_rule (picture_t picture)
{
    static const cgrad_point_t nudges[] = {
        { 0, 0 },
        { TIE_DISTANCE, 0 },
        { -TIE_DISTANCE, 0 },
        { 0, TIE_DISTANCE },
        { 0, -TIE_DISTANCE },
    };
    g_autoptr (cairo_surface_t) image = draw (picture, CAIRO_ANTIALIAS_NONE);
    const geometry_t *g = &picture.geometry;
    int painted = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < picture.width; x++) {
            bool is_right = false;
            for (size_t i = 0; i < G_N_ELEMENTS (nudges) && !is_right; i++)
                is_right = has_color (image, &picture, x, y, nudges[i]);
            if (!is_right)
                g_error ("(%g, %g, %g, %g, %g, %g), extend %d: (%d, %d) has blue %d and alpha %d, "
                         "and t is %Lg",
                         g->x0, g->y0, g->r0, g->x1, g->y1, g->r1, picture.extend, x, y,
                         level_at (image, x, y, CG_BLUE), level_at (image, x, y, CG_ALPHA),
                         rule_at (g, picture.extend, &picture.matrix, x + 0.5L, y + 0.5L));
            painted += level_at (image, x, y, CG_ALPHA) > 0;
        }
    return painted;
}

static void
assert_covers_by_rule (picture_t picture)
{
    g_assert_cmpint (assert_follows_rule (picture), ==, picture.width * HEIGHT);
}

static void
test_banding (void)
{
    enum {
        LENGTH = 1000,
        ROWS = 64,
        BLOCK = 16
    };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("rgb(32 32 32), rgb(40 40 40)");
    g_autoptr (cgrad_source_t) source = cgrad_source_create_linear (0, 0, LENGTH, 0, ramp);
    cgrad_source_set_dither (source, TRUE);
    g_autoptr (cairo_surface_t) image =
        paint_image (source, NULL, CAIRO_ANTIALIAS_DEFAULT, LENGTH, ROWS);

    for (int channel = CG_RED; channel <= CG_BLUE; channel++)
        for (int left = 0; left + BLOCK <= LENGTH; left++) {
            double sum = 0;
            for (int i = 0; i < BLOCK * ROWS; i++)
                sum += level_at (image, left + i % BLOCK, i / BLOCK, channel);
            g_assert_cmpfloat_with_epsilon (sum / (BLOCK * ROWS),
                                            32 + 8 * (left + BLOCK / 2.0) / LENGTH, 0.1);
        }
}

static void
test_fading (void)
{
    for (int premultiplied = 0; premultiplied < 2; premultiplied++) {
        g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
        cgrad_ramp_add_color_stop_rgba (ramp, 0, 1, 0, 0, 1);
        cgrad_ramp_add_color_stop_rgba (ramp, 1, 0, 0, 0, 0);
        cgrad_ramp_set_premultiplied (ramp, premultiplied);
        g_autoptr (cgrad_source_t) source = cgrad_source_create_linear (0, 0, 101, 0, ramp);
        g_autoptr (cairo_surface_t) image =
            paint_image (source, NULL, CAIRO_ANTIALIAS_DEFAULT, 101, 1);
        assert_pixel (image, 50, 0, premultiplied ? 128 : 64, 0, 0, 128);
    }
}

/* The circles touch at (17, 20), and fill the half plane on their side of the tangent there. */
static void
test_tangent (void)
{
    int ahead = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            ahead += 3 * (x + 0.5 - 17) + 4 * (y + 0.5 - 20) > 0;

    geometry_t growing = RADIAL (20, 24, 5, 27.2, 33.6, 17);
    geometry_t shrinking = RADIAL (27.2, 33.6, 17, 20, 24, 5);
    g_assert_cmpint (assert_follows_rule (padded (growing, identity)), ==, ahead);
    g_assert_cmpint (assert_follows_rule (padded (shrinking, identity)), ==, ahead);
}

static void
test_nearly_equal (void)
{
    assert_covers_by_rule (padded ((geometry_t) RADIAL (32, 24, 10, 32, 24, 10.000005), identity));
    assert_covers_by_rule (padded ((geometry_t) RADIAL (32, 24, 10.000005, 32, 24, 10), identity));
}

static void
test_large_user_area (void)
{
    const geometry_t geometries[] = { RADIAL (16400, 2400, 0, 16400, 2400, 16000),
                                      LINEAR (0, 0, 32800, 0) };
    for (size_t i = 0; i < G_N_ELEMENTS (geometries); i++) {
        picture_t picture = padded (geometries[i], (cairo_matrix_t){ .xx = 0.01, .yy = 0.01 });
        picture.width = 328;
        assert_covers_by_rule (picture);
    }
}

static void
test_large_translation (void)
{
    cairo_matrix_t matrix = { 1, 0, 0, 1, -40000, 0 };
    assert_covers_by_rule (padded ((geometry_t) RADIAL (0, 0, 0, 0, 0, 20), matrix));
    assert_covers_by_rule (padded ((geometry_t) RADIAL (40032, 24, 0, 40032, 24, 20), matrix));
}

static void
test_large_scale (void)
{
    for (int power = 4; power <= 12; power += 2) {
        double s = pow (10, power);
        cairo_matrix_t matrix = { .xx = s, .yy = s };
        assert_covers_by_rule (
            padded ((geometry_t) RADIAL (32 / s, 24 / s, 0, 32 / s, 24 / s, 20 / s), matrix));
        assert_covers_by_rule (padded ((geometry_t) LINEAR (8 / s, 0, 56 / s, 9 / s), matrix));
    }
}

static void
test_far_centre (void)
{
    double x = 1e6 + 32, y = 1e6 + 24;
    cairo_matrix_t matrix = { 1, 0, 0, 1, -1e6, -1e6 };
    assert_covers_by_rule (padded ((geometry_t) RADIAL (x, y, 0, x, y, 20), matrix));
    assert_covers_by_rule (padded ((geometry_t) LINEAR (x, y, x + 20, y + 5), matrix));
}

static void
test_huge_radius (void)
{
    picture_t picture = padded ((geometry_t) RADIAL (32, 24, 0, 32, 24, 1e6), identity);
    picture.blue_offset = 32 / 1e6;
    assert_covers_by_rule (picture);

    /* The far rim of such a circle. */
    assert_covers_by_rule (
        padded ((geometry_t) RADIAL (-1e6, 24, 1e6 + 8, -1e6, 24, 1e6 + 56), identity));
}

static void
test_paints_nothing (void)
{
    const geometry_t geometries[] = { LINEAR (32, 24, 32, 24), RADIAL (32, 24, 9, 32, 24, 9),
                                      RADIAL (32.5, 24.5, 0, 32.5, 24.5, 0),
                                      RADIAL (10.5, 24.5, 0, 50.5, 24.5, 0) };
    g_autoptr (cairo_t) blank = create_context (WIDTH, HEIGHT);
    for (size_t i = 0; i < G_N_ELEMENTS (geometries); i++)
        for (int extend = CAIRO_EXTEND_NONE; extend <= CAIRO_EXTEND_PAD; extend++) {
            picture_t picture = { geometries[i], identity, extend, 1, WIDTH };
            g_autoptr (cairo_surface_t) hard = draw (picture, CAIRO_ANTIALIAS_NONE);
            g_autoptr (cairo_surface_t) soft = draw (picture, CAIRO_ANTIALIAS_DEFAULT);
            g_assert_cmpint (image_difference (hard, cairo_get_target (blank)), ==, 0);
            g_assert_cmpint (image_difference (soft, cairo_get_target (blank)), ==, 0);
        }
}

static void
test_cylinder (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_radial (50.5, 100.5, 20, 150.5, 100.5, 20, ramp);
    g_autoptr (cairo_surface_t) image =
        paint_image (source, NULL, CAIRO_ANTIALIAS_DEFAULT, 200, 200);
    assert_pixel (image, 100, 100, 77, 0, 179, 255);
    assert_pixel (image, 100, 130, 0, 0, 0, 0);
}

static void
test_apex_on_pixel_centre (void)
{
    const geometry_t others[] = { RADIAL (0, 0, 0, 20.5, 24.5, 15), RADIAL (0, 0, 0, 26, 22, 15),
                                  RADIAL (0, 0, 0, 50.5, 24.5, 10) };
    for (size_t i = 0; i < G_N_ELEMENTS (others); i++) {
        const geometry_t *g = &others[i];
        geometry_t growing = RADIAL (20.5, 24.5, 0, g->x1, g->y1, g->r1);
        geometry_t shrinking = RADIAL (g->x1, g->y1, g->r1, 20.5, 24.5, 0);
        g_autoptr (cairo_surface_t) first = draw (padded (growing, identity), CAIRO_ANTIALIAS_NONE);
        g_autoptr (cairo_surface_t) last =
            draw (padded (shrinking, identity), CAIRO_ANTIALIAS_NONE);
        assert_pixel (first, 20, 24, 255, 0, 0, 255);
        assert_pixel (last, 20, 24, 0, 0, 255, 255);
    }

    /* Antialiasing leaves no pinhole in the middle of a plain radial. */
    g_autoptr (cairo_surface_t) soft =
        draw (padded ((geometry_t) RADIAL (20.5, 24.5, 0, 20.5, 24.5, 15), identity),
              CAIRO_ANTIALIAS_DEFAULT);
    assert_pixel (soft, 20, 24, 255, 0, 0, 255);
}

static void
test_extend_modes (void)
{
    const geometry_t geometries[] = {
        LINEAR (20, 10, 41, 19),         RADIAL (32, 24, 6, 32, 24, 17),
        RADIAL (28, 21, 3, 33, 25, 18),  RADIAL (14, 20, 4, 44, 27, 11),
        RADIAL (26, 24, 12, 36, 22, 15), RADIAL (20, 18, 9, 45, 29, 9),
        RADIAL (30, 24, 10, 31, 24, 10), RADIAL (24, 24, 8, 32, 24, 16),
    };
    /* The offsets keep pixel centres off the cones' edges, where t has no bounded slope. */
    const cairo_matrix_t matrices[] = { identity, { -0.9, 0.3, 0.4, 1.2, 52.137, -14.071 } };
    for (size_t i = 0; i < G_N_ELEMENTS (geometries); i++) {
        geometry_t g = geometries[i], swapped = { g.x1, g.y1, g.r1, g.x0, g.y0, g.r0, g.is_linear };
        for (size_t j = 0; j < G_N_ELEMENTS (matrices); j++)
            for (int extend = CAIRO_EXTEND_NONE; extend <= CAIRO_EXTEND_PAD; extend++) {
                g_assert_true (
                    assert_follows_rule ((picture_t){ g, matrices[j], extend, 1, WIDTH }));
                g_assert_true (
                    assert_follows_rule ((picture_t){ swapped, matrices[j], extend, 1, WIDTH }));
            }
    }
}

/* (50.5, 24.5) is on the circles at 0.75 and 1.25, and (55.5, 24.5) is on none within 0..1. */
static void
test_none_takes_the_lesser_circle (void)
{
    picture_t picture = padded ((geometry_t) RADIAL (34.5, 24.5, 4, 50.5, 24.5, 4), identity);
    g_autoptr (cairo_surface_t) pad = draw (picture, CAIRO_ANTIALIAS_DEFAULT);
    assert_pixel (pad, 50, 24, 0, 0, 255, 255);

    picture.extend = CAIRO_EXTEND_NONE;
    g_autoptr (cairo_surface_t) none = draw (picture, CAIRO_ANTIALIAS_DEFAULT);
    assert_pixel (none, 50, 24, 64, 0, 191, 255);
    assert_pixel (none, 55, 24, 0, 0, 0, 0);
}

/* The centre of (19, 23) is on the last circle, and on the one at 0.73. Either would paint it. */
static void
test_none_has_no_pinhole (void)
{
    cairo_matrix_t matrix = { -0.9, 0.3, 0.4, 1.2, 52, -14 };
    assert_follows_rule (
        (picture_t){ RADIAL (20, 18, 9, 45, 29, 9), matrix, CAIRO_EXTEND_NONE, 1, WIDTH });
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/linear/banding", test_banding);
    add_test_on_each_backend ("/linear/fading", test_fading);
    add_test_on_each_backend ("/rule/tangent", test_tangent);
    add_test_on_each_backend ("/rule/nearly-equal", test_nearly_equal);
    add_test_on_each_backend ("/rule/large-user-area", test_large_user_area);
    add_test_on_each_backend ("/rule/large-translation", test_large_translation);
    add_test_on_each_backend ("/rule/large-scale", test_large_scale);
    add_test_on_each_backend ("/rule/far-centre", test_far_centre);
    add_test_on_each_backend ("/rule/huge-radius", test_huge_radius);
    add_test_on_each_backend ("/rule/paints-nothing", test_paints_nothing);
    add_test_on_each_backend ("/rule/cylinder", test_cylinder);
    add_test_on_each_backend ("/rule/apex-on-pixel-centre", test_apex_on_pixel_centre);
    add_test_on_each_backend ("/rule/extend-modes", test_extend_modes);
    add_test_on_each_backend ("/rule/none-takes-the-lesser-circle",
                              test_none_takes_the_lesser_circle);
    add_test_on_each_backend ("/rule/none-has-no-pinhole", test_none_has_no_pinhole);
    return g_test_run ();
}
