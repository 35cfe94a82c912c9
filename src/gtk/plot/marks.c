/* A plot's lines, areas and points. */
#include "area.h"
#include "smooth.h"
#include "view.h"

/* Each point's place in the widget, raised by its base if there are any. A gap's y is NaN. */
static GArray *
locate (const cg_plot_view_t *view, const cgrad_point_t *points, const double *bases, size_t n)
{
    GArray *array = g_array_sized_new (FALSE, FALSE, sizeof (cgrad_point_t), (guint) n);
    cgrad_point_t *located = (cgrad_point_t *) g_array_set_size (array, (guint) n)->data;
    /* A copy, which the compiler knows that the loop does not change. */
    const cg_plot_view_t fixed = { .at = view->at };
    for (size_t i = 0; i < n; i++) {
        double x = cg_plot_locate_x (&fixed, points[i].x);
        double y = cg_plot_locate_y (&fixed, points[i].y + (bases ? bases[i] : 0));
        located[i] = (cgrad_point_t){ x, isnan (x) ? NAN : y };
    }
    return array;
}

static cg_marks_t
marks_of (const GArray *points)
{
    return (cg_marks_t){ (const cgrad_point_t *) points->data, NULL, points->len };
}

static void
smooth (GArray **points, double pixels)
{
    g_autoptr (GArray) corners = *points;
    *points = g_array_sized_new (FALSE, FALSE, sizeof (cgrad_point_t), corners->len);
    cg_smooth (*points, marks_of (corners).points, corners->len, pixels);
}

/* Saves the context and clips to the area. A line along an edge keeps its whole width, except at
 * the sides that data scroll past. */
static cg_plot_line_t
begin_line (const cg_plot_view_t *view, cg_chart_frame_t *frame, double width,
            cg_coloring_t coloring)
{
    cg_box_t area = view->at.area;
    double reach = ceil (width / 2);
    double side = view->plot->history > 0 || view->plot->zooms[CG_X].is_on ? 0 : reach;
    cairo_save (frame->cr);
    cg_box_t clip =
        cg_frame_clip (frame, (cg_box_t){ area.x - side, area.y - reach, area.width + 2 * side,
                                          area.height + 2 * reach });

    cg_axis_range_t range = view->at.scales[CG_X].range;
    return (cg_plot_line_t){ clip, width, coloring,
                             area.x + cg_fraction (0, range.min, range.max) * area.width };
}

static void
draw_line (const cg_plot_view_t *view, cg_chart_frame_t *frame, cg_marks_t marks, double width,
           cg_coloring_t coloring)
{
    if (width <= 0)
        return;
    cg_plot_line_t line = begin_line (view, frame, width, coloring);
    cg_line_draw (frame, &line, marks);
    cairo_restore (frame->cr);
}

static void
draw_discs (const cg_plot_view_t *view, cg_chart_frame_t *frame, cg_marks_t marks, double size,
            cg_coloring_t coloring)
{
    cgrad_point_t *points = g_new (cgrad_point_t, marks.n);
    double *values = marks.values ? g_new (double, marks.n) : NULL;
    size_t n = 0;
    for (size_t i = 0; i < marks.n; i++) {
        if (!cg_plot_is_in_view (view, marks.points[i]))
            continue;
        if (values)
            values[n] = marks.values[i];
        points[n++] = marks.points[i];
    }
    if (n > 0 && size > 0)
        cg_paint_discs (frame, (cg_marks_t){ points, values, n }, coloring, size);
    g_free (points);
    g_free (values);
}

/* The plot's own data. Where their colour is a straight function of height, it needs no values. */
static void
draw_own (const cg_plot_view_t *view, cg_chart_frame_t *frame)
{
    const CgradGtkPlot *plot = view->plot;
    g_autoptr (GArray) points = locate (view, plot->own.points, NULL, plot->own.n);
    cg_scale_t scale = view->at.scales[CG_VALUE];
    cg_coloring_t coloring = { .ramp = frame->ramp,
                               cg_plot_locate_y (view, cg_scale_value (scale, 0)),
                               cg_plot_locate_y (view, cg_scale_value (scale, 1)) };
    bool follows_height = !plot->values && scale.is_log == view->at.scales[CG_Y].is_log &&
                          fabs (coloring.y1 - coloring.y0) >= 1 &&
                          fabs (coloring.y0) + fabs (coloring.y1) < CG_MAX_OVERSHOOT / 2;

    double *values = follows_height ? NULL : g_new0 (double, plot->own.n);
    for (size_t i = 0; values && i < plot->own.n; i++) {
        double place =
            cg_scale_fraction (scale, plot->values ? plot->values[i] : plot->own.points[i].y);
        values[i] = CLAMP (place, -CG_MAX_OVERSHOOT, CG_MAX_OVERSHOOT);
        if (isnan (place))
            g_array_index (points, cgrad_point_t, i).y = NAN;
    }
    cg_marks_t marks = marks_of (points);
    marks.values = values;
    if (plot->show_line)
        draw_line (view, frame, marks, plot->line_width, coloring);
    if (plot->show_points)
        draw_discs (view, frame, marks, plot->point_size, coloring);
    g_free (values);
}

static void
draw_area (const cg_plot_view_t *view, cg_chart_frame_t *frame, const cg_plot_layer_t *layer)
{
    g_autoptr (GArray) top = locate (view, layer->points, layer->bases, layer->n);
    g_autoptr (GArray) base = g_array_copy (top);
    double zero = cg_plot_locate_base (view, 0);
    for (size_t i = 0; i < layer->n; i++) {
        double *y = &g_array_index (base, cgrad_point_t, i).y;
        *y = isnan (*y) ? NAN : layer->bases ? cg_plot_locate_base (view, layer->bases[i]) : zero;
    }
    if (layer->series->is_smooth)
        smooth (&top, frame->pixels);
    if (layer->has_smooth_base)
        smooth (&base, frame->pixels);

    cg_plot_line_t line = begin_line (view, frame, 0, cg_plot_coloring (view, layer->series));
    cg_area_draw (frame, &line, marks_of (top), marks_of (base), zero, layer->series->is_stacked);
    cairo_restore (frame->cr);
}

static void
draw_line_or_points (const cg_plot_view_t *view, cg_chart_frame_t *frame,
                     const cg_plot_layer_t *layer)
{
    const CgradGtkSeries *series = layer->series;
    cg_coloring_t coloring = cg_plot_coloring (view, series);
    g_autoptr (GArray) points = locate (view, layer->points, layer->bases, layer->n);
    if (series->style == CGRAD_GTK_SERIES_STYLE_POINTS) {
        draw_discs (view, frame, marks_of (points), series->point_size, coloring);
        return;
    }
    if (series->is_smooth)
        smooth (&points, frame->pixels);

    /* An area's fill averages the points in each column of pixels, so only a line shows its spikes.
     */
    bool needs_line = series->style == CGRAD_GTK_SERIES_STYLE_AREA && series->line_width == 0 &&
                      (double) layer->n > view->at.area.width * frame->pixels;
    draw_line (view, frame, marks_of (points), needs_line ? 1 / frame->pixels : series->line_width,
               coloring);
}

/* Fills come first, so that none covers a line. */
void
cg_plot_draw_marks (const cg_plot_view_t *view, cg_chart_frame_t *frame)
{
    for (size_t i = 0; i < view->n_layers; i++) {
        const cg_plot_layer_t *layer = &view->layers[i];
        if (layer->series->style == CGRAD_GTK_SERIES_STYLE_BARS)
            cg_plot_draw_bars (view, frame, layer);
        else if (layer->series->style == CGRAD_GTK_SERIES_STYLE_AREA && layer->n > 1)
            draw_area (view, frame, layer);
    }
    if (view->plot->own.n > 0)
        draw_own (view, frame);
    for (size_t i = 0; i < view->n_layers; i++) {
        if (view->layers[i].series->style != CGRAD_GTK_SERIES_STYLE_BARS)
            draw_line_or_points (view, frame, &view->layers[i]);
    }
}
