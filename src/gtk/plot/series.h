/* A series' points and looks. */
#pragma once

#include "samples.h"

struct _CgradGtkSeries {
    GObject parent;
    cg_series_samples_t samples;
    char *label;
    GdkRGBA *color;
    cgrad_ramp_t *ramp;
    CgradGtkSeriesStyle style;
    gboolean is_stacked, is_smooth, is_visible;
    double line_width, point_size;
    int capacity;

    CgradGtkPlot *plot; /* It holds a reference to the series, and not the reverse. */
    size_t color_index; /* In the plot's palette. */
    bool is_from_table; /* The plot made it for a column. */
};

/* Sets the points from a table of "y" or "x y". */
bool cg_series_parse (CgradGtkSeries *self, const char *text, GError **error);
