/* cgrad-gtk-bench: a frame of each chart, beside the same code with flat colours for its gradients.
 * A frame ends with the pixels that GTK is given, so no renderer's time pads either side. */
#include "gtk/paint.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    SIDE = 1000,
    POINTS = 10000,
    MAX_SCRIBBLE = 8000,
    ROUNDS = 31
};

static bool is_flat;

/* The linker's --wrap chooses these symbols. */
#define WRAP(name)                                                                                 \
    __typeof__ (cg_paint_##name) real_##name __asm__("__real_cg_paint_" #name);                    \
    __typeof__ (cg_paint_##name) wrap_##name __asm__("__wrap_cg_paint_" #name)

WRAP (fill);
WRAP (stroke);
WRAP (line);
WRAP (discs);

static cairo_t *
set_flat_color (const cg_chart_frame_t *frame)
{
    cairo_set_source_rgb (frame->cr, 0.1, 0.6, 0.9);
    return frame->cr;
}

void
wrap_fill (cg_chart_frame_t *frame, const cgrad_source_t *source)
{
    if (is_flat)
        cairo_fill (set_flat_color (frame));
    else
        real_fill (frame, source);
}

void
wrap_stroke (cg_chart_frame_t *frame, const cgrad_source_t *source)
{
    if (is_flat)
        cairo_stroke (set_flat_color (frame));
    else
        real_stroke (frame, source);
}

void
wrap_line (cg_chart_frame_t *frame, cg_marks_t marks)
{
    if (!is_flat) {
        real_line (frame, marks);
        return;
    }
    for (size_t i = 0; i < marks.n; i++)
        cairo_line_to (frame->cr, marks.points[i].x, marks.points[i].y);
    cairo_stroke (set_flat_color (frame));
}

void
wrap_discs (cg_chart_frame_t *frame, cg_marks_t marks, double diameter)
{
    if (!is_flat) {
        real_discs (frame, marks, diameter);
        return;
    }
    cairo_t *cr = set_flat_color (frame);
    for (size_t i = 0; i < marks.n; i++) {
        cairo_arc (cr, marks.points[i].x, marks.points[i].y, diameter / 2, 0, CG_TURN);
        cairo_fill (cr);
    }
}

/* The process's own time, which other programs do not add to. */
static double
milliseconds (void)
{
    return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static double
time_frame (GtkWidget *chart)
{
    double start = milliseconds ();
    GtkSnapshot *snapshot = gtk_snapshot_new ();
    GTK_WIDGET_GET_CLASS (chart)->snapshot (chart, snapshot);
    gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
    return milliseconds () - start;
}

static int
compare (const void *a, const void *b)
{
    return (*(const double *) a > *(const double *) b) -
           (*(const double *) a < *(const double *) b);
}

static void
allocate (GtkWidget *chart, int width, int height)
{
    gtk_widget_measure (chart, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate (chart, width, height, -1, NULL);
    if (gtk_widget_get_scale_factor (chart) != 2 || gtk_widget_get_width (chart) != width)
        g_error ("the display does not follow GDK_SCALE: run this under xvfb-run");
}

static void
print_row (const char *name, GtkWidget *chart)
{
    allocate (g_object_ref_sink (chart), SIDE, SIDE);
    double times[2][ROUNDS];
    for (int i = 0; i < 2 * ROUNDS; i++) {
        is_flat = i % 2;
        times[is_flat][i / 2] = time_frame (chart);
    }
    qsort (times[0], ROUNDS, sizeof (double), compare);
    qsort (times[1], ROUNDS, sizeof (double), compare);
    double shaded = times[0][ROUNDS / 2], flat = times[1][ROUNDS / 2];
    printf ("| %s | %.1f | %.1f | %.2f |\n", name, shaded, flat, shaded / flat);
    g_object_unref (chart);
}

/* A wave of height 2, with a random walk and noise of these sizes added. */
static GtkWidget *
create_plot (double step, double noise, gboolean is_scatter)
{
    static double y[POINTS];
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    double walk = 0;
    for (int i = 0; i < POINTS; i++) {
        walk += step * g_rand_double_range (random, -1, 1);
        y[i] = sin (i * 4 * CG_TURN / POINTS) + walk + noise * g_rand_double_range (random, -1, 1);
    }
    GtkWidget *plot = g_object_new (CGRAD_GTK_TYPE_PLOT, "show-line", !is_scatter, "show-points",
                                    is_scatter, NULL);
    cgrad_gtk_plot_set_data (CGRAD_GTK_PLOT (plot), NULL, 0, y, POINTS, NULL, 0);
    return plot;
}

/* Noise over the whole height, whose x either counts up or is noise too. */
static GtkWidget *
create_noise (size_t n, bool is_scribble)
{
    g_autofree double *numbers = g_new (double, 2 * n);
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    for (size_t i = 0; i < 2 * n; i++)
        numbers[i] = g_rand_double (random);
    GtkWidget *plot = cgrad_gtk_plot_new ();
    cgrad_gtk_plot_set_data (CGRAD_GTK_PLOT (plot), numbers + n, is_scribble ? n : 0, numbers, n,
                             NULL, 0);
    return plot;
}

/* One frame at 800 by 500. */
static double
time_noise (size_t n, bool is_scribble)
{
    g_autoptr (GtkWidget) plot = g_object_ref_sink (create_noise (n, is_scribble));
    allocate (plot, 800, 500);
    return time_frame (plot);
}

static void
print_growth (void)
{
    is_flat = false;
    puts ("\n| Points of noise | x in order, ms | x at random, ms |\n|--:|--:|--:|");
    for (size_t n = 500; n <= 512000; n *= 4) {
        printf ("| %zu | %.0f |", n, time_noise (n, false));
        if (n <= MAX_SCRIBBLE)
            printf (" %.0f", time_noise (n, true));
        puts (" |");
    }
}

int
main (void)
{
    g_setenv ("GDK_SCALE", "2", TRUE);
    g_setenv ("GTK_A11Y", "none", TRUE);
    g_setenv ("CGRAD_THREADS", "1", FALSE);
    g_setenv ("CGRAD_BACKEND", "cpu", FALSE);
    gtk_init ();
    puts ("| Chart | ms | Flat, ms | Times flat |\n|---|--:|--:|--:|");
    print_row ("Gauge", g_object_new (CGRAD_GTK_TYPE_GAUGE, "value", 72.0, NULL));
    print_row ("Ring", g_object_new (CGRAD_GTK_TYPE_GAUGE, "value", 100.0, "sweep", 360.0, NULL));
    print_row ("Doughnut", g_object_new (CGRAD_GTK_TYPE_PIE, "values-text", "9 7 5 3 2", NULL));
    print_row ("Pie",
               g_object_new (CGRAD_GTK_TYPE_PIE, "values-text", "9 7 5 3 2", "hole", 0.0, NULL));
    print_row ("Line, smooth", create_plot (0, 0, FALSE));
    print_row ("Line, random walk", create_plot (0.03, 0, FALSE));
    print_row ("Line, noisy", create_plot (0, 0.1, FALSE));
    print_row ("Scatter", create_plot (0, 1, TRUE));
    print_growth ();
    return EXIT_SUCCESS;
}
