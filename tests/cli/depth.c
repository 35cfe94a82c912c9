/* PNG files with 16 bits a channel. */
#include "cli/run.h"

#include <png.h>

#define WIDTH 1000

#define DARK_RAMP                                                                                  \
    "cgrad css 'linear-gradient(to right, rgb(0 0 0 / %g), rgb(20%% 10%% 0%% / %g))' -s 1000x2 "

static bool
has_float (void)
{
    return cairo_version () >= CAIRO_VERSION_ENCODE (1, 17, 2);
}

/* Checks a.png against the dark ramp at `alpha`, over a grey of `background` or over nothing. */
static void
check_file (double alpha, const double *background)
{
    FILE *file = fopen ("a.png", "rb");
    png_struct *reader = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct (reader);
    png_init_io (reader, file);
    png_read_png (reader, info, PNG_TRANSFORM_IDENTITY, NULL);
    g_assert_cmpint (png_get_bit_depth (reader, info), ==, 16);
    g_assert_cmpint (png_get_channels (reader, info), ==, 4);
    g_assert_cmpint (png_get_image_width (reader, info), ==, WIDTH);

    const png_byte *bytes = png_get_rows (reader, info)[1];
    double limit = has_float () ? 1.0 / 4096 : 1.0 / 1023;
    for (int x = 0; x < WIDTH; x++, bytes += 8) {
        double t = (x + 0.5) / WIDTH, exact[] = { 0.2 * t, 0.1 * t, 0 };
        double stored_alpha = png_get_uint_16 (bytes + 6) / 65535.0;
        g_assert_cmpfloat_with_epsilon (stored_alpha, background ? 1 : alpha, limit);
        for (size_t i = 0; i < 3; i++)
            g_assert_cmpfloat_with_epsilon (
                png_get_uint_16 (bytes + 2 * i) / 65535.0 * stored_alpha,
                exact[i] * alpha + (background ? *background * (1 - alpha) : 0), limit);
    }
    png_destroy_read_struct (&reader, &info, NULL);
    fclose (file);
}

static void
draw (double alpha, const char *options)
{
    g_autofree char *line =
        g_strdup_printf (DARK_RAMP "--depth 16 %s -o a.png", alpha, alpha, options);
    if (has_float ())
        cg_succeeds ("%s", line);
    else
        cg_fails (0, "10 bits", "%s", line);
}

static void
test_colors (void)
{
    draw (1, "");
    check_file (1, NULL);
    draw (0.37, "--backend gpu");
    check_file (0.37, NULL);
    draw (0.37, "--background 'rgb(33.333% 33.333% 33.333%)'");
    check_file (0.37, &(double){ 1.0 / 3 });
}

static void
test_errors (void)
{
    cg_fails (2, "--depth", DARK_RAMP "--depth 12 -o a.png", 1.0, 1.0);
    cg_fails (2, "for PNG files", DARK_RAMP "--depth 16 -o a.pdf", 1.0, 1.0);
    cg_succeeds ("test ! -e a.png -a ! -e a.pdf");
    cg_succeeds (DARK_RAMP "--depth 8 -o a.pdf", 1.0, 1.0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/depth/colors", test_colors);
    cg_add_test ("/cli/depth/errors", test_errors);
    return g_test_run ();
}
