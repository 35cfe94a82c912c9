/* A gauge's data. Its frames' one place is the value's, from 0 to 1 along the track. */
#pragma once

#include "chart.h"

typedef struct {
    double from, to;
    cgrad_color_t color;
} cg_gauge_zone_t;

struct _CgradGtkGauge {
    CgradGtkChart parent;
    double value, min, max, sweep, thickness;
    double origin; /* Where the arc starts. If it is not finite, at `min`. */
    int digits;
    char *unit;
    gboolean show_ticks;
    GArray *zones;
};

/* Where `value` is along the track, from 0 to 1. */
double cg_gauge_place (const CgradGtkGauge *self, double value);

static inline double
cg_gauge_origin_place (const CgradGtkGauge *self)
{
    return isfinite (self->origin) ? cg_gauge_place (self, self->origin) : 0;
}

/* The number and its unit. */
char *cg_gauge_describe (const CgradGtkGauge *self);

void cg_gauge_draw (cg_chart_frame_t *frame);
char *cg_gauge_explain (const cg_chart_frame_t *frame, double x, double y);
