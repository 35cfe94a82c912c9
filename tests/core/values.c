/* From values to colours, on each kind of source that has them, in pixels and in documents. */
#include "support/backends.h"
#include "vector/viewers.h"

#include <string.h>

/* Each value fills one column of the picture. */
#define COLUMN 12
#define N_COLUMNS 8
#define SIDE (COLUMN * N_COLUMNS)

#define GREYS "black, white"
#define RED_AND_BLUE_BEYOND "red 0, black 0, white 1, blue 1"

#define GREY(level)                                                                                \
    {                                                                                              \
        level, level, level                                                                        \
    }
#define RED                                                                                        \
    {                                                                                              \
        255, 0, 0                                                                                  \
    }
#define BLUE                                                                                       \
    {                                                                                              \
        0, 0, 255                                                                                  \
    }
#define PAGE_COLOR                                                                                 \
    {                                                                                              \
        255, 255, 0                                                                                \
    }

/* Viewers round colours and their alpha in their own ways. */
#define VIEWER_LEVELS 3

typedef struct {
    const char *name, *ramp;
    double min, max, values[N_COLUMNS];
    int expected[N_COLUMNS][3];
    bool is_log;
    int bands;
    cgrad_color_t nan_color;
} row_t;

/* clang-format off */
static const row_t rows[] = {
    { "log", RED_AND_BLUE_BEYOND, 0.01, 1000, { 0.01, 0.1, 1, 100, 1000, 0, -5, INFINITY },
      { GREY (0), GREY (51), GREY (102), GREY (204), GREY (255), RED, RED, BLUE }, .is_log = true },
    { "falling-log", RED_AND_BLUE_BEYOND, 1e5, 1, { 1e5, 1e4, 10, 1, 0.5, 0, INFINITY, NAN },
      { GREY (0), GREY (51), GREY (204), GREY (255), BLUE, BLUE, RED, PAGE_COLOR },
      .is_log = true },
    { "infinite", GREYS, 0, 5, { -INFINITY, 1, INFINITY, 2, NAN, 3, -1e300, 1e300 },
      { GREY (0), GREY (51), GREY (255), GREY (102), PAGE_COLOR, GREY (153), GREY (0),
        GREY (255) }, .is_log = false },
    { "bands", RED_AND_BLUE_BEYOND, 0, 4, { -1, 0.1, 0.9, 1.1, 2.9, 3.1, 4, 5 },
      { RED, GREY (0), GREY (0), GREY (85), GREY (170), GREY (255), GREY (255), BLUE },
      .bands = 4 },
    { "nan", GREYS, 0, 5, { NAN, 1, NAN, NAN, 2, 3, 4, NAN },
      { BLUE, GREY (51), BLUE, BLUE, GREY (102), GREY (153), GREY (204), BLUE },
      .nan_color = { 0, 0, 1, 1 } },
    { "translucent-nan", GREYS, 0, 5, { 0, 1, 2, NAN, 2, 3, 4, 5 },
      { GREY (0), GREY (51), GREY (102), { 153, 153, 102 }, GREY (102), GREY (153), GREY (204),
        GREY (255) }, .nan_color = { 0, 0, 1, 0.4 } },
};
/* clang-format on */

typedef struct {
    const char *name;
    int n; /* Points in a column. */
    cgrad_point_t points[3];
} kind_t;

enum {
    MARKERS,
    TRIANGLES,
    GRID,
    POLYLINE,
    N_KINDS
};

static const kind_t kinds[N_KINDS] = {
    { "markers", 1, { { 0.5 * COLUMN, 0.5 * SIDE } } },
    { "triangles", 3, { { 0, 0 }, { COLUMN, 0 }, { 0.5 * COLUMN, 4 * SIDE } } },
    { "grid", 1, { { 0, 0 } } },
    { "polyline", 3, { { 0.5 * COLUMN, 0 }, { 0.5 * COLUMN, SIDE }, { NAN, NAN } } },
};

static void
draw (cairo_t *cr, const row_t *row, int kind)
{
    cgrad_point_t points[3 * N_COLUMNS];
    double values[3 * N_COLUMNS];
    size_t n = 0;
    for (int column = 0; column < N_COLUMNS; column++)
        for (int i = 0; i < kinds[kind].n; i++, n++) {
            points[n] = kinds[kind].points[i];
            points[n].x += column * COLUMN;
            /* One NaN is enough for a whole triangle or segment. */
            values[n] = i > 0 && isnan (row->values[column]) ? row->min : row->values[column];
        }
    g_autoptr (cgrad_source_t) source =
        kind == MARKERS     ? cgrad_source_create_markers (points, n, CGRAD_MARKER_SQUARE, COLUMN)
        : kind == GRID      ? cgrad_source_create_grid (N_COLUMNS, 1, 0, 0, SIDE, SIDE)
        : kind == TRIANGLES ? cgrad_source_create_triangles (points, n, NULL, 0)
                            : cgrad_source_create_polyline (points, n, false);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (row->ramp);
    cgrad_ramp_set_bands (ramp, row->bands);
    if (kind == GRID)
        cgrad_source_set_interpolation (source, CGRAD_INTERPOLATION_NEAREST);
    cgrad_source_set_nan_color (source, &row->nan_color);
    (row->is_log ? cgrad_source_set_log_values
                 : cgrad_source_set_values) (source, values, n, row->min, row->max, ramp);

    cairo_set_source_rgb (cr, 1, 1, 0);
    cairo_paint (cr);
    cairo_set_line_width (cr, COLUMN - 4);
    assert_ok (kind == POLYLINE ? cgrad_stroke (cr, source) : cgrad_paint (cr, source));
}

static void
check_columns (cairo_surface_t *image, const row_t *row, int kind, int tolerance)
{
    for (int column = 0; column < N_COLUMNS; column++)
        for (int channel = 0; channel < 3; channel++) {
            int level = level_at (image, column * COLUMN + COLUMN / 2, SIDE / 2, channel);
            expect (abs (level - row->expected[column][channel]) <= tolerance,
                    "%s on %s: channel %d of column %d is %d, not %d", row->name, kinds[kind].name,
                    channel, column, level, row->expected[column][channel]);
        }
}

static void
test_pixels (void)
{
    for (const row_t *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
        for (int kind = 0; kind < N_KINDS; kind++) {
            g_autoptr (cairo_t) cr = create_context (SIDE, SIDE);
            draw (cr, row, kind);
            check_columns (cairo_get_target (cr), row, kind, 1);
        }
}

static void
test_documents (const void *data)
{
    viewer_t viewer = GPOINTER_TO_INT (data);
    for (const row_t *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
        for (int kind = 0; kind < N_KINDS; kind++) {
            g_autofree char *label = g_strconcat (row->name, "-", kinds[kind].name, NULL);
            g_autoptr (document_t) document =
                document_create (label, viewer_format (viewer), SIDE, POINTS_PER_INCH);
            draw (document->cr, row, kind);
            expect (viewer == VIEWER_LIBRSVG || kind == GRID ||
                        cgrad_get_rasterized_count (document->cr) == 0,
                    "%s is an image", label);
            document_finish (document);
            g_autoptr (cairo_surface_t) page = document_render (document, viewer, POINTS_PER_INCH);
            if (page)
                check_columns (page, row, kind, VIEWER_LEVELS);
        }
}

/* A mesh in which faces with values and faces without share edges, and so pixels. */
static void
test_mixed_mesh (void)
{
    static const cgrad_point_t points[] = { { 2.3, 3.1 },  { 30.2, 1.7 },  { 61, 4.4 },
                                            { 1.2, 58.8 }, { 33.6, 61.5 }, { 60.1, 57 } };
    static const unsigned indices[] = { 0, 1, 3, 1, 3, 4, 1, 2, 4, 2, 4, 5 };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("viridis");
    cgrad_ramp_set_bands (ramp, 5);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (points, 6, indices, 12);
    cgrad_source_set_log_values (source, (double[]){ NAN, 1, 0, 20, 100, INFINITY }, 6, 1, 100,
                                 ramp);
    for (int i = 0; i <= 2; i++) {
        cgrad_source_set_nan_color (source, i ? &(cgrad_color_t){ 1, 0, 0, 0.5 * i } : NULL);
        assert_paints_reference (source, NULL, true, 64, 64);
    }
}

/* Half way from 1 to 100 is 10, and an infinite value lies one range beyond the end. */
static void
test_interpolation (void)
{
    static const cgrad_point_t points[] = { { 0.5, 4 }, { 100.5, 4 }, { 200.5, 4 } };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (GREYS);
    g_autoptr (cgrad_source_t) line = cgrad_source_create_polyline (points, 3, false);
    cgrad_source_set_log_values (line, (double[]){ 1, 100, 0 }, 3, 1, 100, ramp);
    g_autoptr (cairo_t) cr = create_context (201, 8);
    assert_ok (cgrad_stroke (cr, line));
    assert_pixel (cairo_get_target (cr), 40, 4, 102, 102, 102, 255);
    assert_pixel (cairo_get_target (cr), 140, 4, 51, 51, 51, 255);
    assert_pixel (cairo_get_target (cr), 160, 4, 0, 0, 0, 255);
}

static void
assert_refused (cgrad_source_t *source, cgrad_status_t status, const char *cause)
{
    g_assert_cmpint (cgrad_source_status (source), ==, status);
    g_assert_nonnull (strstr (cgrad_source_get_message (source), cause));
    cgrad_source_destroy (source);
}

static cgrad_source_t *
create_marker (void)
{
    return cgrad_source_create_markers (&(cgrad_point_t){ 0, 0 }, 1, CGRAD_MARKER_CIRCLE, 1);
}

static void
test_errors (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (GREYS);
    cgrad_source_t *source = create_marker ();
    cgrad_source_set_log_values (source, (double[]){ 1 }, 1, 0, 10, ramp);
    assert_refused (source, CGRAD_STATUS_INVALID_VALUE, "positive range, not 0 to 10");

    source = create_marker ();
    cgrad_source_set_log_values (source, (double[]){ 1 }, 1, 1, NAN, ramp);
    assert_refused (source, CGRAD_STATUS_INVALID_VALUE, "max is NaN");

    source = create_marker ();
    cgrad_source_set_nan_color (source, &(cgrad_color_t){ NAN, 0, 0, 1 });
    assert_refused (source, CGRAD_STATUS_INVALID_VALUE, "colour for NaN");

    source = cgrad_source_create_linear (0, 0, 1, 1, ramp);
    cgrad_source_set_nan_color (source, NULL);
    assert_refused (source, CGRAD_STATUS_WRONG_SOURCE, "NaN");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/values/pixels", test_pixels);
    add_test_on_each_backend ("/values/mixed-mesh", test_mixed_mesh);
    add_test_on_cpu_and_gpu ("/values/interpolation", test_interpolation);
    g_test_add_data_func ("/values/pdf", GINT_TO_POINTER (VIEWER_MUPDF), test_documents);
    g_test_add_data_func ("/values/svg", GINT_TO_POINTER (VIEWER_LIBRSVG), test_documents);
    g_test_add_func ("/values/errors", test_errors);
    return g_test_run ();
}
