/* Linear and radial gradients as vectors. A scene's geometry is its constructor's arguments. */
#include "scene.h"

#define SLANT .geometry = { 30, 40, 90, 75 }
#define NESTED .geometry = { 48, 50, 8, 60, 60, 52 }
#define CONE .geometry = { 30, 45, 10, 85, 70, 26 }
#define GLASS "#ff000040, #0000ffc0"

static cgrad_source_t *
create_linear (const scene_t *scene)
{
    const double *g = scene->geometry;
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    return cgrad_source_create_linear (g[0], g[1], g[2], g[3], ramp);
}

static void
draw_linear (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) linear = create_linear (scene);
    scene_fill_box (cr, scene, linear);
}

static void
draw_text (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cgrad_source_t) linear = create_linear (scene);
    scene_show_text (cr, linear);
}

static void
draw_radial (cairo_t *cr, const scene_t *scene)
{
    const double *g = scene->geometry;
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) radial =
        cgrad_source_create_radial (g[0], g[1], g[2], g[3], g[4], g[5], ramp);
    scene_fill_box (cr, scene, radial);
}

static const scene_t linear_scenes[] = {
    { "two-stops-at-0", draw_linear, SCENE_ENLARGED, "lime 0%, red 0%, blue", SLANT },
    { "two-stops-at-1", draw_linear, SCENE_ENLARGED, "red, blue 100%, lime 100%", SLANT },
    { "repeat", draw_linear, SCENE_ENLARGED, SLANT, .extend = "repeat" },
    { "reflect", draw_linear, SLANT, .extend = "reflect" },
    { "none", draw_linear, SLANT, .extend = "none" },
    { "premultiplied-fade", draw_linear, SCENE_TRANSLUCENT, "red, transparent", SLANT },
    { "oklab-pattern", draw_linear, SCENE_BY_PATTERN, "in oklab, blue, 30%, yellow", SLANT },
    { "text", draw_text, SLANT },
    { "recording", draw_linear, SCENE_UNBOUNDED_RECORDING, SLANT },
};

static const scene_t radial_scenes[] = {
    { "concentric", draw_radial, .geometry = { 60, 60, 0, 60, 60, 50 } },
    { "nested", draw_radial, NESTED },
    { "shrinking", draw_radial, .geometry = { 60, 60, 52, 48, 50, 8 } },
    { "two-stops-at-ends", draw_radial, SCENE_ENLARGED, "lime 0%, red 0%, blue 100%, gold 100%",
      .geometry = { 60, 60, 15, 60, 60, 50 } },
    { "repeat", draw_radial, SCENE_ENLARGED, .geometry = { 60, 60, 20, 60, 60, 55 },
      .extend = "repeat" },
    { "reflect", draw_radial, SCENE_ENLARGED, .geometry = { 55, 58, 15, 60, 60, 50 },
      .extend = "reflect" },
    { "tangent", draw_radial, .geometry = { 40, 48, 10, 54.4, 67.2, 34 } },
    { "nearly-equal", draw_radial, .geometry = { 60, 60, 30, 60, 60, 30.000005 } },
    { "cone", draw_radial, SCENE_FINE, CONE },
    { "shrinking-cone", draw_radial, .geometry = { 85, 70, 26, 30, 45, 10 } },
    { "cylinder", draw_radial, .geometry = { 50.5, 100.5, 20, 150.5, 100.5, 20 }, .size = 201 },
    { "none-cone", draw_radial, SCENE_ENLARGED, CONE, .extend = "none" },
    { "translucent-cone", draw_radial, SCENE_TRANSLUCENT, GLASS, CONE },
    { "pattern-cone", draw_radial, SCENE_BY_PATTERN | SCENE_IN_GROUP, CONE },
    { "recording-cone", draw_radial, SCENE_BOUNDED_RECORDING | SCENE_NEGATIVE, CONE },
};

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_scenes ("linear", linear_scenes, G_N_ELEMENTS (linear_scenes));
    add_scenes ("radial", radial_scenes, G_N_ELEMENTS (radial_scenes));
    return g_test_run ();
}
