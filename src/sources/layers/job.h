/* Layers restated in float. The kernel and the shader read the same structs.
 *
 * A pixel's place in a layer is counted in periods of its tiling, from the middle of a square cell
 * of pixels. Each step of the way to a colour has a bound on its rounding, the noise. A pixel for
 * which that could matter is left to cg_stack_pixel. */
#pragma once

#include "core/job.h"
#include "sources/layers/stack.h"

#define CG_LAYER_CELL_SIZE 64

/* The relative error of a short chain of float operations, and the arc tangent's in radians. */
#define CG_LAYER_NOISE 3e-7
#define CG_LAYER_ANGLE_NOISE 1e-6

/* A step of s times the radius turns by at most asin (s), which is within s (1 + this * s). That
 * also passes π once the step can reach the centre. */
#define CG_LAYER_ARC_GROWTH 2.2

/* A straight piece of a ramp. Colours run from 0 to 1. */
typedef struct {
    float first[CG_CHANNELS], change[CG_CHANNELS];
    float start, end, scale;
    float max_noise;               /* In t. With more, its slope would show the error. */
    float edge_before, edge_after; /* The nearest hard stops. */
    float n_edges;                 /* The hard stops before it. */
    float padding;
} cg_layer_segment_t;

/* Pairs are across, then down. */
typedef struct {
    float step_x[2], step_y[2]; /* The change in place over one pixel. */
    float low[2], high[2];      /* The part of a period that is painted. */
    float repeats[2];           /* 1 or 0. */
    float reach[2];             /* From a pixel's centre to its samples, at most. */

    float plane_x[2], plane_y[2], plane_origin[2]; /* From a place to the plane. */
    float plane_reach;
    float ramp_repeats;

    float scale, offset, n_edges, padding;
    int32_t kind, blend;
    int32_t first_segment, n_segments;
} cg_float_layer_t;

/* A layer seen from one cell. */
typedef struct {
    float origin[2], noise[2];
    float plane_noise;
    int32_t layer;
    int32_t padding[2];
} cg_layer_anchor_t;

typedef struct {
    cg_job_t job;
    cg_stack_t *stack;
    cg_view_t view;
    float color[CG_CHANNELS];
    cg_float_layer_t *layers;
    cg_layer_segment_t *segments;
    size_t n_segments;

    /* Unless 0, every row repeats after `period` pixels. The CPU shades those from `period_x` on,
     * and copies them along. */
    int period, period_x;
} cg_layers_job_t;

/* Lists the layers that reach the cell whose corner is (x, y), and returns how many they are.
 * Returns -1 if the cell's numbers are too large for float. */
int cg_layers_anchor (const cg_layers_job_t *job, int x, int y, cg_layer_anchor_t *anchors);
