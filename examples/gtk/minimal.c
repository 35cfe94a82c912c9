/* A ring with a sweep in a GTK 4 window, sharp at any scale. */
#include <cgrad-gtk.h>

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer sweep)
{
    cgrad_gtk_prepare (GTK_WIDGET (area), cr);
    cairo_translate (cr, width / 2.0, height / 2.0);
    cairo_arc (cr, 0, 0, 0.35 * MIN (width, height), 0, 2 * G_PI);
    cairo_set_line_width (cr, 0.15 * MIN (width, height));
    cgrad_stroke (cr, sweep);
}

int
main (void)
{
    gtk_init ();
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("in oklab, gold, crimson");
    cgrad_source_t *sweep = cgrad_source_create_sweep (0, 0, 0, 2 * G_PI, ramp);

    GtkWidget *area = gtk_drawing_area_new (), *window = gtk_window_new ();
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, sweep, NULL);
    gtk_window_set_child (GTK_WINDOW (window), area);
    gtk_window_set_default_size (GTK_WINDOW (window), 400, 400);
    gtk_window_present (GTK_WINDOW (window));
    while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
        g_main_context_iteration (NULL, TRUE);

    cgrad_source_destroy (sweep);
    cgrad_ramp_destroy (ramp);
}
