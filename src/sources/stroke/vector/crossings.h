/* Where a ribbon runs over itself. */
#pragma once

#include "sources/stroke/vector/ribbon.h"

/* A part of a ribbon that does not cross itself, but that later parts may. */
typedef struct {
    cg_range_t places;
    double distant;  /* The place from which the ribbon is distant from all of it. */
    cg_range_t x, y; /* Bounds on its centre line. */
} cg_stretch_t;

/* Returns the stretches in order, less the last, which nothing follows. */
GArray *cg_ribbon_find_stretches (const cg_ribbon_t *ribbon);

/* Outlines, for the winding rule, the distant later parts that come near a stretch. */
void cg_ribbon_trace_crossers (const cg_ribbon_t *ribbon, const cg_stretch_t *stretch, cairo_t *cr);
