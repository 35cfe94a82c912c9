/* The start suite: what a program pays that draws one small gradient. */
#include "bench/gradient.h"

#define DEFAULTS CGRAD ("`cgrad_paint`", cg_gradient_paint, AUTO, ALL_THREADS)

static const cg_gradient_work_t hues = { .colors = CG_COLORS_HUES };
static const cg_gradient_work_t oklch = { .colors = CG_COLORS_OKLCH_HUES };

static const cg_bench_scene_t started[] = {
    { "Sweep, 96x96", 96, 96, &hues, .entrants = { DEFAULTS, &cg_blend2d } },
    { "Oklch sweep, 96x96", 96, 96, &oklch, .entrants = { DEFAULTS } },
    { 0 },
};

const cg_suite_t cg_suite_start = {
    .name = "start",
    .summary =
        "The first drawing in a new process, with the auto back end and all threads allowed.",
    .started = started,
};
