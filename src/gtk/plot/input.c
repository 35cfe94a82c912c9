/* The pointer and the keyboard: switching series in the legend, zooming and panning. */
#include "plot.h"

/* What one notch of the wheel or one key does: a factor, and a share of the view. */
#define ZOOM_STEP 1.25
#define PAN_STEP 0.1

/* In units: the scrolling on a touchpad that counts as one notch. */
#define UNITS_PER_NOTCH 25

static CgradGtkSeries *
series_in_legend (const CgradGtkPlot *self, guint i)
{
    GArray *legend = self->shown.legend;
    return i < legend->len
               ? cg_plot_series (self, g_array_index (legend, cg_legend_item_t, i).index)
               : NULL;
}

static CgradGtkSeries *
series_at (const CgradGtkPlot *self, double x, double y)
{
    GArray *legend = self->shown.legend;
    guint i = 0;
    while (i < legend->len &&
           !cg_box_contains (g_array_index (legend, cg_legend_item_t, i).box, x, y))
        i++;
    return series_in_legend (self, i);
}

static bool
toggle (CgradGtkSeries *series)
{
    if (series)
        g_object_set (series, "visible", !series->is_visible, NULL);
    return series != NULL;
}

static bool
can_zoom_at (const CgradGtkPlot *self, cgrad_point_t point)
{
    return self->is_zoomable && cg_box_contains (self->shown.area, point.x, point.y);
}

/* Magnifies about a point of the widget, and then moves the view by shares of itself. */
static void
change_view (CgradGtkPlot *self, double factor, cgrad_point_t about, double right, double up)
{
    cg_box_t area = self->shown.area;
    const cg_scale_t *whole = self->shown.whole;
    cg_zoom_change (&self->zooms[CG_X], whole[CG_X].range, factor, (about.x - area.x) / area.width,
                    right);
    if (cg_plot_zooms_y (self))
        cg_zoom_change (&self->zooms[CG_Y], whole[CG_Y].range, factor,
                        1 - (about.y - area.y) / area.height, up);
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (CgradGtkPlot *self, double x, double y)
{
    GtkWidget *widget = GTK_WIDGET (self);
    bool was_on_item = series_at (self, self->pointer.x, self->pointer.y),
         is_on_item = series_at (self, x, y);
    /* GTK repeats the last motion after each frame, which must not ask for another. */
    if (x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = (cgrad_point_t){ x, y };
    if (was_on_item != is_on_item)
        gtk_widget_set_cursor_from_name (widget, is_on_item ? "pointer" : NULL);
    if (self->series->len > 0)
        gtk_widget_queue_draw (widget);
}

static void
on_leave (CgradGtkPlot *self)
{
    on_motion (self, NAN, NAN);
}

static void
on_click (CgradGtkPlot *self, int n_presses, double x, double y, GtkGesture *gesture)
{
    if (toggle (series_at (self, x, y)))
        gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    else if (n_presses == 2 && self->is_zoomable)
        cgrad_gtk_plot_reset_zoom (self);
}

static void
on_drag_begin (CgradGtkPlot *self, double x, double y, GtkGesture *gesture)
{
    self->dragged = (cgrad_point_t){ 0, 0 };
    if (can_zoom_at (self, (cgrad_point_t){ x, y }))
        gtk_widget_grab_focus (GTK_WIDGET (self));
    else
        gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

/* A plot that shows everything has nowhere to go, and leaves the drag to whatever holds it. */
static void
on_drag (CgradGtkPlot *self, double x, double y, GtkGesture *gesture)
{
    cg_box_t area = self->shown.area;
    if (!self->zooms[CG_X].is_on && !self->zooms[CG_Y].is_on)
        return;
    if (gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y))
        gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    change_view (self, 1, self->dragged, (self->dragged.x - x) / area.width,
                 (y - self->dragged.y) / area.height);
    self->dragged = (cgrad_point_t){ x, y };
}

static void
on_pinch_begin (CgradGtkPlot *self, G_GNUC_UNUSED GdkEventSequence *sequence, GtkGesture *gesture)
{
    self->pinched = 1;
    gtk_gesture_set_state (gesture, self->is_zoomable ? GTK_EVENT_SEQUENCE_CLAIMED
                                                      : GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_pinch (CgradGtkPlot *self, double scale, GtkGesture *gesture)
{
    cgrad_point_t centre;
    if (scale > 0 && gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y) &&
        can_zoom_at (self, centre)) {
        change_view (self, scale / self->pinched, centre, 0, 0);
        self->pinched = scale;
    }
}

static gboolean
on_scroll (CgradGtkPlot *self, double dx, double dy, GtkEventControllerScroll *controller)
{
    if (!can_zoom_at (self, self->pointer))
        return GDK_EVENT_PROPAGATE;
    double notch = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
                       ? 1
                       : UNITS_PER_NOTCH;
    change_view (self, pow (ZOOM_STEP, -dy / notch), self->pointer, PAN_STEP * dx / notch, 0);
    return GDK_EVENT_STOP;
}

/* Arrows that have nothing to move are left to move the focus. */
static bool
zoom_by_key (CgradGtkPlot *self, guint key)
{
    cg_box_t area = self->shown.area;
    /* A history zooms in on the present. */
    cgrad_point_t about = { area.x + area.width * (self->history > 0 ? 1 : 0.5),
                            area.y + area.height / 2 };
    bool is_zoomed = self->zooms[CG_X].is_on || self->zooms[CG_Y].is_on;
    if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        change_view (self, ZOOM_STEP, about, 0, 0);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        change_view (self, 1 / ZOOM_STEP, about, 0, 0);
    else if (self->zooms[CG_X].is_on && (key == GDK_KEY_Left || key == GDK_KEY_Right))
        change_view (self, 1, about, key == GDK_KEY_Left ? -PAN_STEP : PAN_STEP, 0);
    else if (self->zooms[CG_Y].is_on && (key == GDK_KEY_Up || key == GDK_KEY_Down))
        change_view (self, 1, about, 0, key == GDK_KEY_Down ? -PAN_STEP : PAN_STEP);
    else if (is_zoomed && (key == GDK_KEY_0 || key == GDK_KEY_Home || key == GDK_KEY_Escape))
        cgrad_gtk_plot_reset_zoom (self);
    else
        return false;
    return true;
}

static gboolean
on_key (CgradGtkPlot *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return GDK_EVENT_PROPAGATE;
    if (key >= GDK_KEY_1 && key <= GDK_KEY_9)
        return toggle (series_in_legend (self, key - GDK_KEY_1));
    return self->is_zoomable && self->shown.area.width > 0 && zoom_by_key (self, key);
}

static gpointer
add (CgradGtkPlot *self, gpointer controller)
{
    gtk_widget_add_controller (GTK_WIDGET (self), controller);
    return controller;
}

void
cg_plot_add_controllers (CgradGtkPlot *self)
{
    g_object_connect (add (self, gtk_event_controller_motion_new ()), "swapped-signal::enter",
                      on_motion, self, "swapped-signal::motion", on_motion, self,
                      "swapped-signal::leave", on_leave, self, NULL);
    g_object_connect (add (self, gtk_gesture_drag_new ()), "swapped-signal::drag-begin",
                      on_drag_begin, self, "swapped-signal::drag-update", on_drag, self, NULL);
    g_object_connect (add (self, gtk_gesture_zoom_new ()), "swapped-signal::begin", on_pinch_begin,
                      self, "swapped-signal::scale-changed", on_pinch, self, NULL);
    g_signal_connect_swapped (add (self, gtk_gesture_click_new ()), "pressed",
                              G_CALLBACK (on_click), self);
    g_signal_connect_swapped (
        add (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
        "scroll", G_CALLBACK (on_scroll), self);
    g_signal_connect_swapped (add (self, gtk_event_controller_key_new ()), "key-pressed",
                              G_CALLBACK (on_key), self);
    /* The plot draws its own ring of focus. */
    g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}
