/* A plot's legend, crosshair and zoom, driven through its event controllers. */
#include "labels.h"

#include <locale.h>
#include <string.h>

#define TABLE "t,In,<b>Out\n0,1,5\n50,2,NA\n100,3,7"

/* The plot's own, since GTK adds some of these types to every widget. */
static gpointer
controller (gpointer plot, GType type)
{
    g_autoptr (GListModel) all = gtk_widget_observe_controllers (plot);
    for (guint i = 0;; i++) {
        g_autoptr (GObject) it = g_list_model_get_item (all, i);
        g_assert_nonnull (it);
        if (G_OBJECT_TYPE (it) == type)
            return it;
    }
}

static const char *
redraw (gpointer plot)
{
    clear_labels ();
    gsk_render_node_unref (take_snapshot (plot));
    return get_labels ();
}

static void
point_at (gpointer plot, double x, double y)
{
    g_signal_emit_by_name (controller (plot, GTK_TYPE_EVENT_CONTROLLER_MOTION), "motion", x, y);
}

static gboolean
press (gpointer plot, guint key)
{
    gboolean is_handled;
    g_signal_emit_by_name (controller (plot, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed", key, 0,
                           0, &is_handled);
    return is_handled;
}

static gboolean
turn_wheel (gpointer plot, double notches)
{
    gboolean is_handled;
    g_signal_emit_by_name (controller (plot, GTK_TYPE_EVENT_CONTROLLER_SCROLL), "scroll", 0.0,
                           notches, &is_handled);
    return is_handled;
}

static void
click (gpointer plot, int n_presses, graphene_point_t point)
{
    g_signal_emit_by_name (controller (plot, GTK_TYPE_GESTURE_CLICK), "pressed", n_presses,
                           (double) point.x, (double) point.y);
}

static void
test_legend (void)
{
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, "series-text", TABLE, NULL);
    GtkWindow *window = show (plot, 500, 260);
    assert_contains (redraw (plot), "|6|7|In|<b>Out|");
    click (plot, 1, find_label ("<b>Out"));
    assert_contains (redraw (plot), "|1|2|3|In|<b>Out|");
    assert_described (plot, "In: 3 (1 … 3); x: 0 … 100");

    g_assert_true (press (plot, GDK_KEY_2));
    g_assert_true (press (plot, GDK_KEY_1));
    g_assert_false (press (plot, GDK_KEY_3));
    assert_described (plot, "<b>Out: 7 (5 … 7); x: 0 … 100");
    g_object_set (plot, "show-legend", FALSE, NULL);
    g_assert_null (strstr (redraw (plot), "Out"));
    gtk_window_destroy (window);
}

static void
test_crosshair (void)
{
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, "series-text", TABLE, "y-unit", "V", NULL);
    GtkWindow *window = show (plot, 500, 260);
    redraw (plot);
    double forty = find_label ("40").x, eighty = find_label ("80").x;
    point_at (plot, forty, 100);
    g_assert_true (g_str_has_suffix (redraw (plot), "|50|In|2 V|<b>Out|–|"));
    point_at (plot, eighty, 100);
    g_assert_true (g_str_has_suffix (redraw (plot), "|100|In|3 V|<b>Out|7 V|"));

    const char *const without = " V|In|<b>Out|";
    g_assert_true (g_str_has_suffix (labels_of (plot, 500, 260), without));
    g_signal_emit_by_name (controller (plot, GTK_TYPE_EVENT_CONTROLLER_MOTION), "leave");
    g_assert_true (g_str_has_suffix (redraw (plot), without));
    gtk_window_destroy (window);
}

static void
test_zoom (void)
{
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, "series-text", TABLE, "has-tooltip", FALSE,
                                                  "y-min", 0.0, "y-max", 8.0, NULL);
    GtkWindow *window = show (plot, 500, 260);
    g_autofree char *whole = g_strdup (redraw (plot));
    double forty = find_label ("40").x, step = find_label ("60").x - forty;
    point_at (plot, forty, 100);
    g_assert_false (turn_wheel (plot, -3));
    g_assert_false (press (plot, GDK_KEY_plus));

    /* Three notches magnify by 1.25³, about the pointer. */
    g_object_set (plot, "zoomable", TRUE, NULL);
    g_assert_true (turn_wheel (plot, -3));
    redraw (plot);
    g_assert_cmpfloat_with_epsilon (find_label ("40").x, forty, 2);
    g_assert_cmpfloat_with_epsilon (find_label ("60").x, forty + step * 1.953, 3);

    gpointer drag = controller (plot, GTK_TYPE_GESTURE_DRAG);
    g_signal_emit_by_name (drag, "drag-begin", 200.0, 100.0);
    g_signal_emit_by_name (drag, "drag-update", -20.0, 0.0);
    g_signal_emit_by_name (drag, "drag-update", -50.0, 0.0);
    redraw (plot);
    g_assert_cmpfloat_with_epsilon (find_label ("40").x, forty - 50, 2);

    /* Panning stops at the data's end. */
    for (int i = 0; i < 30; i++)
        g_assert_true (press (plot, GDK_KEY_Right));
    assert_contains (redraw (plot), "|50|60|70|80|90|100|");
    click (plot, 2, GRAPHENE_POINT_INIT (200, 100));
    g_assert_cmpstr (redraw (plot), ==, whole);

    g_assert_false (press (plot, GDK_KEY_Right));
    for (int i = 0; i < 3; i++)
        press (plot, GDK_KEY_plus);
    assert_contains (redraw (plot), "|30|40|50|60|70|0|");
    for (int i = 0; i < 4; i++)
        press (plot, GDK_KEY_minus);
    g_assert_cmpstr (redraw (plot), ==, whole);
    gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
    start_tests (&argc, &argv);
    setlocale (LC_ALL, "C.UTF-8");
    g_test_add_func ("/input/legend", test_legend);
    g_test_add_func ("/input/crosshair", test_crosshair);
    g_test_add_func ("/input/zoom", test_zoom);
    return g_test_run ();
}
