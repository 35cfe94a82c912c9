/* A shade function changes the colours of every kind of source. */
#include "sources/shader/formula.h"

#include <math.h>

/* It tells straight alpha from premultiplied: the green is the red that it is given. */
static const char swap[] =
    "uniform float blue;\n"
    "vec4 shade (vec4 color) { return vec4 (color.gr, blue, 1.0 - color.a); }";

#define GIVEN_ALPHA 0.25

/* Every source below has a red of `t`, and no green. */
static cgrad_color_t
swapped (double t)
{
    return (cgrad_color_t){ 0, t, 0.6, 1 - GIVEN_ALPHA };
}

static cgrad_ramp_t *
create_reds (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgba (ramp, 0, 0, 0, 0, GIVEN_ALPHA);
    cgrad_ramp_add_color_stop_rgba (ramp, 1, 1, 0, 0, GIVEN_ALPHA);
    return ramp;
}

/* Takes the source. */
static void
expect_swaps (cgrad_source_t *source, formula_t formula)
{
    cgrad_source_set_shade (source, swap);
    set_uniform (source, "blue", 0.6);
    expect_paints (source, formula);
    cgrad_source_destroy (source);
}

static cgrad_color_t
linear_formula (double x, G_GNUC_UNUSED double y)
{
    return swapped (x / WIDTH);
}

static cgrad_color_t
radial_formula (double x, double y)
{
    return swapped (hypot (x, y) / 100);
}

static cgrad_color_t
sweep_formula (double x, double y)
{
    return swapped (atan2 (y + 10, x + 10) / G_PI_2);
}

static void
test_gradients (void)
{
    g_autoptr (cgrad_ramp_t) reds = create_reds ();
    expect_swaps (cgrad_source_create_linear (0, 0, WIDTH, 0, reds), linear_formula);
    expect_swaps (cgrad_source_create_radial (0, 0, 0, 0, 0, 100, reds), radial_formula);
    expect_swaps (cgrad_source_create_sweep (-10, -10, 0, G_PI_2, reds), sweep_formula);
    expect_swaps (
        cgrad_source_create_from_css (
            "linear-gradient(to right, rgb(0 0 0 / 25%), rgb(255 0 0 / 25%))", WIDTH, HEIGHT),
        linear_formula);
}

static void
test_shader (void)
{
    expect_swaps (create_shader (PAINTS ("uniform vec2 u_resolution;",
                                         "vec4 (gl_FragCoord.x / u_resolution.x, 0, 0, 0.25)")),
                  linear_formula);
}

static cgrad_color_t
top_formula (double x, double y)
{
    return y < 20 ? linear_formula (x, y) : CLEAR;
}

/* The diagonal cuts its pixels in half, whatever alpha the function returns. */
static void
test_triangle_edge (void)
{
    g_autoptr (cgrad_source_t) triangle = cgrad_source_create_triangles (
        (cgrad_point_t[]){ { 0, 0 }, { 32, 32 }, { 0, 32 } }, 3, NULL, 0);
    cgrad_source_set_colors (triangle, &(cgrad_color_t){ 1, 0, 0, 0.5 }, 1);
    cgrad_source_set_shade (triangle,
                            "vec4 shade (vec4 color) { return vec4 (0.0, 1.0, 0.0, 1.0); }");
    g_autoptr (cairo_t) cr = create_context (32, 32);
    assert_ok (cgrad_paint (cr, triangle));
    assert_pixel (cairo_get_target (cr), 5, 20, 0, 255, 0, 255);
    assert_pixel (cairo_get_target (cr), 16, 16, 0, 128, 0, 128);
    assert_pixel (cairo_get_target (cr), 20, 5, 0, 0, 0, 0);
}

static void
test_triangles (void)
{
    static const cgrad_point_t points[] = { { 0, 0 }, { WIDTH, 0 }, { WIDTH, 20 }, { 0, 20 } };
    g_autoptr (cgrad_ramp_t) reds = create_reds ();
    cgrad_source_t *source =
        cgrad_source_create_triangles (points, 4, (const unsigned[]){ 0, 1, 2, 0, 2, 3 }, 6);
    cgrad_source_set_values (source, (const double[]){ 0, 1, 1, 0 }, 4, 0, 1, reds);
    expect_swaps (source, top_formula);
}

static void
test_removed (void)
{
    g_autoptr (cgrad_source_t) source = create_shader (UV_SHADER);
    cgrad_source_set_shade (source, "vec4 shade (vec4 c) { return vec4 (1); }");
    expect_paints_flat (source, (cgrad_color_t){ 1, 1, 1, 1 });
    cgrad_source_set_shade (source, "\xef\xbb\xbf// π\r\nprecision mediump float;\r\n"
                                    "vec4 shade (vec4 c) { return vec4 (PI / 4.0, 0, 0, 1); }\r\n");
    expect_paints_flat (source, (cgrad_color_t){ G_PI / 4, 0, 0, 1 });
    cgrad_source_set_shade (source, NULL);
    expect_paints (source, uv_formula);
}

/* Users cannot know the names in the library's own GLSL. */
static void
test_common_names (void)
{
    g_autoptr (cgrad_ramp_t) reds = create_reds ();
    g_autoptr (cgrad_source_t) source = cgrad_source_create_sweep (0, 0, 0, 1, reds);
    cgrad_source_set_shade (
        source,
        "#define t 0.2\nuniform float size, origin, tile, pixels;\nconst float TAU = 0.4;\n"
        "uniform sampler2D ramp;\n"
        "float lookup (float x) { return x + size + origin + tile + pixels; }\n"
        "vec4 premultiply (vec4 c) { return c; }\nfloat hash (vec2 p) { return 0.0; }\n"
        "vec4 shade (vec4 color) {\n"
        "  return premultiply (vec4 (t, lookup (TAU), texture (ramp, vec2 (0.6)).r, 1));\n}");
    cgrad_source_set_uniform_ramp (source, "ramp", reds);
    expect_paints_flat (source, (cgrad_color_t){ 0.2, 0.4, 0.6, 1 });
}

/* Adds `level` to the red, by way of much that the rewriting must give names to. */
#define ADD_RED(level)                                                                             \
    "struct Sum { float r, total; };\nSum sum;\n#if 1\nfloat gains[] = float[] (u_time, " level    \
    ");\n#endif\n"                                                                                 \
    "float max (vec2 v) { return max (v.x, v.y); }\n"                                              \
    "vec4 add (vec4 c) { sum.r += max (vec2 (gains[0], gains[1])); sum.total += sum.r;\n"          \
    "  return vec4 (c.r + sum.total, 0, 0, 1); }\nfloat r;\n"

static void
test_same_helpers (void)
{
    g_autoptr (cgrad_source_t) source = create_shader (PAINTS (ADD_RED ("0.2"), "add (vec4 (r))"));
    cgrad_source_set_shade (source, ADD_RED ("0.4") "vec4 shade (vec4 c) { return add (c + r); }");
    expect_paints_flat (source, (cgrad_color_t){ 0.6, 0, 0, 1 });
}

/* The line runs rightwards from pixel 6 to 56, between rows 8 and 28, at 2 pixels a unit. */
static cgrad_color_t
stroke_formula (double x, double y)
{
    if (x < 6 || x > 56 || y < 8 || y > 28)
        return CLEAR;
    return (cgrad_color_t){ (x - 6) / 50, (y - 8) / 20, ((x - 6) / 2 + 25) / 100, 1 };
}

static void
test_strokes (void)
{
    static const cgrad_point_t points[] = { { 3, 9 }, { 10, 9 }, { 28, 9 } };
    g_autoptr (cgrad_ramp_t) reds = create_reds ();
    cgrad_source_t *sources[] = { cgrad_source_create_stroke (reds, NULL),
                                  cgrad_source_create_stroke (NULL, reds),
                                  cgrad_source_create_polyline (points, 3, false) };
    cgrad_source_set_along_ramp (sources[2], reds);
    for (size_t i = 0; i < G_N_ELEMENTS (sources); i++) {
        cgrad_source_set_shade (sources[i],
                                "vec4 shade (vec4 c) {\n  return vec4 (cgrad_along, cgrad_across,\n"
                                "    (cgrad_distance + cgrad_length) / 100.0, 1);\n}");
        g_autoptr (cairo_t) cr = create_context (WIDTH, HEIGHT);
        cairo_scale (cr, 2, 2);
        cairo_set_line_width (cr, 10);
        cairo_move_to (cr, 3, 9);
        cairo_line_to (cr, 28, 9);
        cgrad_stroke (cr, sources[i]);
        g_assert_cmpstr (cgrad_get_last_message (cr), ==, "");
        expect_formula (cairo_get_target (cr), stroke_formula);
        cgrad_source_destroy (sources[i]);
    }
}

static void
test_stroke_without_ramps (void)
{
    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (NULL, NULL);
    g_autoptr (cairo_t) cr = create_context (WIDTH, HEIGHT);
    cairo_scale (cr, 2, 2);
    cairo_set_line_width (cr, 10);
    cairo_move_to (cr, 3, 9);
    cairo_line_to (cr, 28, 9);
    g_assert_cmpint (cgrad_stroke_preserve (cr, source), ==, CGRAD_STATUS_INVALID_VALUE);

    cgrad_source_set_shade (source,
                            "vec4 shade (vec4 c) {\n  return c * vec4 (cgrad_along, cgrad_across,\n"
                            "    (cgrad_distance + cgrad_length) / 100.0, 1);\n}");
    g_assert_cmpint (cgrad_source_prepare (source), ==, CGRAD_STATUS_SUCCESS);
    g_assert_cmpint (cgrad_stroke (cr, source), ==, CGRAD_STATUS_SUCCESS);
    expect_formula (cairo_get_target (cr), stroke_formula);
}

/* Squares of side 20, from columns 5 and 35 and row 8. As in gl_PointCoord, y runs down. */
static cgrad_color_t
marker_formula (double x, double y)
{
    double u = (fmod (x, 30) - 5) / 20, v = (y - 8) / 20;
    return u > 0 && u < 1 && v > 0 && v < 1 ? (cgrad_color_t){ u, v, x < 30 ? 0.2 : 0.8, 1 }
                                            : CLEAR;
}

static void
test_markers (void)
{
    g_autoptr (cgrad_source_t) source = cgrad_source_create_markers (
        (const cgrad_point_t[]){ { 15, 18 }, { 45, 18 } }, 2, CGRAD_MARKER_SQUARE, 20);
    cgrad_source_set_colors (source,
                             (const cgrad_color_t[]){ { 0.2, 0, 0, 0.5 }, { 0.8, 0, 0, 1 } }, 2);
    cgrad_source_set_shade (source,
                            "vec4 shade (vec4 c) { return vec4 (cgrad_point_coord, c.r, 1); }");
    expect_paints (source, marker_formula);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/shader/shade/gradients", test_gradients);
    g_test_add_func ("/shader/shade/shader", test_shader);
    g_test_add_func ("/shader/shade/removed", test_removed);
    g_test_add_func ("/shader/shade/common-names", test_common_names);
    g_test_add_func ("/shader/shade/same-helpers", test_same_helpers);
    g_test_add_func ("/shader/shade/strokes", test_strokes);
    g_test_add_func ("/shader/shade/stroke-without-ramps", test_stroke_without_ramps);
    g_test_add_func ("/shader/shade/triangle-edge", test_triangle_edge);
    g_test_add_func ("/shader/shade/triangles", test_triangles);
    g_test_add_func ("/shader/shade/markers", test_markers);
    return g_test_run ();
}
