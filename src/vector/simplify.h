/* Line simplification in one pass, by cone intersection. It keeps the range of slopes from the
 * first sample that pass within a tolerance of all later ones, and a line ends when a sample leaves
 * it. */
#pragma once

#include "base/range.h"

#include <stdbool.h>

#define CG_SIMPLIFIER_VALUES 4

typedef struct {
    double start, first[CG_SIMPLIFIER_VALUES];
    cg_range_t slopes[CG_SIMPLIFIER_VALUES];
} cg_simplifier_t;

static inline cg_simplifier_t
cg_simplifier_start (double start, const double first[CG_SIMPLIFIER_VALUES])
{
    cg_simplifier_t simplifier = { .start = start };
    for (int i = 0; i < CG_SIMPLIFIER_VALUES; i++) {
        simplifier.first[i] = first[i];
        simplifier.slopes[i] = (cg_range_t){ -INFINITY, INFINITY };
    }
    return simplifier;
}

/* Returns whether the line may end at this sample, and if so narrows the slopes to it. */
static inline bool
cg_simplifier_extend (cg_simplifier_t *simplifier, double at,
                      const double values[CG_SIMPLIFIER_VALUES], double tolerance)
{
    double span = at - simplifier->start;
    for (int i = 0; i < CG_SIMPLIFIER_VALUES && span > 0; i++) {
        double slope = (values[i] - simplifier->first[i]) / span;
        if (slope < simplifier->slopes[i].low || slope > simplifier->slopes[i].high)
            return false;
        simplifier->slopes[i] =
            cg_range_intersect (simplifier->slopes[i], cg_range_around (slope, tolerance / span));
    }
    return true;
}
