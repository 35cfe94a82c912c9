/* The three widgets, with made-up readings from a house with solar panels. */
#include "demo.h"

#include <math.h>

#define N_READINGS 193
#define HOURS 24.0
#define MARGIN 12

/* Each chart's cell in a grid of 4 columns and 2 rows. */
enum {
    COLUMNS = 4,
    ROWS = 2
};
enum {
    GAUGE,
    RING,
    PIE,
    PLOT,
    N_CHARTS
};
static const GdkRectangle cells[N_CHARTS] = {
    [GAUGE] = { 0, 0, 1, 1 },
    [RING] = { 1, 0, 1, 1 },
    [PIE] = { 2, 0, 2, 1 },
    [PLOT] = { 0, 1, 4, 1 },
};

static GtkWidget *charts[N_CHARTS];

static void
set_readings (GRand *random)
{
    cgrad_gtk_gauge_set_value (CGRAD_GTK_GAUGE (charts[GAUGE]),
                               g_rand_double_range (random, 1, 4.5));
    cgrad_gtk_gauge_set_value (CGRAD_GTK_GAUGE (charts[RING]),
                               g_rand_double_range (random, 20, 85));

    double uses[] = { 9, 6, 4, 3, 2 };
    for (size_t i = 0; i < G_N_ELEMENTS (uses); i++)
        uses[i] = round (uses[i] * g_rand_double_range (random, 6, 14)) / 10;
    cgrad_gtk_pie_set_values (CGRAD_GTK_PIE (charts[PIE]), uses, G_N_ELEMENTS (uses));

    double hours[N_READINGS], power[N_READINGS], warmth[N_READINGS];
    double clouds = g_rand_double_range (random, 0, 2 * G_PI);
    for (int i = 0; i < N_READINGS; i++) {
        double hour = hours[i] = HOURS * i / (N_READINGS - 1);
        double clear = 0.8 + 0.13 * sin (2.3 * hour + clouds) + 0.07 * sin (5.9 * hour - clouds);
        power[i] = 6 * clear * exp (-pow ((hour - 12.5) / 4.6, 2));
        warmth[i] = 19 + 8 * cos (2 * G_PI * (hour - 15) / HOURS);
    }
    cgrad_gtk_plot_set_data (CGRAD_GTK_PLOT (charts[PLOT]), hours, N_READINGS, power, N_READINGS,
                             warmth, N_READINGS);
}

static void
shuffle (void)
{
    g_autoptr (GRand) random = g_rand_new ();
    set_readings (random);
}

static gboolean
draw (cairo_t *cr, GError **error)
{
    GdkRGBA paper = { 1, 1, 1, 1 };
    gtk_style_context_lookup_color (gtk_widget_get_style_context (charts[PLOT]), "theme_bg_color",
                                    &paper);
    gdk_cairo_set_source_rgba (cr, &paper);
    cairo_paint (cr);

    const double width = (SCENE_WIDTH - (double) MARGIN) / COLUMNS;
    const double height = (SCENE_HEIGHT - (double) MARGIN) / ROWS;
    gboolean drawn = TRUE;
    for (int i = 0; drawn && i < N_CHARTS; i++) {
        cairo_save (cr);
        cairo_translate (cr, MARGIN + cells[i].x * width, MARGIN + cells[i].y * height);
        drawn =
            cgrad_gtk_chart_draw (CGRAD_GTK_CHART (charts[i]), cr, cells[i].width * width - MARGIN,
                                  cells[i].height * height - MARGIN, error);
        cairo_restore (cr);
    }
    return drawn;
}

static GtkWidget *
create (GtkBox *bar)
{
    static const char *const uses[] = { "Heating", "Car", "Kitchen", "Laundry", "Lights", NULL };
    charts[GAUGE] = g_object_new (CGRAD_GTK_TYPE_GAUGE, "title", "Power", "max", 6.0, "unit", "kW",
                                  "digits", 1, NULL);
    charts[RING] = g_object_new (CGRAD_GTK_TYPE_GAUGE, "title", "Battery", "sweep", 360.0, "unit",
                                 "%", "ramp-text", "in oklch, #4f7cff, #35e8c8", NULL);
    charts[PIE] = g_object_new (CGRAD_GTK_TYPE_PIE, "title", "Use today", "labels", uses, NULL);
    charts[PLOT] =
        g_object_new (CGRAD_GTK_TYPE_PLOT, "title", "Solar power", "x-label", "Hour", "y-label",
                      "kW", "value-label", "°C", "x-max", HOURS, "line-width", 3.5, NULL);
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    set_readings (random);

    GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous",
                                  TRUE, "margin-start", MARGIN, "margin-end", MARGIN, "margin-top",
                                  MARGIN, "margin-bottom", MARGIN, NULL);
    gtk_grid_set_row_spacing (grid, MARGIN);
    gtk_grid_set_column_spacing (grid, MARGIN);
    for (int i = 0; i < N_CHARTS; i++)
        gtk_grid_attach (grid, charts[i], cells[i].x, cells[i].y, cells[i].width, cells[i].height);

    g_object_bind_property (charts[PLOT], "show-points",
                            add_check (bar, "_Scatter", FALSE, charts[PLOT]), "active",
                            G_BINDING_BIDIRECTIONAL);
    g_object_bind_property (charts[PLOT], "show-points", charts[PLOT], "show-line",
                            G_BINDING_INVERT_BOOLEAN);
    g_object_bind_property (gtk_settings_get_default (), "gtk-application-prefer-dark-theme",
                            add_check (bar, "_Dark", FALSE, charts[PLOT]), "active",
                            G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    add_button (bar, "_New data", shuffle, NULL);
    return GTK_WIDGET (grid);
}

const page_t charts_page = { "charts", "Charts", "Point at a chart to read its values.", create,
                             draw };
