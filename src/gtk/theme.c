#include "theme.h"

static const GdkRGBA white = { 1, 1, 1, 1 }, charcoal = { 0.14F, 0.14F, 0.14F, 1 };

static bool
is_light (GdkRGBA color)
{
    return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue > 0.5;
}

GdkRGBA
cg_theme_foreground (GtkWidget *widget)
{
    /* Themes colour windows, so outside one a widget inherits only CSS's initial white. */
    GtkStyleContext *style = gtk_widget_get_style_context (widget);
    GdkRGBA color;
    gtk_style_context_get_color (style, &color);
    if (!gtk_widget_get_root (widget) && gdk_rgba_equal (&color, &white) &&
        !gtk_style_context_lookup_color (style, "theme_fg_color", &color))
        return charcoal;
    return color;
}

GdkRGBA
cg_theme_background (GtkWidget *widget)
{
    bool has_light_text = is_light (cg_theme_foreground (widget));
    GdkRGBA color;
    if (gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "theme_bg_color",
                                        &color) &&
        is_light (color) != has_light_text)
        return color;
    return has_light_text ? charcoal : white;
}

double
cg_theme_em (GtkWidget *widget)
{
    PangoContext *context = gtk_widget_get_pango_context (widget);
    const PangoFontDescription *font = pango_context_get_font_description (context);
    double size = pango_units_to_double (pango_font_description_get_size (font));
    /* A point is 4/3 of a CSS pixel. */
    return fmax (pango_font_description_get_size_is_absolute (font) ? size : size * 4 / 3, 1);
}

static bool
has_property (gpointer object, const char *name)
{
    return g_object_class_find_property (G_OBJECT_GET_CLASS (object), name) != NULL;
}

/* GTK keeps a widget mapped when it is scrolled out of view. */
static bool
is_in_sight (GtkWidget *widget)
{
    for (GtkWidget *parent = widget; (parent = gtk_widget_get_parent (parent));) {
        graphene_rect_t box, view = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (parent),
                                                        (float) gtk_widget_get_height (parent));
        if (GTK_IS_SCROLLABLE (parent) && gtk_widget_compute_bounds (widget, parent, &box) &&
            !graphene_rect_intersection (&box, &view, NULL))
            return false;
    }
    return gtk_widget_get_mapped (widget);
}

bool
cg_theme_may_animate (GtkWidget *widget)
{
    if (!is_in_sight (widget))
        return false;
    GtkSettings *settings = gtk_widget_get_settings (widget);
    gboolean is_enabled;
    int reduced_motion = 0; /* GTK_REDUCED_MOTION_NO_PREFERENCE, since GTK 4.22. */
    g_object_get (settings, "gtk-enable-animations", &is_enabled, NULL);
    if (has_property (settings, "gtk-interface-reduced-motion"))
        g_object_get (settings, "gtk-interface-reduced-motion", &reduced_motion, NULL);
    return is_enabled && reduced_motion == 0;
}

/* Surfaces have a fractional scale since GTK 4.12, and monitors since 4.14. Reading it as a
 * property lets one build serve every version. */
static double
read_scale (gpointer object, int whole_scale)
{
    double scale = whole_scale;
    if (has_property (object, "scale"))
        g_object_get (object, "scale", &scale, NULL);
    return scale;
}

double
cg_monitor_scale (GdkMonitor *monitor)
{
    return read_scale (monitor, gdk_monitor_get_scale_factor (monitor));
}

double
cg_widget_scale (GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native (widget);
    GdkSurface *surface = native ? gtk_native_get_surface (native) : NULL;
    int whole_scale = gtk_widget_get_scale_factor (widget);
    return surface ? read_scale (surface, whole_scale) : whole_scale;
}

graphene_point_t
cg_widget_nearest_pixel (GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native (widget);
    graphene_point_t origin;
    if (!native ||
        !gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
        return *graphene_point_zero ();
    double x, y, scale = cg_widget_scale (widget);
    gtk_native_get_surface_transform (native, &x, &y);
    return GRAPHENE_POINT_INIT ((float) -remainder (x + origin.x, 1 / scale),
                                (float) -remainder (y + origin.y, 1 / scale));
}
