/* Triangles as vectors. */
#include "vector/scene.h"

#include <string.h>

#define CELLS 8
#define SIDE (CELLS + 1)
#define N_POINTS ((size_t) SIDE * SIDE)

/* As for the scenes. */
#define MAX_MEAN 2.0
#define MAX_WORST 10

static const cgrad_point_t corners[] = { { 60, 10 }, { 112, 108 }, { 8, 96 } };

static void
paint (cairo_t *cr, const scene_t *scene, const cgrad_source_t *source)
{
    cairo_rectangle (cr, 0, 0, PAGE, PAGE);
    scene_fill (cr, scene, source);
}

/* The geometry is the alpha of each corner. */
static void
draw_primaries (cairo_t *cr, const scene_t *scene)
{
    const double *alpha = scene->geometry;
    cgrad_color_t colors[] = { { 1, 0, 0, alpha[0] },
                               { 0, 1, 0, alpha[1] },
                               { 0, 0, 1, alpha[2] } };
    g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (corners, 3, NULL, 0);
    cgrad_source_set_colors (source, colors, 3);
    paint (cr, scene, source);
}

static void
draw_field (cairo_t *cr, const scene_t *scene)
{
    cgrad_point_t points[N_POINTS];
    double values[N_POINTS];
    unsigned indices[6 * CELLS * CELLS], *next = indices;
    for (unsigned y = 0; y < SIDE; y++)
        for (unsigned x = 0; x < SIDE; x++) {
            unsigned i = y * SIDE + x,
                     cell[] = { i, i + 1, i + SIDE, i + 1, i + SIDE, i + SIDE + 1 };
            points[i] = (cgrad_point_t){ 8 + 12.3 * x + 0.6 * y, 14 + 12.3 * y - 0.6 * x };
            values[i] = sin (0.45 * x) * cos (0.35 * y);
            for (int j = 0; j < 6 && x < CELLS && y < CELLS; j++)
                *next++ = cell[j];
        }
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_triangles (points, N_POINTS, indices, G_N_ELEMENTS (indices));
    cgrad_source_set_values (source, values, N_POINTS, -1, 1, ramp);
    paint (cr, scene, source);
}

/* Enough triangles for Poppler to go coarse, each with a great change of colour. */
static void
draw_steep (cairo_t *cr, const scene_t *scene)
{
    static const int steps[] = { 0, 1, 2, 1, 2, 3 };
    cgrad_point_t points[6 * N_POINTS];
    cgrad_color_t colors[G_N_ELEMENTS (points)];
    double values[G_N_ELEMENTS (points)];
    for (size_t i = 0; i < G_N_ELEMENTS (points); i++) {
        int cell = (int) (i / 6), x = cell % SIDE + steps[i % 6] % 2,
            y = cell / SIDE + steps[i % 6] / 2;
        points[i] = (cgrad_point_t){ 60.0 * x - 30, 60.0 * y - 30 };
        values[i] = 0.7 * (x % 2);
        colors[i] = (cgrad_color_t){ values[i], values[i], values[i], 1 };
    }
    size_t n = G_N_ELEMENTS (points);
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (points, n, NULL, 0);
    if (scene->ramp)
        cgrad_source_set_values (source, values, n, 0, 1, ramp);
    else
        cgrad_source_set_colors (source, colors, n);
    cairo_rectangle (cr, 0, 0, scene->size, scene->size);
    scene_fill (cr, scene, source);
}

/* Two squares, each of one value. */
static void
draw_overlap (cairo_t *cr, const scene_t *scene)
{
    static const cgrad_point_t points[] = { { 10, 10 }, { 80, 10 },  { 80, 80 },   { 10, 80 },
                                            { 30, 40 }, { 110, 40 }, { 110, 110 }, { 30, 110 } };
    static const unsigned indices[] = { 0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7 };
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (points, 8, indices, 12);
    cgrad_source_set_values (source, (double[]){ 0, 0, 0, 0, 1, 1, 1, 1 }, 8, 0, 1, ramp);
    paint (cr, scene, source);
}

static void
draw_huge (cairo_t *cr, const scene_t *scene)
{
    static const cgrad_point_t points[] = { { -1e9, -1e9 }, { 1e9, -1e9 }, { 60, 100 } };
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (points, 3, NULL, 0);
    cgrad_source_set_values (source, (double[]){ 1e9, 1e9, 0 }, 3, 0, 100, ramp);
    scene_fill_box (cr, scene, source);
}

static const scene_t scenes[] = {
    { "primaries", draw_primaries, SCENE_FINE, .geometry = { 1, 1, 1 } },
    { "veil", draw_primaries, SCENE_TRANSLUCENT, .geometry = { 0.5, 0.5, 0.5 } },
    { "viridis", draw_field, SCENE_FINE, .ramp = "viridis" },
    { "translucent-field", draw_field, SCENE_TRANSLUCENT, .ramp = "#ff000080, #0000ff80" },
    { "steep-colors", draw_steep, .size = 4 * PAGE },
    { "steep-values", draw_steep, .ramp = "black, white", .size = 4 * PAGE },
    { "opaque-overlap", draw_overlap, .flags = 0 },
    { "overlap", draw_overlap, SCENE_TRANSLUCENT, .ramp = "#ff000080, #0000ffc0" },
    { "huge", draw_huge, .flags = 0 },
    { "pattern", draw_field, .flags = SCENE_BY_PATTERN },
    { "recording", draw_field, .flags = SCENE_BOUNDED_RECORDING },
};

/* Alpha that varies is a mesh in PDF, and an image in SVG. */
static void
test_fading (void)
{
    const scene_t scene = { "fading", draw_primaries, .geometry = { 1, 0.6, 0 } };
    g_autoptr (expectation_t) expected = scene_expect (&scene, POINTS_PER_INCH);
    for (viewer_t viewer = 0; viewer < count_viewers (); viewer++) {
        format_t format = viewer_format (viewer);
        g_autoptr (document_t) document =
            document_create (viewer_name (viewer), format, PAGE, POINTS_PER_INCH);
        scene.draw (document->cr, &scene);
        g_assert_cmpuint (cgrad_get_rasterized_count (document->cr), ==, format != FORMAT_PDF);
        if (format == FORMAT_SVG)
            g_assert_nonnull (strstr (cgrad_get_rasterized_reason (document->cr), "tolerance"));
        document_finish (document);

        g_autoptr (cairo_surface_t) picture = document_render (document, viewer, POINTS_PER_INCH);
        errors_t errors = picture ? expectation_compare (expected, picture) : (errors_t){ 0 };
        expect (errors.mean <= MAX_MEAN && errors.worst <= MAX_WORST, "%s: mean %.2f, worst %d",
                viewer_name (viewer), errors.mean, errors.worst);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_scenes ("triangles", scenes, G_N_ELEMENTS (scenes));
    g_test_add_func ("/triangles/fading", test_fading);
    return g_test_run ();
}
