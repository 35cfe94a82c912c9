/* Grids in PDF, PostScript and SVG, where each is one image. */
#include "vector/scene.h"

/* As for vectors. */
#define MAX_MEAN 2.0
#define MAX_WORST 10

#define DPI 144

/* The geometry is the cells each way, the interpolation, the angle, and whether there are NaNs. */
static void
draw_field (cairo_t *cr, const scene_t *scene)
{
    const int side = (int) scene->geometry[0];
    const size_t n = (size_t) side * side;
    double *values = g_new (double, n);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            values[y * side + x] = scene->geometry[4] != 0 && x > side / 2 && y > side / 2
                                       ? NAN
                                       : sin (4.0 * x / side) * cos (3.0 * y / side);
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_grid (side, side, -40, -40, 80, 80);
    cgrad_source_set_values (source, values, n, -1, 1, ramp);
    g_free (values);
    cgrad_source_set_interpolation (source, (cgrad_interpolation_t) scene->geometry[1]);
    cairo_rectangle (cr, 0, 0, PAGE, PAGE);
    cairo_translate (cr, PAGE / 2.0, PAGE / 2.0);
    cairo_rotate (cr, scene->geometry[3]);
    scene_fill (cr, scene, source);
}

/* The third number is the most pixels that the image may have across in PDF. */
static const scene_t scenes[] = {
    { "nearest", draw_field, .ramp = "viridis", .geometry = { 8, CGRAD_INTERPOLATION_NEAREST, 8 } },
    { "linear", draw_field, .ramp = "viridis", .geometry = { 8, CGRAD_INTERPOLATION_LINEAR, 120 } },
    { "fine", draw_field, .ramp = "viridis", .geometry = { 80, CGRAD_INTERPOLATION_SMOOTH, 80 } },
    { "averaged", draw_field, .geometry = { 900, CGRAD_INTERPOLATION_LINEAR, 161 } },
    { "turned", draw_field, .geometry = { 40, CGRAD_INTERPOLATION_LINEAR, 80, 0.4 } },
    { "bands", draw_field, .ramp = "red 40%, white 40% 60%, blue 60%",
      .geometry = { 8, CGRAD_INTERPOLATION_SMOOTH, 160 } },
    { "gaps", draw_field, SCENE_TRANSLUCENT,
      .geometry = { 8, CGRAD_INTERPOLATION_LINEAR, 160, 0, true } },
    { "pattern", draw_field, SCENE_BY_PATTERN, .geometry = { 40, CGRAD_INTERPOLATION_LINEAR, 80 } },
};

static void
test_scene (const void *data)
{
    const scene_t *scene = data;
    g_autoptr (expectation_t) expected = scene_expect (scene, DPI);
    for (viewer_t viewer = 0; viewer < count_viewers (); viewer++) {
        const char *name = viewer_name (viewer);
        format_t format = viewer_format (viewer);
        g_autoptr (document_t) document = document_create (name, format, PAGE, DPI);
        scene->draw (document->cr, scene);
        bool is_flattened = format == FORMAT_PS && scene->flags & SCENE_TRANSLUCENT;
        g_assert_cmpuint (cgrad_get_rasterized_count (document->cr), ==, is_flattened);
        document_finish (document);

        g_autoptr (GArray) images = document_list_images (document);
        expect (images->len == 1 || is_flattened, "%s: %u images", name, images->len);
        if (format == FORMAT_PDF && images->len == 1)
            expect (g_array_index (images, int, 0) <= scene->geometry[2], "%s: %d pixels across",
                    name, g_array_index (images, int, 0));

        g_autoptr (cairo_surface_t) picture = document_render (document, viewer, DPI);
        errors_t errors = picture ? expectation_compare (expected, picture) : (errors_t){ 0 };
        g_test_message ("%s: mean %.2f, worst %d", name, errors.mean, errors.worst);
        expect (errors.smooth_mean <= MAX_MEAN && errors.worst <= MAX_WORST && errors.outside == 0,
                "%s: mean %.2f, worst %d, %d outside", name, errors.smooth_mean, errors.worst,
                errors.outside);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_set_nonfatal_assertions ();
    for (size_t i = 0; i < G_N_ELEMENTS (scenes); i++) {
        g_autofree char *path = g_strconcat ("/grid/documents/", scenes[i].name, NULL);
        g_test_add_data_func (path, &scenes[i], test_scene);
    }
    return g_test_run ();
}
