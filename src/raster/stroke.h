/* A stroke's segments sorted into bins, and its coverage as a mask. */
#pragma once

#include "path/stroker.h"
#include "raster/bins.h"
#include "raster/mask.h"
#include "simd/isa.h"

/* Bins are 32 pixels a side, or more for a very wide pen. */
#define CG_STROKE_BIN_SHIFT 5

/* In pen units. A body starts this much early, so that rounding leaves no crack at a join. */
#define CG_CUT_OVERLAP 2e-3f

/* In pixels. The edge of a disc with a smaller radius does not count as straight within one. */
#define CG_SMALL_DISC 0.6f

/* A side with a steeper slope meets the ends at too sharp an angle for their shares to multiply. */
#define CG_STEEP_SLOPE 0.3f

/* Without antialiasing a pixel counts as this many times smaller. It is moved a little, so that it
 * lies to one side of an edge through its centre. */
#define CG_ALIASED_SHARPNESS 4096.0f
#define CG_ALIASED_NUDGE 1e-3

/* One of the bins has its corner at (grid_x, grid_y). Call cg_bins_clear whether or not this
 * succeeds. */
bool cg_bins_init_stroke (cg_bins_t *bins, const cg_stroke_t *stroke, int grid_x, int grid_y,
                          cg_error_t *error);

/* The coverage of the stroke and its outline within its bounds, on that grid. NULL on failure. */
cg_mask_t *cg_mask_create_for_stroke (const cg_stroke_t *stroke, int grid_x, int grid_y,
                                      bool antialias, cg_error_t *error);

/* Its kernel, which fails for want of memory. */
typedef bool cg_cover_stroke_func_t (cg_mask_t *mask, const cg_stroke_t *stroke,
                                     const cg_bins_t *bins, bool antialias);
cg_cover_stroke_func_t CG_BUILDS_OF (cg_cover_stroke);
