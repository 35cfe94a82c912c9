/* With extreme numbers that are within the limits, the picture is still right. */
#include "limits/caps.h"

#include <stdint.h>

#define SIDE 32

static cairo_t *
create_vector_context (void)
{
    cairo_t *cr = create_context (SIDE, SIDE);
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_output (options, CGRAD_OUTPUT_VECTORS);
    cgrad_set_options (cr, options);
    cgrad_options_destroy (options);
    return cr;
}

static uint32_t
pixel_at (cairo_t *cr, int x, int y)
{
    cairo_surface_t *image = cairo_get_target (cr);
    cairo_surface_flush (image);
    return ((const uint32_t *) cairo_image_surface_get_data (image))[y * SIDE + x];
}

/* The circles are level lines here, in bands of 4 pixels. So many periods out, pixman's own
 * arithmetic is coarse, so only the top bit of each channel counts. */
static void
test_far_repeating_radial (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("red 50%, blue 50%");
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    for (int distance = 1 << 13; distance <= 1 << 19; distance *= 2) {
        cairo_t *cr = create_vector_context ();
        cairo_scale (cr, 1, 8);
        double y = -distance / 8.0;
        cgrad_source_t *source = cgrad_source_create_radial (0, y, 0, 0, y, 1, ramp);
        g_assert_cmpint (cgrad_paint (cr, source), ==, CGRAD_STATUS_SUCCESS);
        g_assert_cmphex (pixel_at (cr, 0, 9) & 0x80808080, ==, 0x80800000);
        g_assert_cmphex (pixel_at (cr, 0, 13) & 0x80808080, ==, 0x80000080);
        cgrad_source_destroy (source);
        cairo_destroy (cr);
    }
    cgrad_ramp_destroy (ramp);
}

static void
test_huge_marker_path (void)
{
    if (!enter_subprocess ())
        return;
    cairo_path_data_t data[] = {
        { .header = { CAIRO_PATH_MOVE_TO, 2 } }, { .point = { 0, 0 } },
        { .header = { CAIRO_PATH_LINE_TO, 2 } }, { .point = { 1e90, 0 } },
        { .header = { CAIRO_PATH_LINE_TO, 2 } }, { .point = { 0, 1e90 } },
    };
    cairo_path_t path = { .data = data, .num_data = G_N_ELEMENTS (data) };
    cgrad_source_t *source =
        cgrad_source_create_markers (&(cgrad_point_t){ 0, 0 }, 1, CGRAD_MARKER_CIRCLE, SIDE / 1e90);
    cgrad_source_set_marker_path (source, &path, CAIRO_FILL_RULE_WINDING);

    cairo_t *cr = create_vector_context ();
    g_assert_cmpint (cgrad_paint (cr, source), ==, CGRAD_STATUS_SUCCESS);
    g_assert_cmphex (pixel_at (cr, 14, 14), ==, 0xff000000);
    g_assert_cmphex (pixel_at (cr, 17, 17), ==, 0);
    cgrad_source_destroy (source);
    cairo_destroy (cr);
}

/* The circles of this cylinder are stretched into level lines. */
static void
test_stretched_cylinder (void)
{
    if (!enter_subprocess ())
        return;
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("red, red");
    cgrad_source_t *source = cgrad_source_create_radial (0, 0, 16, 0, 1, 16, ramp);
    cgrad_source_set_matrix (source, &(cairo_matrix_t){ .xx = 1e-60, .yy = 1 });

    cairo_t *cr = create_vector_context ();
    g_assert_cmpint (cgrad_paint (cr, source), ==, CGRAD_STATUS_SUCCESS);
    g_assert_cmphex (pixel_at (cr, 14, 14), ==, 0xffff0000);
    cgrad_source_destroy (source);

    /* A cone squeezed to nothing is still answered. */
    source = cgrad_source_create_radial (0, 0, 8, 20, 30, 16, ramp);
    cgrad_source_set_matrix (source, &(cairo_matrix_t){ .xx = 1, .yy = 1e218 });
    g_assert_cmpint (cgrad_paint (cr, source), ==, CGRAD_STATUS_SUCCESS);
    g_assert_cmpuint (cgrad_get_rasterized_count (cr), ==, 2);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
    cairo_destroy (cr);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/extremes/far-repeating-radial", test_far_repeating_radial);
    g_test_add_func ("/extremes/huge-marker-path", test_huge_marker_path);
    g_test_add_func ("/extremes/stretched-cylinder", test_stretched_cylinder);
    return g_test_run ();
}
