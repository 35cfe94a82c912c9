/* A stroke as a row of ribs, each of which runs across it at one colour of the ramp along.
 *
 * A rib goes from the centre line out to each edge. Round a join or a cap its halves turn about one
 * point. Places along are arc lengths, laid end to end with a gap between runs; places across go
 * from 0 to 1. Everything is in pen space. */
#pragma once

#include "sources/stroke/definition.h"
#include "vector/pieces.h"
#include "vector/viewport.h"

typedef struct {
    cg_vector_t center, sides[2];
    double place;
    bool is_last; /* Of its run. */
} cg_rib_t;

typedef struct {
    const cg_stroke_t *stroke;
    const cg_stroke_paint_t *paint;
    double radius, tolerance;
    GArray *ribs;
    cg_pieces_t *along, *across;
} cg_ribbon_t;

typedef struct {
    double excess;    /* How far past the stroke's outline the ribbon reaches. */
    double flatness;  /* How far it may stray. */
    double tolerance; /* Of its colours. */
    bool is_loose;    /* It only has to cover the stroke, and runs through the gaps of dashes. */
} cg_ribbon_style_t;

/* Fails if the colours are too many. Call cg_ribbon_clear either way. */
bool cg_ribbon_init (cg_ribbon_t *ribbon, const cg_stroke_t *stroke, const cg_stroke_paint_t *paint, cg_ribbon_style_t style);
void cg_ribbon_clear (cg_ribbon_t *ribbon);

/* Appends the ribs of a range within one run, with new ones at its ends. It may end past the run.
 */
void cg_ribbon_slice (const cg_ribbon_t *ribbon, cg_range_t range, GArray *slice);

static inline cg_vector_t
cg_rib_point (const cg_rib_t *rib, double across)
{
    return cg_vector_add_scaled (rib->center, fabs (2 * across - 1), rib->sides[across > 0.5]);
}

static inline bool
cg_rib_is_bent (const cg_rib_t *rib)
{
    return cg_vector_length (cg_vector_add_scaled (rib->sides[0], 1, rib->sides[1])) > 1e-6;
}

/* Adds the colours of segments `first` to `last`, of one run, as those of `places`. */
void cg_ribbon_add_colors (cg_piece_merger_t *merger, const cg_stroke_paint_t *paint,
                           const cg_stroke_segment_t *first, const cg_stroke_segment_t *last, cg_range_t places);

/* The ramp across a ribbon of which the stroke takes up `share`, or NULL if it has too many pieces. */
cg_pieces_t *cg_ribbon_colors_across (const cg_stroke_paint_t *paint, double share, double tolerance);

/* About how many patches cg_ribbon_add_patches makes. */
size_t cg_ribbon_count_patches (const cg_ribbon_t *ribbon);
void cg_ribbon_add_patches (const cg_ribbon_t *ribbon, cairo_pattern_t *mesh);

/* Paints `along`, which is some of the ribbon's pieces, as opaque shapes that overlap. */
void cg_ribbon_paint (const cg_ribbon_t *ribbon, const cg_pieces_t *along,
                      const cg_viewport_t *viewport, cairo_t *cr);

/* Outlines part of one run, for the winding rule. */
void cg_ribbon_trace (const cg_ribbon_t *ribbon, cairo_t *cr, cg_range_t along, cg_range_t across);
