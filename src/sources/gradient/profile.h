/* Colour as a function of a gradient's t: its ramp, and for a sweep the seam where t starts over.
 */
#pragma once

#include "color/ramp-table.h"

typedef struct {
    cg_ramp_table_t *table;
    double seam, turn; /* t is taken into seam .. seam + turn, unless `turn` is 0. */
} cg_profile_t;

/* The widest window that a pixel may have on t. It spans a whole period, so it gives the mean. */
double cg_profile_max_window (const cg_profile_t *profile);

/* The colour at t, with its hard edges averaged over a window that is centred there. */
cg_rgba_t cg_profile_color (const cg_profile_t *profile, double t, double window);

/* As cg_ramp_table_walk, but through the seam. */
bool cg_profile_walk (const cg_profile_t *profile, double origin, double from, double to,
                      cg_piece_func_t visit, void *closure);
