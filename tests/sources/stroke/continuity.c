/* No jump, facet or spike at joins, in tight curves or on dense tracks. */
#include "sources/stroke/check.h"
#include "support/random.h"

#define WIDTH 40.0
#define GRAYS "black, white"

/* Colouring by the nearest point jumps by a whole width inside a right angle. The inside has to
 * make up that length, but never by more than this from one pixel to the next. */
#define MAX_STEP_ALONG (WIDTH / 4)

/* Across, the ramp should move a pixel for each pixel. This leaves room for a turn to squeeze it.
 */
#define MAX_STEP_ACROSS 3.0

/* cairo's default for how far a flattened curve may stray. */
#define FLATNESS 0.1

static bool
is_inside (cairo_surface_t *image, int x, int y)
{
    return level_at (image, x, y, CG_ALPHA) == 255;
}

/* Neighbours within the stroke differ by at most `max_step`, where the ramp spans `span`. All of an
 * arc's colours meet at its centre, as a sweep's do, so the pixels that touch `pole` are spared. */
static void
assert_smooth_round (cairo_surface_t *image, cgrad_point_t pole, double span, double max_step,
                     const char *what)
{
    int pairs = 0;
    for (int y = 0; y + 1 < cairo_image_surface_get_height (image); y++)
        for (int x = 0; x + 1 < cairo_image_surface_get_width (image); x++)
            for (int down = 0; down < 2; down++) {
                if (!is_inside (image, x, y) || !is_inside (image, x + !down, y + down) ||
                    hypot (x + 0.5 + !down / 2.0 - pole.x, y + 0.5 + down / 2.0 - pole.y) < 2)
                    continue;
                int step = abs (level_at (image, x, y, CG_RED) -
                                level_at (image, x + !down, y + down, CG_RED));
                if (step > 255 * max_step / span + 1)
                    g_error ("%s: the ramp jumps by %.1f pixels after (%d, %d)", what,
                             step * span / 255, x, y);
                pairs++;
            }
    g_assert_cmpint (pairs, >, 1000);
}

static void
assert_smooth (cairo_surface_t *image, double span, double max_step, const char *what)
{
    assert_smooth_round (image, (cgrad_point_t){ -9, -9 }, span, max_step, what);
}

/* Two legs of 90 with an arc between them, or with a `radius` of 0 a join. */
static void
check_turn (double degrees, double radius, cairo_line_join_t join, bool across)
{
    const double leg = 90, turn = degrees * DEGREES;
    g_autoptr (cairo_t) cr = create_pen (240, 240, WIDTH);
    cairo_set_line_join (cr, join);
    cairo_translate (cr, 120.3, 120.1);
    cairo_rotate (cr, 0.2);
    cairo_scale (cr, 1, turn < 0 ? -1 : 1);
    cairo_move_to (cr, -leg, 0);
    cairo_arc (cr, 0, radius, radius, -G_PI_2, fabs (turn) - G_PI_2);
    cairo_rel_line_to (cr, leg * cos (turn), leg * fabs (sin (turn)));

    g_autofree char *what =
        g_strdup_printf ("%g degrees, radius %g, join %d", degrees, radius, join);
    cgrad_point_t center = { radius > 0 ? 0 : -999, radius };
    cairo_user_to_device (cr, &center.x, &center.y);
    if (across)
        assert_smooth (draw_ramps (cr, NULL, GRAYS), WIDTH, MAX_STEP_ACROSS, what);
    else
        assert_smooth_round (draw_ramps (cr, GRAYS, NULL), center, 2 * leg + radius * fabs (turn),
                             MAX_STEP_ALONG, what);
}

static const double turns[] = { 10, -45, 90, -90, 120 };

static void
check_joins (bool across)
{
    for (size_t i = 0; i < G_N_ELEMENTS (turns); i++)
        for (int join = 0; join <= CAIRO_LINE_JOIN_BEVEL; join++)
            check_turn (turns[i], 0, join, across);
}

static void
check_tight_curves (bool across)
{
    static const double radii[] = { 1, 6, 15, WIDTH / 2 };
    for (size_t i = 0; i < G_N_ELEMENTS (turns); i++)
        for (size_t k = 0; k < G_N_ELEMENTS (radii); k++)
            check_turn (turns[i], radii[k], CAIRO_LINE_JOIN_MITER, across);
}

static void
test_joins_along (void)
{
    check_joins (false);
}

static void
test_joins_across (void)
{
    check_joins (true);
}

static void
test_tight_curves_along (void)
{
    check_tight_curves (false);
}

static void
test_tight_curves_across (void)
{
    check_tight_curves (true);
}

/* The curve stops at its tip, and turns back to the right. */
static void
test_cusp (void)
{
    for (int across = 0; across < 2; across++) {
        g_autoptr (cairo_t) cr = create_pen (180, 150, WIDTH);
        set_round (cr);
        cairo_move_to (cr, 30, 120);
        cairo_curve_to (cr, 150, 10, 30, 10, 150, 120);
        cairo_surface_t *image = draw_ramps (cr, across ? NULL : GRAYS, across ? GRAYS : NULL);
        /* Beyond the tip at (90, 37.5) there is only the outside of the turn. */
        g_autoptr (cairo_surface_t) tip = cairo_image_surface_create_for_data (
            cairo_image_surface_get_data (image), CAIRO_FORMAT_ARGB32, 180, 45,
            cairo_image_surface_get_stride (image));
        if (across)
            assert_smooth (tip, WIDTH, MAX_STEP_ACROSS, "across");
        else
            assert_smooth (tip, 210, MAX_STEP_ALONG, "along");
    }
}

/* From x = 40 to 240 at y = 40. Noise above half the step makes it turn back on itself. */
static cairo_t *
create_track (GRand *rand, double step, double noise)
{
    cairo_t *cr = create_pen (280, 80, WIDTH);
    set_round (cr);
    for (int i = 0; i * step <= 200; i++) {
        double dx = g_rand_double_range (rand, -noise, noise);
        double dy = g_rand_double_range (rand, -noise, noise);
        cairo_line_to (cr, 40 + i * step + dx, 40 + dy);
    }
    return cr;
}

static void
check_track (GRand *rand, double step, double noise, bool across)
{
    g_autofree char *what = g_strdup_printf ("step %g, noise %g", step, noise);
    g_autoptr (cairo_t) cr = create_track (rand, step, noise);
    cairo_surface_t *image = draw_ramps (cr, across ? NULL : GRAYS, across ? GRAYS : NULL);
    double span = across ? WIDTH : 200;
    assert_smooth (image, span, across ? MAX_STEP_ACROSS : MAX_STEP_ALONG, what);

    /* Away from its ends it looks like the straight line that it follows. */
    for (int y = 23; y < 57; y++)
        for (int x = 60; x < 220; x++) {
            double position = level_at (image, x, y, CG_RED) * span / 255;
            double error = fabs (position - (across ? y + 0.5 - 20 : x + 0.5 - 40));
            if (error > (across ? MAX_STEP_ACROSS : MAX_STEP_ALONG) + noise)
                g_error ("%s: the ramp is %.1f pixels off at (%d, %d)", what, error, x, y);
        }
}

static void
check_tracks (GRand *rand, bool across)
{
    check_track (rand, 2, 0.5, across);
    check_track (rand, 1, 0.5, across);
    check_track (rand, 0.25, 0.1, across);
    check_track (rand, 0.5, 1, across);
}

static void
check_tracks_along (GRand *rand)
{
    check_tracks (rand, false);
}

static void
test_tracks_along (void)
{
    for_each_case (6, check_tracks_along);
}

static void
check_tracks_across (GRand *rand)
{
    check_tracks (rand, true);
}

static void
test_tracks_across (void)
{
    for_each_case (6, check_tracks_across);
}

/* Even where its first or last steps point backwards, a track's left stays on its left. */
static void
check_sides (GRand *rand)
{
    g_autoptr (cairo_t) cr = create_track (rand, 0.5, 1);
    cairo_surface_t *image = draw_ramps (cr, NULL, GRAYS);
    for (int x = 41; x < 239; x++)
        if (level_at (image, x, 28, CG_RED) > 128 || level_at (image, x, 52, CG_RED) < 128)
            g_error ("the sides are swapped at x = %d", x);
}

static void
test_tracks_keep_sides (void)
{
    for_each_case (50, check_sides);
}

/* A wide arc shows its radius across and its angle along, not the chords that stand in for it. */
static void
test_no_facets (void)
{
    const double radius = 80, width = 100, turn = G_PI_2;
    g_autoptr (cairo_t) cr = create_pen (140, 140, width);
    cairo_arc (cr, 0, 0, radius, -turn, 2 * turn);
    cairo_surface_t *image = draw_ramps (cr, "cyan 33.333%, white 66.667%", "magenta, white");
    for (int y = 0; y < 140; y++)
        for (int x = 0; x < 140; x++) {
            double inward = radius + width / 2 - hypot (x + 0.5, y + 0.5);
            if (inward < 1 || inward > width - 1)
                continue;
            double red = 255 * atan2 (y + 0.5, x + 0.5) / turn, green = 255 * inward / width;
            if (fabs (level_at (image, x, y, CG_RED) - red) >
                    1 + 255 * FLATNESS / (radius * turn) ||
                fabs (level_at (image, x, y, CG_GREEN) - green) > 1 + 255 * FLATNESS / width)
                g_error ("(%d, %d) has %d along and %d across, not %.1f and %.1f", x, y,
                         level_at (image, x, y, CG_RED), level_at (image, x, y, CG_GREEN), red,
                         green);
        }
}

/* The way back lies on top of the way out, from two radii after the turn. */
static void
test_doubling_back (void)
{
    g_autoptr (cairo_t) cr = create_pen (200, 40, 20);
    add_lines (cr, POINTS ({ 0, 20 }, { 170, 20 }, { 85, 20 }));
    cairo_surface_t *image = draw_ramps (cr, "red, blue", NULL);
    for (int x = 0; x < 140; x++)
        assert_red_to_blue (image, x, 17, (x < 85 ? x + 0.5 : 339.5 - x) / 255);
}

/* Each end of an arc that is wider than its radius points at the other, and must not colour it. */
static void
test_fat_arc_ends (void)
{
    g_autoptr (cairo_t) cr = create_pen (200, 200, 80);
    cairo_arc (cr, 100, 100, 30, -G_PI_2, G_PI);
    cairo_surface_t *image = draw_ramps (cr, "red 10%, blue 90%", NULL);
    for (int i = 32; i < 70; i++) {
        assert_red_to_blue (image, 100, i, 0);
        assert_red_to_blue (image, i, 100, 1);
    }
}

/* With a ramp that ends as it starts, a closed path shows no seam where it closes. */
static void
test_closing_join (void)
{
    for (int join = 0; join <= CAIRO_LINE_JOIN_BEVEL; join++)
        for (int across = 0; across < 2; across++) {
            g_autoptr (cairo_t) cr = create_pen (160, 160, WIDTH);
            cairo_set_line_join (cr, join);
            cairo_rectangle (cr, 30, 30, 100, 100);
            if (across)
                assert_smooth (draw_ramps (cr, NULL, GRAYS), WIDTH, MAX_STEP_ACROSS, "across");
            else
                assert_smooth (draw_ramps (cr, "black, white, black", NULL), 200, MAX_STEP_ALONG,
                               "along");
        }
}

static void
test_repeated_points (void)
{
    g_autoptr (cairo_t) plain = create_pen (140, 140, WIDTH);
    g_autoptr (cairo_t) cr = create_pen (140, 140, WIDTH);
    add_lines (plain, POINTS ({ 20, 30 }, { 100, 40 }, { 90, 120 }));
    add_lines (cr, POINTS ({ 20, 30 }, { 20, 30 }, { 100, 40 }, { 100, 40 }, { 100, 40 },
                           { 90, 120 }, { 90, 120 }));
    g_assert_cmpint (image_difference (draw_ramps (plain, "cyan, white", "magenta, white"),
                                       draw_ramps (cr, "cyan, white", "magenta, white")),
                     <=, 1);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/stroke/continuity/joins-along", test_joins_along);
    add_test_on_cpu_and_gpu ("/stroke/continuity/joins-across", test_joins_across);
    add_test_on_cpu_and_gpu ("/stroke/continuity/tight-curves-along", test_tight_curves_along);
    add_test_on_cpu_and_gpu ("/stroke/continuity/tight-curves-across", test_tight_curves_across);
    add_test_on_cpu_and_gpu ("/stroke/continuity/cusp", test_cusp);
    add_test_on_cpu_and_gpu ("/stroke/continuity/tracks-along", test_tracks_along);
    add_test_on_cpu_and_gpu ("/stroke/continuity/tracks-across", test_tracks_across);
    add_test_on_cpu_and_gpu ("/stroke/continuity/tracks-keep-sides", test_tracks_keep_sides);
    add_test_on_cpu_and_gpu ("/stroke/continuity/doubling-back", test_doubling_back);
    add_test_on_cpu_and_gpu ("/stroke/continuity/fat-arc-ends", test_fat_arc_ends);
    add_test_on_cpu_and_gpu ("/stroke/continuity/no-facets", test_no_facets);
    add_test_on_cpu_and_gpu ("/stroke/continuity/closing-join", test_closing_join);
    add_test_on_cpu_and_gpu ("/stroke/continuity/repeated-points", test_repeated_points);
    return g_test_run ();
}
