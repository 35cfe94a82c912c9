/* PDF, SVG, PostScript and EPS, as viewers see them. */
#include "cli/run.h"

#define HALVES "cgrad linear 0,0,120,0 --ramp 'red 50%%, blue 50%%' --size 120x80 "
#define SWEEP "cgrad sweep --ramp 'red, blue' --size 120x80 "
#define LINE "cgrad stroke 'M 20 40 H 100' --along 'red, red' --size 120x80 "

static const char *const extensions[] = { "pdf", "svg", "ps", "eps" };

static void
test_size_and_colors (void)
{
    for (size_t i = 0; i < G_N_ELEMENTS (extensions); i++) {
        g_autofree char *name = g_strconcat ("a.", extensions[i], NULL);
        cg_succeeds (HALVES "--scale 3 -o %s", name);
        if (!cg_view (name, "seen.png"))
            return;
        cg_assert_size ("seen.png", 120, 80);
        cg_assert_pixel ("seen.png", 5, 5, 255, 0, 0, 255);
        cg_assert_pixel ("seen.png", 115, 75, 0, 0, 255, 255);
    }
}

static void
test_extension_in_any_case (void)
{
    cg_succeeds (SWEEP "-o a.png.PDF; head -1 a.png.PDF | grep -q '^%%PDF-'");
    cg_succeeds (SWEEP "-o a.Svg; grep -Eq '<svg .*width=\"120(px)?\" height=\"80(px)?\" "
                       "viewBox=\"0 0 120 80\"' a.Svg");
    cg_succeeds (SWEEP "-o a.pS; test \"$(head -1 a.pS)\" = '%%!PS-Adobe-3.0'");
    cg_succeeds (SWEEP "-o a.EPS; head -1 a.EPS | grep -q EPSF");
    cg_fails (2, ".png, .pdf, .svg, .ps or .eps", SWEEP "-o a.svgz");
}

static void
test_every_command_writes_vectors (void)
{
    static const char *const commands[] = {
        "sweep --ramp viridis",
        "linear 0,0,90,90 --ramp 'red, #00f8'",
        "radial 50,50,0,60,60,40 --ramp magma",
        "css 'conic-gradient(red, #00f8)'",
        "stroke 'M 0 0 Q 50 90 99 0' --along viridis",
    };
    for (size_t i = 0; i < G_N_ELEMENTS (commands); i++) {
        cg_succeeds ("cgrad %s -s 100 -o a.pdf; cgrad %s -s 100 -o a.svg", commands[i],
                     commands[i]);
        cg_succeeds ("! grep -q '/Subtype */Image' a.pdf && ! grep -q '<image' a.svg");
    }
}

static void
test_background (void)
{
    cg_succeeds (LINE "--background lime -o lime.svg;" LINE "--background '#0f00' -o clear.svg;"
                      "green='rgb(0%%, *100%%, *0%%)'; grep -q \"$green\" lime.svg;"
                      "! grep -q \"$green\" clear.svg");
    cg_succeeds (LINE "--background lime -o a.pdf");
    if (cg_view ("a.pdf", "seen.png")) {
        cg_assert_pixel ("seen.png", 5, 5, 0, 255, 0, 255);
        cg_assert_pixel ("seen.png", 60, 40, 255, 0, 0, 255);
    }
}

static void
test_page_outlasts_its_ink (void)
{
    for (size_t i = 0; i < G_N_ELEMENTS (extensions); i++) {
        g_autofree char *name = g_strconcat ("a.", extensions[i], NULL);
        static const char *const paths[] = { "M 20 40 H 100", "M 20 40" };
        for (size_t j = 0; j < G_N_ELEMENTS (paths); j++) {
            cg_succeeds ("cgrad stroke '%s' --along red,red -s 120x80 -o %s", paths[j], name);
            if (!cg_view (name, "seen.png"))
                return;
            cg_assert_size ("seen.png", 120, 80);
            if (j == 0)
                cg_assert_pixel ("seen.png", 25, 40, 255, 0, 0, 255);
        }
    }
}

static void
test_pixels (void)
{
    cg_fails (0, "image at 144 dpi", SWEEP "--pixels --scale 2 -o a.pdf");
    cg_succeeds ("grep -q '/Width 240$' a.pdf; grep -q '/Height 160$' a.pdf");
    cg_fails (0, "image at 300 dpi", SWEEP "--pixels -o a.pdf");
    cg_succeeds ("grep -q '/Width 500$' a.pdf");
    cg_fails (0, "image at 2 pixels a unit", SWEEP "--pixels --scale 2 -o a.svg");
    cg_succeeds ("grep -q '<image.* width=\"240\"' a.svg");
    cg_fails (0, "image at 72 dpi", SWEEP "--pixels --size 8192x2 -o a.pdf");
    cg_succeeds (SWEEP "--pixels -o a.png;" SWEEP "-o b.png; cmp a.png b.png");
}

static void
test_alpha_in_postscript (void)
{
    cg_fails (0, "PostScript", SWEEP "--ramp 'red, #00f8' -o a.ps");
    cg_fails (0, "PostScript", SWEEP "--ramp 'red, #00f8' -o a.eps");
}

static void
test_tolerance (void)
{
    cg_succeeds (SWEEP "-r turbo --tolerance 0.5 -o fine.svg;" SWEEP
                       "-r turbo --tolerance 16 -o coarse.svg;"
                       "test $(wc -c <fine.svg) -gt $(wc -c <coarse.svg)");
    cg_fails (2, "--tolerance: 'fine'", SWEEP "--tolerance fine -o a.pdf");
    cg_fails (2, "from 0.25 to 64", SWEEP "--tolerance 0 -o a.pdf");
}

static void
test_failure_keeps_the_old_file (void)
{
    for (size_t i = 0; i < G_N_ELEMENTS (extensions); i++) {
        const char *extension = extensions[i];
        cg_succeeds ("echo old >a.%s", extension);
        cg_fails (2, "tolerance", SWEEP "--tolerance 100 -o a.%s", extension);
        cg_fails (2, "the page would be", SWEEP "--size 40000x10 -o a.%s", extension);
        cg_fails (2, "pixels", SWEEP "--scale 1000 -o a.%s", extension);

        /* The write fails after 512 bytes. cairo spools PostScript's pages through a file of its
         * own, which only a blank one fits. */
        const char *command = g_str_has_suffix (extension, "ps")
                                  ? "cgrad stroke 'M 0 0' --along viridis"
                                  : SWEEP "--pixels";
        cg_fails (1, "File too large", "trap '' XFSZ; ulimit -f 1; %s -o a.%s", command, extension);
        cg_succeeds ("test \"$(cat *)\" = old; rm a.%s; test -z \"$(ls -A)\"", extension);
    }
}

/* The area is magnified 50 times, and its left half is red in the first two panels. */
static void
test_check_picture (void)
{
    for (size_t i = 0; i < G_N_ELEMENTS (extensions); i++) {
        g_autofree char *name = g_strconcat ("a.", extensions[i], NULL);
        cg_succeeds ("cgrad check-radial 0,0,8,0 -r 'red 50%%, blue 50%%' -s 8x4 -o %s", name);
        if (!cg_view (name, "seen.png"))
            return;
        cg_assert_size ("seen.png", 1248, 244);
        cg_assert_pixel ("seen.png", 12 + 195, 130, 255, 0, 0, 255);
        cg_assert_pixel ("seen.png", 424 + 205, 130, 0, 0, 255, 255);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/formats/size-and-colors", test_size_and_colors);
    cg_add_test ("/cli/formats/extension-in-any-case", test_extension_in_any_case);
    cg_add_test ("/cli/formats/every-command-writes-vectors", test_every_command_writes_vectors);
    cg_add_test ("/cli/formats/background", test_background);
    cg_add_test ("/cli/formats/page-outlasts-its-ink", test_page_outlasts_its_ink);
    cg_add_test ("/cli/formats/pixels", test_pixels);
    cg_add_test ("/cli/formats/alpha-in-postscript", test_alpha_in_postscript);
    cg_add_test ("/cli/formats/tolerance", test_tolerance);
    cg_add_test ("/cli/formats/failure-keeps-the-old-file", test_failure_keeps_the_old_file);
    cg_add_test ("/cli/formats/check-picture", test_check_picture);
    return g_test_run ();
}
