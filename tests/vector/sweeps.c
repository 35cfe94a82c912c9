/* Sweeps as vectors. A scene's geometry is the centre, the two angles in degrees, and a turn. */
#include "scene.h"

#define WHEEL "red, yellow, lime, cyan, blue, magenta, red"
#define GLASS "#ff000033, #00ff00e6, #0000ff80"
#define FULL .geometry = { 60, 60, 0, 360 }

static cgrad_source_t *
create_sweep (const scene_t *scene)
{
    const double *g = scene->geometry;
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    return cgrad_source_create_sweep (g[0], g[1], g[2] * DEGREES, g[3] * DEGREES, ramp);
}

static void
draw_page (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep (scene);
    cairo_translate (cr, scene->geometry[0], scene->geometry[1]);
    cairo_rotate (cr, scene->geometry[4] * DEGREES);
    cairo_translate (cr, -scene->geometry[0], -scene->geometry[1]);
    assert_ok (cgrad_paint (cr, sweep));
}

static void
draw_box (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep (scene);
    scene_fill_box (cr, scene, sweep);
}

static void
draw_ported (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep (scene);
    cgrad_source_set_seam (sweep, 0);
    scene_fill_box (cr, scene, sweep);
}

static void
draw_skewed (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep (scene);
    cairo_translate (cr, 60, 60);
    cairo_rotate (cr, 25 * DEGREES);
    cairo_transform (cr, &(cairo_matrix_t){ 1.1, 0, 0.5, -0.8, 0, 0 });
    cairo_arc (cr, 0, 0, 45, 0, 2 * G_PI);
    scene_fill (cr, scene, sweep);
}

static void
draw_slice (cairo_t *cr, const scene_t *scene)
{
    const double *g = scene->geometry;
    g_autoptr (cgrad_source_t) sweep = create_sweep (scene);
    cairo_move_to (cr, g[0], g[1]);
    cairo_arc (cr, g[0], g[1], 95, g[2] * DEGREES, g[3] * DEGREES);
    scene_fill (cr, scene, sweep);
}

static void
draw_doughnut (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep (scene);
    cairo_arc (cr, 60, 60, 55, 0, 2 * G_PI);
    cairo_new_sub_path (cr);
    cairo_arc_negative (cr, 60, 60, 28, 2 * G_PI, 0);
    scene_fill (cr, scene, sweep);
}

static void
draw_outline (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep (scene);
    cairo_rectangle (cr, 20, 20, 80, 80);
    cairo_set_line_width (cr, 22);
    scene_stroke (cr, scene, sweep);
}

static void
draw_text (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep (scene);
    scene_show_text (cr, sweep);
}

static const scene_t scenes[] = {
    { "export", draw_page, SCENE_FINE, .geometry = { 100.5, 100.5, 0, 360 }, .size = 201 },
    { "export-rotated", draw_page, .geometry = { 100.5, 100.5, 0, 360, 30 }, .size = 201 },
    { "hue-wheel", draw_box, SCENE_FINE, WHEEL, FULL },
    { "hard-stops", draw_box, 0, "red 30%, gold 30% 55%, teal 55%, navy", FULL },
    { "translucent", draw_box, SCENE_FINE | SCENE_TRANSLUCENT, GLASS, FULL },
    { "oklch", draw_box, 0, "in oklch longer hue, #d66, #66d", FULL },
    { "repeat", draw_box, SCENE_ENLARGED, .geometry = { 60, 60, 10, 130 }, .extend = "repeat" },
    { "reflect", draw_box, .geometry = { 60, 60, 135, 45 }, .extend = "reflect" },
    { "partial", draw_box, .geometry = { 60, 60, 30, 250 }, .extend = "none" },
    { "skewed", draw_skewed, SCENE_ENLARGED, WHEEL, .geometry = { 0, 0, 0, 360 } },
    { "far-centre", draw_box, .geometry = { -1e5, 60, -0.04, 0.04 } },
    { "slice", draw_slice, .geometry = { 15, 15, 10, 80 } },
    { "doughnut", draw_doughnut, 0, WHEEL, FULL },
    { "outline", draw_outline, 0, WHEEL, FULL },
    { "pattern", draw_doughnut, SCENE_BY_PATTERN, WHEEL, FULL },
    { "pattern-outline", draw_outline, SCENE_BY_PATTERN, WHEEL, FULL },
    { "pattern-translucent", draw_doughnut, SCENE_BY_PATTERN | SCENE_TRANSLUCENT, GLASS, FULL },
    { "group", draw_doughnut, SCENE_IN_GROUP, WHEEL, FULL },
    { "group-translucent", draw_box, SCENE_IN_GROUP | SCENE_BY_PATTERN | SCENE_TRANSLUCENT, GLASS,
      FULL },
    { "text", draw_text, 0, WHEEL, FULL },
    { "text-translucent", draw_text, SCENE_TRANSLUCENT, GLASS, FULL },
    { "recording-bounded", draw_doughnut, SCENE_BOUNDED_RECORDING, WHEEL, FULL },
    { "recording-negative", draw_box, SCENE_BOUNDED_RECORDING | SCENE_NEGATIVE, GLASS, FULL },
    { "recording-unbounded", draw_doughnut, SCENE_UNBOUNDED_RECORDING | SCENE_FINE, WHEEL, FULL },
    { "recording-pattern", draw_doughnut, SCENE_UNBOUNDED_RECORDING | SCENE_BY_PATTERN, WHEEL,
      FULL },
    { "seam-at-zero", draw_ported, .geometry = { 60, 60, 240, 420 } },
    { "seam-backwards", draw_ported, .geometry = { 60, 60, 500, 400 }, .extend = "reflect" },
};

/* A quarter, a half and three quarters of the way from red to blue. */
static void
check_export_values (cairo_surface_t *picture, const char *viewer, int dpi, double turn)
{
    const int tolerance = 5;
    const double radius = 50, scale = (double) dpi / POINTS_PER_INCH;
    const int colors[][3] = { { 191, 0, 64 }, { 128, 0, 128 }, { 64, 0, 191 } };
    const int channels[] = { CG_RED, CG_GREEN, CG_BLUE };
    for (int i = 0; i < 3; i++) {
        double angle = (turn + 90 * (i + 1)) * DEGREES;
        int x = (int) ((100.5 + radius * cos (angle)) * scale);
        int y = (int) ((100.5 + radius * sin (angle)) * scale);
        for (int c = 0; c < 3; c++) {
            int level = level_at (picture, x, y, channels[c]);
            expect (abs (level - colors[i][c]) <= tolerance,
                    "%s %d dpi: channel %d of (%d,%d) is %d, not %d", viewer, dpi, c, x, y, level,
                    colors[i][c]);
        }
    }
}

static void
test_export_values (const void *data)
{
    const scene_t *scene = data;
    const int resolutions[] = { 72, 600 };
    for (size_t i = 0; i < G_N_ELEMENTS (resolutions); i++) {
        int dpi = resolutions[i];
        for (viewer_t viewer = 0; viewer < count_viewers (); viewer++) {
            g_autofree char *label = g_strdup_printf ("%d", dpi);
            g_autoptr (document_t) document =
                document_create (label, viewer_format (viewer), scene->size, dpi);
            scene->draw (document->cr, scene);
            document_finish (document);
            g_autoptr (cairo_surface_t) picture = document_render (document, viewer, dpi);
            if (picture)
                check_export_values (picture, viewer_name (viewer), dpi, scene->geometry[4]);
        }
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_scenes ("sweep", scenes, G_N_ELEMENTS (scenes));
    g_test_add_data_func ("/sweep/values/upright", &scenes[0], test_export_values);
    g_test_add_data_func ("/sweep/values/rotated", &scenes[1], test_export_values);
    return g_test_run ();
}
