/* From a boundary to a mask. */
#pragma once

#include "raster/boundary.h"
#include "raster/mask.h"
#include "simd/isa.h"

/* Uses up the boundary's borders. Fails for want of memory. */
typedef bool cg_rasterize_func_t (cg_mask_t *mask, cg_rect_t area, cg_boundary_t *boundary);
cg_rasterize_func_t CG_BUILDS_OF (cg_rasterize);
