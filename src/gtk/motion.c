#include "motion.h"

#include "theme.h"

#include <string.h>

/* Returns whether there is further to go. */
static bool
advance (cg_motion_t *motion, gint64 now)
{
    double left = 1 - CLAMP ((double) (now - motion->start) / (double) motion->duration, 0, 1);
    double share = left * left * left;
    for (size_t i = 0; i < motion->n; i++)
        motion->shown[i] = motion->target[i] + (motion->from[i] - motion->target[i]) * share;
    return left > 0;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    cg_motion_t *motion = data;
    gtk_widget_queue_draw (widget);
    if (cg_theme_may_animate (widget) && advance (motion, gdk_frame_clock_get_frame_time (clock)))
        return G_SOURCE_CONTINUE;
    motion->tick = 0;
    cg_motion_stop (motion);
    return G_SOURCE_REMOVE;
}

void
cg_motion_stop (cg_motion_t *motion)
{
    if (motion->tick)
        gtk_widget_remove_tick_callback (motion->widget, motion->tick);
    motion->tick = 0;
    g_clear_pointer (&motion->from, g_free);
    g_clear_pointer (&motion->shown, g_free);
}

static void
leave_from_shown (cg_motion_t *motion, size_t n, int milliseconds)
{
    /* A target that is set before our tick in every frame would otherwise never be approached. */
    gint64 now = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (motion->widget));
    if (motion->tick)
        advance (motion, now);

    double *from = g_new0 (double, n);
    if (motion->n > 0)
        memcpy (from, cg_motion_shown (motion), MIN (n, motion->n) * sizeof (double));
    g_free (motion->from);
    g_free (motion->shown);
    motion->from = from;
    motion->shown = g_memdup2 (from, n * sizeof (double));
    motion->start = now;
    motion->duration = milliseconds * G_TIME_SPAN_MILLISECOND;
    if (!motion->tick)
        motion->tick = gtk_widget_add_tick_callback (motion->widget, on_tick, motion, NULL);
}

void
cg_motion_start (cg_motion_t *motion, double *target, size_t n, int milliseconds)
{
    if (n == 0 || milliseconds == 0 || !cg_theme_may_animate (motion->widget))
        cg_motion_stop (motion);
    else if (n != motion->n || memcmp ((void *) target, motion->target, n * sizeof (double)) != 0)
        leave_from_shown (motion, n, milliseconds);
    g_free (motion->target);
    motion->target = target;
    motion->n = n;
}
