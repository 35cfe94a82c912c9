#include "common.h"

void
start_tests (int *argc, char ***argv)
{
    g_setenv ("GTK_A11Y", "test", TRUE);
    g_setenv ("GSK_RENDERER", "cairo", TRUE);
    g_setenv ("GDK_BACKEND", "x11", TRUE);
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
    g_unsetenv ("GTK_THEME");
    gtk_test_init (argc, argv, NULL);
    g_object_set (gtk_settings_get_default (), "gtk-font-name", "Sans 12", "gtk-xft-dpi", 96 * 1024,
                  NULL);
    cgrad_gtk_init ();
}

cairo_surface_t *
draw_chart (gpointer chart, int width, int height)
{
    cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr (cairo_t) cr = cairo_create (image);
    g_autoptr (GError) error = NULL;
    cgrad_gtk_chart_draw (chart, cr, width, height, &error);
    g_assert_no_error (error);
    return image;
}

guint32
pixel_at (cairo_surface_t *image, int x, int y)
{
    cairo_surface_flush (image);
    const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
    return pixels[y * cairo_image_surface_get_stride (image) / 4 + x];
}

void
assert_ramp_at (cairo_surface_t *image, int x, int y, double t)
{
    guint32 pixel = pixel_at (image, x, y);
    g_assert_cmphex (pixel & 0xff00ff00, ==, 0xff000000);
    g_assert_cmpfloat_with_epsilon (pixel >> 16 & 0xff, 255 * (1 - t), 1.5);
    g_assert_cmpfloat_with_epsilon (pixel & 0xff, 255 * t, 1.5);
}

int
count_ramp_pixels (cairo_surface_t *image)
{
    int count = 0;
    for (int y = 0; y < cairo_image_surface_get_height (image); y++) {
        for (int x = 0; x < cairo_image_surface_get_width (image); x++)
            count += (pixel_at (image, x, y) & 0xff00ff00) == 0xff000000;
    }
    return count;
}
