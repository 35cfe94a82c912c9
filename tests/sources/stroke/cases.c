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
    return g_test_run ();
}
