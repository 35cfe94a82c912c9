/* A curve through points that never goes beyond the two that it is between. */
#pragma once

#include "gtk/library.h"

/* Appends the curve to `curve`, an array of points, as lines that look smooth at `pixels` to a
 * unit. Gaps stay, and so do straight lines where x turns back. */
void cg_smooth (GArray *curve, const cgrad_point_t *points, size_t n, double pixels);
