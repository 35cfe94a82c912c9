/* Faults that gradient strokes are known for: caps, joins and crossings. */
#include "sources/stroke/check.h"

#define HALF_CLEAR "rgb(255 0 0 / 0.5), rgb(0 0 255 / 0.5)"

static cairo_t *
create_ring (double degrees)
{
    cairo_t *cr = create_pen (256, 256, 32);
    set_round (cr);
    cairo_arc (cr, 128, 128, 96, -90 * DEGREES, (degrees - 90) * DEGREES);
    return cr;
}

static void
assert_alpha (cairo_surface_t *image, int x, int y, int least, int greatest)
{
    int alpha = level_at (image, x, y, CG_ALPHA);
    if (alpha < least || alpha > greatest)
        g_error ("(%d, %d) has alpha %d, not %d to %d", x, y, alpha, least, greatest);
}

static void
assert_painted_once (cairo_surface_t *image)
{
    for (int y = 0; y < cairo_image_surface_get_height (image); y++)
        for (int x = 0; x < cairo_image_surface_get_width (image); x++)
            assert_alpha (image, x, y, 0, 128);
}

static void
test_caps_of_a_ring (void)
{
    g_autoptr (cairo_t) cr = create_ring (270);
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    assert_pixel (image, 120, 32, 255, 0, 0, 255);
    assert_pixel (image, 32, 120, 0, 0, 255, 255);
    assert_pixel (image, 195, 195, 128, 0, 128, 255);
}

static void
test_closing_ring (void)
{
    g_autoptr (cairo_t) cr = create_ring (352.8);
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    assert_pixel (image, 130, 32, 0, 0, 255, 255);
    assert_pixel (image, 130, 20, 254, 0, 1, 255);

    /* The head's edge is round and antialiased. */
    double end = 262.8 * DEGREES, head_x = 128 + 96 * cos (end), head_y = 128 + 96 * sin (end);
    int mixed = 0;
    for (int y = 24; y < 42; y++)
        for (int x = 124; x < 140; x++) {
            double outside = hypot (x + 0.5 - head_x, y + 0.5 - head_y) - 16;
            int blue = level_at (image, x, y, CG_BLUE);
            if (fabs (outside) > 1)
                g_assert_cmpint (outside < 0 ? 255 - blue : blue, <=, 6);
            mixed += blue > 32 && blue < 223;
        }
    g_assert_cmpint (mixed, >=, 9); /* Of the 18 rows. */
}

static void
test_translucent_join (void)
{
    g_autoptr (cairo_t) cr = create_pen (120, 120, 20);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    add_lines (cr, POINTS ({ 20, 20 }, { 100, 20 }, { 100, 100 }));
    cairo_surface_t *image = draw_ramps (cr, HALF_CLEAR, NULL);
    assert_alpha (image, 60, 20, 127, 128);
    assert_alpha (image, 100, 20, 127, 128);
    assert_alpha (image, 95, 25, 127, 128);
    assert_painted_once (image);
}

static cairo_t *
create_loop (void)
{
    cairo_t *cr = create_pen (100, 100, 10);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    add_lines (cr, POINTS ({ 10, 50 }, { 90, 50 }, { 90, 10 }, { 50, 10 }, { 50, 90 }));
    return cr;
}

/* The loop is 240 long, and passes the centre of pixel (50, 50) at 40.5 and at 200.5. */
static void
test_crossing (void)
{
    g_autoptr (cairo_t) opaque = create_loop ();
    assert_red_to_blue (draw_ramps (opaque, "red, blue", NULL), 50, 50, 200.5 / 240);

    g_autoptr (cairo_t) cr = create_loop ();
    cairo_surface_t *image = draw_ramps (cr, HALF_CLEAR, NULL);
    assert_alpha (image, 88, 48, 127, 128);
    assert_pixel (image, 50, 50, 21, 0, 107, 128);
    assert_painted_once (image);
}

static void
test_blended_crossing (void)
{
    g_autoptr (cgrad_source_t) source = create_stroke (HALF_CLEAR, NULL);
    cgrad_source_set_blend_crossings (source, TRUE);
    g_autoptr (cairo_t) cr = create_loop ();
    cairo_surface_t *image = draw (cr, source);
    assert_alpha (image, 88, 48, 127, 128);
    assert_alpha (image, 50, 50, 191, 192);
    /* The later (21, 0, 106.5) over half of the earlier (106, 0, 21.5). */
    assert_pixel (image, 50, 50, 74, 0, 117, 191);
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 100; x++)
            if (abs (x - 50) > 6 || abs (y - 50) > 6)
                assert_alpha (image, x, y, 0, 128);
}

static void
test_blending_spares_joins (void)
{
    g_autoptr (cgrad_source_t) source = create_stroke (HALF_CLEAR, NULL);
    cgrad_source_set_blend_crossings (source, TRUE);
    for (int join = 0; join <= CAIRO_LINE_JOIN_BEVEL; join++) {
        g_autoptr (cairo_t) cr = create_pen (400, 130, 20);
        cairo_set_line_join (cr, join);
        cairo_rectangle (cr, 20, 20, 80, 80);
        add_lines (cr, POINTS ({ 130, 110 }, { 170, 30 }, { 210, 110 }));
        cairo_new_sub_path (cr);
        cairo_arc (cr, 270, 60, 35, 0, 2 * G_PI);
        cairo_close_path (cr);
        cairo_move_to (cr, 330, 20);
        cairo_arc (cr, 370, 23, 3, -G_PI_2, 0);
        cairo_line_to (cr, 373, 110);
        assert_painted_once (draw (cr, source));
    }
}

static void
test_corner (void)
{
    g_autoptr (cairo_t) cr = create_pen (120, 120, 10);
    add_lines (cr, POINTS ({ 10, 10 }, { 110, 10 }, { 110, 110 }));
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    assert_pixel (image, 59, 10, 192, 0, 63, 255);
    assert_pixel (image, 110, 59, 64, 0, 191, 255);
    for (int along = 10; along < 115; along++)
        for (int across = 0; across < 10; across++) {
            assert_alpha (image, along, 5 + across, 255, 255);
            assert_alpha (image, 105 + across, along - 5, 255, 255);
        }
}

/* Each value is its point's y. */
static void
test_spike (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("black, white");
    g_autoptr (cgrad_source_t) line =
        cgrad_source_create_polyline (POINTS ({ 54, 10 }, { 70, 110 }, { 86, 10 }), FALSE);
    cgrad_source_set_values (line, NUMBERS (10, 110, 10), 0, 255, ramp);
    g_autoptr (cairo_t) cr = create_pen (140, 120, 10);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_surface_t *image = draw (cr, line);
    assert_alpha (image, 70, 112, 255, 255);
    for (int y = 0; y < 120; y++)
        for (int x = 0; x < 140; x++)
            if (level_at (image, x, y, CG_ALPHA) == 255)
                g_assert_cmpfloat_with_epsilon (level_at (image, x, y, CG_RED), y + 0.5, 7);
}

/* cairo 1.16 draws nothing. */
static void
test_nearly_upright_curve (void)
{
    g_autoptr (cairo_t) cr = create_pen (100, 200, 2);
    cairo_move_to (cr, 50, 20);
    cairo_curve_to (cr, 50.05, 20, 50.05, 170, 50.1, 170);
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    double ink = 0;
    for (int y = 0; y < 200; y++)
        for (int x = 0; x < 100; x++)
            ink += level_at (image, x, y, CG_ALPHA) / 255.0;
    g_assert_cmpfloat_with_epsilon (ink, 300, 0.03 * 300);
}

static void
add_crowded_v (cairo_t *cr)
{
    for (int i = 0; i <= 2400; i++)
        cairo_line_to (cr, 90 + i % 2 * 20, 100 + i * 0.004);
    add_lines (cr, POINTS ({ 30, 20 }, { 100, 150 }, { 170, 20 }));
}

/* So many segments lie beneath the V that the GPU leaves its pixels to the CPU. */
static void
test_shade_over_a_crowd (void)
{
    if (skip_without_gpu ())
        return;
    g_autoptr (cgrad_source_t) ramped = create_stroke ("black, white", NULL);
    g_autoptr (cgrad_source_t) shaded = create_stroke (NULL, NULL);
    cgrad_source_set_shade (shaded,
                            "vec4 shade (vec4 c) { return vec4 (vec3 (cgrad_along), 1.0); }");
    cgrad_source_set_along_restart (ramped, TRUE);
    cgrad_source_set_along_restart (shaded, TRUE);
    g_autoptr (cairo_t) a = create_pen (200, 200, 70);
    g_autoptr (cairo_t) b = create_pen (200, 200, 70);
    cairo_set_line_join (a, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_join (b, CAIRO_LINE_JOIN_BEVEL);
    add_crowded_v (a);
    add_crowded_v (b);
    cairo_surface_t *expected = draw (a, ramped), *image = draw (b, shaded);
    for (int y = 84; y < 160; y++)
        for (int x = 80; x < 120; x++)
            g_assert_cmpint (
                abs (level_at (image, x, y, CG_RED) - level_at (expected, x, y, CG_RED)), <=, 1);
}

/* Where two glows cross, each pixel has the greater of their alphas. */
static void
test_clear_fringe (void)
{
    cairo_t *contexts[3];
    for (int i = 0; i < 3; i++) {
        contexts[i] = create_pen (260, 200, 50);
        if (i != 0)
            add_lines (contexts[i], POINTS ({ 40, 40 }, { 220, 160 }));
        if (i != 1)
            add_lines (contexts[i], POINTS ({ 40, 160 }, { 220, 40 }));
        draw_ramps (contexts[i], NULL, "#fff0, white, #fff0");
    }
    for (int y = 0; y < 200; y++)
        for (int x = 0; x < 260; x++) {
            int most = MAX (level_at (cairo_get_target (contexts[0]), x, y, CG_ALPHA),
                            level_at (cairo_get_target (contexts[1]), x, y, CG_ALPHA));
            assert_alpha (cairo_get_target (contexts[2]), x, y, most - 2, most + 3);
        }
    for (int i = 0; i < 3; i++)
        cairo_destroy (contexts[i]);
}

/* A tube ends in a ball, and a plain slope runs straight through. */
static void
test_round_caps_across (void)
{
    for (int is_tube = 0; is_tube < 2; is_tube++) {
        g_autoptr (cairo_t) cr = create_pen (140, 100, 80);
        set_round (cr);
        add_lines (cr, POINTS ({ 50, 50 }, { 90, 50 }));
        cairo_surface_t *image = draw_ramps (cr, NULL, is_tube ? "blue, red, blue" : "red, blue");
        for (int y = 0; y < 100; y++)
            for (int x = 0; x < 140; x++) {
                double away = hypot (x + 0.5 - CLAMP (x + 0.5, 50, 90), y - 49.5) / 40;
                if (away < 0.95)
                    assert_red_to_blue (image, x, y, is_tube ? away : (y - 9.5) / 80);
            }
    }
}

/* A loop not much wider than the pen: the way out lies cleanly on top of the way in. */
static void
test_small_loop (void)
{
    const double radius = 16, length = 120 + 1.5 * G_PI * radius;
    g_autoptr (cairo_t) cr = create_pen (120, 120, 20);
    cairo_move_to (cr, 10, 60);
    cairo_arc_negative (cr, 70, 60 - radius, radius, G_PI_2, -G_PI);
    cairo_rel_line_to (cr, 0, 60);
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    for (int y = 51; y < 69; y++) {
        assert_red_to_blue (image, 42, y, 32.5 / length);
        for (int x = 45; x < 56; x++)
            assert_red_to_blue (image, x, y, 1 - (104 - (y + 0.5)) / length);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/stroke/cases/caps-of-a-ring", test_caps_of_a_ring);
    add_test_on_each_backend ("/stroke/cases/closing-ring", test_closing_ring);
    add_test_on_each_backend ("/stroke/cases/translucent-join", test_translucent_join);
    add_test_on_each_backend ("/stroke/cases/crossing", test_crossing);
    add_test_on_each_backend ("/stroke/cases/blended-crossing", test_blended_crossing);
    add_test_on_each_backend ("/stroke/cases/blending-spares-joins", test_blending_spares_joins);
    add_test_on_each_backend ("/stroke/cases/corner", test_corner);
    add_test_on_each_backend ("/stroke/cases/spike", test_spike);
    add_test_on_each_backend ("/stroke/cases/nearly-upright-curve", test_nearly_upright_curve);
    add_test_on_cpu_and_gpu ("/stroke/cases/shade-over-a-crowd", test_shade_over_a_crowd);
    add_test_on_each_backend ("/stroke/cases/clear-fringe", test_clear_fringe);
    add_test_on_each_backend ("/stroke/cases/round-caps-across", test_round_caps_across);
    add_test_on_each_backend ("/stroke/cases/small-loop", test_small_loop);
    return g_test_run ();
}
