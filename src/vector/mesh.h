/* Patches for PDF and PostScript. A later patch replaces what it covers, alpha and all. */
#pragma once

#include "base/vector.h"
#include "vector/pieces.h"

/* In tolerances. Poppler fills a large mesh's patches with just 8 by 8 flat colours. */
#define CG_MAX_PATCH_CHANGE 10

/* Poppler is at its coarsest in a mesh of more patches than this. */
#define CG_MANY_PATCHES 128

/* The most patches to add for the sake of coarse viewers: about a megabyte. */
#define CG_MAX_FINE_PATCHES 20000

/* In units. Long patches overlap by this much, or MuPDF's rounding opens cracks. */
#define CG_MESH_OVERLAP 0.02

typedef struct {
    cg_vector_t point;
    cgrad_color_t color;
} cg_corner_t;

/* Leaves out a patch that has no paint or no area. */
void cg_mesh_add (cairo_pattern_t *mesh, const cg_corner_t corners[4]);

/* A copy in which no piece changes by more than a patch may. */
cg_pieces_t *cg_mesh_cut_pieces (const cg_pieces_t *pieces, double tolerance);

/* Takes over the mesh. One with no patches, which cairo would write wrongly, becomes clear. */
cairo_pattern_t *cg_mesh_finish (cairo_pattern_t *mesh);
