#include "frame.h"

#include <string.h>

/* More bytes than fit on a line of any screen. Pango's widths overflow on far longer texts. */
#define MAX_TEXT 4096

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

void
cg_frame_set_color (const cg_chart_frame_t *frame, double opacity)
{
    GdkRGBA color = frame->color;
    cairo_set_source_rgba (frame->cr, color.red, color.green, color.blue, color.alpha * opacity);
}

static PangoLayout *
create_layout (const cg_chart_frame_t *frame, const char *text, cg_text_style_t style)
{
    g_autofree char *valid = g_utf8_make_valid (text, (gssize) strnlen (text, MAX_TEXT));
    PangoLayout *layout = gtk_widget_create_pango_layout (frame->widget, valid);
    pango_layout_set_single_paragraph_mode (layout, TRUE);

    PangoAttrList *attributes = pango_attr_list_new ();
    /* Digits of one width keep a changing number still. */
    pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
    if (style.size > 0)
        pango_attr_list_insert (attributes, pango_attr_size_new_absolute (
                                                pango_units_from_double (fmax (style.size, 1))));
    if (style.is_bold)
        pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes (layout, attributes);
    pango_attr_list_unref (attributes);

    if (style.width > 0) {
        pango_layout_set_width (layout, pango_units_from_double (style.width));
        pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
    return layout;
}

double
cg_frame_measure_text (const cg_chart_frame_t *frame, const char *text, cg_text_style_t style)
{
    g_autoptr (PangoLayout) layout = create_layout (frame, text, style);
    int width;
    pango_layout_get_pixel_size (layout, &width, NULL);
    return width;
}

void
cg_frame_draw_text (const cg_chart_frame_t *frame, const char *text, double x, double y,
                    cg_text_style_t style)
{
    if (!cg_has_text (text))
        return;
    g_autoptr (PangoLayout) layout = create_layout (frame, text, style);
    PangoRectangle box;
    pango_layout_get_pixel_extents (layout, NULL, &box);
    cg_frame_set_color (frame, style.is_dim ? CG_DIM : 1);
    cairo_move_to (frame->cr, round (x - box.x - box.width * style.align_x),
                   round (y - box.height * style.align_y));
    pango_cairo_show_layout (frame->cr, layout);
    cairo_new_path (frame->cr);
}
