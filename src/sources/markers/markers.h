/* One shape, drawn at each of many points. */
#pragma once

#include "core/points.h"
#include "sources/markers/shape.h"

typedef struct {
    cg_points_t owner;
    cg_marker_shape_t shape;
    double size; /* Of them all, if there are no sizes. */
    double *sizes;
} cg_markers_t;

/* 0 or NaN for a marker that is left out. */
static inline double
cg_markers_size (const cg_markers_t *markers, size_t index)
{
    const cg_points_t *owner = &markers->owner;
    if (isunordered (owner->points[index].x, owner->points[index].y) ||
        cg_points_hides_value (owner, index))
        return 0;
    return markers->sizes ? markers->sizes[index] : markers->size;
}

static inline cg_rgba_t
cg_markers_color (const cg_markers_t *markers, size_t index)
{
    const cg_points_t *owner = &markers->owner;
    return owner->colors   ? owner->colors[index]
           : owner->values ? cg_points_look_up (owner, owner->values[index])
                           : (cg_rgba_t){ { 0, 0, 0, 1 } };
}

/* The members of its class. */
cg_prepare_func_t cg_markers_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_markers_shade);
cg_pack_func_t cg_markers_pack;
cg_vectorize_func_t cg_markers_to_vectors;
