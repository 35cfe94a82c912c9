/* Markers' bins and outlines, laid out for their shader. */
#pragma once

#include "gpu/scene.h"
#include "sources/markers/job.h"

typedef struct {
    int32_t edges, n_edges, padding[2];
} cg_gpu_outline_t;

/* It follows the scene's header. */
typedef struct {
    int32_t corner[2], columns, rows; /* Of the bins. The corner is from the first cell's. */
    int32_t starts, stamps, large;    /* Places in the scene. */
    int32_t budget;                   /* Of loop turns for one pixel, or 0 for no limit. */
    float box[4];
    float to_shape[4];
    int32_t antialias, last_detail;
    float max_disc_reach; /* As the job's. */
    float max_reach;      /* Larger markers are left to the CPU. */

    float rim_color[CG_CHANNELS], rim_box[4];
    float rim_growth, greatest_reach;
    int32_t has_rim, last_rim;

    cg_gpu_outline_t outlines[CG_MARKER_DETAILS + CG_MARKER_RIMS]; /* The rim's come last. */
} cg_gpu_markers_t;

#define CG_GPU_OUTLINES_PLACE CG_SCENE_PLACE_OF (cg_gpu_markers_t, outlines)

/* As cg_marker_edge_t. */
typedef struct {
    float top, bottom, lowest, sign;
    float x, slope, padding[2];
} cg_gpu_edge_t;

/* One that is too large for a stamp to place. */
typedef struct {
    int32_t pixel[2]; /* From the first cell's corner. */
    float rest[2];
    float reach;
    int32_t detail, padding[2];
} cg_gpu_large_marker_t;
