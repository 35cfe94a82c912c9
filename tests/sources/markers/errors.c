/* Bad input to markers. */
#include "support/pixels.h"

#include <string.h>

static const cgrad_point_t points[] = { { 1, 2 }, { 3, 4 }, { 5, 6 } };

static cgrad_source_t *
create_discs (void)
{
    return cgrad_source_create_markers (points, 3, CGRAD_MARKER_CIRCLE, 4);
}

/* Takes over the source, whose drawing must fail and leave the picture alone. */
static void
assert_refused (cgrad_source_t *source, cgrad_status_t status, const char *cause)
{
    g_autoptr (cairo_t) cr = create_context (8, 8);
    g_assert_cmpint (cgrad_paint (cr, source), ==, status);
    if (!strstr (cgrad_get_last_message (cr), cause))
        g_error ("\"%s\" does not say \"%s\"", cgrad_get_last_message (cr), cause);
    assert_pixel (cairo_get_target (cr), 3, 4, 0, 0, 0, 0);
    cgrad_source_destroy (source);
}

static void
test_creation (void)
{
    const cgrad_status_t invalid = CGRAD_STATUS_INVALID_VALUE;
    assert_refused (cgrad_source_create_markers (NULL, 3, 0, 4), CGRAD_STATUS_NULL_POINTER,
                    "points");
    assert_refused (cgrad_source_create_markers (points, SIZE_MAX, 0, 4), CGRAD_STATUS_TOO_LARGE,
                    "limit");
    assert_refused (cgrad_source_create_markers (points, 3, 4, 4), invalid, "4 is not a marker");
    assert_refused (cgrad_source_create_markers (points, 3, 0, -1), invalid, "size is -1");
    assert_refused (cgrad_source_create_markers (points, 3, 0, NAN), invalid, "size");
    assert_refused (cgrad_source_create_markers (&(cgrad_point_t){ 0, INFINITY }, 1, 0, 4), invalid,
                    "point 0");
    assert_refused (cgrad_source_create_markers (points, 3, 0, 1e300), CGRAD_STATUS_TOO_LARGE,
                    "radius");
}

static void
assert_sizes_refused (const double *sizes, size_t n, cgrad_status_t status, const char *cause)
{
    cgrad_source_t *source = create_discs ();
    cgrad_source_set_sizes (source, sizes, n);
    assert_refused (source, status, cause);
}

static void
test_sizes (void)
{
    assert_sizes_refused (NULL, 3, CGRAD_STATUS_NULL_POINTER, "sizes");
    assert_sizes_refused ((double[]){ 1, 2 }, 2, CGRAD_STATUS_INVALID_VALUE, "2 sizes for 3");
    assert_sizes_refused ((double[]){ 1, 2, -3 }, 3, CGRAD_STATUS_INVALID_VALUE, "size 2");
    assert_sizes_refused ((double[]){ INFINITY }, 1, CGRAD_STATUS_INVALID_VALUE, "size 0");

    cgrad_source_t *line = cgrad_source_create_polyline (points, 3, false);
    cgrad_source_set_sizes (line, (double[]){ 1 }, 1);
    assert_refused (line, CGRAD_STATUS_WRONG_SOURCE, "for markers");
    cgrad_source_set_sizes (NULL, NULL, 0);
}

static void
assert_path_refused (const cairo_path_t *path, cairo_fill_rule_t rule, cgrad_status_t status,
                     const char *cause)
{
    cgrad_source_t *source = create_discs ();
    cgrad_source_set_marker_path (source, path, rule);
    assert_refused (source, status, cause);
}

static void
test_paths (void)
{
    cairo_path_data_t data[] = { { .header = { CAIRO_PATH_MOVE_TO, 2 } }, { .point = { 0, NAN } } };
    const cgrad_status_t invalid = CGRAD_STATUS_INVALID_VALUE;
    assert_path_refused (NULL, 0, CGRAD_STATUS_NULL_POINTER, "path");
    assert_path_refused (&(cairo_path_t){ .status = CAIRO_STATUS_NO_MEMORY }, 0,
                         CGRAD_STATUS_CAIRO_ERROR, "memory");
    assert_path_refused (&(cairo_path_t){ 0 }, 2, invalid, "fill rule");
    assert_path_refused (&(cairo_path_t){ 0, data, 2 }, 0, invalid, "point at item 1");
    assert_path_refused (&(cairo_path_t){ 0, data, 1 }, 0, invalid, "header at item 0");
    assert_path_refused (&(cairo_path_t){ 0, data, 1 << 20 }, 0, CGRAD_STATUS_TOO_LARGE, "limit");
}

static void
test_scribble (void)
{
    g_autoptr (cairo_t) cr = create_context (1, 1);
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    cairo_scale (cr, 1000, 1000);
    for (int i = 0; i < 20000; i++)
        cairo_line_to (cr, g_rand_double (rand), g_rand_double (rand));
    cairo_path_t *path = cairo_copy_path (cr);
    assert_path_refused (path, CAIRO_FILL_RULE_EVEN_ODD, CGRAD_STATUS_TOO_LARGE, "crossings");
    cairo_path_destroy (path);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/markers/errors/creation", test_creation);
    g_test_add_func ("/markers/errors/sizes", test_sizes);
    g_test_add_func ("/markers/errors/paths", test_paths);
    g_test_add_func ("/markers/errors/scribble", test_scribble);
    return g_test_run ();
}
