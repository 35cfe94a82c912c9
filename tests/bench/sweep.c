/* The sweep suite's scenes. */
#include "bench/sweep.h"

#define FILL CGRAD ("`cgrad_fill`", cg_gradient_fill, CPU)
#define PATTERN CGRAD ("pattern and `cairo_fill`", cg_gradient_fill_with_pattern, CPU)
#define PEERS &cg_blend2d, &cg_skia, &cg_qt, &pixman, &mesh

static const cg_entrant_t pixman = { "pixman", CG_ROLE_PEER, .frame = cg_sweep_pixman };
static const cg_entrant_t mesh = { "cairo mesh", CG_ROLE_PEER, .frame = cg_sweep_mesh };

static const cg_gradient_work_t plain = { .colors = CG_COLORS_HUES };
static const cg_gradient_work_t doughnut = { .outer = 500, .inner = 300 };
static const cg_gradient_work_t ring = { .outer = 500, .inner = 496 };
static const cg_gradient_work_t disc = { .outer =
                                             2150 }; /* Leaves only the corners of 3840x2160. */
static const cg_gradient_work_t dot = { .outer = 10, .shift = 700 };
static const cg_gradient_work_t translucent = { .transparency = 0.4 };
static const cg_gradient_work_t many_stops = { .colors = CG_COLORS_64_STOPS };
static const cg_gradient_work_t oklch = { .colors = CG_COLORS_OKLCH_HUES };
static const cg_gradient_work_t dithered = { .dither = true };

static const cg_bench_scene_t timed[] = {
    { "96x96", 96, 96, &plain, .entrants = { PAINT, PEERS, &cg_memset } },
    { "1024x1024", 1024, 1024, &plain, .entrants = { PAINT, PEERS, &cg_memset } },
    { "3840x2160", 3840, 2160, &plain,
      .entrants = {
          PAINT,
          CGRAD ("`cgrad_paint`, all threads", cg_gradient_paint, CPU, ALL_THREADS),
          CGRAD ("`cgrad_paint`, GPU", cg_gradient_paint, GPU, ALL_THREADS),
          CGRAD ("`cgrad_paint`, auto, all threads", cg_gradient_paint, AUTO, ALL_THREADS),
          CGRAD ("`cgrad_source_render`", cg_gradient_render, CPU),
          CGRAD ("`cgrad_source_render`, all threads", cg_gradient_render, CPU, ALL_THREADS),
          CGRAD ("`cgrad_source_render`, GPU", cg_gradient_render, GPU, ALL_THREADS),
          &cg_blend2d_threaded,
          PEERS,
          &cg_memset,
      } },
    { "Doughnut, radii 300 and 500", 1024, 1024, &doughnut, .entrants = { FILL, PATTERN, PEERS } },
    { "Thin ring, radii 496 and 500", 1024, 1024, &ring, .entrants = { FILL, PATTERN, PEERS } },
    { "Translucent over a background, 1024x1024", 1024, 1024, &translucent,
      .entrants = { PAINT, PEERS }, .background = { 0.2, 0.4, 0.6, 1 } },
    { "64 stops, 1024x1024", 1024, 1024, &many_stops, .entrants = { PAINT, PEERS } },
    { "Oklch (peers: 64 samples), 1024x1024", 1024, 1024, &oklch, .entrants = { PAINT, PEERS } },
    { "Dithered, 1024x1024", 1024, 1024, &dithered, .entrants = { PAINT, &cg_blend2d, &pixman } },
    { "Dot of radius 10 under a 3840x2160 clip", 3840, 2160, &dot,
      .entrants = {
          FILL,
          CGRAD ("eager pattern", cg_gradient_fill_with_pattern, CPU, .lazy = CGRAD_LAZY_NEVER),
          CGRAD ("lazy pattern", cg_gradient_fill_with_pattern, CPU, .lazy = CGRAD_LAZY_ALWAYS),
          PEERS,
      } },
    { 0 },
};

static const cg_bench_scene_t weighed[] = {
    { "3840x2160, all threads", 3840, 2160, &plain,
      .entrants = {
          CGRAD ("`cgrad_paint`", cg_gradient_paint, CPU, ALL_THREADS),
          CGRAD ("`cgrad_source_render`", cg_gradient_render, CPU, ALL_THREADS),
      } },
    { "Disc over 3840x2160, all threads", 3840, 2160, &disc,
      .entrants = {
          CGRAD ("`cgrad_fill`", cg_gradient_fill, CPU, ALL_THREADS),
          CGRAD ("eager pattern", cg_gradient_fill_with_pattern, CPU, ALL_THREADS, .lazy = CGRAD_LAZY_NEVER),
          CGRAD ("lazy pattern", cg_gradient_fill_with_pattern, CPU, ALL_THREADS, .lazy = CGRAD_LAZY_ALWAYS),
      } },
    { 0 },
};

const cg_suite_t cg_suite_sweep = {
    .name = "sweep",
    .summary = "An opaque sweep through seven hue stops, unless stated. Every frame makes its ramp "
               "and source anew.\nA shape's time is divided by the pixels that it covers.",
    .reference = cg_gradient_reference,
    .area = cg_gradient_area,
    .columns = { PEERS, &cg_memset },
    .timed = timed,
    .weighed = weighed,
};
