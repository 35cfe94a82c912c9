/* Binning items by the capsules that hold them. */
#pragma once

#include "base/vector.h"
#include "raster/bins.h"

/* The pixels whose centres lie within `reach` of a line segment. */
typedef struct {
    cg_vector_t from, to;
    double reach;
} cg_capsule_t;

/* Several threads may call it at once. */
typedef cg_capsule_t (*cg_capsule_func_t) (const void *closure, guint item);

/* Lays square bins over `area`, and fills them with the indices of `n` items. Call cg_bins_clear
 * whether or not this succeeds. */
bool cg_bins_init_capsules (cg_bins_t *bins, cg_bin_grid_t grid, cg_rect_t area, guint n,
                            cg_capsule_func_t capsule_of, const void *closure, cg_error_t *error);
