/* Strokes and polylines as vectors. */
#include "scene.h"

#define HALF "#ff000080, #0000ff80"
#define WALK_POINTS 300

static void
set_pen (cairo_t *cr, double width, cairo_line_cap_t cap, cairo_line_join_t join)
{
    cairo_set_line_width (cr, width);
    cairo_set_line_cap (cr, cap);
    cairo_set_line_join (cr, join);
}

static void
add_lines (cairo_t *cr, const cgrad_point_t *points, size_t n)
{
    for (size_t i = 0; i < n; i++)
        cairo_line_to (cr, points[i].x, points[i].y);
}

static void
stroke_along (cairo_t *cr, const scene_t *scene, bool blend_crossings)
{
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) stroke = cgrad_source_create_stroke (ramp, NULL);
    cgrad_source_set_blend_crossings (stroke, blend_crossings);
    scene_stroke (cr, scene, stroke);
}

/* The geometry is the ring's length in degrees. */
static void
draw_ring (cairo_t *cr, const scene_t *scene)
{
    cairo_scale (cr, PAGE / 256.0, PAGE / 256.0);
    cairo_arc (cr, 128, 128, 96, -90 * DEGREES, (scene->geometry[0] - 90) * DEGREES);
    set_pen (cr, 32, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_JOIN_ROUND);
    stroke_along (cr, scene, false);
}

static void
draw_round_join (cairo_t *cr, const scene_t *scene)
{
    add_lines (cr, (cgrad_point_t[]){ { 20, 20 }, { 100, 20 }, { 100, 100 } }, 3);
    set_pen (cr, 20, CAIRO_LINE_CAP_BUTT, CAIRO_LINE_JOIN_ROUND);
    stroke_along (cr, scene, false);
}

static void
draw_corner (cairo_t *cr, const scene_t *scene)
{
    add_lines (cr, (cgrad_point_t[]){ { 10, 10 }, { 110, 10 }, { 110, 110 } }, 3);
    set_pen (cr, 10, CAIRO_LINE_CAP_BUTT, CAIRO_LINE_JOIN_MITER);
    stroke_along (cr, scene, false);
}

/* The geometry says whether crossings blend. */
static void
draw_crossing (cairo_t *cr, const scene_t *scene)
{
    add_lines (cr, (cgrad_point_t[]){ { 10, 50 }, { 90, 50 }, { 90, 10 }, { 50, 10 }, { 50, 90 } },
               5);
    set_pen (cr, 10, CAIRO_LINE_CAP_BUTT, CAIRO_LINE_JOIN_ROUND);
    stroke_along (cr, scene, scene->geometry[0] != 0);
}

static void
draw_miters (cairo_t *cr, const scene_t *scene)
{
    add_lines (cr, (cgrad_point_t[]){ { 15, 95 }, { 42, 30 }, { 72, 90 }, { 102, 25 } }, 4);
    set_pen (cr, 16, CAIRO_LINE_CAP_SQUARE, CAIRO_LINE_JOIN_MITER);
    stroke_along (cr, scene, false);
}

static void
add_wave (cairo_t *cr, double width)
{
    cairo_move_to (cr, 18, 100);
    cairo_curve_to (cr, 25, -20, 95, 140, 102, 20);
    set_pen (cr, width, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_JOIN_ROUND);
}

static void
draw_dashes (cairo_t *cr, const scene_t *scene)
{
    add_wave (cr, 14);
    cairo_set_dash (cr, (double[]){ 16, 22 }, 2, 3);
    stroke_along (cr, scene, false);
}

/* The scene's ramp runs across. The geometry says whether there is one along too. */
static void
draw_across (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_ramp_t) along =
        scene->geometry[0] != 0 ? cgrad_ramp_parse ("orange, teal") : NULL;
    g_autoptr (cgrad_ramp_t) across = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) stroke = cgrad_source_create_stroke (along, across);
    cairo_arc (cr, 60, 60, 38, 0, 260 * DEGREES);
    set_pen (cr, 34, CAIRO_LINE_CAP_BUTT, CAIRO_LINE_JOIN_ROUND);
    scene_stroke (cr, scene, stroke);
}

static void
draw_values (cairo_t *cr, const scene_t *scene)
{
    const cgrad_point_t points[] = { { 12, 100 }, { 30, 25 }, { 58, 80 }, { 80, 18 }, { 108, 95 } };
    const double values[] = { 0, 7, 3, 10, 5 };
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) line =
        cgrad_source_create_polyline (points, G_N_ELEMENTS (points), false);
    cgrad_source_set_values (line, values, G_N_ELEMENTS (values), 0, 10, ramp);
    set_pen (cr, 12, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_JOIN_ROUND);
    scene_stroke (cr, scene, line);
}

/* For its shape, which is ours and not the viewer's. The geometry is the outline and the join. */
static void
draw_tapered (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (ramp, NULL);
    cgrad_source_set_widths (source, (const double[]){ 0.2, 1, 0.5, 0.7, 1.3 }, 5);
    cgrad_source_set_outline (source, scene->geometry[0], &(cgrad_color_t){ 0.1, 0.3, 0.2, 1 });
    bool is_round = scene->geometry[1] == CAIRO_LINE_JOIN_ROUND;
    set_pen (cr, 22, is_round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT,
             (cairo_line_join_t) scene->geometry[1]);
    cairo_move_to (cr, 12, 90);
    cairo_curve_to (cr, 170, 0, -40, -10, 100, 75);
    cairo_line_to (cr, 60, 103);
    scene_stroke (cr, scene, source);
}

/* Its steps are shorter than the pen is wide. */
static void
draw_walk (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (5);
    cgrad_point_t points[WALK_POINTS], at = { 60, 60 };
    double heading = 0;
    for (size_t i = 0; i < WALK_POINTS; i++) {
        heading += g_rand_double_range (random, -0.9, 0.9);
        at.x = CLAMP (at.x + 2.5 * cos (heading), 10, PAGE - 10);
        at.y = CLAMP (at.y + 2.5 * sin (heading), 10, PAGE - 10);
        points[i] = at;
    }
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) line = cgrad_source_create_polyline (points, WALK_POINTS, false);
    cgrad_source_set_along_ramp (line, ramp);
    set_pen (cr, 9, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_JOIN_ROUND);
    scene_stroke (cr, scene, line);
}

/* Long enough to be strips in PDF too. */
static void
draw_spiral (cairo_t *cr, const scene_t *scene)
{
    for (int i = 0; i <= 900; i++) {
        double radius = 12 + i * 0.048 + 0.5 * sin (i * 0.9);
        cairo_line_to (cr, 60 + radius * cos (i * 0.02), 60 + radius * sin (i * 0.02));
    }
    set_pen (cr, 2.4, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_JOIN_ROUND);
    stroke_along (cr, scene, false);
}

static const scene_t scenes[] = {
    { "open-ring", draw_ring, .geometry = { 270 } },
    { "closing-ring", draw_ring, SCENE_FINE, .geometry = { 352.8 } },
    { "fading-ring", draw_ring, SCENE_TRANSLUCENT, "#ff000010, blue", .geometry = { 352.8 } },
    { "round-join", draw_round_join, SCENE_TRANSLUCENT, .ramp = HALF },
    { "corner", draw_corner, .flags = 0 },
    { "crossing", draw_crossing, SCENE_TRANSLUCENT, .ramp = HALF },
    { "opaque-crossing", draw_crossing, .flags = 0 },
    { "blended-crossing", draw_crossing, SCENE_TRANSLUCENT, HALF, .geometry = { 1 } },
    { "miters", draw_miters, .flags = 0 },
    { "dashes", draw_dashes, .flags = 0 },
    { "along-and-across", draw_across, 0, "white, gray", .geometry = { 1 } },
    { "soft-edges", draw_across, SCENE_ENLARGED | SCENE_TRANSLUCENT,
      .ramp = "transparent, navy, transparent" },
    { "viridis", draw_values, .ramp = "viridis" },
    { "tapered", draw_tapered, SCENE_ENLARGED, "#c36, #83a",
      .geometry = { 0, CAIRO_LINE_JOIN_BEVEL } },
    { "outlined", draw_tapered, SCENE_ENLARGED, "#c36, #83a",
      .geometry = { 3, CAIRO_LINE_JOIN_MITER } },
    { "outlined-translucent", draw_tapered, SCENE_ENLARGED | SCENE_TRANSLUCENT,
      .ramp = "#c368, #83a8", .geometry = { 3, CAIRO_LINE_JOIN_ROUND } },
    { "walk", draw_walk, SCENE_FINE | SCENE_TRANSLUCENT, .ramp = HALF },
    { "long", draw_spiral, .flags = SCENE_ENLARGED },
    { "long-fading", draw_spiral, SCENE_ENLARGED | SCENE_TRANSLUCENT, .ramp = "#ff000010, blue" },
    { "pattern", draw_miters, .flags = SCENE_BY_PATTERN },
    { "pattern-translucent", draw_round_join, SCENE_BY_PATTERN | SCENE_TRANSLUCENT, .ramp = HALF },
    { "group", draw_ring, SCENE_IN_GROUP, .geometry = { 270 } },
    { "recording-bounded", draw_ring, SCENE_BOUNDED_RECORDING, .geometry = { 270 } },
    { "recording-negative", draw_miters, .flags = SCENE_BOUNDED_RECORDING | SCENE_NEGATIVE },
    { "recording-unbounded", draw_crossing, SCENE_UNBOUNDED_RECORDING, .ramp = HALF },
};

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_scenes ("stroke", scenes, G_N_ELEMENTS (scenes));
    return g_test_run ();
}
