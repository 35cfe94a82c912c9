/* A stroke's definition as a picture to be sampled, in a viewport's space. */
#pragma once

#include "sources/stroke/definition.h"
#include "vector/sampling.h"

typedef struct {
    const cg_stroke_t *stroke;
    const cg_stroke_paint_t *paint;
    bool has_shape; /* The form is cut to it. Otherwise cairo will stroke with the form. */
    double margin;  /* In pen units: how far past the edge samples are taken. */
    double growth;  /* Of the shape, in pen units. */
    guint *scratch; /* Room for an index of each segment. */
} cg_stroke_picture_t;

/* Outside the shape, the colour is that of the nearest edge. */
cg_picture_t cg_stroke_picture_colors (const cg_stroke_picture_t *picture);

/* Alpha is 1 within the grown shape, and 0 round it. */
cg_picture_t cg_stroke_picture_shape (const cg_stroke_picture_t *picture);

/* Sets `n` points that are spread evenly over the line, in step with no grid. */
void cg_stroke_scatter (const cg_stroke_t *stroke, cg_vector_t *points, guint n);
