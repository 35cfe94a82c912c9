/* Shaders run as people have them, whatever they were written for. */
#include "sources/shader/formula.h"

#include <math.h>

#define RESOLUTION "uniform vec2 u_resolution;\n"
#define UV "vec4 (gl_FragCoord.xy / u_resolution, 0.25, 1.0)"
#define OWN_OUTPUT RESOLUTION "out vec4 outColor;\nvoid main () { outColor = " UV "; }\n"
#define MAIN_IMAGE                                                                                 \
    "void mainImage( out vec4 fragColor, in vec2 fragCoord )\n{\n"                                 \
    "    fragColor = vec4(fragCoord/iResolution.xy, .25, 1);\n}"

/* The blue of UV_SHADER, by way of an expression that should be 0.25. */
#define BLUE(declarations, quarter)                                                                \
    PAINTS (declarations "\n" RESOLUTION, "vec4 (gl_FragCoord.xy / u_resolution," quarter ",1.0)")

static cgrad_color_t
bits_formula (double x, double y)
{
    int column = (int) x, row = (int) (HEIGHT - y);
    return (cgrad_color_t){ ((column ^ row) & 15) / 15.0, (column >> 2) / 15.0,
                            round (x / 7 + 0.01) / 10, 1 };
}

static cgrad_color_t
left_formula (double x, double y)
{
    return x > 20 ? CLEAR : uv_formula (x, y);
}

static cgrad_color_t
slope_formula (G_GNUC_UNUSED double x, G_GNUC_UNUSED double y)
{
    return (cgrad_color_t){ 0.2, 0.5, 0.7, 1 };
}

static cgrad_color_t
fade_formula (double x, G_GNUC_UNUSED double y)
{
    return (cgrad_color_t){ 1, 0.5, 0.2, x / WIDTH };
}

static cgrad_color_t
clamped_formula (G_GNUC_UNUSED double x, G_GNUC_UNUSED double y)
{
    return (cgrad_color_t){ 1, 0, 0.5, 0.5 };
}

typedef struct {
    const char *name, *glsl;
    formula_t formula;
} row_t;

static const row_t styles[] = {
    { "bare", UV_SHADER, uv_formula },
    { "book-of-shaders",
      "// Author:\n// Title:\n\n#ifdef GL_ES\nprecision mediump float;\n#endif\n\n"
      "uniform vec2 u_resolution;\nuniform vec2 u_mouse;\nuniform float u_time;\n\n"
      "void main() {\n\tvec2 st = gl_FragCoord.xy/u_resolution.xy;\n"
      "\tgl_FragColor = vec4(st + u_mouse, 0.25 + u_time, 1.);\n}",
      uv_formula },
    { "bits-and-round",
      "precision mediump float;\nvoid main (void) {\n  ivec2 p = ivec2 (gl_FragCoord.xy);\n"
      "  gl_FragColor = vec4 (float ((p.x ^ p.y) & 15) / 15.0, float (p.x >> 2) / 15.0,\n"
      "                       round (gl_FragCoord.x / 7.0 + 0.01) / 10.0, 1.0);\n}\n",
      bits_formula },
    { "webgl-2", "#version 300 es\nprecision highp float;\n" OWN_OUTPUT, uv_formula },
    { "webgl-2-in-a-script-tag", "\n   #version 300 es\n   precision highp float;\n" OWN_OUTPUT,
      uv_formula },
    { "webgl-2-without-version", OWN_OUTPUT, uv_formula },
    { "output-with-layout",
      "#version 300 es\n" RESOLUTION "layout(location = 0) out mediump vec4 o;\n"
      "void main () { o = " UV "; }",
      uv_formula },
    { "output-after-out-parameter",
      "void get (out vec4 c, vec2 p) { c = vec4 (p, 0.25, 1); }\n" RESOLUTION
      "out vec4 fragColor;\nvoid main () { get (fragColor, gl_FragCoord.xy / u_resolution); }",
      uv_formula },
    { "frag-data", RESOLUTION "void main () { gl_FragData[0] = " UV "; }", uv_formula },
    { "shadertoy", MAIN_IMAGE, uv_formula },
    { "shadertoy-golfed",
      "#define R iResolution\n"
      "void mainImage(out vec4 O,vec2 u){O=vec4(u/R.xy+iMouse.xy,.25+iTime+float(iFrame),1);}",
      uv_formula },
    { "shadertoy-with-own-main",
      "uniform vec3 iResolution;\n" MAIN_IMAGE
      "\nvoid main () { mainImage (gl_FragColor, gl_FragCoord.xy); }",
      uv_formula },
    { "shadertoy-with-own-uniforms", "uniform vec3 iResolution;\nuniform float iTime;\n" MAIN_IMAGE,
      uv_formula },
    { "version-100", "#version 100\nprecision mediump float;\n" UV_SHADER, uv_formula },
    { "version-120", "#version 120\n" UV_SHADER, uv_formula },
    { "version-300-with-frag-color", "#version 300 es\n" UV_SHADER, uv_formula },
    { "version-310", "#version 310 es\nprecision highp float;\n" OWN_OUTPUT, uv_formula },
    { "version-330", "#version 330 core\n" OWN_OUTPUT, uv_formula },
    { "integers-without-version", BLUE ("float f (float x) { return x / 4; }", "f (mod (5, 4))"),
      uv_formula },
    { "integers-in-built-ins",
      BLUE ("#define ROOT sqrt (16)\nconst float c = ROOT;\nint n = 9, a[2];",
            "floor (n / 2) * step (1, n) * length (ivec2 (0, a.length ())) / mod (n\n, 7) / c / "
            "ROOT"),
      uv_formula },
    { "integers-still-divide", BLUE ("", "0.25 + 1 / 2"), uv_formula },
    { "lists",
      BLUE ("const vec2[2] a = {\n  vec2 (9), { 1, 2 },\n};\nfloat b[] = { 9, iTime + 3 }, c[1] = "
            "{ 4 };",
            "a[1].y * b[1] / c[0] / 6"),
      uv_formula },
    { "nested-lists",
      BLUE ("struct S { float a; vec2 b; };\nfloat f () {\n"
            "  mat2x3 m = { { 9, 9, 9 }, { 9, 9, 2 } }; S s[1] = { { 9, vec2 (3) } };\n"
            "  int n[2][1] =\n{ { 9 }, { 24 } };\n  return m[1].z * s[0].b.x / n[1][0];\n}",
            "f ()"),
      uv_formula },
    { "ghostty-names",
      BLUE ("", "iCurrentCursor.x + iPalette[255].r + iTimeCursorChange + CURSORSTYLE_BAR / 8.0"),
      uv_formula },
    { "version-after-comment", "/* Mine. */\n// 2024\n# version 300 es // ES\n" OWN_OUTPUT,
      uv_formula },
    { "byte-order-mark", "\xef\xbb\xbf" UV_SHADER, uv_formula },
    { "byte-order-mark-and-version", "\xef\xbb\xbf#version 300 es\n" OWN_OUTPUT, uv_formula },
    { "crlf",
      "#version 100\r\n#define BLUE \\\r\n  0.25\r\nuniform vec2 u_resolution; // size\r\n"
      "void main ()\r\n{\r\n  gl_FragColor = vec4 (gl_FragCoord.xy / u_resolution, BLUE, "
      "1);\r\n}\r\n",
      uv_formula },
    { "non-ascii-comments", "// 太極 ☯ — π\n/* café, “naïve” 🎨 */\n" UV_SHADER "// конец",
      uv_formula },
    { "latin-1-comment", "// caf\xe9\n" UV_SHADER, uv_formula },
    { "code-in-comments",
      "// out vec4 old;\n/* #version 100\n#define PI 3\nvoid mainImage (out vec4 c, vec2 p) {} "
      "*/\n" BLUE ("", "PI / (16.0 * atan (1.0))"),
      uv_formula },
    { "pi", BLUE ("", "0.25 + 1000.0 * (PI - 3.14159265)"), uv_formula },
    { "own-pi-macro", BLUE ("#define PI 3.0", "PI / 12.0"), uv_formula },
    { "own-pi-guarded", BLUE ("#ifndef PI\n#define PI 3.14159265\n#endif", "PI / 12.5663706"),
      uv_formula },
    { "own-pi-const", BLUE ("const float PI = 3.0;", "PI / 12.0"), uv_formula },
    { "own-pi-in-list", BLUE ("const highp float TAU = 6.0, PI = 3.0;", "PI / TAU / 2.0"),
      uv_formula },
    { "own-pi-local", BLUE ("float f () { float PI = 3.0; return PI; }", "f () / 12.0"),
      uv_formula },
    { "pi-in-own-macro", BLUE ("#define TWO_PI (2.0 * PI)", "TWO_PI / 25.1327412"), uv_formula },
    { "own-round", BLUE ("float round (float x) { return floor (x); }", "round (1.9) / 4.0"),
      uv_formula },
    { "own-inverse-and-tanh",
      BLUE ("#version 100\nmat2 inverse (mat2 m) { return m; }\nfloat tanh (float x) { return x; }",
            "tanh (inverse (mat2 (0.25))[0][0])"),
      uv_formula },
    { "later-keywords-as-names",
      BLUE ("float f (float sample) { float buffer = sample, shared = buffer; return shared; }",
            "f (0.25)"),
      uv_formula },
    { "globals-from-uniforms", BLUE ("uniform float u_time;\nfloat t = u_time + 0.25;", "t"),
      uv_formula },
    /* A half float steps by 4 at 4096. */
    { "mediump",
      "precision mediump float;\n" BLUE (
          "float f (lowp float x) { mediump float y = x + 4096.25; return y - floor (y); }",
          "f (floor (gl_FragCoord.x))"),
      uv_formula },
    { "mediump-int",
      "precision mediump int;\n" BLUE ("int f (int x) { return (x + 1) * 100000; }",
                                       "float (f (int (gl_FragCoord.x)) % 100000 + 1) / 4.0"),
      uv_formula },
    { "early-return",
      RESOLUTION "void main () {\n  gl_FragColor = " UV ";\n  if (gl_FragCoord.x < 20.0) return;\n"
                 "  gl_FragColor = vec4 (0);\n}",
      left_formula },
    { "discard",
      RESOLUTION "void main () { gl_FragColor = " UV "; if (gl_FragCoord.x > 20.0) discard; }",
      left_formula },
    { "discard-in-helper",
      BLUE ("float cut () { if (gl_FragCoord.x > 20.0) discard; return 0.25; }", "cut ()"),
      left_formula },
    { "derivatives",
      PAINTS ("float f () { return 0.2 * gl_FragCoord.x + 0.5 * gl_FragCoord.y; }",
              "vec4 (dFdx (f ()), dFdy (f ()), fwidth (f ()), 1)"),
      slope_formula },
    { "derivatives-extension",
      PAINTS ("#extension GL_OES_standard_derivatives : enable\nprecision mediump float;",
              "vec4 (0.2, 0.5, 0.7 * fwidth (gl_FragCoord.x), 1)"),
      slope_formula },
    { "straight-alpha", PAINTS (RESOLUTION, "vec4 (1, 0.5, 0.2, gl_FragCoord.x / u_resolution.x)"),
      fade_formula },
    { "straight-alpha-with-derivatives",
      PAINTS (RESOLUTION,
              "vec4 (dFdx (gl_FragCoord.x), 0.5, 0.2, gl_FragCoord.x / u_resolution.x)"),
      fade_formula },
    { "out-of-range", PAINTS ("", "vec4 (7, -3, 0.5, 0.5)"), clamped_formula },
};

static void
test_style (const void *data)
{
    const row_t *row = data;
    g_autoptr (cgrad_source_t) source = create_shader (row->glsl);
    expect_paints (source, row->formula);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_rows ("/shader/dialects", styles, test_style);
    return g_test_run ();
}
