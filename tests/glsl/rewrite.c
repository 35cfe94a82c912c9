/* The rewriting of users' GLSL, as text. */
#include "glsl/rewrite.h"
#include "glsl/log.h"
#include "support/random.h"

#include <string.h>

#define MAIN "\nvoid main () {}"
#define FIRST_LINE "#line 1 1\n"

static cg_glsl_t *
rewrite (const char *text, cg_glsl_role_t role, const cg_glsl_t *earlier)
{
    cg_error_t error = { 0 };
    cg_glsl_t *glsl = cg_glsl_create (text, role, CG_GLSL_PLACE_ONLY, earlier, &error);
    g_assert_cmpstr (cg_error_message (&error), ==, "");
    return glsl;
}

/* The line, counting from 1, on which the rewritten text has `word`. */
static int
line_of (const cg_glsl_t *glsl, const char *word)
{
    const char *start = strstr (glsl->code, FIRST_LINE), *end = strstr (start, word);
    g_assert_nonnull (end);
    int line = 0;
    for (; start < end; start++) {
        if (g_str_has_prefix (start, "#line "))
            line = (int) g_ascii_strtoll (start + strlen ("#line "), NULL, 10) - 1;
        line += *start == '\n';
    }
    return line;
}

static void
test_replacements (void)
{
    static const struct {
        const char *text, *present, *absent;
    } cases[] = {
        { "mediump float lowpass;", "highp float lowpass =", "mediump" },
        { "float a/**/b; // mediump", "float a b;", "highp" },
        { "med\\\niump float a;", "highp float a =", "iump" },
        { "float f () { return 1.e-3+x++; }", "return 1.e-3+x++;", "discard" },
        { "#version 300 es\n#define F(x) x\n#define G (x)", "#define F(x) x\n#define G (x)",
          "300" },
        { "#define A 1 /*\n*/ + 2", "#define A 1 + 2\n", "*" },
        { "#define A 1", "#undef A\n", "PI" },
        { "float f () { return PI; }", "const float PI = 3.14159", "u_time" },
        { "const float E = 2.7, PI = 3.0;", "PI = 3.0", "3.14159" },
        { "float round (float x);", "float cgrad_user_round (", "float round" },
        { "float f () { return round (1.0); }", "return round (", "cgrad_user_round" },
        { "void f () { if (a) discard; else b; }", "true; return; } else b;", "discard;" },
        { "vec2 f () { discard; }", "vec2 cgrad_none; return cgrad_none;", "discard;" },
        { "#if A\nint f () {\n#else\nint f (int a) {\n#endif\n}\nuniform int iTime;",
          "uniform int iTime;", "float iTime" },
        { "layout (location = 0) out vec4 c; void f (out vec4 d) { c; }",
          "(out vec4 d) { d = vec4 (0); cgrad_as_gl_FragColor; }", "layout" },
        { "float a = b, c = d;", "() { c = d; }", "float a =" },
        { "const float a = b; float c[] = d;", "const float a = b; float c[] = d;", "start" },
        { "float a[] = float[] (f (1, 2), b[0]);", "float a[2] ;", "a[]" },
        { "#define L 1., 2.\nfloat a[] = float[] (L);", "float a[] = float[] (L);", "start" },
        { "float a =\n#if A\n1.;\n#else\n2.;\n#endif", "float a =\n", "start" },
        { "void f () { vec2 a, b = g (c, d), e; }",
          "vec2 a = vec2 (0), b = g (c, d), e = vec2 (0);", "c =" },
        { "#define L for (float i; i++ < 9.;)", "(float i = float (0); i++ < 9.;)", "discard" },
        { "#define V vec3\nvoid f () { V p; }", "V p = V (0);", "vec3 (0)" },
        { "#define mainImage(O, U) vec2 p; O = p.xyxy", "vec2 p = vec2 (0);", "p;" },
        { "void f (out mat2 m, int n) {}", "{ m = mat2 (0);}", "n =" },
        { "void f (out int n); void g () {}", "void g () {}", "n =" },
        { "struct S { int a; highp float b; }; uniform int c, d;", "{ int a; highp float b; }",
          "d =" },
        { "struct S { sampler2D a; int b; }; void f () { S s; }", "{ S s; }", "cgrad_clear" },
        { "#define GO void f () {\nGO; int a[2]; }", "int a[2]; }", "cgrad_start" },
        { "#define GO int f () {\nGO return max (1, 2); }", "return max (", "user_max" },
        { "#define MEMBERS int a; int b;", "int a; int b;", "(0)" },
        { "#define S(n) struct n\nS (T) { int a; };", "int a;", "(0)" },
        { "#define U uniform float\nU a;\n#if A\nuniform\n#endif\nint b;", "int b;", "(0)" },
        { "#define CUT discard\nvoid f () { for (;;) CUT; while (a, b) CUT; }",
          "for (;!cgrad_discarded;) CUT; while (!cgrad_discarded && (a, b))", "CUT discard" },
        { "void f () { for (;;) discard; }", "for (;;)", "!cgrad_discarded" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autofree char *text = g_strconcat (cases[i].text, MAIN, NULL);
        cg_glsl_t *glsl = rewrite (text, CG_GLSL_SHADER, NULL);
        if (!strstr (glsl->code, cases[i].present) || strstr (glsl->code, cases[i].absent))
            g_error ("%s\nbecame\n%s", text, glsl->code);
        cg_glsl_destroy (glsl);
    }
}

static void
test_lines (void)
{
    cg_glsl_t *glsl = rewrite ("\xef\xbb\xbf#version 100\r\n"
                               "/* \xcf\x80\r*/ int three;\n"
                               "#define A \\\r\n 1\n"
                               "varying\nvec2 uv; int seven; // \\\n"
                               "still a comment\n"
                               "int nine;" MAIN,
                               CG_GLSL_SHADER, NULL);
    g_assert_cmpint (line_of (glsl, "three"), ==, 3);
    g_assert_cmpint (line_of (glsl, "seven"), ==, 7);
    g_assert_cmpint (line_of (glsl, "nine"), ==, 9);
    cg_glsl_destroy (glsl);
}

static void
test_derivatives (void)
{
    cg_glsl_t *without = rewrite ("/* dFdx */ float my_fwidth;" MAIN, CG_GLSL_SHADER, NULL);
    cg_glsl_t *with = rewrite ("#define AA fwidth" MAIN, CG_GLSL_SHADER, NULL);
    g_assert_false (without->has_derivatives);
    g_assert_true (with->has_derivatives);
    cg_glsl_destroy (without);
    cg_glsl_destroy (with);
}

static void
test_shared_names (void)
{
    cg_glsl_t *shader = rewrite ("uniform float r;" MAIN, CG_GLSL_SHADER, NULL);
    cg_glsl_t *shade =
        rewrite ("uniform float r; vec4 shade (vec4 c) { return c.r * r; }", CG_GLSL_SHADE, shader);
    g_assert_nonnull (strstr (shade->code, "return c.r * cgrad_shade_r;"));
    cg_glsl_destroy (shader);
    cg_glsl_destroy (shade);
}

static void
expect_refusal (const char *text, cgrad_status_t status, const char *message)
{
    cg_error_t error = { 0 };
    g_assert_null (cg_glsl_create (text, CG_GLSL_SHADER, CG_GLSL_PLACE_ONLY, NULL, &error));
    g_assert_cmpint (error.status, ==, status);
    g_assert_cmpstr (error.message, ==, message);
    cg_error_clear (&error);
}

static void
test_refusals (void)
{
    const cgrad_status_t status = CGRAD_STATUS_COMPILE_ERROR;
    expect_refusal ("", status, "the shader defines neither main nor mainImage");
    expect_refusal (MAIN "\n/*/", status, "line 3: the comment is never closed");
    expect_refusal ("\n\xe2\x88\x92", status,
                    "line 2: GLSL allows the character U+2212 only in comments");
    expect_refusal ("\xff\xfe", status,
                    "line 1: the byte 0xFF is not UTF-8: save the text as that");

    g_autofree char *text = g_strnfill (CG_GLSL_MAX_BYTES + 1, ' ');
    strcpy (text + CG_GLSL_MAX_BYTES + 1 - strlen (MAIN), MAIN); /* NOLINT: it has the room. */
    expect_refusal (text, CGRAD_STATUS_TOO_LARGE, "the GLSL is past the limit of 1048576 bytes");
    cg_glsl_destroy (rewrite (text + 1, CG_GLSL_SHADER, NULL));
}

static void
test_logs (void)
{
    static const char *const cases[][2] = {
        { "1:3(9): warning: unset\n1:12(5): error: `cgrad_user_sample' undeclared\n",
          "line 12: error: `sample' undeclared" },
        { "1(12) : error C1503: undefined variable\n", "line 12: error C1503: undefined variable" },
        { "ERROR: 2:7: 'x' : unknown", "shade function, line 7: ERROR: 'x' : unknown" },
        { "error: unresolved reference", "error: unresolved reference" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autofree char *log = cg_glsl_restore_log (cases[i][0]);
        g_assert_cmpstr (log, ==, cases[i][1]);
    }
}

/* Whatever comes before it, a line keeps its number. */
static void
check_word_salad (GRand *rand)
{
    static const char *const words[] = {
        "\n",        "\n",      "\r\n",   "\\\n",    "#",         "define ",    "if ",
        "else",      "endif",   "(",      ")",       "{",         "}",          "[",
        "]",         ";",       ",",      "=",       "// ",       " /**/",      "out ",
        "in ",       "discard", "vec4 ",  "vec2 ",   "a ",        "PI ",        "1.0 ",
        ".",         "const ",  " ",      "main ",   "round ",    "version ",   "extension ",
        "mainImage", "for (",   "while ", "struct ", "\n#if a\n", "\n#endif\n", "vec2 a = a;",
    };
    g_autoptr (GString) text = g_string_new (NULL);
    int line = 3;
    for (int n = g_rand_int_range (rand, 0, 200); n > 0; n--) {
        const char *word = words[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))];
        g_string_append (text, word);
        for (; *word; word++)
            line += *word == '\n';
    }
    g_string_append (text, "\n\n#pragma landmark" MAIN);
    cg_glsl_t *glsl = rewrite (text->str, CG_GLSL_SHADER, NULL);
    g_assert_cmpint (line_of (glsl, "landmark"), ==, line);
    cg_glsl_destroy (glsl);
}

static void
test_word_salad (void)
{
    for_each_case (3000, check_word_salad);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/glsl/replacements", test_replacements);
    g_test_add_func ("/glsl/lines", test_lines);
    g_test_add_func ("/glsl/derivatives", test_derivatives);
    g_test_add_func ("/glsl/shared-names", test_shared_names);
    g_test_add_func ("/glsl/refusals", test_refusals);
    g_test_add_func ("/glsl/logs", test_logs);
    g_test_add_func ("/glsl/word-salad", test_word_salad);
    return g_test_run ();
}
