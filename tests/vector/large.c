/* Strokes that are too large, or repeat too finely, for the usual samples. */
#include "scene.h"

#define POSTER 4000
#define MAX_MEAN 3.0

/* Rows 20 apart that fill a poster. Each is red at the left and blue at the right. */
static void
draw_rows (cairo_t *cr)
{
    cgrad_point_t points[2 * POSTER / 20];
    double values[G_N_ELEMENTS (points)];
    for (size_t i = 0; i < G_N_ELEMENTS (points); i++) {
        size_t row = i / 2;
        values[i] = (double) ((i + row) % 2);
        points[i] = (cgrad_point_t){ 10 + (POSTER - 20) * values[i], 10 + 20 * (double) row };
    }
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_source_t) line =
        cgrad_source_create_polyline (points, G_N_ELEMENTS (points), false);
    cgrad_source_set_values (line, values, G_N_ELEMENTS (values), 0, 1, ramp);
    cairo_set_line_width (cr, 6);
    assert_ok (cgrad_stroke (cr, line));
}

static void
test_poster (void)
{
    g_autoptr (document_t) document = document_create ("page", FORMAT_PDF, POSTER, 300);
    draw_rows (document->cr);
    g_assert_cmpstr (cgrad_get_rasterized_reason (document->cr), ==, "");
    document_finish (document);
    g_autoptr (GArray) images = document_list_images (document);
    g_assert_cmpuint (images->len, ==, 0);

    g_autoptr (cairo_surface_t) picture = document_render (document, VIEWER_MUPDF, 36);
    g_assert_nonnull (picture);
    double sum = 0, n = 0;
    for (int y = 5; y < POSTER / 2; y += 10) {
        for (int x = 10; x < POSTER / 2 - 10; x++) {
            sum += fabs (level_at (picture, x, y, CG_RED) -
                         255 * (1 - (2 * x + 1 - 10.0) / (POSTER - 20)));
            n++;
        }
    }
    g_assert_cmpfloat (sum / n, <=, MAX_MEAN);
}

/* Samples half a point apart would all meet this ramp at one place, and show that colour alone. */
static void
test_repeats_in_step (void)
{
    g_autoptr (document_t) document = document_create ("page", FORMAT_PDF, PAGE, 720);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, red 10%, blue 30% 70%, red 90%");
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    g_autoptr (cgrad_source_t) stroke = cgrad_source_create_stroke (ramp, NULL);
    cgrad_source_set_along_range (stroke, 0, 0.5);
    cairo_move_to (document->cr, 10, 60);
    cairo_line_to (document->cr, 110, 60);
    cairo_set_line_width (document->cr, 3);
    assert_ok (cgrad_stroke (document->cr, stroke));
    document_finish (document);

    /* Red averages 0.4 over a period. */
    g_autoptr (cairo_surface_t) picture = document_render (document, VIEWER_MUPDF, 720);
    g_assert_nonnull (picture);
    double sum = 0;
    for (int x = 200; x < 1000; x++)
        sum += level_at (picture, x, 600, CG_RED);
    g_assert_cmpfloat_with_epsilon (sum / 800, 0.4 * 255, 24);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/large/poster", test_poster);
    g_test_add_func ("/large/repeats-in-step", test_repeats_in_step);
    return g_test_run ();
}
