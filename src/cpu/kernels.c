/* Built once for each instruction set, which CG_ISA names. The kernels are in the headers, so that
 * they inline into one another. */
#include "cpu/kernels.h"

#include "cpu/kernel/copy.h"
#include "cpu/kernel/linear.h"
#include "cpu/kernel/markers.h"
#include "cpu/kernel/radial.h"
#include "cpu/kernel/stroke.h"
#include "cpu/kernel/sweep.h"
#include "cpu/kernel/triangles.h"

const cg_kernels_t G_PASTE (cg_kernels_, CG_ISA) = {
    .name = G_STRINGIFY (CG_ISA),
    .shade = {
        [CG_KIND_SWEEP] = shade_sweep,
        [CG_KIND_LINEAR] = shade_linear,
        [CG_KIND_RADIAL] = shade_radial,
        [CG_KIND_STROKE] = shade_stroke,
        [CG_KIND_TRIANGLES] = shade_triangles,
        [CG_KIND_MARKERS] = shade_markers,
    },
    .copy = copy_row,
    .flush = flush_streams,
};
