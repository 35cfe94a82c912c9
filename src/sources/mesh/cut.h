/* A mesh's patches, cut into triangles. */
#pragma once

#include "sources/mesh/steps.h"
#include "sources/triangles/job.h"

typedef struct {
    cg_array_t vertices, faces;

    /* A bool for each face: whether it may lie on an edge in the picture. Where no face does,
     * colours are continuous, and a pixel can simply take that of the last face at its centre. */
    cg_array_t edge_flags;

    cg_range_t ranges[2]; /* Of the patches that were cut. */
    bool is_opaque;       /* No vertex has a translucent colour. */
} cg_mesh_cut_t;

/* Cuts the patches that reach `area`. Call cg_mesh_cut_clear even if it fails. */
bool cg_mesh_cut (cg_mesh_cut_t *cut, const cg_mesh_t *mesh, const cairo_matrix_t *to_pixels,
                  cg_rect_t area, cg_fineness_t fineness, cg_error_t *error);
void cg_mesh_cut_clear (cg_mesh_cut_t *cut);
