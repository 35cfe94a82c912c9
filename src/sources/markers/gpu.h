/* Markers' bins and outlines, laid out for their shader. */
#pragma once

#include "gpu/items.h"
#include "sources/markers/job.h"

/* Loop turns as llvmpipe counts them. It goes once through each loop that a marker skips, and
 * neighbours in two bins may meet their edges at different times. */
#define CG_MARKER_TURNS 3
#define CG_MARKER_EDGE_TURNS 2

typedef struct {
    int32_t edges, n_edges, padding[2];
} cg_gpu_outline_t;

/* It follows the bins, whose entries are stamps unless the device has filled them. */
typedef struct {
    int32_t large;        /* A place in the scene. */
    int32_t budget;       /* Of loop turns for one pixel, or 0 for no limit. */
    int32_t slice_length; /* So many markers are always within the budget. */
    int32_t padding;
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

/* One that the device has placed, or without its colour, one that is too large for a stamp. */
typedef struct {
    int32_t pixel[2]; /* From the first cell's corner. */
    float rest[2];
    float reach;
    int32_t detail;
    uint32_t color[2]; /* As a stamp's. */
} cg_gpu_marker_t;

/* What the device keeps of a marker, beside its point. */
typedef struct {
    float size, padding; /* As a share of the greatest. 0 if it is left out. */
    uint16_t color[CG_CHANNELS];
} cg_gpu_marker_style_t;
