/* A ring with a sweep in a GTK 3 window. GTK 3 tells cairo its scale, so libcgrad is enough. */
#include <cgrad.h>
#include <gtk/gtk.h>

static gboolean
draw (GtkWidget *area, cairo_t *cr, gpointer sweep)
{
    int width = gtk_widget_get_allocated_width (area);
    int height = gtk_widget_get_allocated_height (area);
    cairo_translate (cr, width / 2.0, height / 2.0);
    cairo_arc (cr, 0, 0, 0.35 * MIN (width, height), 0, 2 * G_PI);
    cairo_set_line_width (cr, 0.15 * MIN (width, height));
    cgrad_stroke (cr, sweep);
    return GDK_EVENT_PROPAGATE;
}

int
main (int argc, char **argv)
{
    gtk_init (&argc, &argv);
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("in oklab, gold, crimson");
    cgrad_source_t *sweep = cgrad_source_create_sweep (0, 0, 0, 2 * G_PI, ramp);

    GtkWidget *area = gtk_drawing_area_new (), *window = gtk_window_new (GTK_WINDOW_TOPLEVEL);
    g_signal_connect (area, "draw", G_CALLBACK (draw), sweep);
    g_signal_connect (window, "destroy", gtk_main_quit, NULL);
    gtk_container_add (GTK_CONTAINER (window), area);
    gtk_window_set_default_size (GTK_WINDOW (window), 400, 400);
    gtk_widget_show_all (window);
    gtk_main ();

    cgrad_source_destroy (sweep);
    cgrad_ramp_destroy (ramp);
}
