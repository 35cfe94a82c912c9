#include "common.h"

void
start_tests (int *argc, char ***argv)
{
    g_setenv ("GTK_A11Y", "test", TRUE);
    g_setenv ("GSK_RENDERER", "cairo", TRUE);
    g_setenv ("GDK_BACKEND", "x11", TRUE);
    /* GTK 4.16 moved this setting. */
    if (gtk_get_minor_version () < 16)
        g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
    else
        g_setenv ("GDK_DISABLE", "gl", TRUE);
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

void
hide_text_and_track (gpointer chart)
{
    g_autoptr (GtkCssProvider) css = gtk_css_provider_new ();
    gtk_css_provider_load_from_data (css, "* { color: transparent; }", -1);
    gtk_style_context_add_provider (gtk_widget_get_style_context (chart), GTK_STYLE_PROVIDER (css),
                                    GTK_STYLE_PROVIDER_PRIORITY_USER);
}

CgradGtkSeries *
add_series (CgradGtkPlot *plot, const char *property, ...)
{
    va_list arguments;
    va_start (arguments, property);
    g_autoptr (GObject) series = g_object_new_valist (CGRAD_GTK_TYPE_SERIES, property, arguments);
    va_end (arguments);
    cgrad_gtk_plot_add_series (plot, CGRAD_GTK_SERIES (series));
    return CGRAD_GTK_SERIES (series);
}

GtkWindow *
show (gpointer chart, int width, int height)
{
    GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", chart, "decorated", FALSE,
                                      "default-width", width, "default-height", height, NULL);
    gtk_window_present (window);
    while (gtk_widget_get_width (chart) != width)
        g_main_context_iteration (NULL, TRUE);
    return window;
}

GskRenderNode *
take_snapshot (gpointer chart)
{
    GtkSnapshot *snapshot = gtk_snapshot_new ();
    GTK_WIDGET_GET_CLASS (chart)->snapshot (chart, snapshot);
    return gtk_snapshot_free_to_node (snapshot);
}

cairo_surface_t *
draw_shown (gpointer chart)
{
    GskRenderNode *node = take_snapshot (chart);
    GdkTexture *texture = gsk_texture_node_get_texture (node);
    cairo_surface_t *image = cairo_image_surface_create (
        CAIRO_FORMAT_ARGB32, gdk_texture_get_width (texture), gdk_texture_get_height (texture));
    gdk_texture_download (texture, cairo_image_surface_get_data (image),
                          cairo_image_surface_get_stride (image));
    cairo_surface_mark_dirty (image);
    gsk_render_node_unref (node);
    return image;
}
