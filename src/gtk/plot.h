/* A plot's data. Points are drawn straight from them and never glide, since a point on its way from
 * one value to another would show a value that is in neither. */
#pragma once

#include "axis.h"
#include "chart.h"

enum {
    CG_X,
    CG_Y,
    CG_VALUE,
    CG_AXES
};

typedef struct {
    char *label;
    cg_axis_range_t limits; /* The user's. An end that is not finite follows the data. */
    cg_axis_range_t extent; /* The data's, or NaN. */
    cg_axis_range_t range;  /* What is shown. */
    bool is_whole;          /* The data are all whole numbers. */
} cg_axis_t;

struct _CgradGtkPlot {
    CgradGtkChart parent;
    double (*data)[CG_AXES];
    size_t n;
    bool has_values;
    cg_axis_t axes[CG_AXES];
    gboolean show_line, show_points, show_color_bar;
    double line_width, point_size;
};

/* The axis's label, or else its usual name. */
const char *cg_plot_axis_name (const CgradGtkPlot *self, int axis);

/* Takes over `data`. */
void cg_plot_store (CgradGtkPlot *self, double (*data)[CG_AXES], size_t n, bool has_values);

/* Gives point `i` as a fraction of each axis's range. All are NaN for a gap. */
void cg_plot_place (const CgradGtkPlot *self, size_t i, double place[CG_AXES]);

void cg_plot_draw (cg_chart_frame_t *frame);
char *cg_plot_explain (const cg_chart_frame_t *frame, double x, double y);

/* Draws the line and the points, with the axes' ranges spanning `area`. */
void cg_plot_draw_marks (const CgradGtkPlot *self, cg_chart_frame_t *frame, cg_box_t area);

static inline cgrad_point_t
cg_plot_locate (cg_box_t area, const double *place)
{
    return (cgrad_point_t){ area.x + place[CG_X] * area.width,
                            area.y + (1 - place[CG_Y]) * area.height };
}

static inline bool
cg_plot_is_in_view (const double *place)
{
    return place[CG_X] >= 0 && place[CG_X] <= 1 && place[CG_Y] >= 0 && place[CG_Y] <= 1;
}
