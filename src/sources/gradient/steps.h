/* The part of a ramp that one tile shows, as a colour and the steps that t adds to it.
 *
 *   colour = base + sum of change * clamp ((t - start) * scale)        over the slopes
 *                 + sum of change * clamp ((t - start) / window + 0.5) over the edges
 *
 * No term can be large, so nothing cancels, and SIMD needs no table look-up. Places are relative
 * to the frame's origin, and every list rises. Colours are in levels of 255. */
#pragma once

#include "sources/gradient/field.h"

/* With more steps than this in a tile, adding them up is slower than cg_field_pixel. */
#define CG_MAX_STEPS 512

/* The error, in levels of the job's depth, that float arithmetic may add to a pixel. */
#define CG_NOISE_TOLERANCE 0.06

typedef struct {
    float start, scale;
    float change[CG_CHANNELS];
} cg_step_t;

/* Where the ramp's gradient changes, and by how many levels for each unit of t. */
typedef struct {
    float t, size;
} cg_kink_t;

typedef struct {
    float low, high;
} cg_interval_t;

typedef struct {
    float base[CG_CHANNELS];
    float steepest; /* The greatest gradient among the slopes. */
    bool opaque;
    int n_slopes, n_edges, n_kinks, n_doubts;
    cg_step_t slopes[CG_MAX_STEPS];
    cg_step_t edges[CG_MAX_STEPS];
    cg_kink_t kinks[CG_MAX_STEPS];

    /* Where the ramp is so steep that the frame's noise would show. They do not overlap. */
    cg_interval_t doubts[2 * CG_MAX_STEPS];
} cg_steps_t;

/* Fails if the tile shows more than `max_pieces` of the ramp, at most CG_MAX_STEPS, or is beyond
 * the range of float. */
bool cg_steps_collect (cg_steps_t *steps, const cg_field_t *field, const cg_frame_t *frame,
                       int max_pieces);

/* Kernels limit 1 / window to at least this. Without antialiasing it makes every edge a step. */
float cg_steps_min_sharpness (const cg_field_t *field);
