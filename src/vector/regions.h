/* The outlines of the region that each shade takes up in a sampling. */
#pragma once

#include "vector/shades.h"

#include <cairo.h>

typedef struct {
    cg_array_t points; /* Of cg_vector_t. */
    cg_array_t loops;  /* In the order of their shades. */
} cg_regions_t;

/* Takes the regions' points off `budget`, and fails when it is spent. Call cg_regions_clear either
 * way. Unless `only` is CG_NO_SHADE, no other shade is traced. */
bool cg_regions_trace (cg_regions_t *regions, const cg_sampling_t *sampling,
                       const cg_shades_t *shades, guint only, double *budget);
void cg_regions_clear (cg_regions_t *regions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_regions_t, cg_regions_clear)

/* Adds a shade's region to the path, for either fill rule. Returns whether it has any. */
bool cg_regions_add_path (const cg_regions_t *regions, guint shade, bool closes, cairo_t *cr);
