/* cgrad for GTK 4: sharp drawing at any scale, a paintable, and three charts.
 *
 * Call these from GTK's thread. Settings without a function here are properties, for g_object_set()
 * and GtkBuilder. docs/charts.md and docs/plots.md list them.
 */
#ifndef CGRAD_GTK_H
#define CGRAD_GTK_H

#include <cgrad.h>
#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * cgrad_gtk_prepare:
 * @widget: the widget that is being drawn
 * @cr: the context of its draw function, or one from gtk_snapshot_append_cairo()
 *
 * Makes cgrad shade the pixels of @cr at the scale of @widget. Call it first in a draw function.
 * The other options of @cr stay as they are.
 */
CGRAD_API void cgrad_gtk_prepare (GtkWidget *widget, cairo_t *cr);

/**
 * cgrad_gtk_init:
 *
 * Registers the types of this library, so that GtkBuilder finds them by name.
 */
CGRAD_API void cgrad_gtk_init (void);

/**
 * CgradGtkError:
 * @CGRAD_GTK_ERROR_PARSE: a text is malformed
 * @CGRAD_GTK_ERROR_FORMAT: a file name does not end in .png, .pdf or .svg
 * @CGRAD_GTK_ERROR_SIZE: a size or scale is out of range
 * @CGRAD_GTK_ERROR_DRAW: cgrad or cairo could not draw
 *
 * The codes of %CGRAD_GTK_ERROR. A file that cannot be written gives a #GFileError.
 */
typedef enum /*< skip >*/ {
    CGRAD_GTK_ERROR_PARSE,
    CGRAD_GTK_ERROR_FORMAT,
    CGRAD_GTK_ERROR_SIZE,
    CGRAD_GTK_ERROR_DRAW
} CgradGtkError;

#define CGRAD_GTK_ERROR (cgrad_gtk_error_quark ())

/**
 * cgrad_gtk_error_quark:
 *
 * Returns: the domain of #CgradGtkError
 */
CGRAD_API GQuark cgrad_gtk_error_quark (void);

/* Paintable ---------------------------------------------------------------------------------- */

#define CGRAD_GTK_TYPE_PAINTABLE (cgrad_gtk_paintable_get_type ())

/**
 * CgradGtkPaintable:
 *
 * A #GdkPaintable that shades a source anew for each size and scale. Its properties are `source`,
 * `width`, `height`, `scale` and `line-width`.
 */
CGRAD_API
G_DECLARE_FINAL_TYPE (CgradGtkPaintable, cgrad_gtk_paintable, CGRAD_GTK, PAINTABLE, GObject)

/**
 * cgrad_gtk_paintable_new:
 * @source: (nullable): what to show
 * @width: the width of the box to show, in the source's space
 * @height: its height
 *
 * Creates a paintable that stretches the box from (0, 0) to (@width, @height) over the area that it
 * is given. The box is also its natural size.
 *
 * Returns: (transfer full): a new paintable
 */
CGRAD_API CgradGtkPaintable *cgrad_gtk_paintable_new (cgrad_source_t *source, double width,
                                                      double height);

/**
 * cgrad_gtk_paintable_set_source:
 * @self: a paintable
 * @source: (nullable): what to show
 *
 * Takes a reference to @source and redraws. After changing a source, set it again.
 */
CGRAD_API void cgrad_gtk_paintable_set_source (CgradGtkPaintable *self, cgrad_source_t *source);

/**
 * cgrad_gtk_paintable_get_source:
 * @self: a paintable
 *
 * Returns: (transfer none) (nullable): the source
 */
CGRAD_API cgrad_source_t *cgrad_gtk_paintable_get_source (CgradGtkPaintable *self);

/* What all charts share ---------------------------------------------------------------------- */

#define CGRAD_GTK_TYPE_CHART (cgrad_gtk_chart_get_type ())

/**
 * CgradGtkChart:
 *
 * The base of the three charts, which cannot be derived from outside this library. Its properties
 * are `title`, `ramp`, `ramp-text` and `duration`.
 */
CGRAD_API
G_DECLARE_DERIVABLE_TYPE (CgradGtkChart, cgrad_gtk_chart, CGRAD_GTK, CHART, GtkWidget)

struct _CgradGtkChartClass {
    GtkWidgetClass parent_class;

    /*< private >*/
    gconstpointer kind;
};

/**
 * cgrad_gtk_chart_set_title:
 * @self: a chart
 * @title: (nullable): plain text
 *
 * Sets the heading, which is also the chart's accessible label.
 */
CGRAD_API void cgrad_gtk_chart_set_title (CgradGtkChart *self, const char *title);

/**
 * cgrad_gtk_chart_set_ramp:
 * @self: a chart
 * @ramp: (nullable): the colours, or %NULL for the chart's own
 *
 * Takes a reference to @ramp and redraws. After changing a ramp, set it again. One in error is
 * refused with a warning.
 */
CGRAD_API void cgrad_gtk_chart_set_ramp (CgradGtkChart *self, cgrad_ramp_t *ramp);

/**
 * cgrad_gtk_chart_draw:
 * @self: a chart
 * @cr: any context
 * @width: the width to fill, in user units
 * @height: the height
 * @error: return location for an error
 *
 * Draws the chart from (0, 0), with no background, as it stands once any animation has ended. It
 * need not be shown.
 *
 * Returns: whether it was drawn
 */
CGRAD_API gboolean cgrad_gtk_chart_draw (CgradGtkChart *self, cairo_t *cr, double width,
                                         double height, GError **error);

/**
 * cgrad_gtk_chart_export:
 * @self: a chart
 * @filename: (type filename): a name that ends in .png, .pdf or .svg
 * @width: the width to lay the chart out in, or 0 for its present or else its natural one
 * @height: the height, or 0 likewise
 * @scale: the pixels of a PNG, or points of a document, for each unit of that size
 * @error: return location for an error
 *
 * Writes the chart on its theme's background. It need not be shown. Documents hold vectors. On
 * failure an existing file is left as it was.
 *
 * Returns: whether the file was written
 */
CGRAD_API gboolean cgrad_gtk_chart_export (CgradGtkChart *self, const char *filename, int width,
                                           int height, double scale, GError **error);

/* Gauge -------------------------------------------------------------------------------------- */

#define CGRAD_GTK_TYPE_GAUGE (cgrad_gtk_gauge_get_type ())

/**
 * CgradGtkGauge:
 *
 * One number on an arc. With a `sweep` of 360 degrees it is a progress ring. Its other properties
 * are `value`, `min`, `max`, `origin`, `unit`, `digits`, `thickness`, `show-ticks` and
 * `zones-text`.
 */
CGRAD_API
G_DECLARE_FINAL_TYPE (CgradGtkGauge, cgrad_gtk_gauge, CGRAD_GTK, GAUGE, CgradGtkChart)

/**
 * cgrad_gtk_gauge_new:
 *
 * Returns: a new gauge from 0 to 100
 */
CGRAD_API GtkWidget *cgrad_gtk_gauge_new (void);

/**
 * cgrad_gtk_gauge_set_value:
 * @self: a gauge
 * @value: the number to show, or NaN for none
 *
 * Moves the arc to @value. The arc stops at the ends of the range, and the text does not.
 */
CGRAD_API void cgrad_gtk_gauge_set_value (CgradGtkGauge *self, double value);

/**
 * cgrad_gtk_gauge_get_value:
 * @self: a gauge
 *
 * Returns: the value last set
 */
CGRAD_API double cgrad_gtk_gauge_get_value (CgradGtkGauge *self);

/**
 * cgrad_gtk_gauge_set_range:
 * @self: a gauge
 * @min: the value at the start of the arc
 * @max: the value at its end
 *
 * Sets the `min` and `max` properties.
 */
CGRAD_API void cgrad_gtk_gauge_set_range (CgradGtkGauge *self, double min, double max);

/* Pie ---------------------------------------------------------------------------------------- */

#define CGRAD_GTK_TYPE_PIE (cgrad_gtk_pie_get_type ())

/**
 * CgradGtkPie:
 *
 * Shares of a whole, with a legend. With a `hole` of 0 it is a pie, and otherwise a doughnut. Its
 * other properties are `values-text`, `labels`, `colors` and `show-legend`.
 */
CGRAD_API
G_DECLARE_FINAL_TYPE (CgradGtkPie, cgrad_gtk_pie, CGRAD_GTK, PIE, CgradGtkChart)

/**
 * cgrad_gtk_pie_new:
 *
 * Returns: a new, empty doughnut
 */
CGRAD_API GtkWidget *cgrad_gtk_pie_new (void);

/**
 * cgrad_gtk_pie_set_values:
 * @self: a pie
 * @values: (array length=n) (nullable): a number for each slice
 * @n: how many
 *
 * Copies the values. One that is not positive and finite gets no slice, but stays in the legend.
 */
CGRAD_API void cgrad_gtk_pie_set_values (CgradGtkPie *self, const double *values, gsize n);

/**
 * cgrad_gtk_pie_get_values:
 * @self: a pie
 * @n: (out): how many there are
 *
 * Returns: (array length=n) (transfer none): the values
 */
CGRAD_API const double *cgrad_gtk_pie_get_values (CgradGtkPie *self, gsize *n);

/**
 * cgrad_gtk_pie_set_labels:
 * @self: a pie
 * @labels: (array zero-terminated=1) (nullable): plain text for each slice
 *
 * Names the slices. Those without a name are numbered.
 */
CGRAD_API void cgrad_gtk_pie_set_labels (CgradGtkPie *self, const char *const *labels);

/**
 * cgrad_gtk_pie_parse_values:
 * @self: a pie
 * @text: (nullable): numbers such as "3, 1.5, 2e3", or a line for each slice such as "Rent,42"
 * @error: return location for an error
 *
 * Sets the values from @text, and the labels if it has any. On failure it leaves both alone, and
 * the error names the cell. docs/tables.md gives the rules.
 *
 * Returns: whether @text was understood
 */
CGRAD_API gboolean cgrad_gtk_pie_parse_values (CgradGtkPie *self, const char *text, GError **error);

/* Series ------------------------------------------------------------------------------------- */

/**
 * CgradGtkSeriesStyle:
 * @CGRAD_GTK_SERIES_STYLE_LINE: a line through the points
 * @CGRAD_GTK_SERIES_STYLE_AREA: a line, with a gradient between it and 0
 * @CGRAD_GTK_SERIES_STYLE_POINTS: a disc at each point
 * @CGRAD_GTK_SERIES_STYLE_BARS: a bar from 0 to each point
 *
 * How a series is drawn.
 */
typedef enum {
    CGRAD_GTK_SERIES_STYLE_LINE,
    CGRAD_GTK_SERIES_STYLE_AREA,
    CGRAD_GTK_SERIES_STYLE_POINTS,
    CGRAD_GTK_SERIES_STYLE_BARS
} CgradGtkSeriesStyle;

#define CGRAD_GTK_TYPE_SERIES_STYLE (cgrad_gtk_series_style_get_type ())
CGRAD_API GType cgrad_gtk_series_style_get_type (void);

#define CGRAD_GTK_TYPE_SERIES (cgrad_gtk_series_get_type ())

/**
 * CgradGtkSeries:
 *
 * Points for a plot to show. Its properties are `label`, `color`, `ramp`, `ramp-text`, `style`,
 * `stacked`, `smooth`, `visible`, `line-width`, `point-size`, `capacity` and `data-text`.
 */
CGRAD_API
G_DECLARE_FINAL_TYPE (CgradGtkSeries, cgrad_gtk_series, CGRAD_GTK, SERIES, GObject)

/**
 * cgrad_gtk_series_new:
 * @label: (nullable): plain text for the legend
 *
 * Returns: (transfer full): a new line with no points
 */
CGRAD_API CgradGtkSeries *cgrad_gtk_series_new (const char *label);

/**
 * cgrad_gtk_series_append:
 * @self: a series
 * @x: on a time axis, seconds since 1970; among categories, an index from 0
 * @y: the value, or NaN for a gap
 *
 * Adds a point in amortised constant time. Drops those that are past the series' `capacity` or have
 * left its plot's `history`.
 */
CGRAD_API void cgrad_gtk_series_append (CgradGtkSeries *self, double x, double y);

/**
 * cgrad_gtk_series_set_data:
 * @self: a series
 * @x: (array length=n_x) (nullable): each point's x, or none to count from 0
 * @n_x: how many
 * @y: (array length=n_y) (nullable): each point's y, or none to clear the series
 * @n_y: how many
 *
 * Replaces the points. A number that is NaN, infinite or missing from a short array leaves a gap.
 */
CGRAD_API void cgrad_gtk_series_set_data (CgradGtkSeries *self, const double *x, gsize n_x,
                                          const double *y, gsize n_y);

/**
 * cgrad_gtk_series_get_n_points:
 * @self: a series
 *
 * Returns: how many points it holds, gaps included
 */
CGRAD_API gsize cgrad_gtk_series_get_n_points (CgradGtkSeries *self);

/**
 * cgrad_gtk_series_get_point:
 * @self: a series
 * @index: from 0, for the oldest
 * @x: (out): its x
 * @y: (out): its y, which is NaN for a gap
 *
 * Reads a point back. Past the last, both are NaN.
 */
CGRAD_API void cgrad_gtk_series_get_point (CgradGtkSeries *self, gsize index, double *x, double *y);

/* Plot --------------------------------------------------------------------------------------- */

/**
 * CgradGtkAxis:
 * @CGRAD_GTK_AXIS_X: across
 * @CGRAD_GTK_AXIS_Y: upwards
 * @CGRAD_GTK_AXIS_VALUE: the colour bar
 *
 * An axis of a plot.
 */
typedef enum {
    CGRAD_GTK_AXIS_X,
    CGRAD_GTK_AXIS_Y,
    CGRAD_GTK_AXIS_VALUE
} CgradGtkAxis;

#define CGRAD_GTK_TYPE_AXIS (cgrad_gtk_axis_get_type ())
CGRAD_API GType cgrad_gtk_axis_get_type (void);

/**
 * CgradGtkScale:
 * @CGRAD_GTK_SCALE_LINEAR: equal steps for equal differences
 * @CGRAD_GTK_SCALE_LOG: equal steps for equal ratios. What is not above 0 is a gap
 * @CGRAD_GTK_SCALE_TIME: seconds since 1970, shown as local dates and times
 *
 * How an axis places numbers.
 */
typedef enum {
    CGRAD_GTK_SCALE_LINEAR,
    CGRAD_GTK_SCALE_LOG,
    CGRAD_GTK_SCALE_TIME
} CgradGtkScale;

#define CGRAD_GTK_TYPE_SCALE (cgrad_gtk_scale_get_type ())
CGRAD_API GType cgrad_gtk_scale_get_type (void);

/**
 * CgradGtkFormat:
 * @CGRAD_GTK_FORMAT_NUMBER: 1500
 * @CGRAD_GTK_FORMAT_SI: 1.5k
 * @CGRAD_GTK_FORMAT_BYTES: 1.5 kB
 * @CGRAD_GTK_FORMAT_BINARY_BYTES: 1.46 KiB
 * @CGRAD_GTK_FORMAT_PERCENT: 1500%
 *
 * How an axis writes numbers, here 1500.
 */
typedef enum {
    CGRAD_GTK_FORMAT_NUMBER,
    CGRAD_GTK_FORMAT_SI,
    CGRAD_GTK_FORMAT_BYTES,
    CGRAD_GTK_FORMAT_BINARY_BYTES,
    CGRAD_GTK_FORMAT_PERCENT
} CgradGtkFormat;

#define CGRAD_GTK_TYPE_FORMAT (cgrad_gtk_format_get_type ())
CGRAD_API GType cgrad_gtk_format_get_type (void);

/**
 * CgradGtkFormatFunc:
 * @value: a number on the axis
 * @user_data: (closure): what was given with the function
 *
 * Writes a number for a tick, a tooltip or a screen reader. It must not change the plot.
 *
 * Returns: (transfer full) (nullable): plain text, or %NULL for the axis's own
 */
typedef char *(*CgradGtkFormatFunc) (double value, gpointer user_data);

#define CGRAD_GTK_TYPE_PLOT (cgrad_gtk_plot_get_type ())

/**
 * CgradGtkPlot:
 *
 * Axes that show any number of series, a heat map, and data of the plot's own that are coloured by
 * value. In GtkBuilder its series are its children. docs/plots.md lists its properties.
 */
CGRAD_API
G_DECLARE_FINAL_TYPE (CgradGtkPlot, cgrad_gtk_plot, CGRAD_GTK, PLOT, CgradGtkChart)

/**
 * cgrad_gtk_plot_new:
 *
 * Returns: a new, empty line chart. For a scatter chart, set `show-points` and clear `show-line`.
 */
CGRAD_API GtkWidget *cgrad_gtk_plot_new (void);

/**
 * cgrad_gtk_plot_set_data:
 * @self: a plot
 * @x: (array length=n_x) (nullable): each point's x, or none to count from 0
 * @n_x: how many
 * @y: (array length=n_y) (nullable): each point's y
 * @n_y: how many
 * @values: (array length=n_values) (nullable): what colours each point, or none to use y
 * @n_values: how many
 *
 * Copies the data. A number that is NaN, infinite or missing from a short array leaves a gap.
 */
CGRAD_API void cgrad_gtk_plot_set_data (CgradGtkPlot *self, const double *x, gsize n_x,
                                        const double *y, gsize n_y, const double *values,
                                        gsize n_values);

/**
 * cgrad_gtk_plot_parse_data:
 * @self: a plot
 * @text: (nullable): a line for each point: "y", "x y" or "x y value"
 * @error: return location for an error
 *
 * Sets the data from @text. On failure it leaves them alone, and the error names the cell.
 * docs/tables.md gives the rules.
 *
 * Returns: whether @text was understood
 */
CGRAD_API gboolean cgrad_gtk_plot_parse_data (CgradGtkPlot *self, const char *text, GError **error);

/**
 * cgrad_gtk_plot_add_series:
 * @self: a plot
 * @series: a series that is in no plot
 *
 * Takes a reference to @series, and draws it over the earlier ones.
 */
CGRAD_API void cgrad_gtk_plot_add_series (CgradGtkPlot *self, CgradGtkSeries *series);

/**
 * cgrad_gtk_plot_remove_series:
 * @self: a plot
 * @series: one of its series
 *
 * Drops the plot's reference to @series. The others keep their colours.
 */
CGRAD_API void cgrad_gtk_plot_remove_series (CgradGtkPlot *self, CgradGtkSeries *series);

/**
 * cgrad_gtk_plot_get_series:
 * @self: a plot
 * @index: from 0, in the order of adding
 *
 * Returns: (transfer none) (nullable): the series, or %NULL past the last
 */
CGRAD_API CgradGtkSeries *cgrad_gtk_plot_get_series (CgradGtkPlot *self, guint index);

/**
 * cgrad_gtk_plot_parse_series:
 * @self: a plot
 * @text: (nullable): a table whose first column has numbers, ISO dates or categories
 * @error: return location for an error
 *
 * Gives each further column to the series that its header names, which is added if there is none.
 * Series that an earlier table added, and this one lacks, are removed. On failure nothing changes,
 * and the error names the cell. docs/tables.md gives the rules.
 *
 * Returns: whether @text was understood
 */
CGRAD_API gboolean cgrad_gtk_plot_parse_series (CgradGtkPlot *self, const char *text,
                                                GError **error);

/**
 * cgrad_gtk_plot_set_grid:
 * @self: a plot
 * @values: (array length=n) (nullable): a number for each cell, row by row from @y, or none
 * @n: how many
 * @columns: the cells in a row
 * @x: where the first column starts, on the x axis
 * @y: where the first row starts, on the y axis
 * @width: what all the columns span, or 0 for columns 1 wide with the first centred on @x
 * @height: likewise for the rows
 *
 * Copies the values, and shows them as a heat map under everything else. A cell that is NaN, or
 * missing from a short last row, is clear.
 */
CGRAD_API void cgrad_gtk_plot_set_grid (CgradGtkPlot *self, const double *values, gsize n,
                                        gsize columns, double x, double y, double width,
                                        double height);

/**
 * cgrad_gtk_plot_set_format_func:
 * @self: a plot
 * @axis: which axis
 * @func: (nullable) (scope notified) (closure user_data) (destroy destroy): writes its numbers
 * @user_data: for @func
 * @destroy: (nullable): frees @user_data
 *
 * Sets a function that takes the place of the axis's format and unit.
 */
CGRAD_API void cgrad_gtk_plot_set_format_func (CgradGtkPlot *self, CgradGtkAxis axis,
                                               CgradGtkFormatFunc func, gpointer user_data,
                                               GDestroyNotify destroy);

/**
 * cgrad_gtk_plot_reset_zoom:
 * @self: a plot
 *
 * Undoes any zooming and panning.
 */
CGRAD_API void cgrad_gtk_plot_reset_zoom (CgradGtkPlot *self);

G_END_DECLS

#endif
