/* One shape, drawn at each of many points. */
#pragma once

#include "core/points.h"
#include "sources/markers/shape.h"

typedef struct {
    cg_points_t owner;
    cg_marker_shape_t shape;
    double size; /* Of them all, or if there are sizes, the greatest. */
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

/* The width of the source's outline in its own units. Here it is called the *rim*, as a marker's
 * outline is its own edge. */
static inline double
cg_markers_rim (const cg_markers_t *markers)
{
    const cgrad_source_t *source = &markers->owner.source;
    const cairo_matrix_t *m = &source->to_user;
    return source->outline.width / sqrt (fabs (m->xx * m->yy - m->xy * m->yx));
}

/* What a rim adds to each side of a marker's box, under `matrix`. */
static inline cg_marker_box_t
cg_markers_bound_rim (const cg_markers_t *markers, const cairo_matrix_t *matrix)
{
    const cg_marker_shape_t *shape = &markers->shape, disc = { .is_circle = true, .radius = 1 };
    cg_marker_box_t box = cg_marker_shape_bound (shape->inradius > 0 ? shape : &disc, matrix);
    double size = cg_markers_rim (markers) / (shape->inradius > 0 ? shape->inradius : 1);
    return (cg_marker_box_t){ size * box.x0, size * box.y0, size * box.x1, size * box.y1 };
}

/* The members of its class. */
cg_prepare_func_t cg_markers_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_markers_shade);
cg_pack_func_t cg_markers_pack;
cg_gpu_items_t cg_markers_list_items (const cg_job_t *job);
int cg_markers_count_slices (const cg_job_t *job, cg_rect_t area);
cg_vectorize_func_t cg_markers_to_vectors;
