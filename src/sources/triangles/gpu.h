/* Triangles and their bins, laid out for their shader. */
#pragma once

#include "gpu/items.h"
#include "gpu/table.h"
#include "sources/triangles/job.h"

/* It follows the bins, whose records are the triangles. */
typedef struct {
    int32_t ramp; /* A place in the scene. */
    int32_t antialias, replaces;
    int32_t max_entries; /* A fuller bin is left to the CPU. */

    /* For the device to place them. Past the limits, a triangle is left to the CPU. */
    float max_span, max_error, steepest_slope;
    int32_t has_edges;
    float nan_levels[CG_CHANNELS];
} cg_gpu_triangles_t;

/* What the device keeps of a point's value. */
typedef struct {
    cg_split_t place, number; /* The number's rest is NaN if the value is. */
} cg_gpu_corner_value_t;

static inline cg_gpu_corner_value_t
cg_triangles_describe_value (const cg_ramp_table_t *ramp, double value)
{
    return isnan (value)
               ? (cg_gpu_corner_value_t){ .number.rest = NAN }
               : (cg_gpu_corner_value_t){ cg_split_place (ramp, value), cg_split_number (value) };
}

/* A corner is a whole pixel and a rest, so that neighbours compute a shared edge alike.
 * place.glsl writes these too, word by word. */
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
