#include "frame.h"

#include <string.h>

/* More bytes than fit on a line of any screen. Pango's widths overflow on far longer texts. */
#define MAX_TEXT 4096

void
cg_frame_set_color (const cg_chart_frame_t *frame, double opacity)
{
    GdkRGBA color = frame->color;
    cairo_set_source_rgba (frame->cr, color.red, color.green, color.blue, color.alpha * opacity);
}

cg_box_t
cg_frame_clip (const cg_chart_frame_t *frame, cg_box_t box)
{
    double x = cg_frame_snap (frame, box.x), y = cg_frame_snap (frame, box.y);
    box = (cg_box_t){ x, y, cg_frame_snap (frame, box.x + box.width) - x,
                      cg_frame_snap (frame, box.y + box.height) - y };
    cairo_rectangle (frame->cr, box.x, box.y, box.width, box.height);
    cairo_clip (frame->cr);
    return box;
}

void
cg_frame_draw_rule (const cg_chart_frame_t *frame, cg_box_t box, double opacity)
{
    double pixel = 1 / frame->pixels;
    cg_frame_set_color (frame, opacity);
    cairo_rectangle (frame->cr, cg_frame_snap (frame, box.x), cg_frame_snap (frame, box.y),
                     fmax (cg_frame_snap (frame, box.width), pixel),
                     fmax (cg_frame_snap (frame, box.height), pixel));
    cairo_fill (frame->cr);
}

void
cg_frame_trace_rounded_box (const cg_chart_frame_t *frame, cg_box_t box, double radius)
{
    cairo_new_sub_path (frame->cr);
    for (int corner = 0; corner < 4; corner++) {
        bool is_right = corner == 0 || corner == 3, is_low = corner < 2;
        cairo_arc (frame->cr, box.x + (is_right ? box.width - radius : radius),
                   box.y + (is_low ? box.height - radius : radius), radius, corner * G_PI_2,
                   (corner + 1) * G_PI_2);
    }
    cairo_close_path (frame->cr);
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
    cairo_move_to (frame->cr, cg_frame_snap (frame, x - box.x - box.width * style.align_x),
                   cg_frame_snap (frame, y - box.height * style.align_y));
    pango_cairo_show_layout (frame->cr, layout);
    cairo_new_path (frame->cr);
}
