/* Markers in PDF, PostScript and SVG. */
#include "vector/scene.h"

#define N_SCATTERED 20000
#define SCATTER_PAGE 600

/* The geometry is the shape (or -1 for a ring), the size, a stretch, whether sizes vary, and an
 * outline. */
static void
draw_spiral (cairo_t *cr, const scene_t *scene)
{
    cgrad_point_t points[14];
    double values[14], sizes[14];
    const double *geometry = scene->geometry;
    for (int i = 0; i < 14; i++) {
        points[i] = (cgrad_point_t){ 3.7 * i * cos (i), i == 5 ? NAN : 3.7 * i * sin (i) };
        values[i] = i * 5 % 3;
        sizes[i] = geometry[1] * (1 + geometry[3] * (i % 3));
    }
    g_autoptr (cgrad_ramp_t) ramp = scene_create_ramp (scene);
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_markers (points, 14, (cgrad_marker_t) MAX (geometry[0], 0), 1);
    cgrad_source_set_values (source, values, 14, 0, 2, ramp);
    cgrad_source_set_sizes (source, sizes, 14);
    cgrad_source_set_outline (source, geometry[4], &(cgrad_color_t){ 0, 0.5, 0, 1 });
    if (geometry[0] < 0) {
        g_autoptr (cairo_t) pen = create_context (1, 1);
        cairo_scale (pen, 1000, 1000);
        cairo_arc (pen, 0, 0, 0.5, 0, 2 * G_PI);
        cairo_rectangle (pen, -0.15, -0.15, 0.3, 0.3);
        cairo_path_t *path = cairo_copy_path (pen);
        cgrad_source_set_marker_path (source, path, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_path_destroy (path);
    }
    cairo_save (cr);
    cairo_translate (cr, PAGE / 2.0, PAGE / 2.0);
    cairo_transform (cr, &(cairo_matrix_t){ 1, 0, geometry[2], 1 + geometry[2], 0, 0 });
    assert_ok (cgrad_paint (cr, source));
    cairo_restore (cr);
}

/* Fails unless the viewer's picture is ours wherever ours is flat for some way round. */
static void
check_flat_parts (cairo_surface_t *ours, cairo_surface_t *picture, const char *viewer)
{
    /* Viewers round colours and alpha at each of several layers. */
    const int margin = 2, max_error = 4, side = cairo_image_surface_get_width (ours);
    int worst = 0;
    for (int y = margin; y < side - margin; y++)
        for (int x = margin; x < side - margin; x++) {
            bool is_flat = true;
            int error = 0;
            for (int channel = 0; channel < CG_ALPHA; channel++) {
                int level = level_at (ours, x, y, channel);
                for (int dy = -margin; dy <= margin; dy++)
                    for (int dx = -margin; dx <= margin && is_flat; dx++)
                        is_flat = level_at (ours, x + dx, y + dy, channel) == level;
                error = MAX (error, ABS (level_at (picture, x, y, channel) - level));
            }
            worst = is_flat ? MAX (worst, error) : worst;
        }
    expect (worst <= max_error, "%s is %d levels off", viewer, worst);
}

static void
test_scene (const void *data)
{
    const scene_t *scene = data;
    const int zoom = 3, dpi = zoom * POINTS_PER_INCH;
    g_autoptr (cairo_t) ours = create_context (zoom * PAGE, zoom * PAGE);
    cairo_set_source_rgb (ours, 1, 1, 1);
    cairo_paint (ours);
    cairo_scale (ours, zoom, zoom);
    scene->draw (ours, scene);
    keep_picture (cairo_get_target (ours), "expected");

    for (viewer_t viewer = 0; viewer < count_viewers (); viewer++) {
        format_t format = viewer_format (viewer);
        g_autoptr (document_t) document = document_create ("page", format, PAGE, dpi);
        scene->draw (document->cr, scene);
        bool needs_image = format == FORMAT_PS && scene->flags & SCENE_TRANSLUCENT;
        g_assert_cmpuint (cgrad_get_rasterized_count (document->cr), ==, needs_image);
        document_finish (document);
        g_autoptr (GArray) images = document_list_images (document);
        g_assert_cmpint (images->len > 0, ==, needs_image);
        g_autoptr (cairo_surface_t) picture = document_render (document, viewer, dpi);
        if (picture)
            check_flat_parts (cairo_get_target (ours), picture, viewer_name (viewer));
    }
}

static const scene_t scenes[] = {
    { "discs", draw_spiral, .geometry = { CGRAD_MARKER_CIRCLE, 24 } },
    { "translucent-discs", draw_spiral, SCENE_TRANSLUCENT, "#f008, #00f8",
      .geometry = { 0, 16, 0, 0.5 } },
    { "ellipses", draw_spiral, .geometry = { CGRAD_MARKER_CIRCLE, 20, 0.6 } },
    { "squares", draw_spiral, .geometry = { CGRAD_MARKER_SQUARE, 14, 0, 0.5 } },
    { "stars", draw_spiral, SCENE_TRANSLUCENT, "#f008, blue",
      .geometry = { CGRAD_MARKER_STAR, 36, 0.3 } },
    { "rings", draw_spiral, .geometry = { -1, 30 } },
    { "outlined-stars", draw_spiral, SCENE_TRANSLUCENT, "#f008, blue",
      .geometry = { CGRAD_MARKER_STAR, 20, 0.3, 0.3, 3 } },
    { "outlined-rings", draw_spiral, .geometry = { -1, 26, 0, 0, 3 } },
};

/* Points spread over `spread` pages each way. The first two lie alone, on one spot. */
static document_t *
write_scatter (format_t format, double spread, cgrad_output_t output)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_autofree cgrad_point_t *points = g_new (cgrad_point_t, N_SCATTERED);
    for (int i = 0; i < N_SCATTERED; i++) {
        points[i].x = i < 2 ? 10.5 : g_rand_double_range (rand, 20, spread * SCATTER_PAGE);
        points[i].y = i < 2 ? 10.5 : g_rand_double_range (rand, 20, spread * SCATTER_PAGE);
    }
    g_autoptr (cgrad_source_t) source = cgrad_source_create_markers (points, N_SCATTERED, 0, 4);
    cgrad_source_set_colors (source, &(cgrad_color_t){ 0, 0, 0, 0.3 }, 1);

    document_t *document = document_create ("scatter", format, SCATTER_PAGE, POINTS_PER_INCH);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_output (options, output);
    assert_ok (cgrad_set_options (document->cr, options));
    assert_ok (cgrad_paint (document->cr, source));
    cairo_rectangle (document->cr, 100, 2, 50, 10);
    cairo_fill (document->cr);
    document_finish (document);
    return document;
}

static void
test_scatter (void)
{
    /* A quarter of what a cairo fill for each disc takes. */
    const size_t max_bytes[] = { [FORMAT_PDF] = 1500000 / 4, [FORMAT_SVG] = 7800000 / 4 };
    const viewer_t viewers[] = { VIEWER_MUPDF, VIEWER_LIBRSVG };
    for (size_t i = 0; i < G_N_ELEMENTS (viewers); i++) {
        format_t format = viewer_format (viewers[i]);
        g_autoptr (document_t) plot = write_scatter (format, 1, CGRAD_OUTPUT_AUTO);
        g_autoptr (GArray) images = document_list_images (plot);
        g_assert_cmpuint (images->len, ==, 0);
        g_assert_cmpuint (plot->bytes->len, <, max_bytes[format]);
        g_autoptr (cairo_surface_t) picture = document_render (plot, viewers[i], POINTS_PER_INCH);
        if (picture)
            assert_pixel (picture, 10, 10, 255 - 130, 255 - 130, 255 - 130, 255);

        g_autoptr (document_t) corner = write_scatter (format, 10, CGRAD_OUTPUT_AUTO);
        g_assert_cmpuint (corner->bytes->len, <, plot->bytes->len / 20);

        g_autoptr (document_t) bitmap = write_scatter (format, 1, CGRAD_OUTPUT_PIXELS);
        g_autoptr (GArray) bitmaps = document_list_images (bitmap);
        g_assert_cmpuint (bitmaps->len, ==, 1);
    }
}

/* It is too small for a pen, and is 20 pixels across in the picture. */
static void
test_tiny_disc (void)
{
    const int dpi = 25 * POINTS_PER_INCH;
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_markers (&(cgrad_point_t){ 2, 2 }, 1, CGRAD_MARKER_CIRCLE, 0.8);
    for (viewer_t viewer = 0; viewer < count_viewers (); viewer++) {
        g_autoptr (document_t) document = document_create ("page", viewer_format (viewer), 4, dpi);
        assert_ok (cgrad_paint (document->cr, source));
        document_finish (document);
        g_autoptr (cairo_surface_t) picture = document_render (document, viewer, dpi);
        if (!picture)
            continue;
        assert_pixel (picture, 55, 55, 0, 0, 0, 255);
        assert_pixel (picture, 58, 58, 255, 255, 255, 255);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_set_nonfatal_assertions ();
    for (size_t i = 0; i < G_N_ELEMENTS (scenes); i++) {
        g_autofree char *path = g_strconcat ("/markers/", scenes[i].name, NULL);
        g_test_add_data_func (path, &scenes[i], test_scene);
    }
    g_test_add_func ("/markers/scatter", test_scatter);
    g_test_add_func ("/markers/tiny-disc", test_tiny_disc);
    return g_test_run ();
}
