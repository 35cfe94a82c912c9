/* What the sweep, radial and linear suites ask of cgrad and of its peers. */
#pragma once

#include "bench/harness/suite.h"

typedef enum {
    CG_COLORS_HUES,      /* Seven stops: red, yellow, green, cyan, blue, magenta, red. */
    CG_COLORS_64_STOPS,  /* Unrelated colours. */
    CG_COLORS_OKLCH_HUES /* Every hue at one lightness and chroma. */
} cg_colors_t;

typedef enum {
    CG_GRADIENT_KIND_SWEEP, /* One turn from three o'clock, round the middle of the scene. */
    CG_GRADIENT_KIND_LINEAR,
    CG_GRADIENT_KIND_RADIAL
} cg_gradient_kind_t;

typedef struct {
    double x, y, radius;
} cg_circle_t;

/* A padded gradient. It ends in the colour that it starts with, so that peers that leave a sweep's
 * seam jagged are not marked down. */
typedef struct {
    cg_gradient_kind_t geometry;
    cg_circle_t ends[2]; /* x is a share of the scene's width, and the rest of its height. */
    cg_colors_t colors;
    double transparency;
    bool dither;

    /* A ring whose centre is `shift` to the right of the middle. All zeros is the whole scene. */
    double outer, inner, shift;
} cg_gradient_work_t;

#define CG_MAX_STOPS 64

/* Fills in evenly spaced stops with straight alpha, and returns their number. For Oklch, which no
 * peer has, they are samples. */
int cg_gradient_stops (const cg_gradient_work_t *work, cgrad_color_t stops[CG_MAX_STOPS]);

cgrad_source_t *cg_gradient_create_source (const cg_bench_scene_t *scene);

/* Adds the scene's shape to the path. */
void cg_gradient_add_shape (cairo_t *cr, const cg_bench_scene_t *scene);

/* End 0 or 1 of a linear or radial gradient, in pixels. */
cg_circle_t cg_gradient_end (const cg_bench_scene_t *scene, int end);

bool cg_gradient_reference (const cg_bench_scene_t *scene, double x, double y,
                            cgrad_color_t *color);
double cg_gradient_area (const cg_bench_scene_t *scene);

void cg_gradient_paint (cg_stage_t *stage);
void cg_gradient_fill (cg_stage_t *stage);
void cg_gradient_fill_with_pattern (cg_stage_t *stage);
void cg_gradient_render (cg_stage_t *stage);
void cg_gradient_blend2d (cg_stage_t *stage);
void cg_gradient_blend2d_threaded (cg_stage_t *stage);
void cg_gradient_qt (cg_stage_t *stage);
void cg_gradient_skia (cg_stage_t *stage);

extern const cg_entrant_t cg_blend2d, cg_blend2d_threaded, cg_skia, cg_qt, cg_native_cairo,
    cg_memset;

#define PAINT CGRAD ("`cgrad_paint`", cg_gradient_paint, CPU)
