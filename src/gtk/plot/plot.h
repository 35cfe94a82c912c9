/* A plot's data and settings. Points are drawn straight from them and never glide, since a point on
 * its way from one value to another would show a value that is in neither. */
#pragma once

#include "gtk/chart.h"
#include "scroll.h"
#include "series.h"
#include "zoom.h"

/* CgradGtkAxis, for indexing. */
enum {
    CG_X,
    CG_Y,
    CG_VALUE,
    CG_AXES
};

typedef struct {
    guint index; /* Of its series. */
    cg_box_t box;
} cg_legend_item_t;

typedef struct {
    double *values; /* NULL if there is none. */
    size_t columns, rows;
    cg_axis_range_t
        edges[2]; /* From the start of the first column, or row, to the end of the last. */
    cg_extent_t extents[CG_AXES];
} cg_heat_map_t;

/* Where things are in one frame. */
typedef struct {
    cg_box_t area;
    cg_scale_t whole[CG_AXES]; /* Before zooming. */
    cg_scale_t scales[CG_AXES];
    GArray *legend; /* Its items. */
} cg_plot_geometry_t;

struct _CgradGtkPlot {
    CgradGtkChart parent;
    cg_axis_t axes[CG_AXES];
    GPtrArray *series;
    double history;
    gboolean show_legend, show_color_bar, is_zoomable;
    bool has_x_from_table; /* A table's dates or labels set the x axis up. */

    /* The plot's own data, which are coloured by value. */
    cg_series_samples_t own;
    double *values; /* One for each point, or NULL for its y. */
    cg_extent_t own_extents[CG_AXES];
    gboolean show_line, show_points;
    double line_width, point_size;

    cg_heat_map_t heat_map;
    cgrad_interpolation_t interpolation;

    cg_scroll_t scroll;
    cg_zoom_t zooms[2];
    cg_plot_geometry_t shown; /* The last frame on screen, which the pointer acts on. */
    cgrad_point_t pointer;    /* NaN when it is elsewhere. */
    cgrad_point_t dragged;    /* How far the present drag has come. */
    double pinched;           /* The scale of the present pinch. */
    guint description_timer;
};

static inline CgradGtkSeries *
cg_plot_series (const CgradGtkPlot *self, guint i)
{
    return g_ptr_array_index (self->series, i);
}

/* Whether it has data that its ramp and colour bar stand for. */
static inline bool
cg_plot_has_values (const CgradGtkPlot *self)
{
    return self->own.n > 0 || self->heat_map.values;
}

/* Of the plot's own data and its heat map. */
cg_extent_t cg_plot_extent (const CgradGtkPlot *self, int axis);

/* Redraws and describes the plot after any change but an appended point. */
void cg_plot_update (CgradGtkPlot *self);

/* Does so for an appended point, in constant time. */
void cg_plot_note_append (CgradGtkPlot *self);

/* Whether it shows a cloud or a field, which is zoomed both ways. Otherwise y follows what is in
 * view. */
bool cg_plot_zooms_y (const CgradGtkPlot *self);

/* describe.c. The axis's label, or else its usual name; and likewise for a series. */
const char *cg_plot_axis_name (const CgradGtkPlot *self, int axis);
char *cg_plot_series_name (const CgradGtkPlot *self, guint i);

/* Tells assistive tools what the plot shows. */
void cg_plot_describe (CgradGtkPlot *self);

/* input.c */
void cg_plot_add_controllers (CgradGtkPlot *self);

/* text.c. Adds a series, which takes the place and points of any that a table made with its label.
 */
void cg_plot_adopt_series (CgradGtkPlot *self, CgradGtkSeries *series);

/* The chart's kind: view.c and crosshair.c. */
void cg_plot_draw (cg_chart_frame_t *frame);
char *cg_plot_explain (const cg_chart_frame_t *frame, double x, double y);
