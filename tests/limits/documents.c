/* Shapes with far more detail than a file should hold, under a cap on memory. */
#include "limits/caps.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#define SIDE 400
#define MAX_MEMORY (450 * MEBIBYTE)
#define MAX_BYTES (20 * MEBIBYTE)

#define N_VALUES 100000
#define N_SUBPATHS 10000

typedef cgrad_status_t (*draw_func_t) (cairo_t *cr, GRand *rand);

static cgrad_status_t
draw_values (cairo_t *cr, GRand *rand, bool is_scattered)
{
    g_autofree cgrad_point_t *points = g_new (cgrad_point_t, N_VALUES);
    g_autofree double *values = g_new (double, N_VALUES);
    for (int i = 0; i < N_VALUES; i++) {
        points[i].x = (double) SIDE * i / N_VALUES;
        points[i].y = is_scattered ? SIDE * g_rand_double (rand) : 200 + 150 * sin (i / 2000.0);
        values[i] = g_rand_double (rand);
    }
    cgrad_source_t *source =
        is_scattered ? cgrad_source_create_markers (points, N_VALUES, CGRAD_MARKER_CIRCLE, 4)
                     : cgrad_source_create_polyline (points, N_VALUES, false);
    cgrad_source_set_values (source, values, N_VALUES, 0, 1, plain_ramp ());
    cgrad_status_t status = (is_scattered ? cgrad_paint : cgrad_stroke) (cr, source);
    cgrad_source_destroy (source);
    return status;
}

static cgrad_status_t
draw_line (cairo_t *cr, GRand *rand)
{
    return draw_values (cr, rand, false);
}

static cgrad_status_t
draw_markers (cairo_t *cr, GRand *rand)
{
    return draw_values (cr, rand, true);
}

static cgrad_status_t
draw_subpaths (cairo_t *cr, GRand *rand)
{
    for (int i = 0; i < N_SUBPATHS; i++) {
        double x = SIDE * g_rand_double (rand), angle = 2 * G_PI * g_rand_double (rand);
        cairo_move_to (cr, x, SIDE * g_rand_double (rand));
        cairo_rel_line_to (cr, 12 * cos (angle), 12 * sin (angle));
    }
    cgrad_source_t *source = cgrad_source_create_stroke (plain_ramp (), NULL);
    cgrad_source_set_along_restart (source, true);
    cgrad_status_t status = cgrad_stroke (cr, source);
    cgrad_source_destroy (source);
    return status;
}

static cairo_status_t
count_bytes (void *total, G_GNUC_UNUSED const unsigned char *data, unsigned length)
{
    *(size_t *) total += length;
    return CAIRO_STATUS_SUCCESS;
}

static void
test_shape (const void *data)
{
    if (!enter_subprocess ())
        return;
    cap_memory (MAX_MEMORY);
    for (int is_svg = 0; is_svg < 2; is_svg++) {
        size_t bytes = 0;
        cairo_surface_t *page =
            (is_svg ? cairo_svg_surface_create_for_stream
                    : cairo_pdf_surface_create_for_stream) (count_bytes, &bytes, SIDE, SIDE);
        cairo_t *cr = cairo_create (page);
        g_autoptr (GRand) rand = g_rand_new_with_seed (1);
        g_assert_cmpint ((*(const draw_func_t *) data) (cr, rand), ==, CGRAD_STATUS_SUCCESS);

        /* The budget must decide, and not the cap. */
        g_assert_null (strstr (cgrad_get_rasterized_reason (cr), "memory"));
        cairo_destroy (cr);
        cairo_surface_finish (page);
        g_assert_cmpint (cairo_surface_status (page), ==, CAIRO_STATUS_SUCCESS);
        cairo_surface_destroy (page);
        g_assert_cmpuint (bytes, >, 10000);
        g_assert_cmpuint (bytes, <, MAX_BYTES);
    }
}

int
main (int argc, char **argv)
{
    static const draw_func_t line = draw_line, markers = draw_markers, subpaths = draw_subpaths;
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/documents/random-values", &line, test_shape);
    g_test_add_data_func ("/documents/markers", &markers, test_shape);
    g_test_add_data_func ("/documents/restarting-subpaths", &subpaths, test_shape);
    return g_test_run ();
}
