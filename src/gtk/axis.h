/* The range of an axis, and its ticks. */
#pragma once

#include "library.h"

typedef struct {
    double min, max; /* Finite and distinct. `min` is the greater on a reversed axis. */
} cg_axis_range_t;

#define CG_MAX_TICKS 32

typedef struct {
    int n;
    double fraction[CG_MAX_TICKS];
    char text[CG_MAX_TICKS][32];
} cg_ticks_t;

/* Takes each end from `limits` if it is finite. Any other comes from `data`, which is NaN if there
 * are none, with `margin` of the span added. */
cg_axis_range_t cg_axis_range_choose (cg_axis_range_t data, cg_axis_range_t limits, double margin);

/* Multiples of 1, 2 or 5 times a power of ten that part `range` into at most `parts`. For data
 * that are `whole`, such as years, so are the ticks, if the range holds any whole number. */
cg_ticks_t cg_ticks_choose (cg_axis_range_t range, double parts, bool whole);
