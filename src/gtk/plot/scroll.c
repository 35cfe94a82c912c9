#include "plot.h"

/* In intervals: how long the edge takes to reach a new point. The excess over 1 rides out a late
 * timer. A smooth line needs one more, since its last piece bends when the next point comes. */
#define LAG 1.25

/* How far a shorter interval brings the usual one down. A longer one replaces it, so that series
 * whose timers are out of step do not make the edge run and wait. */
#define SHORTER_INTERVAL_WEIGHT 0.15

/* In microseconds. Points further apart than this are not worth a frame clock that never rests. */
#define MAX_INTERVAL (5.5 * G_TIME_SPAN_SECOND)

/* In pixels. A smaller move waits for a later frame. */
#define MIN_MOVE 0.2

static double
find_newest (const CgradGtkPlot *plot)
{
    double newest = plot->own.n > 0 ? plot->own.points[plot->own.n - 1].x : NAN;
    if (plot->heat_map.values)
        newest = fmax (newest, plot->heat_map.extents[CG_X].max);
    for (guint i = 0; i < plot->series->len; i++) {
        const cg_series_samples_t *samples = &cg_plot_series (plot, i)->samples;
        if (samples->n > 0)
            newest = fmax (newest, samples->points[samples->n - 1].x);
    }
    return newest;
}

static double
choose_lag (const CgradGtkPlot *plot)
{
    for (guint i = 0; i < plot->series->len; i++) {
        if (cg_plot_series (plot, i)->is_smooth)
            return LAG + 1;
    }
    return LAG;
}

double
cg_scroll_edge (const CgradGtkPlot *plot, bool is_on_screen)
{
    return is_on_screen && plot->scroll.tick && !isnan (plot->scroll.edge) ? plot->scroll.edge
                                                                           : find_newest (plot);
}

double
cg_scroll_oldest (const cg_scroll_t *scroll, double newest, double history)
{
    /* The clock of a minimised window stands still, and must not hold on to every point. */
    double edge = scroll->tick ? fmin (fmax (scroll->edge, newest - history), newest) : newest;
    return edge - history;
}

static void
aim (CgradGtkPlot *plot, double newest, gint64 now)
{
    cg_scroll_t *scroll = &plot->scroll;
    double interval = (double) (now - scroll->arrived), distance = newest - scroll->edge;
    if (scroll->arrived == 0 || interval > MAX_INTERVAL)
        scroll->interval = 0;
    else
        scroll->interval = fmax (interval, scroll->interval + (interval - scroll->interval) *
                                                                  SHORTER_INTERVAL_WEIGHT);
    scroll->arrived = now;
    scroll->target = newest;
    if (scroll->interval > 0 && distance > 0 && distance < plot->history)
        scroll->speed = distance / (choose_lag (plot) * scroll->interval);
    else
        scroll->edge = newest;
}

/* Points are noticed here and not as they are appended, so that a batch counts as one arrival. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED gpointer data)
{
    CgradGtkPlot *plot = CGRAD_GTK_PLOT (widget);
    cg_scroll_t *scroll = &plot->scroll;
    gint64 now = gdk_frame_clock_get_frame_time (clock);
    if (scroll->edge < scroll->target)
        scroll->edge =
            fmin (scroll->edge + scroll->speed * (double) (now - scroll->moved), scroll->target);
    scroll->moved = now;
    double newest = find_newest (plot);
    if (newest != scroll->target)
        aim (plot, newest, now);

    bool goes_on =
        scroll->edge < scroll->target && plot->history > 0 && cg_theme_may_animate (widget);
    cg_axis_range_t shown = plot->shown.scales[CG_X].range;
    double pixel =
        fabs (shown.max - shown.min) / (gtk_widget_get_width (widget) * cg_widget_scale (widget));
    if (!goes_on || !(fabs (scroll->edge - scroll->drawn) < MIN_MOVE * pixel)) {
        scroll->drawn = scroll->edge;
        gtk_widget_queue_draw (widget);
    }
    if (goes_on)
        return G_SOURCE_CONTINUE;
    scroll->tick = 0;
    scroll->edge = scroll->target;
    return G_SOURCE_REMOVE;
}

void
cg_scroll_start (CgradGtkPlot *plot)
{
    GtkWidget *widget = GTK_WIDGET (plot);
    if (plot->scroll.tick)
        return;
    /* With animations off, the one tick draws the new points and ends. */
    if (plot->history > 0 && gtk_widget_get_mapped (widget))
        plot->scroll.tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
    else
        gtk_widget_queue_draw (widget);
}

void
cg_scroll_stop (CgradGtkPlot *plot)
{
    if (plot->scroll.tick)
        gtk_widget_remove_tick_callback (GTK_WIDGET (plot), plot->scroll.tick);
    plot->scroll = (cg_scroll_t){ .edge = NAN, .target = NAN };
}
