/* A gradient's frames and steps, laid out for its shader. The cells follow the scene's header. */
#pragma once

#include "sources/gradient/field.h"

/* Larger cells would cost less to describe, but float would misplace edges within them. */
#define CG_GPU_CELL_SIZE 256

typedef struct {
    float before[CG_CHANNELS]; /* The sum of the earlier steps in its list. */
    float change[CG_CHANNELS];
    float start, extent; /* The extent is a slope's scale, or a doubt's end. */
    float padding[2];
} cg_gpu_step_t;

typedef struct {
    float terms[CG_FRAME_TERMS];

    /* Where its lists of steps are in the scene. Each begins with a step that changes nothing. */
    int32_t slopes, edges, doubts, end;
    int32_t origin[2]; /* The frame's own pixel, from the first cell's corner. */
    int32_t padding[2];
} cg_gpu_cell_t;

G_STATIC_ASSERT (offsetof (cg_gpu_cell_t, terms) == 0);
