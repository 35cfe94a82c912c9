/* Whole fragment shaders get their inputs from triangles and markers, or are told what there is. */
#include "sources/shader/formula.h"

#include <string.h>

typedef struct {
    const char *name, *glsl;
    formula_t formula;
} row_t;

/* Red, green and blue corners, so far apart that the triangle covers the picture. */
static cgrad_source_t *
create_triangle (const char *glsl)
{
    cgrad_source_t *source = cgrad_source_create_triangles (
        (cgrad_point_t[]){ { 0, 0 }, { 128, 0 }, { 0, 128 } }, 3, NULL, 0);
    cgrad_source_set_colors (
        source, (cgrad_color_t[]){ { 1, 0, 0, 0.5 }, { 0, 1, 0, 0.5 }, { 0, 0, 1, 0.5 } }, 3);
    cgrad_source_set_shade (source, glsl);
    return source;
}

static cgrad_color_t
opaque_formula (double x, double y)
{
    return (cgrad_color_t){ 1 - (x + y) / 128, x / 128, y / 128, 1 };
}

static cgrad_color_t
translucent_formula (double x, double y)
{
    return (cgrad_color_t){ 1 - (x + y) / 128, x / 128, y / 128, 0.5 };
}

static const row_t triangles[] = {
    { "webgl-1", PAINTS ("varying vec3 v_color;", "vec4 (v_color, 1.0)"), opaque_formula },
    { "desktop",
      "#version 330 core\nlayout (location = 0) smooth in vec4 vertexColor;\nout vec4 o;\n"
      "void main () { o = vertexColor; }",
      translucent_formula },
    { "fixed-function", PAINTS ("#version 120", "gl_Color"), translucent_formula },
    { "any-name", PAINTS ("#define LOWP lowp\nvarying LOWP vec4 v;", "v"), translucent_formula },
    { "among-others",
      PAINTS ("varying vec3 vNormal,\nvColour; varying float vAlpha, fog; varying vec2 taps[3];",
              "vec4 (vColour, vAlpha)"),
      translucent_formula },
    { "in-branches",
      PAINTS ("#ifdef ALPHA\nvarying vec4 c;\n#else\nvarying vec3 c;\n#endif\nvec3 copy = c;",
              "vec4 (copy, 1)"),
      opaque_formula },
    { "with-own-shade",
      PAINTS ("in vec3 color; vec4 shade (vec4 c, float a) { return c * a; }",
              "shade (vec4 (color, 1), 1.0)"),
      opaque_formula },
    { "in-a-shade-function",
      "in vec3 color; vec4 shade (vec4 c) { return vec4 (color, c.a); }\nvoid main () {}",
      translucent_formula },
};

static void
test_triangle (const void *data)
{
    const row_t *row = data;
    g_autoptr (cgrad_source_t) source = create_triangle (row->glsl);
    expect_paints (source, row->formula);
}

/* Squares of side 20, from columns 5 and 15 and row 8. The second is on top. */
static cgrad_color_t
square_formula (double x, double y)
{
    double u = (x - (x < 15 ? 5 : 15)) / 20, v = (y - 8) / 20;
    return u > 0 && u < 1 && v > 0 && v < 1 ? (cgrad_color_t){ u, v, x < 15 ? 0.2 : 0.8, 1 }
                                            : CLEAR;
}

/* Each keeps its left three quarters, and shows nothing in its top half. */
static cgrad_color_t
cut_formula (double x, double y)
{
    return x < 30 && y > 18 ? square_formula (x, y) : CLEAR;
}

/* The top one is clear in its left half. */
static cgrad_color_t
through_formula (double x, double y)
{
    bool is_inside = x > 15 && x < 35 && y > 8 && y < 28;
    return is_inside ? (cgrad_color_t){ 0, 0, x < 25 ? 0.2 : 0.8, 1 } : CLEAR;
}

static const row_t markers[] = {
    { "point-coord", PAINTS ("varying vec4 v_color;", "vec4 (gl_PointCoord, v_color.r, 1)"),
      square_formula },
    { "own-coordinates",
      PAINTS ("in vec2 uv; in vec4 v_texcoord, tint;", "vec4 (uv.x, v_texcoord.y, tint.r, 1)"),
      square_formula },
    { "discard",
      "in vec3 c;\nvoid main () {\n  if (gl_PointCoord.x > 0.75 || gl_PointCoord.y < 0.5) "
      "discard;\n"
      "  gl_FragColor = vec4 (gl_PointCoord, c.r, 1);\n}",
      cut_formula },
    { "output-starts-clear",
      "in vec3 c;\nvoid main () {\n  gl_FragColor.b += c.r;\n"
      "  gl_FragColor.a = step (0.5, gl_PointCoord.x);\n}",
      through_formula },
};

static void
test_markers (const void *data)
{
    const row_t *row = data;
    g_autoptr (cgrad_source_t) source = cgrad_source_create_markers (
        (cgrad_point_t[]){ { 15, 18 }, { 25, 18 } }, 2, CGRAD_MARKER_SQUARE, 20);
    cgrad_source_set_colors (source, (cgrad_color_t[]){ { 0.2, 0, 0, 1 }, { 0.8, 0, 0, 1 } }, 2);
    cgrad_source_set_shade (source, row->glsl);
    expect_paints (source, row->formula);
}

/* A slope that is far too steep shows in red, and none at all leaves out the green. */
#define SHOWS_SLOPE(declarations, value)                                                           \
    PAINTS (declarations,                                                                          \
            "vec4 (step (0.11, fwidth (" value ")), step (0.001, fwidth (" value ")), 0, 1)")

static void
assert_only_green (const cgrad_source_t *source, int shift)
{
    g_autoptr (cairo_t) cr = create_context (96, 64);
    cairo_translate (cr, shift, shift);
    assert_ok (cgrad_paint (cr, source));
    cairo_surface_t *image = cairo_get_target (cr);
    cairo_surface_flush (image);
    const guint32 *pixels = (const void *) cairo_image_surface_get_data (image);
    int n = 0;
    for (int i = 0; i < 96 * 64; i++) {
        g_assert_cmphex (pixels[i] & 0xffffff, ==, pixels[i] >> 24 << 8);
        n += pixels[i] != 0;
    }
    g_assert_cmpint (n, >, 500);
}

/* At an edge, a pixel's neighbours are uncovered, or hidden by another shape. */
static void
test_derivatives_at_edges (void)
{
    g_autoptr (cgrad_source_t) discs = cgrad_source_create_markers (
        (cgrad_point_t[]){ { 52, 30 }, { 63, 33 } }, 2, CGRAD_MARKER_CIRCLE, 24);
    cgrad_source_set_shade (discs, SHOWS_SLOPE ("", "gl_PointCoord.x + gl_PointCoord.y"));
    g_autoptr (cgrad_source_t) mesh = cgrad_source_create_triangles (
        (cgrad_point_t[]){ { 5, 3 }, { 70, 9 }, { 21, 50 }, { 81, 57 } }, 4,
        (const unsigned[]){ 0, 1, 2, 1, 2, 3 }, 6);
    cgrad_source_set_colors (
        mesh, (cgrad_color_t[]){ { 1, 0, 0, 1 }, { 0, 1, 0, 1 }, { 0, 0, 1, 1 }, { 1, 0, 0, 1 } },
        4);
    cgrad_source_set_shade (mesh, SHOWS_SLOPE ("in vec3 c;", "c.g + 0.3 * c.r"));
    for (int shift = 0; shift < 2; shift++) {
        assert_only_green (discs, shift);
        assert_only_green (mesh, shift);
    }
}

/* Takes the source. */
static void
assert_lacks (cgrad_source_t *source, const char *cause)
{
    g_assert_cmpint (cgrad_source_prepare (source), ==, CGRAD_STATUS_COMPILE_ERROR);
    const char *message = cgrad_source_get_message (source);
    g_assert_nonnull (strstr (message, cause));
    g_assert_nonnull (strstr (message, "is not supplied here: a vec2 varying gets"));
    g_assert_null (strchr (message, '\n'));
    cgrad_source_destroy (source);
}

static void
test_absent (void)
{
    assert_lacks (create_shader (triangles[0].glsl), "line 2: error: the input v_color is");
    assert_lacks (create_shader (PAINTS ("\n", "gl_PointCoord.xyxy")),
                  "line 3: error: the input gl_PointCoord is");
    assert_lacks (create_triangle (markers[0].glsl), "line 2: error: the input gl_PointCoord is");
    assert_lacks (create_triangle (PAINTS ("in vec3 vNormal;", "vNormal.xyzz")),
                  "line 2: error: the input vNormal is");
    assert_lacks (create_triangle (PAINTS ("in vec4 a, b;", "a + b")), "line 2: error: the input ");

    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_source_t *linear = cgrad_source_create_linear (0, 0, WIDTH, 0, ramp);
    cgrad_source_set_shade (linear, triangles[0].glsl);
    assert_lacks (linear, "line 2: error: the input v_color is");
}

static void
test_absent_but_unused (void)
{
    g_autoptr (cgrad_source_t) source =
        create_shader ("varying vec4 v_color;\n#ifdef POINTS\n"
                       "vec2 f () { return gl_PointCoord * v_color.a; }\n#endif\n" UV_SHADER);
    expect_paints (source, uv_formula);
}

static void
test_after_a_shader (void)
{
    const char *glsl = PAINTS ("varying vec2 uv;", "vec4 (uv, 0.25, 1)");
    g_autoptr (cgrad_source_t) source = create_shader (PAINTS ("varying vec2 uv;", "uv.yyyy"));
    cgrad_source_set_shade (source, glsl);
    expect_paints (source, uv_formula);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_rows ("/shader/inputs/triangle", triangles, test_triangle);
    add_rows ("/shader/inputs/markers", markers, test_markers);
    g_test_add_func ("/shader/inputs/derivatives-at-edges", test_derivatives_at_edges);
    g_test_add_func ("/shader/inputs/absent", test_absent);
    g_test_add_func ("/shader/inputs/absent-but-unused", test_absent_but_unused);
    g_test_add_func ("/shader/inputs/after-a-shader", test_after_a_shader);
    return g_test_run ();
}
