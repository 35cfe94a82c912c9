/* The controls in the bar under a page, and the clock of those that move. */
#include "demo.h"

/* A longer gap means that the page was hidden or stalled, and is not played back. */
#define LONGEST_STEP_SECONDS 0.1

static void
append_labelled (GtkBox *bar, const char *text, GtkWidget *control)
{
    GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = gtk_label_new_with_mnemonic (text);
    gtk_label_set_mnemonic_widget (GTK_LABEL (label), control);
    gtk_box_append (GTK_BOX (pair), label);
    gtk_box_append (GTK_BOX (pair), control);
    gtk_box_append (bar, pair);
}

static void
redraw_on (GtkWidget *control, const char *signal, GtkWidget *canvas)
{
    g_signal_connect_object (control, signal, G_CALLBACK (gtk_widget_queue_draw), canvas,
                             G_CONNECT_SWAPPED);
}

GtkRange *
add_slider (GtkBox *bar, const char *label, double min, double max, double value, GtkWidget *canvas)
{
    GtkWidget *slider =
        gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, min, max, (max - min) / 100);
    gtk_range_set_value (GTK_RANGE (slider), value);
    gtk_widget_set_size_request (slider, 140, -1);
    redraw_on (slider, "value-changed", canvas);
    append_labelled (bar, label, slider);
    return GTK_RANGE (slider);
}

GtkDropDown *
add_choice (GtkBox *bar, const char *label, const char *const *choices, GtkWidget *canvas)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings (choices);
    redraw_on (choice, "notify::selected", canvas);
    append_labelled (bar, label, choice);
    return GTK_DROP_DOWN (choice);
}

GtkCheckButton *
add_check (GtkBox *bar, const char *label, gboolean active, GtkWidget *canvas)
{
    GtkWidget *check = gtk_check_button_new_with_mnemonic (label);
    gtk_check_button_set_active (GTK_CHECK_BUTTON (check), active);
    redraw_on (check, "toggled", canvas);
    gtk_box_append (bar, check);
    return GTK_CHECK_BUTTON (check);
}

void
add_button (GtkBox *bar, const char *label, GCallback clicked, gpointer data)
{
    GtkWidget *button = gtk_button_new_with_mnemonic (label);
    g_signal_connect_swapped (button, "clicked", clicked, data);
    gtk_box_append (bar, button);
}

typedef struct {
    GtkWidget *canvas;
    GtkCheckButton *playing;
    void (*advance) (double seconds);
    guint tick_id;
    gint64 last_time;
} player_t;

static gboolean
tick (GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
    player_t *player = data;
    gint64 now = gdk_frame_clock_get_frame_time (clock);
    double seconds = (double) (now - player->last_time) / G_USEC_PER_SEC;
    player->last_time = now;
    player->advance (MIN (seconds, LONGEST_STEP_SECONDS));
    gtk_widget_queue_draw (canvas);
    return G_SOURCE_CONTINUE;
}

/* A tick callback keeps the frame clock awake, so there is one only while it is needed. */
static void
update_player (player_t *player)
{
    if (player->tick_id)
        gtk_widget_remove_tick_callback (player->canvas, player->tick_id);
    player->tick_id = 0;
    if (gtk_widget_get_mapped (player->canvas) && gtk_check_button_get_active (player->playing))
        player->tick_id = gtk_widget_add_tick_callback (player->canvas, tick, player, NULL);
}

void
add_player (GtkBox *bar, GtkWidget *canvas, void (*advance) (double seconds))
{
    gboolean animate;
    g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animate, NULL);

    player_t *player = g_new (player_t, 1);
    *player = (player_t){ canvas, add_check (bar, "_Play", animate, canvas), .advance = advance };
    g_object_set_data_full (G_OBJECT (canvas), "player", player, g_free);
    g_signal_connect_swapped (player->playing, "toggled", G_CALLBACK (update_player), player);
    g_signal_connect_swapped (canvas, "map", G_CALLBACK (update_player), player);
    g_signal_connect_swapped (canvas, "unmap", G_CALLBACK (update_player), player);
}
