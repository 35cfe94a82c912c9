#include "view.h"

/* The share of the data's span that is left free at each end of an axis. */
#define MARGIN 0.04

/* In units. */
#define FOCUS_RING 2
#define FOCUS_RADIUS 6

static bool
has_style (const CgradGtkPlot *plot, CgradGtkSeriesStyle style)
{
    for (guint i = 0; i < plot->series->len; i++) {
        if (cg_plot_series (plot, i)->is_visible && cg_plot_series (plot, i)->style == style)
            return true;
    }
    return false;
}

static cg_axis_range_t
find_history (const cg_plot_view_t *view, bool is_on_screen)
{
    const CgradGtkPlot *plot = view->plot;
    const cg_axis_t *axis = &plot->axes[CG_X];
    double edge = cg_scroll_edge (plot, is_on_screen);
    if (isnan (edge))
        edge = axis->scale == CGRAD_GTK_SCALE_TIME ? (double) g_get_real_time () / G_USEC_PER_SEC
                                                   : plot->history;
    else if (axis->scale != CGRAD_GTK_SCALE_LOG)
        edge += view->bar_pitch / 2;
    return (cg_axis_range_t){ edge - plot->history, edge };
}

/* Hidden series count too, so that switching one leaves x as it was. */
static cg_scale_t
choose_x (const cg_plot_view_t *view, bool is_on_screen)
{
    const CgradGtkPlot *plot = view->plot;
    const cg_axis_t *axis = &plot->axes[CG_X];
    bool is_log = cg_axis_has_scale (axis, CGRAD_GTK_SCALE_LOG);
    cg_extent_t extent = cg_plot_extent (plot, CG_X);
    for (guint i = 0; i < plot->series->len; i++) {
        const CgradGtkSeries *series = cg_plot_series (plot, i);
        cg_extent_t its = cg_samples_x_extent (&series->samples);
        double half = series->style == CGRAD_GTK_SERIES_STYLE_BARS ? view->bar_pitch / 2 : 0;
        its.min_positive /= pow (10, is_log ? half : 0);
        its.min -= half;
        its.max = is_log ? its.max * pow (10, half) : its.max + half;
        cg_extent_join (&extent, its);
    }
    bool has_discs = plot->show_points || has_style (plot, CGRAD_GTK_SERIES_STYLE_POINTS);
    return cg_scale_choose (axis,
                            plot->history > 0 ? find_history (view, is_on_screen) : axis->limits,
                            extent, has_discs && !plot->heat_map.values ? MARGIN : 0);
}

static cg_scale_t
choose_y (cg_plot_view_t *view)
{
    const CgradGtkPlot *plot = view->plot;
    const cg_axis_t *axis = &plot->axes[CG_Y];
    cg_extent_t extent = cg_plot_extent (plot, CG_Y);
    for (size_t i = 0; i < view->n_layers; i++)
        cg_extent_join (&extent, cg_plot_layer_y_extent (&view->layers[i]));

    bool is_linear = cg_axis_has_scale (axis, CGRAD_GTK_SCALE_LINEAR);
    cg_axis_range_t *limits = &view->y_limits;
    *limits = axis->limits;
    if (is_linear && (has_style (plot, CGRAD_GTK_SERIES_STYLE_AREA) || view->n_slots > 0)) {
        if (!isfinite (limits->min) && extent.min >= 0 &&
            !(isfinite (limits->max) && limits->max <= 0))
            limits->min = 0;
        else if (!isfinite (limits->max) && extent.max <= 0 &&
                 !(isfinite (limits->min) && limits->min >= 0))
            limits->max = 0;
    }
    view->rounds_y = is_linear && !cg_plot_zooms_y (plot);
    return cg_scale_choose (axis, *limits, extent,
                            view->rounds_y || plot->heat_map.values ? 0 : MARGIN);
}

static void
set_scale (cg_plot_view_t *view, int axis, cg_scale_t whole)
{
    view->at.whole[axis] = view->at.scales[axis] = whole;
    if (axis == CG_X || (axis == CG_Y && cg_plot_zooms_y (view->plot)))
        view->at.scales[axis].range = cg_zoom_apply (&view->plot->zooms[axis], whole.range);
}

void
cg_plot_view_init (cg_plot_view_t *view, const cg_chart_frame_t *frame)
{
    const CgradGtkPlot *plot = CGRAD_GTK_PLOT (frame->widget);
    /* A ramp that stands for values cannot tell series apart as well. */
    bool ramp_is_free = frame->has_own_ramp && !cg_plot_has_values (plot) && plot->series->len > 0;
    *view = (cg_plot_view_t){
        .plot = plot,
        .at.legend = g_array_new (FALSE, FALSE, sizeof (cg_legend_item_t)),
        .bar_pitch = cg_plot_find_bar_pitch (plot),
        .palette = cg_palette_from_ramp (ramp_is_free ? frame->ramp : NULL),
    };
    set_scale (view, CG_X, choose_x (view, frame->is_on_screen));
    cg_plot_build_layers (view);
    set_scale (view, CG_Y, choose_y (view));
    const cg_axis_t *values = &plot->axes[CG_VALUE];
    set_scale (view, CG_VALUE,
               cg_scale_choose (values, values->limits, cg_plot_extent (plot, CG_VALUE), 0));
    cg_plot_lay_out (view, frame);
}

void
cg_plot_view_clear (cg_plot_view_t *view)
{
    for (size_t i = 0; i < view->n_layers; i++) {
        g_free (view->layers[i].copy);
        g_free (view->layers[i].bases);
    }
    g_free (view->layers);
    g_array_unref (view->at.legend);
    for (int axis = 0; axis < CG_AXES; axis++)
        cg_ticks_clear (&view->ticks[axis]);
}

double
cg_plot_locate_base (const cg_plot_view_t *view, double y)
{
    cg_scale_t scale = view->at.scales[CG_Y];
    if (scale.is_log && y <= 0)
        return view->at.area.y + (scale.range.min < scale.range.max ? view->at.area.height : 0);
    return cg_plot_locate_y (view, y);
}

bool
cg_plot_is_in_view (const cg_plot_view_t *view, cgrad_point_t point)
{
    const double slack = 1e-6;
    cg_box_t area = view->at.area;
    return cg_box_contains ((cg_box_t){ area.x - slack, area.y - slack, area.width + 2 * slack,
                                        area.height + 2 * slack },
                            point.x, point.y);
}

cg_coloring_t
cg_plot_coloring (const cg_plot_view_t *view, const CgradGtkSeries *series)
{
    size_t n = MAX (view->plot->series->len, series->color_index + 1);
    cg_axis_range_t whole = view->at.whole[CG_Y].range, shown = view->at.scales[CG_Y].range;
    cg_box_t area = view->at.area;
    return (cg_coloring_t){
        .color = series->color ? cg_color_from_gdk (*series->color, 1)
                               : cg_palette_color (&view->palette, series->color_index, n),
        .ramp = series->ramp,
        .y0 = area.y + area.height * (1 - cg_fraction (whole.min, shown.min, shown.max)),
        .y1 = area.y + area.height * (1 - cg_fraction (whole.max, shown.min, shown.max)),
    };
}

/* Themes outline only the widgets that they know. */
static void
draw_focus (const cg_chart_frame_t *frame)
{
    cg_box_t ring = { FOCUS_RING / 2.0, FOCUS_RING / 2.0,
                      gtk_widget_get_width (frame->widget) - FOCUS_RING,
                      gtk_widget_get_height (frame->widget) - FOCUS_RING };
    cg_frame_trace_rounded_box (frame, ring, FOCUS_RADIUS);
    cg_frame_set_color (frame, CG_DIM / 2);
    cairo_set_line_width (frame->cr, FOCUS_RING);
    cairo_stroke (frame->cr);
}

void
cg_plot_draw (cg_chart_frame_t *frame)
{
    g_auto (cg_plot_view_t) view = { 0 };
    cg_plot_view_init (&view, frame);
    cg_plot_draw_axes (&view, frame);
    cg_plot_draw_heat_map (&view, frame);
    cg_plot_draw_marks (&view, frame);
    cg_legend_draw (&view, frame);
    if (!frame->is_on_screen)
        return;

    cg_plot_draw_crosshair (&view, frame);
    if (gtk_widget_has_visible_focus (frame->widget))
        draw_focus (frame);
    CgradGtkPlot *plot = CGRAD_GTK_PLOT (frame->widget);
    g_array_unref (plot->shown.legend);
    plot->shown = view.at;
    g_array_ref (plot->shown.legend);
}
