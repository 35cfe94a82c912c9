/* Meshes as vectors. */
#include "vector/scene.h"

/* The geometry is the interpolation, the colour space and the alpha. With a ramp it has values. */
static void
draw_lattice (cairo_t *cr, const scene_t *scene)
{
    static const cgrad_point_t points[] = { { 12, 14 },  { 60, 8 },   { 108, 16 },
                                            { 8, 60 },   { 68, 52 },  { 112, 62 },
                                            { 14, 106 }, { 56, 112 }, { 104, 108 } };
    static const double values[] = { 0.2, 0.4, 0.3, 0.3, 0.7, 0.5, 0.5, 0.6, 0.8 };
    cgrad_color_t colors[G_N_ELEMENTS (points)];
    for (size_t i = 0; i < G_N_ELEMENTS (points); i++)
        colors[i] = (cgrad_color_t){ values[i], points[i].x / 160, 0.8 - points[i].y / 200,
                                     scene->geometry[2] };
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_mesh (points, 3, 3);
    if (scene->ramp)
        cgrad_source_set_values (source, values, G_N_ELEMENTS (points), 0, 1, ramp);
    else
        cgrad_source_set_colors (source, colors, G_N_ELEMENTS (points));
    cgrad_source_set_interpolation (source, (cgrad_interpolation_t) scene->geometry[0]);
    cgrad_source_set_color_space (source, (cgrad_color_space_t) scene->geometry[1]);
    cairo_rectangle (cr, 0, 0, PAGE, PAGE);
    scene_fill (cr, scene, source);
}

static void
draw_copy (cairo_t *cr, const scene_t *scene)
{
    g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_mesh ();
    cairo_mesh_pattern_begin_patch (pattern);
    cairo_mesh_pattern_move_to (pattern, 15, 15);
    cairo_mesh_pattern_curve_to (pattern, 45, 0, 75, 30, 105, 15);
    cairo_mesh_pattern_curve_to (pattern, 90, 45, 120, 75, 105, 105);
    cairo_mesh_pattern_line_to (pattern, 15, 105);
    for (unsigned i = 0; i < 4; i++)
        cairo_mesh_pattern_set_corner_color_rgb (pattern, i, i == 0, i == 1, i >= 2);
    cairo_mesh_pattern_end_patch (pattern);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_pattern (pattern);
    cairo_rectangle (cr, 0, 0, PAGE, PAGE);
    scene_fill (cr, scene, source);
}

#define SMOOTH CGRAD_INTERPOLATION_SMOOTH

static const scene_t scenes[] = {
    { "linear", draw_lattice, .geometry = { CGRAD_INTERPOLATION_LINEAR, 0, 1 } },
    { "nearest", draw_lattice, .geometry = { CGRAD_INTERPOLATION_NEAREST, 0, 1 } },
    { "smooth", draw_lattice, SCENE_FINE, .geometry = { SMOOTH, 0, 1 } },
    { "oklab", draw_lattice, .geometry = { SMOOTH, CGRAD_COLOR_SPACE_OKLAB, 1 } },
    { "veil", draw_lattice, SCENE_TRANSLUCENT, .geometry = { SMOOTH, 0, 0.5 } },
    { "values", draw_lattice, .ramp = "viridis", .geometry = { SMOOTH } },
    { "pattern", draw_lattice, SCENE_BY_PATTERN, .geometry = { SMOOTH, 0, 1 } },
    { "copy", draw_copy, .flags = 0 },
};

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_scenes ("mesh", scenes, G_N_ELEMENTS (scenes));
    return g_test_run ();
}
