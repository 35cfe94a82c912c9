/* A plot's history on the frame clock. At 116 a side it has no axes, and spans 102 from 7. */
#include "common.h"

#define INTERVAL_MS 120

typedef struct {
    CgradGtkPlot *plot;
    CgradGtkSeries *series;
    GtkWindow *window;
    int x;
    int n_frames,
        n_between; /* Frames, and those with the spike between two of its resting places. */
    double spike;
} scene_t;

/* The middle of what is drawn on a row that only the spike reaches. */
static double
find_spike (cairo_surface_t *image)
{
    double sum = 0, weight = 0;
    for (int x = 0; x < 116; x++) {
        double alpha = pixel_at (image, x, 20) >> 24;
        sum += alpha * (x + 0.5);
        weight += alpha;
    }
    return sum / weight;
}

/* With a history of 17, a step of x is 6 pixels. */
static void
on_frame (scene_t *scene)
{
    g_autoptr (cairo_surface_t) image = draw_shown (scene->plot);
    double spike = find_spike (image);
    g_assert_false (spike > scene->spike + 0.1);
    scene->spike = spike;
    scene->n_frames++;
    scene->n_between += fabs (remainder (spike - 109, 6)) > 0.5;
}

static void
wait_for (int milliseconds)
{
    g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
    g_autoptr (GSource) timer = g_timeout_source_new (milliseconds);
    g_source_set_callback (timer, G_SOURCE_FUNC (g_main_loop_quit), loop, NULL);
    g_source_attach (timer, NULL);
    g_main_loop_run (loop);
    g_source_destroy (timer);
}

static void
feed (scene_t *scene, int n)
{
    for (int i = 0; i < n; i++) {
        scene->x++;
        cgrad_gtk_series_append (scene->series, scene->x, scene->x == 1 ? 1 : 0);
        wait_for (INTERVAL_MS);
    }
}

/* Returns once no frame has come for a while. */
static void
settle (scene_t *scene)
{
    for (int before = -1, tries = 0; scene->n_frames != before; tries++) {
        g_assert_cmpint (tries, <, 50);
        before = scene->n_frames;
        wait_for (2 * INTERVAL_MS);
    }
}

static void
begin (scene_t *scene)
{
    *scene = (scene_t){ create_chart (PLOT, "history", 17.0, "y-min", 0.0, "y-max", 1.0, NULL),
                        .x = -1 };
    scene->series = add_series (scene->plot, NULL, NULL);
    feed (scene, 3);
    scene->window = show (scene->plot, 116, 116);
    scene->spike = INFINITY;
    g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (scene->plot)), "after-paint",
                              G_CALLBACK (on_frame), scene);
}

static void
end (scene_t *scene)
{
    g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (GTK_WIDGET (scene->plot)),
                                          scene);
    /* Closing in the middle of a scroll must leave no callback behind. */
    cgrad_gtk_series_append (scene->series, scene->x + 1, 0);
    gtk_window_destroy (scene->window);
    g_object_unref (scene->plot);
}

static void
test_glides_and_rests (void)
{
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
    scene_t scene;
    begin (&scene);
    feed (&scene, 6);
    settle (&scene);
    g_assert_cmpint (scene.n_between, >, 0);
    g_assert_cmpfloat_with_epsilon (scene.spike, 109 - 6 * 7, 0.1);

    /* A hidden plot asks for no frame, and is up to date when it comes back. */
    gtk_widget_set_visible (GTK_WIDGET (scene.plot), FALSE);
    GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (scene.plot));
    g_signal_handlers_block_by_func (clock, on_frame, &scene);
    wait_for (3 * INTERVAL_MS);
    gint64 frames = gdk_frame_clock_get_frame_counter (clock);
    feed (&scene, 2);
    g_assert_cmpint (gdk_frame_clock_get_frame_counter (clock), ==, frames);
    g_signal_handlers_unblock_by_func (clock, on_frame, &scene);
    gtk_widget_set_visible (GTK_WIDGET (scene.plot), TRUE);
    assert_described (scene.plot, "y: 0 (0 … 1); x: 0 … 10");
    settle (&scene);
    g_assert_cmpfloat_with_epsilon (scene.spike, 109 - 6 * 9, 0.1);
    end (&scene);
}

static void
check_jumps (void)
{
    scene_t scene;
    begin (&scene);
    feed (&scene, 4);
    settle (&scene);
    g_assert_cmpint (scene.n_between, ==, 0);
    g_assert_cmpfloat_with_epsilon (scene.spike, 109 - 6 * 5, 0.1);
    end (&scene);
}

static void
test_animations_off (void)
{
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
    check_jumps ();
}

static void
test_out_of_view (void)
{
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
    g_autoptr (CgradGtkGauge) gauge =
        create_chart (GAUGE, "duration", 60000, "margin-top", 500, "height-request", 100, NULL);
    GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", gauge, NULL);
    GtkWindow *window = show (scroller, 116, 116);
    cgrad_gtk_gauge_set_value (gauge, 100);
    g_autoptr (cairo_surface_t) image = draw_shown (gauge);
    g_assert_cmpint (count_ramp_pixels (image), >, 0);
    gtk_window_destroy (window);
}

static void
test_reduced_motion (void)
{
    if (gtk_get_minor_version () < 22) {
        g_test_skip ("the setting came with GTK 4.22");
        return;
    }
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE,
                  "gtk-interface-reduced-motion", 1, NULL);
    check_jumps ();
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-interface-reduced-motion");
}

int
main (int argc, char **argv)
{
    start_tests (&argc, &argv);
    g_test_add_func ("/scroll/glides-and-rests", test_glides_and_rests);
    g_test_add_func ("/scroll/animations-off", test_animations_off);
    g_test_add_func ("/scroll/out-of-view", test_out_of_view);
    g_test_add_func ("/scroll/reduced-motion", test_reduced_motion);
    return g_test_run ();
}
