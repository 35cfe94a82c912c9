/* Layers: tiled gradients, one over another, over a colour. This is a CSS background.
 *
 * A pixel is the colour of the stack at its centre. With antialiasing, a pixel that an edge crosses
 * is the mean of the stack at CG_LAYER_SAMPLES points instead. An edge is a tile's side, a hard
 * stop or a sweep's seam, and it crosses the pixel if it parts any two of those points. Were each
 * layer filtered alone, what lies below would show wherever two tiles or two layers' shapes abut.
 */
#pragma once

#include "base/vector.h"
#include "sources/gradient/gradient.h"

#define CG_MAX_LAYERS 1024
#define CG_LAYER_SAMPLES 16

/* Samples step evenly across the pixel, and by the golden ratio down it. So they are well spread
 * in every direction, and none lies on a diagonal. */
#define CG_LAYER_SAMPLE_STEP 0.618034

typedef enum {
    CG_LAYER_LINEAR,
    CG_LAYER_RADIAL, /* With one centre, and growing. */
    CG_LAYER_SWEEP   /* Clockwise. */
} cg_layer_kind_t;

/* Those of Compositing and Blending 1. After CG_BLEND_NORMAL, they are in cairo's order. */
typedef enum {
    CG_BLEND_NORMAL,
    CG_BLEND_MULTIPLY,
    CG_BLEND_SCREEN,
    CG_BLEND_OVERLAY,
    CG_BLEND_DARKEN,
    CG_BLEND_LIGHTEN,
    CG_BLEND_COLOR_DODGE,
    CG_BLEND_COLOR_BURN,
    CG_BLEND_HARD_LIGHT,
    CG_BLEND_SOFT_LIGHT,
    CG_BLEND_DIFFERENCE,
    CG_BLEND_EXCLUSION,
    CG_BLEND_HUE,
    CG_BLEND_SATURATION,
    CG_BLEND_COLOR,
    CG_BLEND_LUMINOSITY
} cg_blend_mode_t;

/* A layer's tiles along one axis. */
typedef struct {
    double start, size;
    double period;   /* At least `size`, or 0 for a single tile. */
    bool is_endless; /* The single tile's gradient goes on past both its ends. */
} cg_tiling_t;

typedef struct {
    cg_layer_kind_t kind;
    cg_blend_mode_t blend;
    cgrad_source_t *gradient; /* From the tile's corner. It pads or repeats. */
    cg_tiling_t tiling[2];    /* Across, then down. */
} cg_layer_t;

/* Takes over the gradients of `layers`, which run from the top down. Where one gradient is all that
 * shows, it is itself the result. */
cgrad_source_t *cg_layers_create (const cg_layer_t *layers, size_t n, cgrad_color_t color,
                                  double opacity);
