// Finding a pixel's bin, whether the CPU or the device has filled it.

#include "gpu/items.h"

const int BINS = CG_GPU_BINS_PLACE;

// Returns the first of its entries, and their end.
ivec2 find_entries (ivec2 position)
{
    ivec2 bin = (position - cg_gpu_bins_t (BINS).corner) >> cg_gpu_bins_t (BINS).shift;
    ivec2 n_bins = ivec2 (cg_gpu_bins_t (BINS).columns, cg_gpu_bins_t (BINS).rows);
    if (any (lessThan (bin, ivec2 (0))) || any (greaterThanEqual (bin, n_bins)))
        return ivec2 (0);
    int starts = cg_gpu_bins_t (BINS).starts, index = bin.y * n_bins.x + bin.x;
    return ivec2 (index_at (starts, index), index_at (starts, index + 1));
}
