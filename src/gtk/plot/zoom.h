/* The part of an axis that the user has zoomed in on. It stays on the same data as more come,
 * unless it reaches the axis's end: then it follows that. */
#pragma once

#include "axis.h"

typedef struct {
    bool is_on, follows_end;
    cg_axis_range_t range;
} cg_zoom_t;

/* What is shown of the `whole` range. */
cg_axis_range_t cg_zoom_apply (const cg_zoom_t *zoom, cg_axis_range_t whole);

/* Magnifies by `factor` about `anchor`, and then moves on by `shift`. Both of those are fractions
 * of what is shown. */
void cg_zoom_change (cg_zoom_t *zoom, cg_axis_range_t whole, double factor, double anchor,
                     double shift);
