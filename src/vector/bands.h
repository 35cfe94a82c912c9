/* A sampling as flat *bands* of colour, which every vector format holds. Each function takes what
 * it writes off `budget`, in points, and returns NULL when that is spent. */
#pragma once

#include "base/range.h"
#include "vector/sampling.h"
#include "vector/viewport.h"

/* The colours without their alpha, over all of the viewport. */
cairo_pattern_t *cg_bands_paint (const cg_sampling_t *sampling, const cg_viewport_t *viewport,
                                 double *budget);

/* The alpha, as a mask. */
cairo_pattern_t *cg_bands_mask (const cg_sampling_t *sampling, const cg_viewport_t *viewport,
                                double *budget);

/* Adds the outline of where alpha is over a half to the path. Fails when the budget is spent. */
bool cg_bands_trace_solid (const cg_sampling_t *sampling, cairo_t *cr, double *budget);

/* The range of alpha. Sets whether it is anywhere neither 0 nor 1. */
cg_range_t cg_bands_alpha (const cg_sampling_t *sampling, bool *is_translucent);
