/* Triangles and their bins, laid out for their shader. */
#pragma once

#include "gpu/table.h"
#include "sources/triangles/job.h"

/* It follows the scene's header. `ramp`, `triangles`, `starts` and `items` are places there. */
typedef struct {
    int32_t ramp, triangles, antialias, replaces;
    int32_t starts, items, columns, rows;
    int32_t corner[2]; /* The first bin's, from the first cell's. */
    int32_t unused[2];
} cg_gpu_triangles_t;

/* A corner is a whole pixel and a rest, so that neighbours compute a shared edge alike. */
typedef struct {
    int32_t box[4];
    struct {
        int32_t pixel[2];
        float rest[2];
    } corners[3];
    float slopes[3];
    int32_t mesh; /* Negative if the CPU must shade it. */
    union {
        struct {
            float levels[3][CG_CHANNELS];
            float weights[4]; /* The slopes of the second and third corners' shares. */
        };
        struct {
            cg_split_t origin; /* The value at the first corner, which the others are from. */
            float slope[2], low, high, window;
            int32_t has_nan;
            float nan_levels[CG_CHANNELS];
        };
    };
} cg_gpu_triangle_t;
