/* cgrad shader, and GLSL in cgrad stroke. */
#include "cli/run.h"

#define SHADER "cgrad shader a.glsl -s 40x20 "

static void
write_shader (const char *declarations, const char *color)
{
    g_autofree char *text =
        g_strdup_printf ("%s\nvoid main () {\n  gl_FragColor = %s;\n}\n", declarations, color);
    g_assert_true (g_file_set_contents ("a.glsl", text, -1, NULL));
}

static void
test_numbers (void)
{
    write_shader ("uniform float u_time; uniform vec2 tint; uniform bool on;",
                  "vec4 (u_time / 10.0, tint, on ? 1.0 : 0.0)");
    cg_succeeds (SHADER "--time 2 --set tint=0.4,0.6 --set on=true -o a.png");
    cg_assert_size ("a.png", 40, 20);
    cg_assert_pixel ("a.png", 3, 3, 51, 102, 153, 255);

    cg_succeeds (SHADER "-t 400ms --set 'tint = vec2(1., .2)' --set on=1 --set spare=1 -o a.png");
    cg_assert_pixel ("a.png", 3, 3, 10.2, 255, 51, 255);
    cg_succeeds (SHADER "-t 2 --set u_time=10 --set on=TRUE -o a.png");
    cg_assert_pixel ("a.png", 3, 3, 255, 0, 0, 255);
}

static void
test_mouse_is_in_pixels_from_the_bottom (void)
{
    write_shader ("uniform vec2 u_mouse, u_resolution;",
                  "vec4 (u_mouse, u_resolution.x, 255) / 255.0");
    cg_succeeds (SHADER "--mouse 25%%,5 --scale 2 -o a.png");
    cg_assert_pixel ("a.png", 70, 30, 20, 30, 80, 255);
}

static void
test_shadertoy_from_stdin (void)
{
    cg_succeeds ("echo 'void mainImage (out vec4 c, vec2 p) {"
                 " c = vec4 (iTime, iMouse.x, iFrame * 50, 255) / 255.0; }' |"
                 "cgrad shader - -s 20 -t 100 --mouse 10,10 --frames 3 --fps 0.1 -o %%d.png");
    cg_assert_pixel ("2.png", 3, 3, 120, 10, 100, 255);
}

static void
test_samplers (void)
{
    write_shader ("uniform sampler2D photo, colors; uniform vec2 photoResolution;",
                  "vec4 (texture2D (photo, gl_FragCoord.xy / photoResolution).rg,"
                  " texture2D (colors, vec2 (1.25)).b, 1)");
    cg_succeeds ("cgrad css 'linear-gradient(red 50%%, lime 50%%)' -s 10 -o 'p=1.png';" SHADER
                 "--texture photo=p=1.png --ramp 'colors=black, blue' -o a.png");
    cg_assert_pixel ("a.png", 3, 18, 0, 255, 255, 255);
    cg_assert_pixel ("a.png", 3, 12, 255, 0, 255, 255);
    cg_assert_pixel ("a.png", 3, 8, 0, 255, 255, 255);

    cg_succeeds (SHADER
                 "--texture photo=p=1.png --ramp 'colors=black, blue' --extend reflect -o a.png");
    cg_assert_pixel ("a.png", 3, 8, 255, 0, 255 * 0.75, 255);
}

static void
test_frames (void)
{
    write_shader ("uniform float u_time;", "vec4 (u_time / 5.0, 0, 0, 1)");
    cg_succeeds (SHADER "-t 1 --frames 3 --fps 2 -o out-%%04d.png; test $(ls *.png | wc -l) = 3");
    cg_assert_pixel ("out-0000.png", 0, 0, 51, 0, 0, 255);
    cg_assert_pixel ("out-0002.png", 0, 0, 102, 0, 0, 255);
    cg_succeeds (SHADER "-t 1 --frames 3 --fps 2 -o - >all; cat out-*.png | cmp - all");

    cg_succeeds (SHADER "--frames 1 -o '%%s%%n 5%%%%d %%d.png'; test -e '%%s%%n 5%%d 0.png'");
    cg_succeeds (SHADER "-o %%d.png; test -e %%d.png");
    cg_fails (2, "needs one place", SHADER "--frames 2 -o a.png");
    cg_fails (2, "needs one place", SHADER "--frames 2 -o %%d-%%d.png");
    cg_fails (1, "cannot write 'none/0.png'", SHADER "--frames 2 -o none/%%d.png");
    cg_fails (0, "drew an image", SHADER "--frames 2 -o %%d.pdf; test -e 1.pdf");
}

static void
test_date_runs (void)
{
    write_shader ("", "vec4 (iDate.x - 2000.0, iDate.y * 10.0 + iDate.z, mod (iDate.w, 86300.0), "
                      "255) / 255.0");
    cg_succeeds (SHADER "-t 20 --frames 2 --fps 0.1 -o %%d.png");
    cg_assert_pixel ("0.png", 0, 0, 0, 0, 20, 255);
    cg_assert_pixel ("1.png", 0, 0, 0, 0, 30, 255);

    /* From ten seconds before the 1st of March. */
    cg_succeeds (SHADER "-t 5 --set iDate=2023,1,28,86390 --frames 2 --fps 0.05 -o %%d.png");
    cg_assert_pixel ("0.png", 0, 0, 23, 38, 90, 255);
    cg_assert_pixel ("1.png", 0, 0, 23, 21, 10, 255);
    cg_fails (2, "--set iDate: give the year", SHADER "--set iDate=1 -o a.png");
}

static void
test_progress_on_a_terminal (void)
{
    write_shader ("", "vec4 (1)");
    cg_succeeds ("script -qec '" SHADER "--frames 4 -o %%d.png' log </dev/null;"
                 "grep -q '\\[######  *\\] 1/4 frames' log; grep -q '#\\] 4/4 frames' log");
    cg_succeeds ("script -qec '" SHADER "-o a.png' log </dev/null; ! grep -q frames log");
}

static void
test_encodings (void)
{
    write_shader ("// é", "vec4 (0, 1, 0, 1)");
    cg_succeeds ("iconv -f UTF-8 -t UTF-16 a.glsl | cgrad shader - -s 9 -o a.png");
    cg_assert_pixel ("a.png", 0, 0, 0, 255, 0, 255);
    cg_fails (2, "a.png: this is not text", "cgrad shader a.png -o b.png");
    cg_fails (2, "at most 4 MiB", "head -c 5M /dev/zero | cgrad shader - -o b.png");
}

static void
test_compile_errors (void)
{
    write_shader ("#version 100\n\nfloat f () { return 1.0 }", "vec4 (1)");
    cg_fails (2, "cgrad: a.glsl:3: ", SHADER "-o a.png");
    write_shader ("", "oops");
    cg_succeeds (
        "! cgrad shader - -o a.png <a.glsl 2>log; grep -q '^cgrad: <stdin>:3: .*oops' log");
    cg_fails (2, "cgrad: b.glsl: ", ": >b.glsl; cgrad shader b.glsl -o a.png");
    cg_succeeds ("test ! -e a.png");
}

static void
test_misuse (void)
{
    write_shader ("uniform vec3 tint;", "vec4 (tint, 1)");
    cg_fails (2, "file is missing", "cgrad shader -o a.png");
    cg_fails (2, "cannot read 'b.glsl': No such file", "cgrad shader b.glsl -o a.png");
    cg_fails (2, "Is a directory", "cgrad shader . -o a.png");
    cg_fails (2, "put quotes", SHADER "--set tint=1, 2, 3 -o a.png");
    cg_fails (2, "'tint' is not a uniform's name and", SHADER "--set tint -o a.png");
    cg_fails (2, "--set tint: '' is not numbers", SHADER "--set tint= -o a.png");
    cg_fails (2, "--set tint: '1,x' is not numbers", SHADER "--set tint=1,x -o a.png");
    cg_succeeds ("! " SHADER "--set tint=1,2 -o a.png 2>log; grep -q tint log");
    cg_fails (2, "--texture t: cannot read 'b.png'", SHADER "--texture t=b.png -o a.png");
    cg_fails (2, "'a.glsl' is not a PNG", SHADER "--texture t=a.glsl -o a.png");
    cg_fails (2, "--ramp r: ", SHADER "--ramp r=bleu -o a.png");
    cg_fails (2, "--time: 'noon'", SHADER "--time noon -o a.png");
    cg_fails (2, "--frames: '0'", SHADER "--frames 0 -o %%d.png");
    cg_fails (2, "--fps: '0'", SHADER "--frames 2 --fps 0 -o %%d.png");
    cg_fails (1, "EGL", "__EGL_VENDOR_LIBRARY_FILENAMES=none.json " SHADER "-o a.png");
    cg_succeeds ("! ls *.png 2>log");
}

static void
test_shade_on_a_stroke (void)
{
    cg_succeeds ("echo 'uniform float b; vec4 shade (vec4 c) {"
                 " return vec4 (c.r, cgrad_across, b, 1); }' >a.glsl;"
                 "cgrad stroke 'M 0 10 H 50' --along 'black, red' -w 20 -s 50x20"
                 " --shade a.glsl --set b=0.2 -o a.png");
    cg_assert_pixel ("a.png", 12, 14, 255 * 0.25, 255 * 0.725, 51, 255);
    cg_fails (2, "--set needs --shade",
              "cgrad stroke 'M 0 0 H 9' --along viridis --set b=1 -o a.png");
}

static void
test_examples_in_help_run (void)
{
    g_autofree char *folder = g_shell_quote (EXAMPLES_SOURCE);
    cg_succeeds ("cp %s/*.glsl .; cgrad shader --help >help; sed '1,/^Examples:/d' help | sh -e;"
                 "test -e waves.png; test -e turn-0011.png",
                 folder);
    cg_assert_size ("out.png", 500, 500);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/shader/numbers", test_numbers);
    cg_add_test ("/cli/shader/mouse", test_mouse_is_in_pixels_from_the_bottom);
    cg_add_test ("/cli/shader/shadertoy", test_shadertoy_from_stdin);
    cg_add_test ("/cli/shader/samplers", test_samplers);
    cg_add_test ("/cli/shader/frames", test_frames);
    cg_add_test ("/cli/shader/date", test_date_runs);
    cg_add_test ("/cli/shader/progress", test_progress_on_a_terminal);
    cg_add_test ("/cli/shader/encodings", test_encodings);
    cg_add_test ("/cli/shader/compile-errors", test_compile_errors);
    cg_add_test ("/cli/shader/misuse", test_misuse);
    cg_add_test ("/cli/shader/shade", test_shade_on_a_stroke);
    cg_add_test ("/cli/shader/examples-in-help-run", test_examples_in_help_run);
    return g_test_run ();
}
