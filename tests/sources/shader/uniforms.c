/* Numbers take the type that the shader declares, and samplers take surfaces and ramps. */
#include "sources/shader/formula.h"

#include <math.h>

#define RESOLUTION "uniform vec2 u_resolution;\n"

/* Each shader turns its values into this colour. */
static const cgrad_color_t wanted = { 0.2, 0.4, 0.6, 1 };

typedef struct {
    const char *name, *glsl;
    size_t n;
    double values[16];
} row_t;

#define ROW(name, declaration, rgb, n, ...)                                                        \
    {                                                                                              \
        name, PAINTS (declaration, "vec4 (" rgb ", 1)"), n,                                        \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

static const row_t types[] = {
    ROW ("float", "uniform float v;", "v, 2.0 * v, 0.6", 1, 0.2),
    ROW ("vec2", "uniform vec2 v;", "v, 0.6", 2, 0.2, 0.4),
    ROW ("vec3", "uniform lowp vec3 v;", "v", 3, 0.2, 0.4, 0.6),
    ROW ("vec4", "uniform vec4 v;", "v.wzy * v.x", 4, 2, 0.3, 0.2, 0.1),
    ROW ("int", "uniform int v;", "float (v) / -10.0, 0.4, 0.6", 1, -2),
    ROW ("int-past-float", "uniform int v;", "float (v & 7) / 5.0, 0.4, 0.6", 1, 1073741825),
    ROW ("ivec2", "uniform ivec2 v;", "vec2 (v) / 10.0, 0.6", 2, 2, 4),
    ROW ("ivec3", "uniform ivec3 v;", "vec3 (v) / 10.0", 3, 2, 4, 6),
    ROW ("ivec4", "uniform ivec4 v;", "vec3 (v) / float (v.w)", 4, 1, 2, 3, 5),
    ROW ("uint", "uniform uint v;", "float (v - 4294967293u) / 10.0, 0.4, 0.6", 1, 4294967295),
    ROW ("uvec2", "uniform uvec2 v;", "vec2 (v) / 10.0, 0.6", 2, 2, 4),
    ROW ("uvec3", "uniform uvec3 v;", "vec3 (v) / 10.0", 3, 2, 4, 6),
    ROW ("uvec4", "uniform uvec4 v;", "vec3 (v) / float (v.w)", 4, 1, 2, 3, 5),
    ROW ("bool", "uniform bool v;", "v ? 0.2 : 1.0, 0.4, 0.6", 1, 1),
    ROW ("bvec2", "uniform bvec2 v;", "0.2 + 0.2 * vec2 (v), 0.6", 2, 0, 1),
    ROW ("bvec3", "uniform bvec3 v;", "vec3 (0.2, 0, 0.6) + 0.4 * vec3 (v)", 3, 0, 1, 0),
    ROW ("bvec4", "uniform bvec4 v;", "0.2 + 0.2 * vec2 (v.zw), 0.6", 4, 1, 0, 0, 1),
    ROW ("mat2", "uniform mat2 v;", "v[1], v[0][1]", 4, 9, 0.6, 0.2, 0.4),
    ROW ("mat3", "uniform mat3 v;", "v[1]", 9, 9, 9, 9, 0.2, 0.4, 0.6, 9, 9, 9),
    ROW ("mat4", "uniform mat4 v;", "v[3].xyz", 16, [12] = 0.2, 0.4, 0.6),
    ROW ("mat2x3", "uniform mat2x3 v;", "v[1]", 6, [3] = 0.2, 0.4, 0.6),
    ROW ("mat3x2", "uniform mat3x2 v;", "v[2], v[1].y", 6, [3] = 0.6, 0.2, 0.4),
    ROW ("mat2x4", "uniform mat2x4 v;", "v[1].xyz", 8, [4] = 0.2, 0.4, 0.6),
    ROW ("mat4x2", "uniform mat4x2 v;", "v[3], v[2].y", 8, [5] = 0.6, 0.2, 0.4),
    ROW ("mat3x4", "uniform mat3x4 v;", "v[2].xyz", 12, [8] = 0.2, 0.4, 0.6),
    ROW ("mat4x3", "uniform mat4x3 v;", "v[3]", 12, [9] = 0.2, 0.4, 0.6),
    ROW ("float-array", "uniform float v[3];", "v[0], v[1], v[2]", 3, 0.2, 0.4, 0.6),
    ROW ("vec3-array", "#define N 2\nuniform vec3 v[N];", "v[1] - v[0]", 6, 1, 1, 1, 1.2, 1.4, 1.6),
    ROW ("int-array", "uniform int[2] v;", "vec2 (v[1], v[0]) / 10.0, 0.6", 2, 4, 2),
    /* Drivers drop the elements after the last that is read. */
    ROW ("array-partly-read", "uniform float v[4];", "v[0], v[1], 0.6", 4, 0.2, 0.4, 9, 9),
    ROW ("in-a-list", "uniform float a, v, b;", "v + a + b, 0.4, 0.6", 1, 0.2),
    ROW ("declared-but-unused", "uniform vec2 v;", "0.2, 0.4, 0.6", 2, 1, 1),
    ROW ("not-declared", "", "0.2, 0.4, 0.6", 3, 1, 1, 1),
};

static void
test_type (const void *data)
{
    const row_t *row = data;
    g_autoptr (cgrad_source_t) source = create_shader (row->glsl);
    cgrad_source_set_uniform (source, "v", row->values, row->n);
    expect_paints_flat (source, wanted);
}

static void
test_members_and_elements (void)
{
    g_autoptr (cgrad_source_t) source = create_shader (
        PAINTS ("struct Light { float power; vec2 tint; };\nuniform Light sun, lamps[2];",
                "vec4 (sun.power, lamps[1].tint, 1)"));
    set_uniform (source, "sun.power", 0.2);
    set_uniform (source, "lamps[1].tint", 0.4, 0.6);
    expect_paints_flat (source, wanted);
}

static void
test_time_and_mouse (void)
{
    g_autoptr (cgrad_source_t) book = create_shader (PAINTS (
        "uniform float u_time;\nuniform vec2 u_mouse;", "vec4 (u_time, u_mouse, 10) / 10.0"));
    set_uniform (book, "u_time", 2);
    set_uniform (book, "u_mouse", 4, 6);
    expect_paints_flat (book, wanted);

    g_autoptr (cgrad_source_t) toy = create_shader (
        "void mainImage (out vec4 c, vec2 p) { c = vec4 (iTime, iMouse.xw, 10) / 10.0; }");
    set_uniform (toy, "iTime", 2);
    set_uniform (toy, "iMouse", 4, 0, 0, 6);
    expect_paints_flat (toy, wanted);
}

/* Two sources of one text share a program, which must not carry values from one to the other. */
static void
test_values_belong_to_their_source (void)
{
    const char *glsl = PAINTS ("uniform vec3 v;", "vec4 (v, 1)");
    g_autoptr (cgrad_source_t) first = create_shader (glsl);
    g_autoptr (cgrad_source_t) second = create_shader (glsl);
    assert_ok (cgrad_source_prepare (first));
    for (int i = 1; i <= 4; i++) {
        set_uniform (first, "v", i / 4.0, 0.5, 0);
        expect_paints_flat (first, (cgrad_color_t){ i / 4.0, 0.5, 0, 1 });
        expect_paints_flat (second, (cgrad_color_t){ 0, 0, 0, 1 });
    }
}

/* Red grows to the right and green downwards, at one alpha. */
static cairo_surface_t *
create_picture (cairo_format_t format, double alpha)
{
    cairo_surface_t *image = cairo_image_surface_create (format, WIDTH, HEIGHT);
    g_autoptr (cairo_t) cr = cairo_create (image);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            cairo_set_source_rgba (cr, 4 * x / 255.0, 4 * y / 255.0, 1, alpha);
            cairo_rectangle (cr, x, y, 1, 1);
            cairo_fill (cr);
        }
    }
    return image;
}

static cgrad_color_t
picture_formula (double x, double y)
{
    return (cgrad_color_t){ 4 * (x - 0.5) / 255, 4 * (y - 0.5) / 255, 1, 1 };
}

static void
test_texture_is_upright (void)
{
    static const char *const shaders[] = {
        PAINTS (RESOLUTION "uniform sampler2D iChannel0;",
                "texture2D (iChannel0, gl_FragCoord.xy / u_resolution)"),
        PAINTS ("uniform sampler2D iChannel0;", "texelFetch (iChannel0, ivec2 (gl_FragCoord), 0)"),
        "void mainImage (out vec4 c, vec2 p) { c = texture (iChannel0, p / iResolution.xy); }",
        /* WebGL 1 has no function of this name, so it is a common one for the sampler. */
        PAINTS (RESOLUTION "uniform sampler2D texture;",
                "texture2D (texture, gl_FragCoord.xy / u_resolution)"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS (shaders); i++) {
        g_autoptr (cgrad_source_t) source = create_shader (shaders[i]);
        g_autoptr (cairo_surface_t) image =
            create_picture (i % 2 ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, 1);
        cgrad_source_set_uniform_surface (source, "iChannel0", image, CAIRO_EXTEND_PAD);
        cgrad_source_set_uniform_surface (source, "texture", image, CAIRO_EXTEND_PAD);

        /* The source has a copy. */
        g_autoptr (cairo_t) cr = cairo_create (image);
        cairo_paint (cr);
        g_test_message ("shader %zu", i);
        expect_paints (source, picture_formula);
    }
}

static void
test_texture_has_straight_alpha (void)
{
    g_autoptr (cgrad_source_t) source =
        create_shader (PAINTS ("uniform sampler2D t;", "vec4 (texture (t, vec2 (0.5)).bab, 1)"));
    g_autoptr (cairo_surface_t) image = create_picture (CAIRO_FORMAT_ARGB32, 0.4);
    cgrad_source_set_uniform_surface (source, "t", image, CAIRO_EXTEND_PAD);
    expect_paints_flat (source, (cgrad_color_t){ 1, 0.4, 1, 1 });
}

static void
test_texture_extends (void)
{
    /* The shader reads the place of column WIDTH + 10 in the top row. */
    const struct {
        cairo_extend_t extend;
        cgrad_color_t color;
    } cases[] = {
        { CAIRO_EXTEND_PAD, picture_formula (WIDTH - 0.5, 0.5) },
        { CAIRO_EXTEND_REPEAT, picture_formula (10.5, 0.5) },
        { CAIRO_EXTEND_REFLECT, picture_formula (WIDTH - 10.5, 0.5) },
        { CAIRO_EXTEND_NONE, CLEAR },
    };
    g_autoptr (cgrad_source_t) source = create_shader (PAINTS (
        RESOLUTION "uniform sampler2D t;", "texture (t, 1.0 + vec2 (10.5, -0.5) / u_resolution)"));
    g_autoptr (cairo_surface_t) image = create_picture (CAIRO_FORMAT_ARGB32, 1);
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
        cgrad_source_set_uniform_surface (source, "t", image, cases[i].extend);
        expect_paints_flat (source, cases[i].color);
    }
}

static cgrad_color_t
padded_formula (double x, G_GNUC_UNUSED double y)
{
    double t = CLAMP (x / 20 - 1, 0, 1);
    return (cgrad_color_t){ 1 - t, 0, t, 1 - t / 2 };
}

static cgrad_color_t
repeated_formula (double x, double y)
{
    return padded_formula (20 + fmod (x, 20), y);
}

static void
test_ramp (void)
{
    g_autoptr (cgrad_source_t) source = create_shader (
        PAINTS ("uniform sampler2D r;", "texture (r, vec2 (gl_FragCoord.x / 20.0 - 1.0, 0))"));
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgba (ramp, 0, 1, 0, 0, 1);
    cgrad_ramp_add_color_stop_rgba (ramp, 1, 0, 0, 1, 0.5);
    cgrad_source_set_uniform_ramp (source, "r", ramp);
    expect_paints (source, padded_formula);

    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    expect_paints (source, padded_formula);
    cgrad_source_set_uniform_ramp (source, "r", ramp);
    expect_paints (source, repeated_formula);
}

static void
test_two_samplers (void)
{
    g_autoptr (cgrad_source_t) source =
        create_shader (PAINTS ("uniform sampler2D a, b;",
                               "vec4 (texture (a, vec2 (0.2)).r, texture (b, vec2 (0.4)).gb, 1)"));
    g_autoptr (cgrad_ramp_t) reds = cgrad_ramp_parse ("black, red");
    g_autoptr (cgrad_ramp_t) blues = cgrad_ramp_parse ("blue, lime");
    cgrad_source_set_uniform_ramp (source, "b", blues);
    cgrad_source_set_uniform_ramp (source, "a", reds);
    expect_paints_flat (source, wanted);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_rows ("/shader/uniforms", types, test_type);
    g_test_add_func ("/shader/uniforms/members", test_members_and_elements);
    g_test_add_func ("/shader/uniforms/time-and-mouse", test_time_and_mouse);
    g_test_add_func ("/shader/uniforms/own-values", test_values_belong_to_their_source);
    g_test_add_func ("/shader/texture/upright", test_texture_is_upright);
    g_test_add_func ("/shader/texture/straight-alpha", test_texture_has_straight_alpha);
    g_test_add_func ("/shader/texture/extend", test_texture_extends);
    g_test_add_func ("/shader/ramp/colors", test_ramp);
    g_test_add_func ("/shader/ramp/two", test_two_samplers);
    return g_test_run ();
}
