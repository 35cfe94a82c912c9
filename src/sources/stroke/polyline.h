/* Long polylines that the GPU cuts into segments, from points that stay on the device. */
#pragma once

#include "sources/stroke/gpu.h"
#include "sources/stroke/stroke.h"

/* In pixels. Segments are binned by their boxes, so none goes further than this along both axes. */
#define CG_MAX_SLANT 128

/* The steps of its program before the last. See gpu/items.h. */
enum {
    CG_POLYLINE_PLACE_POINTS,
    CG_POLYLINE_TEST_POINTS,
    CG_POLYLINE_MERGE_EDGES,
    CG_POLYLINE_CUT,
    CG_POLYLINE_JOIN,
    CG_POLYLINE_SURROUND,
    CG_POLYLINE_N_STEPS
};

/* It follows the cg_gpu_stroke_t. */
typedef struct {
    float radius;
    float margin;           /* In pixels: how far out of view a segment may matter. */
    float least_miter_turn; /* 1 plus the cosine of the sharpest turn that has a miter. */
    int32_t period;         /* Of the ramp. */
    int32_t cap, join;      /* Of cg_end_t. */
    int32_t is_by_distance, padding;
} cg_gpu_polyline_t;

/* What the device keeps of a point without a colour. */
typedef struct {
    cg_split_t place;
    int32_t periods, is_nan;
} cg_gpu_point_value_t;

/* For a view whose stroke is uncut. Returns a deferred job that has its stroke and no paint yet, or
 * NULL if the line is one for the CPU to cut. */
cg_stroke_job_t *cg_polyline_defer (const cgrad_source_t *source, const cg_view_t *view);

/* For such a job. */
void cg_polyline_pack (const cg_stroke_job_t *job, cg_scene_t *scene);
cg_gpu_items_t cg_polyline_list_items (const cg_stroke_job_t *job, int32_t record_length);
