/* Ramps against the rows of Chromium's pictures of left-to-right gradients. */
#include "check.h"

#include <stdbool.h>
#include <stdint.h>

/* In levels of 255. Chromium dithers by one, and rounds. */
#define TOLERANCE 2

typedef struct {
    const char *file, *ramp;
} picture_t;

static const picture_t pictures[] = {
    { "15.png", "red, transparent, blue" },
    { "16.png", "in oklab, blue, white" },
    { "17.png", "in oklch, #c44, #48c" },
    { "18.png", "in hwb, hwb(20 10% 10%), hwb(250 30% 20%)" },
    { "19.png", "in lab, darkorange, mediumslateblue" },
    { "20.png", "in srgb-linear, red, lime" },
    { "21.png", "oklch(0.65 0.15 30), gold" },
    { "22.png", "in hsl, white, blue" },
};

static cgrad_color_t
read_pixel (cairo_surface_t *image, int x, int y)
{
    const void *row =
        cairo_image_surface_get_data (image) + y * cairo_image_surface_get_stride (image);
    uint32_t pixel = ((const uint32_t *) row)[x];
    bool opaque = cairo_image_surface_get_format (image) == CAIRO_FORMAT_RGB24;
    return (cgrad_color_t){ pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255,
                            opaque ? 255 : pixel >> 24 };
}

static void
test_picture (const void *data)
{
    const picture_t *picture = data;
    const char *folder = g_getenv ("CGRAD_TEST_DATA");
    g_autofree char *path = folder ? g_build_filename (folder, "css", picture->file, NULL) : NULL;
    if (!path || !g_file_test (path, G_FILE_TEST_EXISTS)) {
        g_test_skip ("Chromium's pictures are not in $CGRAD_TEST_DATA/css");
        return;
    }

    cairo_surface_t *image = cairo_image_surface_create_from_png (path);
    g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
    int width = cairo_image_surface_get_width (image),
        height = cairo_image_surface_get_height (image);
    cgrad_ramp_t *ramp = parse (picture->ramp);
    for (int x = 0; x < width; x++) {
        cgrad_color_t color = cgrad_ramp_sample (ramp, (x + 0.5) / width);
        double alpha = 255 * color.alpha;
        cgrad_color_t levels = { color.red * alpha, color.green * alpha, color.blue * alpha,
                                 alpha };
        for (int y = 0; y < height && !g_test_failed (); y++)
            check_color (picture->ramp, levels, read_pixel (image, x, y), TOLERANCE);
    }
    cgrad_ramp_destroy (ramp);
    cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (pictures); i++) {
        g_autofree char *name = g_strconcat ("/chromium/", pictures[i].file, NULL);
        g_test_add_data_func (name, &pictures[i], test_picture);
    }
    return g_test_run ();
}
