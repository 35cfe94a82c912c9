/* Shows one sweep in three ways. Once closed, it prints its renderer, scale and back end. */
#include "probe.h"

#include <cgrad-gtk.h>
#include <dlfcn.h>

static int gpu_paints, gpu_strokes, other_drawings;

/* The paintable and the gauge keep their contexts to themselves. So this program defines the two
 * verbs that they call, passes each call on to libcgrad, and notes which back end served it. */
static cgrad_status_t
watch_verb (const char *name, int *gpu_count, cairo_t *cr, const cgrad_source_t *source)
{
    cgrad_status_t (*verb) (cairo_t *, const cgrad_source_t *) = dlsym (RTLD_NEXT, name);
    cgrad_status_t status = verb (cr, source);
    ++*(cgrad_get_last_backend (cr) == CGRAD_BACKEND_GPU ? gpu_count : &other_drawings);
    return status;
}

cgrad_status_t
cgrad_paint (cairo_t *cr, const cgrad_source_t *source)
{
    return watch_verb (__func__, &gpu_paints, cr, source);
}

cgrad_status_t
cgrad_stroke (cairo_t *cr, const cgrad_source_t *source)
{
    return watch_verb (__func__, &gpu_strokes, cr, source);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
      gpointer sweep)
{
    cgrad_gtk_prepare (GTK_WIDGET (area), cr);
    cgrad_paint (cr, sweep);
}

static gboolean
report (GtkWidget *window)
{
    gboolean all_on_gpu = gpu_paints >= 2 && gpu_strokes >= 1 && other_drawings == 0;
    g_print ("%s %d %s", G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))),
             gtk_widget_get_scale_factor (window), all_on_gpu ? "gpu" : "other");
    return GDK_EVENT_PROPAGATE;
}

int
main (void)
{
    gtk_init ();
    cgrad_ramp_t *ramp = cgrad_ramp_parse (PROBE_RAMP);
    cgrad_source_t *sweep =
        cgrad_source_create_sweep (PROBE_SIDE / 2.0, PROBE_SIDE / 2.0, -G_PI / 2, 1.5 * G_PI, ramp);
    g_autoptr (CgradGtkPaintable) paintable =
        cgrad_gtk_paintable_new (sweep, PROBE_SIDE, PROBE_SIDE);

    GtkWidget *cells[PROBE_CELLS] = {
        [PROBE_DRAW_FUNC] = gtk_drawing_area_new (),
        [PROBE_PAINTABLE] = gtk_picture_new_for_paintable (GDK_PAINTABLE (paintable)),
        [PROBE_GAUGE] = g_object_new (CGRAD_GTK_TYPE_GAUGE, "sweep", 360.0, "thickness", 0.4,
                                      "value", 100.0, "ramp-text", PROBE_RAMP, NULL),
    };
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (cells[PROBE_DRAW_FUNC]), draw, sweep, NULL);

    GtkBox *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    for (int i = 0; i < PROBE_CELLS; i++)
        gtk_box_append (row, cells[i]);
    GtkWindow *window =
        g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "child", row, "default-width",
                      PROBE_CELLS * PROBE_SIDE, "default-height", PROBE_SIDE, NULL);
    g_signal_connect (window, "close-request", G_CALLBACK (report), NULL);
    gtk_window_present (window);
    while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
        g_main_context_iteration (NULL, TRUE);

    cgrad_source_destroy (sweep);
    cgrad_ramp_destroy (ramp);
}
