/* A sweep as a field. */
#pragma once

#include "sources/gradient/field.h"
#include "sources/gradient/sweep.h"

/* Within a tile, the angle is measured from the direction of the tile's middle:
 *
 *   d = the pixel's offset + shift
 *   t - origin = scale * atan2 (cross . d, dot_0 + dot . d) */
enum {
    CG_SWEEP_CROSS_X,
    CG_SWEEP_CROSS_Y,
    CG_SWEEP_DOT_X,
    CG_SWEEP_DOT_Y,
    CG_SWEEP_SHIFT_X,
    CG_SWEEP_SHIFT_Y,
    CG_SWEEP_DOT_0,
    CG_SWEEP_SCALE,
    CG_SWEEP_MAX_TANGENT /* Of that angle within the tile. */
};

/* The caller gets a reference to its table. */
cg_profile_t cg_sweep_profile (const cg_sweep_t *sweep);
