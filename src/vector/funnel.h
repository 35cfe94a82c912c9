/* Replacing a run of samples by one straight line, in a single pass. The funnel is the range of
 * slopes from the first sample that pass within a tolerance of all the later ones. */
#pragma once

#include "base/range.h"

#include <stdbool.h>

#define CG_FUNNEL_VALUES 4

typedef struct {
    double start, first[CG_FUNNEL_VALUES];
    cg_range_t slopes[CG_FUNNEL_VALUES];
} cg_funnel_t;

static inline cg_funnel_t
cg_funnel_open (double start, const double first[CG_FUNNEL_VALUES])
{
    cg_funnel_t funnel = { .start = start };
    for (int i = 0; i < CG_FUNNEL_VALUES; i++) {
        funnel.first[i] = first[i];
        funnel.slopes[i] = (cg_range_t){ -INFINITY, INFINITY };
    }
    return funnel;
}

/* Returns whether the line may end at this sample, and if so narrows the funnel to it. */
static inline bool
cg_funnel_pass (cg_funnel_t *funnel, double at, const double values[CG_FUNNEL_VALUES],
                double tolerance)
{
    double span = at - funnel->start;
    for (int i = 0; i < CG_FUNNEL_VALUES && span > 0; i++) {
        double slope = (values[i] - funnel->first[i]) / span;
        if (slope < funnel->slopes[i].low || slope > funnel->slopes[i].high)
            return false;
        funnel->slopes[i] =
            cg_range_intersect (funnel->slopes[i], cg_range_around (slope, tolerance / span));
    }
    return true;
}
