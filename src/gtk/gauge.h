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

typedef struct {
    double x, y, radius, pen; /* The radius is to the middle of the pen. */
    double start, sweep;
    bool shows_ends, shows_ticks, labels_ticks;
} cg_dial_t;

static inline cgrad_point_t
cg_dial_point (const cg_dial_t *dial, double angle)
{
    return (cgrad_point_t){ dial->x + dial->radius * cos (angle),
                            dial->y + dial->radius * sin (angle) };
}

/* The track, and the arc from the origin to the value. */
void cg_gauge_draw_arcs (cg_chart_frame_t *frame, const cg_dial_t *dial);

void cg_gauge_draw (cg_chart_frame_t *frame);
char *cg_gauge_explain (const cg_chart_frame_t *frame, double x, double y);
