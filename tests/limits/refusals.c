/* Past each limit of docs/limits.md comes a refusal that names it, under the caps. */
#include "limits/caps.h"

#include <string.h>

/* Enough for a ramp of the most pieces, which are only counted as they are made. */
#define MEMORY (512 * MEBIBYTE)

#define MAX_STOPS (1 << 20)
#define MAX_TEXT (1 << 20)
#define MAX_POINTS (1 << 24)

static const cgrad_point_t origin;
static const cgrad_color_t black = { .alpha = 1 };

static void
expect (cgrad_status_t status, const char *message, const char *words)
{
    if (status != CGRAD_STATUS_TOO_LARGE || !strstr (message, words))
        g_error ("expected \"%s\", but got %s: %s", words, cgrad_status_to_string (status),
                 message);
}

/* Each of these takes over its object. */
static void
expect_of_ramp (cgrad_ramp_t *ramp, const char *words)
{
    expect (cgrad_ramp_status (ramp), cgrad_ramp_get_message (ramp), words);
    cgrad_ramp_destroy (ramp);
}

static void
expect_of_source (cgrad_source_t *source, const char *words)
{
    expect (cgrad_source_status (source), cgrad_source_get_message (source), words);
    cgrad_source_destroy (source);
}

static void
expect_of_drawing (cairo_t *cr, cgrad_source_t *source, const char *words)
{
    g_assert_cmpstr (cgrad_source_get_message (source), ==, "");
    cairo_pattern_destroy (cgrad_pattern_create (cr, source));
    expect (cgrad_get_last_status (cr), cgrad_get_last_message (cr), words);
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    cgrad_source_destroy (source);
    cairo_destroy (cr);
}

/* It has no pixels, so it may be of any size. */
static cairo_t *
create_recording (int side, cgrad_output_t output)
{
    cairo_surface_t *surface = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, side, side });
    cairo_t *cr = cairo_create (surface);
    cairo_surface_destroy (surface);
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_output (options, output);
    cgrad_set_options (cr, options);
    cgrad_options_destroy (options);
    return cr;
}

static void
test_stops (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int i = 0; i < MAX_STOPS; i++)
        cgrad_ramp_add_color_stop_rgb (ramp, 0.5, 0, 0, 0);
    g_assert_cmpint (cgrad_ramp_status (ramp), ==, CGRAD_STATUS_SUCCESS);
    cgrad_ramp_add_color_stop_rgb (ramp, 0.5, 0, 0, 0);
    expect_of_ramp (ramp, "1048576 stops");

    ramp = cgrad_ramp_create ();
    for (int i = 0; i <= MAX_STOPS; i++)
        cgrad_ramp_add_hint (ramp, 0.5);
    expect_of_ramp (ramp, "1048576 hints");
}

static void
test_pieces (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cgrad_ramp_set_color_space (ramp, CGRAD_COLOR_SPACE_SRGB_LINEAR);
    for (int i = 0; i < 100000; i++)
        cgrad_ramp_add_color_stop_rgb (ramp, i / 1e5, i % 2, 1 - i % 2, 0);
    expect_of_source (cgrad_source_create_linear (0, 0, 1, 0, ramp), "2097151 straight pieces");
    cgrad_ramp_destroy (ramp);
}

/* `text` and then spaces. */
static char *
pad (const char *text, size_t length)
{
    char *padded = g_strnfill (length, ' ');
    memcpy (padded, text, strnlen (text, length));
    return padded;
}

static void
test_text (void)
{
    g_autofree char *longest = pad ("red, blue", MAX_TEXT), *text = pad ("red", MAX_TEXT + 1);
    cgrad_ramp_t *ramp = cgrad_ramp_parse (longest);
    g_assert_cmpint (cgrad_ramp_status (ramp), ==, CGRAD_STATUS_SUCCESS);
    cgrad_source_t *shaded = cgrad_source_create_linear (0, 0, 1, 0, ramp);
    cgrad_ramp_destroy (ramp);

    expect_of_ramp (cgrad_ramp_parse (text), "1048576 bytes");
    expect_of_source (cgrad_source_create_from_css (text, 1, 1), "1048576 bytes");
    expect_of_source (cgrad_source_create_shader (text, 1, 1), "1048576 bytes");
    cgrad_source_set_shade (shaded, text);
    expect_of_source (shaded, "1048576 bytes");

    g_autofree char *brackets = g_strnfill (MAX_TEXT / 2, '(');
    g_autofree char *nested = g_strconcat ("red calc", brackets, NULL);
    expect_of_ramp (cgrad_ramp_parse (nested), "32 deep");
}

/* The arrays are far shorter than their counts: a refusal must not read them. */
static void
test_counts (void)
{
    const size_t counts[] = { MAX_POINTS + 1, G_MAXSIZE / 3 };
    for (const size_t *n = counts; n < counts + G_N_ELEMENTS (counts); n++) {
        expect_of_source (cgrad_source_create_polyline (&origin, *n, FALSE), "16777216");
        expect_of_source (cgrad_source_create_triangles (&origin, *n, NULL, 0), "16777216");
        expect_of_source (cgrad_source_create_triangles (&origin, 1, &(unsigned){ 0 }, 3 * *n),
                          "16777216");
        expect_of_source (cgrad_source_create_grid (*n, 1, 0, 0, 1, 1), "16777216");
        expect_of_source (cgrad_source_create_mesh (&origin, *n / 4096 + 1, 4096), "16777216");
        expect_of_source (cgrad_source_create_markers (&origin, *n, CGRAD_MARKER_STAR, 1),
                          "16777216");
    }
    cgrad_source_t *source = cgrad_source_create_markers (&origin, 1, CGRAD_MARKER_STAR, 1);
    cairo_path_t path = { .data = &(cairo_path_data_t){ .header.length = 2 }, .num_data = 65537 };
    cgrad_source_set_marker_path (source, &path, CAIRO_FILL_RULE_WINDING);
    expect_of_source (source, "65536");

    source = cgrad_source_create_linear (0, 0, 1, 0, plain_ramp ());
    cgrad_source_set_uniform (source, "u", &origin.x, 65537);
    expect_of_source (source, "65536");
}

static void
test_texture (void)
{
    cgrad_source_t *source = cgrad_source_create_linear (0, 0, 1, 0, plain_ramp ());
    cairo_t *cr = create_recording (16385, CGRAD_OUTPUT_AUTO);
    cgrad_source_set_uniform_surface (source, "u", cairo_get_target (cr), CAIRO_EXTEND_PAD);
    expect_of_source (source, "16384 a side");
    cairo_destroy (cr);
}

static void
zigzag (cairo_t *cr, int n, double side)
{
    for (int i = 0; i <= n; i++)
        cairo_line_to (cr, side * i / n, i % 2 * side);
}

static void
test_dashes (void)
{
    cairo_t *cr = create_context (500, 500);
    zigzag (cr, 70000, 500); /* 35 million dashes. */
    cairo_set_dash (cr, &(double){ 0.5 }, 1, 0);
    expect_of_drawing (cr, cgrad_source_create_stroke (plain_ramp (), NULL), "33554432 segments");
}

static void
test_tiles (void)
{
    enum {
        SIDE = 16000,
        N = 3000
    };
    cairo_t *cr = create_recording (SIDE, CGRAD_OUTPUT_PIXELS);
    zigzag (cr, 28 * N, SIDE);
    cairo_set_line_width (cr, 30);
    expect_of_drawing (cr, cgrad_source_create_stroke (plain_ramp (), NULL), "67108864 tiles");

    cgrad_point_t points[N];
    for (int i = 0; i < N; i++)
        points[i] = (cgrad_point_t){ i % 3 == 1 ? SIDE : 0, i % 3 == 2 ? SIDE : 0 };
    cgrad_source_t *source = cgrad_source_create_triangles (points, N, NULL, 0);
    cgrad_source_set_colors (source, &black, 1);
    expect_of_drawing (create_recording (SIDE, CGRAD_OUTPUT_PIXELS), source, "67108864 tiles");
    expect_of_drawing (create_recording (SIDE, CGRAD_OUTPUT_PIXELS),
                       cgrad_source_create_markers (points, N, CGRAD_MARKER_SQUARE, 2 * SIDE),
                       "67108864 tiles");
}

static void
test_geometry (void)
{
    const cgrad_ramp_t *ramp = plain_ramp ();
    expect_of_source (cgrad_source_create_linear (0, 0, 2e100, 0, ramp), "1e+100");
    expect_of_source (cgrad_source_create_sweep (0, 0, 0, 2e9, ramp), "1e+09");
    expect_of_source (cgrad_source_create_from_css ("conic-gradient(red, blue)", 2e9, 1), "1e+09");
    expect_of_drawing (create_context (8, 8), cgrad_source_create_sweep (2e15, 0, 0, 1, ramp),
                       "1e+15");
    expect_of_drawing (create_context (8, 8),
                       cgrad_source_create_markers (&origin, 1, CGRAD_MARKER_CIRCLE, 3e9), "1e+09");

    const cgrad_point_t far[] = { { 0, 0 }, { 0, 8 }, { 2e13, 0 } };
    cgrad_source_t *sources[] = { cgrad_source_create_polyline (far, 3, FALSE),
                                  cgrad_source_create_triangles (far, 3, NULL, 0) };
    for (size_t i = 0; i < G_N_ELEMENTS (sources); i++) {
        cgrad_source_set_colors (sources[i], &black, 1);
        expect_of_drawing (create_context (8, 8), sources[i], "1e+13");
    }
    cairo_t *cr = create_context (8, 8);
    cairo_set_line_width (cr, 9e6);
    expect_of_drawing (cr, cgrad_source_create_stroke (ramp, NULL), "8e+06");
}

static void
test_repeats (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("red, blue");
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    cgrad_source_t *sources[] = {
        cgrad_source_create_linear (0, 0, 1e-6, 0, ramp),
        cgrad_source_create_radial (250, 250, 0, 250, 250, 1e-6, ramp),
        cgrad_source_create_sweep (250, 250, 0, 1e-9, ramp),
    };
    for (size_t i = 0; i < G_N_ELEMENTS (sources); i++) {
        cairo_t *cr = create_recording (500, CGRAD_OUTPUT_AUTO);
        g_assert_cmpint (cgrad_paint (cr, sources[i]), ==, CGRAD_STATUS_SUCCESS);
        g_assert_cmpuint (cgrad_get_rasterized_count (cr), ==, 1);
        cairo_destroy (cr);
        expect_of_drawing (create_recording (500, CGRAD_OUTPUT_VECTORS), sources[i], "repeats");
    }
    cgrad_ramp_destroy (ramp);
}

static void
test_output (void)
{
    const int sizes[][2] = { { 32768, 1 }, { 1, 32768 }, { 16385, 16384 }, { G_MAXINT, G_MAXINT } };
    cgrad_source_t *source = cgrad_source_create_sweep (0, 0, 0, 1, plain_ramp ());
    for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
        cairo_surface_destroy (cgrad_source_render (source, NULL, NULL, sizes[i][0], sizes[i][1]));
        expect (cgrad_get_last_status (NULL), cgrad_get_last_message (NULL), "32767 a side");
    }
    expect_of_drawing (create_recording (8000000, CGRAD_OUTPUT_PIXELS), source, "32766 a side");

    cairo_t *cr = create_recording (8000000, CGRAD_OUTPUT_PIXELS);
    zigzag (cr, 2, 8e6);
    expect_of_drawing (cr, cgrad_source_create_stroke (plain_ramp (), NULL), "too many to shade");

    cairo_pattern_t *pattern = cairo_pattern_create_radial (0, 0, 0, 0, 0, 1);
    cgrad_radial_check_t *check = cgrad_radial_check_create (pattern, NULL, 4097, 4096);
    expect (cgrad_radial_check_status (check), cgrad_radial_check_get_message (check), "4096x4096");
    cgrad_radial_check_destroy (check);
    cairo_pattern_destroy (pattern);
}

typedef struct {
    const char *path;
    GTestFunc run;
} test_t;

static void
run_capped (const void *test)
{
    if (enter_subprocess ()) {
        cap_memory (MEMORY);
        ((const test_t *) test)->run ();
    }
}

int
main (int argc, char **argv)
{
    static const test_t tests[] = {
        { "/limits/stops", test_stops },     { "/limits/pieces", test_pieces },
        { "/limits/text", test_text },       { "/limits/counts", test_counts },
        { "/limits/texture", test_texture }, { "/limits/dashes", test_dashes },
        { "/limits/tiles", test_tiles },     { "/limits/geometry", test_geometry },
        { "/limits/repeats", test_repeats }, { "/limits/output", test_output },
    };
    g_test_init (&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (tests); i++)
        g_test_add_data_func (tests[i].path, &tests[i], run_capped);
    return g_test_run ();
}
