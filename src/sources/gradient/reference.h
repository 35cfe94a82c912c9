/* The antialiasing rule in plain float64, for the sources' reference colours.
 *
 * A pixel is the ramp's exact colour at its centre, corrected for each hard edge that crosses it.
 * The pixel is a window on t, as wide as t changes over one pixel, and the edge's jump counts by
 * the share of the window that lies past it. The window is at most one period of the ramp. */
#pragma once

#include "color/curve.h"

/* The window of a pixel over which t changes by `change`. */
double cg_reference_window (const cg_curve_t *curve, double change);

/* The correction for an edge that lies `offset` from the pixel's centre. */
cg_rgba_t cg_reference_edge (cg_rgba_t before, cg_rgba_t after, double offset, double window);

/* The corrections for the ramp's edges that lie strictly between `from` and `to`. */
cg_rgba_t cg_reference_edges (const cg_curve_t *curve, double t, double window, double from,
                              double to);

/* The colour of a pixel over which t changes by `change`, with every edge counted. */
cg_rgba_t cg_reference_color (const cg_curve_t *curve, double t, double change);
