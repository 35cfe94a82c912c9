#include "theme.h"

GQuark
cgrad_gtk_error_quark (void)
{
    return g_quark_from_static_string ("cgrad-gtk-error-quark");
}

void
cgrad_gtk_init (void)
{
    g_type_ensure (CGRAD_GTK_TYPE_PAINTABLE);
    g_type_ensure (CGRAD_GTK_TYPE_GAUGE);
    g_type_ensure (CGRAD_GTK_TYPE_PIE);
    g_type_ensure (CGRAD_GTK_TYPE_PLOT);
    g_type_ensure (CGRAD_GTK_TYPE_SERIES);
}

void
cg_set_pixel_scale (cairo_t *cr, double scale)
{
    cgrad_options_t *options = cgrad_copy_options (cr);
    cgrad_options_set_pixel_scale (options, scale);
    cgrad_set_options (cr, options);
    cgrad_options_destroy (options);
}

void
cgrad_gtk_prepare (GtkWidget *widget, cairo_t *cr)
{
    g_return_if_fail (GTK_IS_WIDGET (widget));
    g_return_if_fail (cr != NULL);
    cg_set_pixel_scale (cr, cg_widget_scale (widget));
}
