/* The numbers that place a chart's shapes, moving to new ones on the frame clock. */
#pragma once

#include "library.h"

typedef struct {
    GtkWidget *widget;
    size_t n;
    double *target;
    double *from, *shown;   /* NULL at rest. */
    gint64 start, duration; /* In microseconds. */
    guint tick;
} cg_motion_t;

/* Takes over `target`. Numbers that are new start from 0. It jumps if the widget is hidden or
 * animations are off. */
void cg_motion_start (cg_motion_t *motion, double *target, size_t n, int milliseconds);

/* Jumps to the target. */
void cg_motion_stop (cg_motion_t *motion);

static inline const double *
cg_motion_shown (const cg_motion_t *motion)
{
    return motion->shown ? motion->shown : motion->target;
}
