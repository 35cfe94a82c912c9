/* cgrad-gtk-bench: a frame of each chart, beside the same code with flat colours for its gradients.
 * Then live plots, beside cairo's strokes of all their points. An argument picks one table: charts,
 * growth or live.
 *
 * A frame ends with the pixels that GTK is given, so no renderer's time pads either side. */
#include "gtk/paint.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    SIDE = 1000,
    POINTS = 10000,
    ROUNDS = 31,
    LIVE_WIDTH = 1000,
    LIVE_HEIGHT = 500,
    LIVE_SERIES = 8,
    MAX_FLAT_POINTS = 10000
};

static bool is_flat;

/* The linker's --wrap chooses these symbols. */
#define WRAP(name)                                                                                 \
    __typeof__ (cg_paint_##name) real_##name __asm__("__real_cg_paint_" #name);                    \
    __typeof__ (cg_paint_##name) wrap_##name __asm__("__wrap_cg_paint_" #name)

WRAP (fill);
WRAP (shape);
WRAP (stroke);
WRAP (path);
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
wrap_shape (cg_chart_frame_t *frame, cg_coloring_t coloring)
{
    if (is_flat)
        cairo_fill (set_flat_color (frame));
    else
        real_shape (frame, coloring);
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
wrap_path (cg_chart_frame_t *frame, cg_coloring_t coloring)
{
    if (is_flat)
        cairo_stroke (set_flat_color (frame));
    else
        real_path (frame, coloring);
}

void
wrap_line (cg_chart_frame_t *frame, cg_marks_t marks, cg_coloring_t coloring)
{
    if (!is_flat) {
        real_line (frame, marks, coloring);
        return;
    }
    for (size_t i = 0; i < marks.n; i++)
        cairo_line_to (frame->cr, marks.points[i].x, marks.points[i].y);
    cairo_stroke (set_flat_color (frame));
}

void
wrap_discs (cg_chart_frame_t *frame, cg_marks_t marks, cg_coloring_t coloring, double diameter)
{
    if (!is_flat) {
        real_discs (frame, marks, coloring, diameter);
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
    for (size_t n = 500; n <= 512000; n *= 4)
        printf ("| %zu | %.0f | %.0f |\n", n, time_noise (n, false), time_noise (n, true));
}

/* Series `k` has a slow wave of its own, under noise of a fifth of the axis. */
static double
live_sample (GRand *random, int k, double place)
{
    return 50 + 30 * sin (CG_TURN * (place * (1 + k / 4.0) + k / 8.0)) +
           g_rand_double_range (random, -10, 10);
}

/* Each series' points, stroked on an image such as the plot's. */
static double
time_flat_strokes (CgradGtkPlot *plot)
{
    double start = milliseconds ();
    g_autoptr (cairo_surface_t) image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * LIVE_WIDTH, 2 * LIVE_HEIGHT);
    g_autoptr (cairo_t) cr = cairo_create (image);
    cairo_scale (cr, 2, 2);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    for (guint k = 0; k < LIVE_SERIES; k++) {
        CgradGtkSeries *series = cgrad_gtk_plot_get_series (plot, k);
        size_t n = cgrad_gtk_series_get_n_points (series);
        for (size_t i = 0; i < n; i++) {
            double x, y;
            cgrad_gtk_series_get_point (series, i, &x, &y);
            cairo_line_to (cr, LIVE_WIDTH * (double) i / (double) n, LIVE_HEIGHT * (1 - y / 100));
        }
        cairo_set_source_rgb (cr, 0.1, 0.6, k / 8.0);
        cairo_stroke (cr);
    }
    return milliseconds () - start;
}

/* A minute of history, to which each frame appends a sixtieth of a second. */
static void
print_live_row (int n, CgradGtkSeriesStyle style)
{
    g_autoptr (CgradGtkPlot) plot = g_object_ref_sink (
        g_object_new (CGRAD_GTK_TYPE_PLOT, "history", 60.0, "x-scale", CGRAD_GTK_SCALE_TIME, NULL));
    bool is_line = style == CGRAD_GTK_SERIES_STYLE_LINE;
    for (int k = 0; k < LIVE_SERIES; k++) {
        g_autofree char *label = g_strdup_printf ("CPU %d", k + 1);
        g_autoptr (CgradGtkSeries) series = g_object_new (
            CGRAD_GTK_TYPE_SERIES, "label", label, "style", style, "stacked", !is_line, NULL);
        cgrad_gtk_plot_add_series (plot, series);
    }
    allocate (GTK_WIDGET (plot), LIVE_WIDTH, LIVE_HEIGHT);

    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    double times[ROUNDS + 1];
    for (int round = 0, i = 0; round <= ROUNDS; round++) {
        double start = milliseconds ();
        for (; i < n + round * MAX (n / 3600, 1); i++) {
            for (int k = 0; k < LIVE_SERIES; k++)
                cgrad_gtk_series_append (cgrad_gtk_plot_get_series (plot, k), 1.8e9 + 60.0 * i / n,
                                         live_sample (random, k, (double) i / n));
        }
        time_frame (GTK_WIDGET (plot));
        times[round] = milliseconds () - start;
    }
    /* The first round filled the history. */
    qsort (times + 1, ROUNDS, sizeof (double), compare);
    double frame = times[1 + ROUNDS / 2];
    printf ("| %s | %d | %.1f |", is_line ? "Lines" : "Stacked areas", n, frame);
    if (is_line && n <= MAX_FLAT_POINTS) {
        double flat = fmin (time_flat_strokes (plot), time_flat_strokes (plot));
        printf (" %.0f | %.1f |\n", flat, flat / frame);
    } else {
        puts (" | |");
    }
}

static void
print_live (void)
{
    static const int sizes[] = { 60, 200, 400, 600, 2000, 5000, 10000, 20000, 50000, 200000 };
    is_flat = false;
    puts ("\n| Eight scrolling | Points each | ms | Flat cairo strokes, ms | vs cairo "
          "|\n|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++)
        print_live_row (sizes[i], CGRAD_GTK_SERIES_STYLE_LINE);
    for (int n = 2000; n <= 200000; n *= 10)
        print_live_row (n, CGRAD_GTK_SERIES_STYLE_AREA);
}

static void
print_charts (void)
{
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
}

int
main (int argc, char **argv)
{
    g_setenv ("GDK_SCALE", "2", TRUE);
    g_setenv ("GTK_A11Y", "none", TRUE);
    g_setenv ("CGRAD_THREADS", "1", FALSE);
    g_setenv ("CGRAD_BACKEND", "cpu", FALSE);
    gtk_init ();
    if (argc < 2 || g_str_equal (argv[1], "charts"))
        print_charts ();
    if (argc < 2 || g_str_equal (argv[1], "growth"))
        print_growth ();
    if (argc < 2 || g_str_equal (argv[1], "live"))
        print_live ();
    return EXIT_SUCCESS;
}
