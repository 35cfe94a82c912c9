/* Mistakes in GLSL are named, at the user's own line. */
#include "sources/shader/formula.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *name, *glsl;
    int line;
    bool is_shade;
} row_t;

static const row_t mistakes[] = {
    { "first-line", "void main () { gl_FragColor = oops; }", 1, false },
    { "after-precision", "#ifdef GL_ES\nprecision mediump float;\n#endif\n" PAINTS ("", "oops"), 5,
      false },
    { "after-version", "\n#version 300 es\nout vec4 o;\n\nvoid main () {\n  o = oops;\n}", 6,
      false },
    { "version-100", "#version 100\n" PAINTS ("", "oops"), 3, false },
    { "after-extension", PAINTS ("#extension GL_OES_standard_derivatives : enable\n", "oops"), 3,
      false },
    { "bom-and-crlf", "\xef\xbb\xbf/* é\r\n\r\n*/\r\nvoid main () {\r\n  oops++;\r\n}\r\n", 5,
      false },
    { "after-continued-line", PAINTS ("#define A \\\n  1", "oops"), 3, false },
    { "after-conditional-globals",
      PAINTS ("#if 0\n#if 1\n#endif\nfloat t = 1.0;\n#else\nfloat t = iTime;\n#endif", "oops"), 8,
      false },
    { "after-list", PAINTS ("float a[] = {\n1,\n};", "oops"), 4, false },
    { "shadertoy", "void mainImage (out vec4 c, vec2 p)\n{\n  c = oops;\n}", 3, false },
    { "with-derivatives", PAINTS ("\n", "dFdx (oops)"), 3, false },
    { "shade", "// Mine\nvec4 shade (vec4 c)\n{\n  return oops;\n}", 4, true },
};

static void
assert_contains (const char *message, const char *part)
{
    if (!strstr (message, part))
        g_error ("\"%s\" lacks \"%s\"", message, part);
}

static cgrad_source_t *
create_shaded (const char *glsl)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_source_t *source = cgrad_source_create_linear (0, 0, WIDTH, 0, ramp);
    cgrad_source_set_shade (source, glsl);
    return source;
}

/* The verb fails, draws nothing, clears the path and leaves `cr` usable. */
static void
assert_refused (const cgrad_source_t *source, cgrad_status_t status, const char *cause)
{
    g_autoptr (cairo_t) cr = create_context (WIDTH, HEIGHT);
    cairo_rectangle (cr, 0, 0, WIDTH, HEIGHT);
    g_assert_cmpint (cgrad_fill (cr, source), ==, status);
    assert_contains (cgrad_get_last_message (cr), cause);
    g_assert_false (cairo_has_current_point (cr));

    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
    g_assert_cmpint (cgrad_pattern_status (pattern), ==, status);
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    assert_pixel (cairo_get_target (cr), 5, 5, 0, 0, 0, 0);
}

static void
test_line (const void *data)
{
    const row_t *row = data;
    g_autoptr (cgrad_source_t) source = (row->is_shade ? create_shaded : create_shader) (row->glsl);
    assert_refused (source, CGRAD_STATUS_COMPILE_ERROR, "oops");
    g_assert_cmpint (cgrad_source_prepare (source), ==, CGRAD_STATUS_COMPILE_ERROR);
    g_assert_cmpint (cgrad_source_status (source), ==, CGRAD_STATUS_COMPILE_ERROR);

    const char *message = cgrad_source_get_message (source);
    g_autofree char *pattern = g_strdup_printf ("line %d: .*oops", row->line);
    if (!g_regex_match_simple (pattern, message, 0, 0)) {
        g_test_message ("FAULT \"%s\" does not name line %d", message, row->line);
        g_test_fail ();
    }
}

static void
test_missing_function (void)
{
    g_autoptr (cgrad_source_t) empty = create_shader ("");
    assert_refused (empty, CGRAD_STATUS_COMPILE_ERROR, "main");
    g_autoptr (cgrad_source_t) shaded = create_shaded ("vec4 tint (vec4 c) { return c; }");
    assert_refused (shaded, CGRAD_STATUS_COMPILE_ERROR, "shade");
}

static void
test_bad_arguments (void)
{
    g_autoptr (cgrad_source_t) no_text = create_shader (NULL);
    g_assert_cmpint (cgrad_source_status (no_text), ==, CGRAD_STATUS_NULL_POINTER);
    g_autoptr (cgrad_source_t) no_box = cgrad_source_create_shader (UV_SHADER, NAN, 10);
    g_assert_cmpint (cgrad_source_status (no_box), ==, CGRAD_STATUS_INVALID_VALUE);

    g_autoptr (cgrad_source_t) source = create_shader (UV_SHADER);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, bleu");
    cgrad_source_set_uniform_ramp (source, "colors", ramp);
    assert_refused (source, CGRAD_STATUS_PARSE_ERROR, "bleu");
}

static void
test_wrong_count (void)
{
    g_autoptr (cgrad_source_t) source =
        create_shader (PAINTS ("uniform vec3 tint;", "vec4 (tint, 1)"));
    set_uniform (source, "tint", 1, 0);
    assert_refused (source, CGRAD_STATUS_INVALID_VALUE, "tint");
}

static void
test_without_egl (void)
{
    if (!g_test_subprocess ()) {
        g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed ();
        return;
    }

    /* With no vendor's driver listed, libEGL finds no device. */
    g_setenv ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json", TRUE);
    g_autoptr (cgrad_source_t) shader = create_shader (UV_SHADER);
    assert_refused (shader, CGRAD_STATUS_NO_DEVICE, "EGL");
    g_assert_cmpint (cgrad_source_prepare (shader), ==, CGRAD_STATUS_NO_DEVICE);
    g_autoptr (cgrad_source_t) shaded = create_shaded ("vec4 shade (vec4 c) { return c; }");
    assert_refused (shaded, CGRAD_STATUS_NO_DEVICE, "EGL");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_rows ("/shader/errors/line", mistakes, test_line);
    g_test_add_func ("/shader/errors/missing-function", test_missing_function);
    g_test_add_func ("/shader/errors/bad-arguments", test_bad_arguments);
    g_test_add_func ("/shader/errors/wrong-count", test_wrong_count);
    g_test_add_func ("/shader/errors/without-egl", test_without_egl);
    return g_test_run ();
}
