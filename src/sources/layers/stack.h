/* Layers as their source keeps them, and their pixels in float64. */
#pragma once

#include "color/space.h"
#include "sources/layers/layers.h"

/* A gradient's t is scale * f (p) + offset, where p is a point of its plane and f is p.x, the
 * length of p or its angle from -π to π. */
typedef struct {
    cg_layer_t layer;
    cairo_matrix_t to_plane; /* From the tile. */
    double scale, offset;
    double
        *edges; /* The t of each hard stop, rising. If the ramp repeats, those above 0 up to 1. */
    size_t n_edges;
} cg_stacked_layer_t;

/* Immutable, and shared by the source and its jobs. */
typedef struct {
    cgrad_color_t color;
    double opacity;
    size_t n;
    cg_stacked_layer_t layers[]; /* From the bottom up. */
} cg_stack_t;

typedef struct {
    cgrad_source_t source;
    cg_stack_t *stack;
} cg_layers_t;

cg_stack_t *cg_stack_reference (cg_stack_t *stack);
void cg_stack_destroy (cg_stack_t *stack);

static inline const cg_gradient_t *
cg_layer_gradient (const cg_layer_t *layer)
{
    return (const cg_gradient_t *) layer->gradient;
}

/* Where a sample lies from its pixel's centre. */
static inline cg_vector_t
cg_layer_sample (int index)
{
    double steps = index - (CG_LAYER_SAMPLES - 1) / 2.0, down = steps * CG_LAYER_SAMPLE_STEP;
    return (cg_vector_t){ steps / CG_LAYER_SAMPLES, down - round (down) };
}

/* How many of the layer's `edges` lie at or before t. */
size_t cg_layer_count_edges (const cg_stacked_layer_t *layer, double t);

/* The colour of the pixel whose centre is (x, y). */
cg_rgba_t cg_stack_pixel (const cg_stack_t *stack, const cg_view_t *view, double x, double y);

/* The members of its class. */
cg_prepare_func_t cg_layers_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_layers_shade);
cg_pack_func_t cg_layers_pack;
cg_vectorize_func_t cg_layers_to_vectors;
