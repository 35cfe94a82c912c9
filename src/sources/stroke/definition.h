/* The one definition of a stroke's colour. path/stroker.h defines its shape.
 *
 * It is given for a point. A pixel shows the mean over its square, which the back ends approach by
 * exact areas and 32 samples at edges (raster/samples.h), and by the value at its centre elsewhere.
 *
 * Feet. A point has a *foot* on each segment in whose body, wedge or round cap it would lie if the
 * pen were wider. So the feet are where the line comes locally nearest. A foot offers its own
 * value. Its weight is how far the point lies inside the stroke's edge there, plus a fringe of 0.2
 * widths, so that it is gone 0.7 widths from the line.
 *
 * Layers. Feet are taken from the last to the first. Between two, the line passes some vertices. If
 * the point lies within the `overlap` of each, as inside a join, both feet are in one *layer*. If
 * the line has been further away, or has made a loop, the earlier foot starts a layer beneath. Over
 * CG_LAYER_FADE and CG_LOOP_FADE, two such layers part from their common place to their own.
 *
 * Along. A layer's value is the weighted mean of its feet's, less that of the weakest vertex
 * between each two, and is kept within theirs. A foot always appears at such a vertex and with its
 * weight, so the mean has no jump, and is the same however finely a line is divided.
 *
 * Across. The nearest foot gives the point's distance from the line, and its offset to the right,
 * both in radii. They differ only in caps. The even part of the ramp across is taken at the
 * distance, and its odd part at the offset.
 *
 * Stacking. A layer shows where the shape of one of its segments holds the point. It hides those
 * beneath up to its own alpha: top + under max (0, 1 - top's alpha / under's alpha). Where
 * crossings are to blend, it goes over them instead. The outline shows where no layer does. */
#pragma once

#include "color/ramp-table.h"
#include "path/stroker.h"

/* Offsets across stay this far inside the edges, which then show the ramp and not its extension. */
#define CG_ACROSS_INSET 2e-5

/* Of two feet whose distances differ by less than this many radii, the later is the nearer. */
#define CG_NEAREST_TIE 1e-4

/* What the segments' values are looked up in. */
typedef struct {
    cg_ramp_table_t *along, *across; /* Either may be NULL. */

    /* Unless NULL, values count these in place of indexing `along`, and go round past the last. */
    cg_rgba_t *colors;
    size_t n_colors;

    cg_rgba_t nan_color, outline_color;
    bool is_by_distance; /* The values grow evenly along each contour. */
    bool blends, restarts;
} cg_stroke_paint_t;

/* Borrows all that it points to from the source. */
cg_stroke_paint_t cg_stroke_paint_of (const cgrad_source_t *source);

/* The colour of a value, for a paint with colours. */
static inline cg_rgba_t
cg_stroke_paint_mix (const cg_stroke_paint_t *paint, double value)
{
    size_t index = (size_t) value;
    return cg_rgba_mix (paint->colors[index % paint->n_colors],
                        paint->colors[(index + 1) % paint->n_colors], value - (double) index);
}

/* A layer's place, before any ramp is looked up. */
typedef struct {
    double value;
    double missing;  /* 1 where the value is NaN. */
    cg_rgba_t color; /* For a paint with colours. */
    double distance; /* Along its contour, in pen units. */
    double away, offset;
    guint segment;     /* Of its earliest foot. */
    double separation; /* From the layer above it: 1, or less within the fade. */
} cg_stroke_layer_t;

/* Returns whether to go on. */
typedef bool (*cg_stroke_layer_func_t) (void *closure, const cg_stroke_layer_t *layer);

/* A stroke to be sampled in float64. */
typedef struct {
    const cg_stroke_t *stroke;
    const cg_stroke_paint_t *paint;

    /* Unless NULL, the rising indices of the only segments that can matter: a bin's, for one. */
    const guint *indices;
    guint n_indices;
} cg_stroke_sampler_t;

/* Visits the layers that show at a point of pen space, from the top down. */
void cg_stroke_visit_layers (const cg_stroke_sampler_t *sampler, cg_vector_t point,
                             cg_stroke_layer_func_t visit, void *closure);

cg_rgba_t cg_stroke_layer_color (const cg_stroke_paint_t *paint, const cg_stroke_layer_t *layer);

/* Whether the shape holds a point, once it has grown by `growth`. */
bool cg_stroke_holds (const cg_stroke_sampler_t *sampler, cg_vector_t point, double growth);

/* Sets the colour of the stacked layers, and returns whether there are any. */
bool cg_stroke_sample_line (const cg_stroke_sampler_t *sampler, cg_vector_t point,
                            cg_rgba_t *color);

/* The colour there, outline included. */
cg_rgba_t cg_stroke_sample (const cg_stroke_sampler_t *sampler, cg_vector_t point);

/* The place on the nearest segment, for a point outside the shape. Fails if there are none. */
bool cg_stroke_find_nearest (const cg_stroke_sampler_t *sampler, cg_vector_t point,
                             cg_stroke_layer_t *layer);
