/* The command follows a shader's #include. */
#include "cli/run.h"

#define SHADER "cgrad shader a.glsl -s 4 -o a.png"
#define MAIN "void main () { gl_FragColor = vec4 (red (), 0, 0, 1); }\n"
#define RED "float red () { return 0.4; }"

static void
write_file (const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname (path);
    g_assert_cmpint (g_mkdir_with_parents (folder, 0755), ==, 0);
    g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_red (const char *shader)
{
    write_file ("a.glsl", shader);
    cg_succeeds (SHADER);
    cg_assert_pixel ("a.png", 0, 0, 102, 0, 0, 255);
}

static void
assert_refused (const char *shader, const char *cause)
{
    write_file ("a.glsl", shader);
    cg_fails (2, cause, SHADER);
}

static void
test_folders (void)
{
    write_file ("my lib/red.glsl", "\xef\xbb\xbf#include \"..//base/half.glsl\"\r\n"
                                   "float red () { return halve (0.8); } // no line end");
    write_file ("base/half.glsl", "float halve (float x) { return x / 2.0; }\n");
    assert_red ("/* a\n*/ # include <my lib/red.glsl> /* b\n*/\n" MAIN);
    cg_succeeds ("cgrad shader - -s 4 -o b.png <a.glsl && cmp a.png b.png");
    cg_succeeds ("cd base && cgrad shader ../a.glsl -s 4 -o c.png && cmp ../a.png c.png");

    write_file ("s.glsl", "#include \"my lib/red.glsl\"\n"
                          "vec4 shade (vec4 c) { return vec4 (0, red (), 0, 1); }");
    cg_succeeds ("cgrad stroke 'M 0 2 H 4' --along viridis -s 4 --shade s.glsl -o a.png");
    cg_assert_pixel ("a.png", 1, 1, 0, 102, 0, 255);
}

static void
test_once (void)
{
    write_file ("red.glsl", RED);
    cg_succeeds ("ln -s red.glsl link.glsl");
    assert_red ("#include \"red.glsl\"\n#include \"./link.glsl\"\n" MAIN);
    assert_red ("#if 0\n#include \"red.glsl\"\n#endif\n#include \"red.glsl\"\n" MAIN);
    assert_red ("#if 1\n#include \"red.glsl\"\n#endif\n#include \"red.glsl\"\n" MAIN);
    assert_red ("#if 0\n#include \"red.glsl\"\n#else\n#include \"red.glsl\"\n#endif\n" MAIN);

    write_file ("add.glsl", "x += 0.2;");
    assert_red ("float red () {\n  float x;\n#include \"add.glsl\"\n#include \"add.glsl\"\n"
                "  return x;\n}\n" MAIN);
}

static void
test_skipped (void)
{
    assert_red ("// #include \"none\"\n/*\n#include \"none\"\n*/\n// \\\n#include \"none\"\n"
                "#ifdef NO\n#include \"none\"\n#include \"a.glsl\"\n#endif\n" RED MAIN);
}

static void
test_cycles (void)
{
    write_file ("b.glsl", "\n#include \"c.glsl\"\n" RED);
    write_file ("c.glsl", "\n\n#include \"b.glsl\"\n");
    assert_refused ("#include \"b.glsl\"\n" MAIN,
                    "c.glsl:3: cannot include 'b.glsl': the files include each other");
    assert_refused ("#include \"a.glsl\"\n" MAIN, "a.glsl:1: cannot include 'a.glsl'");

    write_file ("b.glsl", "// B\n#ifndef B\n#define B\n#include \"c.glsl\"\n" RED "\n#endif");
    assert_red ("#include \"b.glsl\"\n" MAIN);
    write_file ("b.glsl", "#pragma once\n#include \"c.glsl\"\n" RED);
    assert_red ("#include \"b.glsl\"\n" MAIN);
}

static void
test_errors (void)
{
    assert_refused ("\n#include \"lib/no.glsl\"\n",
                    "a.glsl:2: cannot include 'lib/no.glsl': No such file");
    assert_refused ("#if 1\n\n#include \"no.glsl\"\n#endif\n" MAIN,
                    "a.glsl:3: cannot include 'no.glsl': No such file");
    assert_refused ("#include \".\"\n" MAIN, "it is not a file");
    assert_refused ("#include red.glsl\n" MAIN, "write #include \"NAME\"");

    write_file ("lib/b.glsl", "\r\n\r\nfloat red () { return 1.0 }");
    assert_refused ("#include \"lib/b.glsl\"\n" MAIN, "cgrad: lib/b.glsl:3: ");
    write_file ("lib/b.glsl", "\n/* open");
    assert_refused ("#include \"lib/b.glsl\"\n/* */" MAIN, "lib/b.glsl:2: the comment is never");
    write_file ("lib/b.glsl", "\n\n\nfloat t = iTime;\n");
    assert_refused ("#if 1\n#include \"lib/b.glsl\"\n#endif\n\nfloat red () { return 1.0 }\n" MAIN,
                    "cgrad: a.glsl:5: ");
    cg_succeeds ("test ! -e a.png");
}

static void
test_limits (void)
{
    cg_succeeds ("for i in $(seq 70); do echo \"#include <$((i + 1))>\" >$i; done");
    assert_refused ("#include <1>\n" MAIN, "nested past the limit of 64");

    /* Each file doubles the next. */
    cg_succeeds ("for i in $(seq 40); do printf '#include <%%d>\\n#include <%%d>\\n%%999s' "
                 "$((i + 1)) $((i + 1)) '' >$i; done; : >41");
    assert_refused ("void main () {\n#include <1>\n}", "at most 4 MiB, with all that it includes");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/include/folders", test_folders);
    cg_add_test ("/cli/include/once", test_once);
    cg_add_test ("/cli/include/skipped", test_skipped);
    cg_add_test ("/cli/include/cycles", test_cycles);
    cg_add_test ("/cli/include/errors", test_errors);
    cg_add_test ("/cli/include/limits", test_limits);
    return g_test_run ();
}
