/* Layers laid out for their shader. After the header come the stack, and then a list for each cell.
 */
#pragma once

#include "sources/layers/job.h"

typedef struct {
    float color[CG_CHANNELS];
    int32_t layers, segments; /* Where they are in the scene. */
    int32_t antialias;
    float opacity;
} cg_gpu_stack_t;

/* A cell's anchors. If their number is negative, it is left to the CPU. */
typedef struct {
    int32_t first, n;
    int32_t padding[2];
} cg_gpu_anchors_t;
