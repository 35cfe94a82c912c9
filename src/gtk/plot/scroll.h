/* The right edge of a plot's history, moving on the frame clock.
 *
 * The edge trails the newest x, and heads for it at the speed that would get there a little after
 * the next point is due. Points that come regularly make that speed constant, whatever the unit of
 * x. When they stop, the edge arrives and nothing more runs. */
#pragma once

#include "gtk/library.h"

typedef struct {
    double edge;           /* Only while `tick` runs. At rest the edge is at the newest x. */
    double target, speed;  /* In units of x, and those a microsecond. */
    double drawn;          /* The edge when a frame was last asked for. */
    gint64 moved, arrived; /* When the edge last moved, and the target. */
    double interval;       /* The usual microseconds between points, or 0. */
    guint tick;
} cg_scroll_t;

/* The x at the right edge, on screen or else at rest. NaN without data. */
double cg_scroll_edge (const CgradGtkPlot *plot, bool is_on_screen);

/* The least x that can still be shown. */
double cg_scroll_oldest (const cg_scroll_t *scroll, double newest, double history);

/* Follows new points. It jumps if the plot is hidden or animations are off. */
void cg_scroll_start (CgradGtkPlot *plot);

void cg_scroll_stop (CgradGtkPlot *plot);
