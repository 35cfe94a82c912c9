/* A grid's samples, laid out for its shader. */
#pragma once

#include "gpu/table.h"
#include "sources/grid/job.h"

/* Positions on both axes, from the first sample that is kept. Each is a whole number of samples and
 * a fraction in 32 bits, since float could not place an edge in a large or much enlarged grid. */
typedef struct {
    int32_t whole[2], fraction[2];
} cg_gpu_position_t;

/* It follows the scene's header. Only this and the positions change as an enlarged grid moves. */
typedef struct {
    int32_t bounds[4];            /* From the output's corner. */
    cg_gpu_position_t start, end; /* Of the box. */
    float slopes[4];              /* Of each axis's position. */
    float footprints[2];
    int32_t size[2];
    int32_t is_nearest, is_smooth, antialias, is_for_cpu;
    float nan_color[CG_CHANNELS];

    /* Places in the scene. A pixel's position is the sum of its column's and its row's. A control
     * is a colour, or a cg_gpu_value_t. The last three are 0 if there are none. */
    int32_t columns, rows, controls, ranges;
    int32_t presences, ramp, padding[2];
} cg_gpu_grid_t;

typedef struct {
    cg_split_t value, padding;
} cg_gpu_value_t;

typedef struct {
    cg_split_t low, high;
} cg_gpu_range_t;
