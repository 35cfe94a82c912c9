/* Where the ramps along and across lie on a path. */
#include "sources/stroke/check.h"

#define HARD "red 50%, blue 50%"

/* From x = 20 to 120, and from y = 10 to 30. */
static cairo_t *
create_bar (void)
{
    cairo_t *cr = create_pen (140, 40, 20);
    add_lines (cr, POINTS ({ 20, 20 }, { 120, 20 }));
    return cr;
}

static void
test_caps (void)
{
    /* A cap keeps its end's colour even though this ramp goes on. */
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REFLECT);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (ramp, NULL);
    for (int cap = CAIRO_LINE_CAP_ROUND; cap <= CAIRO_LINE_CAP_SQUARE; cap++) {
        g_autoptr (cairo_t) cr = create_bar ();
        cairo_set_line_cap (cr, cap);
        cairo_surface_t *image = draw (cr, source);
        for (int x = 12; x < 128; x++)
            assert_red_to_blue (image, x, 22, (x + 0.5 - 20) / 100);
    }
}

/* The last colour of a repeating ramp is also the place of its first. */
static void
test_caps_at_the_ramps_edge (void)
{
    for (int extend = CAIRO_EXTEND_NONE; extend <= CAIRO_EXTEND_REPEAT; extend++) {
        g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
        cgrad_ramp_set_extend (ramp, extend);
        g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (ramp, NULL);
        g_autoptr (cairo_t) cr = create_bar ();
        set_round (cr);
        cairo_surface_t *image = draw (cr, source);
        assert_red_to_blue (image, 14, 20, 0);
        assert_red_to_blue (image, 125, 20, 1);
    }
}

static cairo_t *
draw_arc_to_the_ramps_edge (cairo_extend_t extend, cairo_line_cap_t cap, double start)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_ramp_set_extend (ramp, extend);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (ramp, NULL);
    cairo_t *cr = create_pen (64, 64, 10);
    cairo_set_line_cap (cr, cap);
    cairo_arc (cr, 32, 32, 22, start, start + 4);
    draw (cr, source);
    return cr;
}

/* A curve ends in chords far shorter than a pixel. None of them may show the ramp's extension. */
static void
test_curves_at_the_ramps_edge (void)
{
    for (int i = 0; i < 12; i++) {
        const cairo_extend_t extend = i % 2 ? CAIRO_EXTEND_NONE : CAIRO_EXTEND_REPEAT;
        g_autoptr (cairo_t) padded = draw_arc_to_the_ramps_edge (CAIRO_EXTEND_PAD, i % 3, i);
        g_autoptr (cairo_t) cr = draw_arc_to_the_ramps_edge (extend, i % 3, i);
        g_assert_cmpint (image_difference (cairo_get_target (cr), cairo_get_target (padded)), <=,
                         1);
    }
}

static void
test_across_direction (void)
{
    for (int degrees = 0; degrees < 360; degrees += 45) {
        double dx = cos (degrees * DEGREES), dy = sin (degrees * DEGREES);
        g_autoptr (cairo_t) cr = create_pen (100, 100, 40);
        add_lines (cr, POINTS ({ 50 - 40 * dx, 50 - 40 * dy }, { 50 + 40 * dx, 50 + 40 * dy }));
        cairo_surface_t *image = draw_ramps (cr, NULL, "red, blue");
        /* Heading along +x with y down, the right hand points to +y. */
        for (int y = 38; y < 62; y++)
            for (int x = 38; x < 62; x++)
                assert_red_to_blue (image, x, y, 0.5 + ((y - 49.5) * dx - (x - 49.5) * dy) / 40);
    }
}

static void
test_across_multiplies (void)
{
    g_autoptr (cairo_t) cr = create_bar ();
    cairo_surface_t *image = draw_ramps (cr, "red, blue", "black, white");
    g_autoptr (cairo_t) fading = create_bar ();
    cairo_surface_t *faded = draw_ramps (fading, "red, blue", "transparent, white");
    for (int y = 10; y < 30; y++)
        for (int x = 20; x < 120; x++) {
            double t = (x + 0.5 - 20) / 100, v = (y + 0.5 - 10) / 20;
            int red = (int) lround (255 * (1 - t) * v), blue = (int) lround (255 * t * v);
            assert_pixel (image, x, y, red, 0, blue, 255);
            assert_pixel (faded, x, y, red, 0, blue, (int) lround (255 * v));
        }
}

/* The stops cut a pixel a quarter of the way through. */
static void
test_hard_stops (void)
{
    for (int across = 0; across < 2; across++)
        for (int smooth = 0; smooth < 2; smooth++) {
            g_autoptr (cairo_t) cr = create_pen (60, 60, 10);
            cairo_set_antialias (cr, smooth ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
            cairo_translate (cr, 30.25, 30.25);
            cairo_scale (cr, 2, 3);
            add_lines (cr, POINTS ({ -10, 0 }, { 10, 0 }));
            cairo_surface_t *image = draw_ramps (cr, across ? NULL : HARD, across ? HARD : NULL);
            const double expected[] = { 0, smooth ? 0.75 : 1, 1 };
            for (int i = 0; i < 3; i++)
                assert_red_to_blue (image, across ? 20 : 29 + i, across ? 29 + i : 20, expected[i]);
        }
}

/* On an arc the stop along stays a pixel wide, though arc length is stretched on the outside and
 * squeezed on the inside. */
static void
test_hard_stop_on_an_arc (void)
{
    g_autoptr (cairo_t) cr = create_pen (110, 140, 80);
    cairo_arc (cr, 0, 70.25, 60, -0.7, 0.7);
    cairo_surface_t *image = draw_ramps (cr, HARD, NULL);
    for (int x = 25; x < 98; x++) {
        assert_red_to_blue (image, x, 68, 0);
        assert_red_to_blue (image, x, 72, 1);
        /* cairo's default flatness is a tenth of a pixel. */
        g_assert_cmpfloat_with_epsilon (level_at (image, x, 70, CG_BLUE), 0.75 * 255, 0.1 * 255);
    }
}

static void
test_partial_ring (void)
{
    const double radius = 50, length = 2 * G_PI * radius;
    g_autoptr (cgrad_source_t) source = create_stroke ("red, blue", NULL);
    cgrad_source_set_along_range (source, 0, length);
    static const double fractions[] = { 0.3, 0.75, 1.3 };
    for (size_t i = 0; i < G_N_ELEMENTS (fractions); i++) {
        g_autoptr (cairo_t) cr = create_pen (128, 128, 16);
        set_round (cr);
        double end = 2 * G_PI * fractions[i];
        cairo_arc (cr, 64, 64, radius, 0, end);
        cairo_surface_t *image = draw (cr, source);
        /* The last quarter turn, and then into the cap. */
        for (int step = -15; step <= 1; step++) {
            double angle = end + 0.1 * step;
            int x = (int) (64 + radius * cos (angle)), y = (int) (64 + radius * sin (angle));
            angle += remainder (atan2 (y - 63.5, x - 63.5) - angle, 2 * G_PI);
            assert_red_to_blue (image, x, y, fmin (angle, end) / (2 * G_PI));
        }
    }
}

static void
test_period (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (ramp, NULL);
    cgrad_source_set_along_range (source, 5, 15);

    g_autoptr (cairo_t) cr = create_pen (200, 20, 5);
    cairo_scale (cr, 2, 2);
    add_lines (cr, POINTS ({ 0, 5 }, { 100, 5 }));
    cairo_surface_t *image = draw (cr, source);
    for (int x = 0; x < 200; x++)
        assert_red_to_blue (image, x, 10, fmod (x + 0.5 + 10, 20) / 20);
}

static void
test_reversed_range (void)
{
    g_autoptr (cgrad_source_t) source = create_stroke ("red, blue", NULL);
    cgrad_source_set_along_range (source, 80, 30);
    g_autoptr (cairo_t) cr = create_bar ();
    cairo_surface_t *image = draw (cr, source);
    for (int x = 20; x < 120; x++)
        assert_red_to_blue (image, x, 20, (100 - (x + 0.5)) / 50);
}

/* Subpaths of 100 and of 50. The move between them has no length. */
static void
check_subpaths (const cgrad_source_t *source, double first_span, double second_start,
                double second_span)
{
    g_autoptr (cairo_t) cr = create_pen (100, 60, 10);
    add_lines (cr, POINTS ({ 0, 10 }, { 100, 10 }));
    add_lines (cr, POINTS ({ 0, 50 }, { 50, 50 }));
    cairo_surface_t *image = draw (cr, source);
    for (int x = 0; x < 100; x++) {
        assert_red_to_blue (image, x, 10, (x + 0.5) / first_span);
        if (x < 50)
            assert_red_to_blue (image, x, 50, (second_start + x + 0.5) / second_span);
    }
}

static void
test_subpaths (void)
{
    g_autoptr (cgrad_source_t) source = create_stroke ("red, blue", NULL);
    check_subpaths (source, 150, 100, 150);
    cgrad_source_set_along_restart (source, TRUE);
    check_subpaths (source, 100, 0, 50);
    cgrad_source_set_along_range (source, 0, 200);
    check_subpaths (source, 200, 0, 200);
}

static void
test_closed_path (void)
{
    g_autoptr (cairo_t) cr = create_pen (120, 120, 6);
    cairo_rectangle (cr, 10, 10, 100, 100);
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    assert_red_to_blue (image, 60, 10, 50.5 / 400);
    assert_red_to_blue (image, 10, 60, 349.5 / 400);
}

static void
test_length_is_in_user_space (void)
{
    g_autoptr (cairo_t) cr = create_pen (220, 70, 4);
    cairo_scale (cr, 4, 1);
    add_lines (cr, POINTS ({ 0, 10 }, { 50, 10 }, { 50, 60 }));
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    assert_red_to_blue (image, 100, 10, 100.5 / 4 / 100);
    assert_red_to_blue (image, 200, 40, 80.5 / 100);
}

static void
test_dashes (void)
{
    g_autoptr (cairo_t) cr = create_bar ();
    cairo_set_dash (cr, (const double[]){ 10, 10 }, 2, 0);
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    for (int x = 20; x < 120; x++)
        if (x % 20 < 10)
            assert_red_to_blue (image, x, 20, (x + 0.5 - 20) / 100);
        else
            assert_clear (image, x, 20);
}

/* The later line passes over the earlier one in a gap between its dashes. */
static void
test_gap_hides_nothing (void)
{
    g_autoptr (cairo_t) cr = create_pen (100, 100, 10);
    cairo_set_dash (cr, (const double[]){ 60, 30 }, 2, 0);
    add_lines (cr, POINTS ({ 0, 75 }, { 100, 75 }));
    add_lines (cr, POINTS ({ 30, 0 }, { 30, 100 }));
    assert_red_to_blue (draw_ramps (cr, "red, blue", NULL), 30, 75, 30.5 / 200);
}

/* The later line stops short of the earlier one, which a round cap would reach. */
static void
test_butt_cap_hides_nothing (void)
{
    g_autoptr (cairo_t) cr = create_pen (100, 100, 20);
    add_lines (cr, POINTS ({ 0, 70 }, { 100, 70 }));
    add_lines (cr, POINTS ({ 50, 0 }, { 50, 60 }));
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    assert_red_to_blue (image, 50, 58, 158.5 / 160);
    assert_red_to_blue (image, 50, 61, 50.5 / 160);
}

static void
test_setting_ramps (void)
{
    g_autoptr (cgrad_source_t) source = create_stroke ("green, yellow", "black, white");
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_source_set_along_ramp (source, ramp);
    cgrad_source_set_across_ramp (source, NULL);
    g_autoptr (cairo_t) along = create_bar ();
    assert_red_to_blue (draw (along, source), 40, 25, 20.5 / 100);

    cgrad_source_set_across_ramp (source, ramp);
    cgrad_source_set_along_ramp (source, NULL);
    cgrad_ramp_add_color_stop_rgb (ramp, 0.7, 0, 1, 0); /* The source has a copy. */
    g_autoptr (cairo_t) across = create_bar ();
    assert_red_to_blue (draw (across, source), 40, 25, 15.5 / 20);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/stroke/ramps/caps", test_caps);
    add_test_on_cpu_and_gpu ("/stroke/ramps/caps-at-the-ramps-edge", test_caps_at_the_ramps_edge);
    add_test_on_cpu_and_gpu ("/stroke/ramps/curves-at-the-ramps-edge",
                             test_curves_at_the_ramps_edge);
    add_test_on_cpu_and_gpu ("/stroke/ramps/across-direction", test_across_direction);
    add_test_on_cpu_and_gpu ("/stroke/ramps/across-multiplies", test_across_multiplies);
    add_test_on_cpu_and_gpu ("/stroke/ramps/hard-stops", test_hard_stops);
    add_test_on_cpu_and_gpu ("/stroke/ramps/hard-stop-on-an-arc", test_hard_stop_on_an_arc);
    add_test_on_cpu_and_gpu ("/stroke/ramps/partial-ring", test_partial_ring);
    add_test_on_cpu_and_gpu ("/stroke/ramps/period", test_period);
    add_test_on_cpu_and_gpu ("/stroke/ramps/reversed-range", test_reversed_range);
    add_test_on_cpu_and_gpu ("/stroke/ramps/subpaths", test_subpaths);
    add_test_on_cpu_and_gpu ("/stroke/ramps/closed-path", test_closed_path);
    add_test_on_cpu_and_gpu ("/stroke/ramps/length-is-in-user-space", test_length_is_in_user_space);
    add_test_on_cpu_and_gpu ("/stroke/ramps/dashes", test_dashes);
    add_test_on_cpu_and_gpu ("/stroke/ramps/gap-hides-nothing", test_gap_hides_nothing);
    add_test_on_cpu_and_gpu ("/stroke/ramps/butt-cap-hides-nothing", test_butt_cap_hides_nothing);
    add_test_on_cpu_and_gpu ("/stroke/ramps/setting-ramps", test_setting_ramps);
    return g_test_run ();
}
