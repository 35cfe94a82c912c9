/* One frame of a plot: its scales, its layout, and the points that are in view. */
#pragma once

#include "gtk/paint.h"
#include "gtk/palette.h"
#include "plot.h"
#include "ticks.h"

/* The part of a visible series that the frame needs. */
typedef struct {
    const CgradGtkSeries *series;
    guint index;
    const cgrad_point_t *points;
    size_t n;
    bool is_sorted;
    cgrad_point_t *copy; /* Holds `points` if they had to be sorted. */
    double *bases;       /* What each point is stacked on, or NULL for 0. */
    bool has_smooth_base;
    int slot; /* Among the bars that stand side by side. */
} cg_plot_layer_t;

typedef struct {
    const CgradGtkPlot *plot;
    cg_plot_geometry_t at;
    cg_plot_layer_t *layers;
    size_t n_layers;
    double bar_pitch; /* The step in x between bars, in the scale's terms, or 0 with none. */
    int n_slots;
    cg_palette_t palette;
    cg_axis_range_t y_limits; /* Those of the axis, and a 0 that areas and bars stand on. */
    bool rounds_y;            /* The other ends of y go out to a tick. */

    bool has_axes;
    cg_box_t color_bar;
    cg_ticks_t ticks[CG_AXES];
} cg_plot_view_t;

/* In spans of an axis. This keeps points within cgrad's reach, and bends no line visibly. */
#define CG_MAX_OVERSHOOT 1e6

/* view.c */
void cg_plot_view_init (cg_plot_view_t *view, const cg_chart_frame_t *frame);
void cg_plot_view_clear (cg_plot_view_t *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_plot_view_t, cg_plot_view_clear)

/* Where data lie in the widget. NaN if they have no place. */
static inline double
cg_plot_locate_x (const cg_plot_view_t *view, double x)
{
    double fraction = cg_scale_fraction (view->at.scales[CG_X], x);
    return view->at.area.x +
           CLAMP (fraction, -CG_MAX_OVERSHOOT, CG_MAX_OVERSHOOT) * view->at.area.width;
}

static inline double
cg_plot_locate_y (const cg_plot_view_t *view, double y)
{
    double fraction = cg_scale_fraction (view->at.scales[CG_Y], y);
    return view->at.area.y +
           (1 - CLAMP (fraction, -CG_MAX_OVERSHOOT, CG_MAX_OVERSHOOT)) * view->at.area.height;
}

/* Likewise for the foot of a bar or an area, which on a log scale may be below any place. */
double cg_plot_locate_base (const cg_plot_view_t *view, double y);

/* Whether a point of the widget is in the area, or on its edge. */
bool cg_plot_is_in_view (const cg_plot_view_t *view, cgrad_point_t point);

cg_coloring_t cg_plot_coloring (const cg_plot_view_t *view, const CgradGtkSeries *series);

/* layers.c. The first needs no scale, and the second needs that of x. */
double cg_plot_find_bar_pitch (const CgradGtkPlot *plot);
void cg_plot_build_layers (cg_plot_view_t *view);

cg_extent_t cg_plot_layer_y_extent (const cg_plot_layer_t *layer);

static inline double
cg_plot_layer_base (const cg_plot_layer_t *layer, size_t i)
{
    return layer->bases ? layer->bases[i] : 0;
}

static inline double
cg_plot_layer_top (const cg_plot_layer_t *layer, size_t i)
{
    return layer->points[i].y + cg_plot_layer_base (layer, i);
}

/* axes.c. Settles the area, the ticks, the colour bar and the legend. */
void cg_plot_lay_out (cg_plot_view_t *view, const cg_chart_frame_t *frame);
void cg_plot_draw_axes (const cg_plot_view_t *view, cg_chart_frame_t *frame);

/* legend.c. Puts the items at the foot of `box`, and returns the height that they take. */
double cg_legend_lay_out (cg_plot_view_t *view, const cg_chart_frame_t *frame, cg_box_t box);
void cg_legend_draw (const cg_plot_view_t *view, cg_chart_frame_t *frame);

/* In ems. */
#define CG_SWATCH 0.75

/* A disc in a series' colours, whose left edge is at `x`. */
void cg_legend_draw_swatch (cg_chart_frame_t *frame, cg_coloring_t coloring, double x, double y);

/* heat-map.c. The second gives the centre and value of the cell at a point of the widget, if any.
 */
void cg_plot_draw_heat_map (const cg_plot_view_t *view, cg_chart_frame_t *frame);
bool cg_plot_find_cell (const cg_plot_view_t *view, cgrad_point_t point, double place[CG_AXES]);

/* marks.c, bars.c and crosshair.c */
void cg_plot_draw_marks (const cg_plot_view_t *view, cg_chart_frame_t *frame);
void cg_plot_draw_bars (const cg_plot_view_t *view, cg_chart_frame_t *frame,
                        const cg_plot_layer_t *layer);
void cg_plot_draw_crosshair (const cg_plot_view_t *view, cg_chart_frame_t *frame);
