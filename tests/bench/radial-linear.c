/* The scenes of the radial and linear suites: the gradients that cairo has too. */
#include "bench/gradient.h"

#define PEERS &cg_blend2d, &cg_skia, &cg_qt, &cg_native_cairo, &cg_memset
#define ALL_WAYS                                                                                   \
    PAINT, CGRAD ("`cgrad_paint`, all threads", cg_gradient_paint, CPU, ALL_THREADS),              \
        CGRAD ("`cgrad_source_render`, GPU", cg_gradient_render, GPU, ALL_THREADS)

static const cg_gradient_work_t concentric = { CG_GRADIENT_KIND_RADIAL,
                                               .ends = { { 0.5, 0.5, 0 }, { 0.5, 0.5, 1.02 } } };
static const cg_gradient_work_t nested = { CG_GRADIENT_KIND_RADIAL,
                                           .ends = { { 0.35, 0.4, 0.05 }, { 0.5, 0.5, 1.02 } } };
static const cg_gradient_work_t cone = { CG_GRADIENT_KIND_RADIAL,
                                         .ends = { { 0.1, 0.45, 0.1 }, { 1.3, 0.55, 0.75 } } };
static const cg_gradient_work_t horizontal = { CG_GRADIENT_KIND_LINEAR,
                                               .ends = { { 0, 0, 0 }, { 1, 0, 0 } } };
static const cg_gradient_work_t diagonal = { CG_GRADIENT_KIND_LINEAR,
                                             .ends = { { 0, 0, 0 }, { 1, 1, 0 } } };

static const cg_bench_scene_t radials[] = {
    { "Concentric, 1024x1024", 1024, 1024, &concentric, .entrants = { PAINT, PEERS } },
    { "Concentric, 3840x2160", 3840, 2160, &concentric, .entrants = { ALL_WAYS, PEERS } },
    { "Offset and nested, 1024x1024", 1024, 1024, &nested, .entrants = { PAINT, PEERS } },
    { "Offset and nested, 3840x2160", 3840, 2160, &nested, .entrants = { ALL_WAYS, PEERS } },
    { "Cone, 1024x1024", 1024, 1024, &cone, .entrants = { PAINT, PEERS } },
    { "Cone, 3840x2160", 3840, 2160, &cone, .entrants = { ALL_WAYS, PEERS } },
    { 0 },
};

static const cg_bench_scene_t linears[] = {
    { "Horizontal, 1024x1024", 1024, 1024, &horizontal, .entrants = { PAINT, PEERS } },
    { "Horizontal, 3840x2160", 3840, 2160, &horizontal, .entrants = { ALL_WAYS, PEERS } },
    { "Diagonal, 1024x1024", 1024, 1024, &diagonal, .entrants = { PAINT, PEERS } },
    { "Diagonal, 3840x2160", 3840, 2160, &diagonal, .entrants = { ALL_WAYS, PEERS } },
    { 0 },
};

const cg_suite_t cg_suite_radial = {
    .name = "radial",
    .summary = "A padded gradient between two circles, through seven opaque hue stops. Every frame "
               "makes its ramp and source anew.",
    .reference = cg_gradient_reference,
    .area = cg_gradient_area,
    .columns = { PEERS },
    .timed = radials,
};

const cg_suite_t cg_suite_linear = {
    .name = "linear",
    .summary = "A gradient from edge to edge, through seven opaque hue stops. Every frame makes "
               "its ramp and source anew.",
    .reference = cg_gradient_reference,
    .area = cg_gradient_area,
    .columns = { PEERS },
    .timed = linears,
};
