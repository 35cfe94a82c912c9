/* How finely to cut each strip of a mesh. That depends on the matrix only through its scale. */
#pragma once

#include "sources/mesh/mesh.h"

/* In pixels: how far triangles may stray from the outline. It is half of cairo's tolerance. */
#define CG_MESH_FLATNESS 0.05

/* In levels: how far their colours may stray. Rounding takes half a level more. */
#define CG_MESH_COLOR_ERROR 0.4

/* In pixels. Finer steps than this would not show. */
#define CG_MESH_MIN_STEP 1.0

#define CG_MESH_MAX_STEPS 1024

typedef struct {
    double tolerance; /* Of colours from 0 to 1. */
    double flatness;
    bool keeps_curves; /* The parts are Bézier patches with bilinear colours, not triangles. */
    double max_change; /* If not 0, of colours along a part's side. */
} cg_fineness_t;

/* Returns the steps for each strip, to be freed with g_free, or NULL with `error` set. */
guint16 *cg_mesh_count_steps (const cg_mesh_t *mesh, const cairo_matrix_t *to_pixels,
                              cg_fineness_t fineness, cg_error_t *error);

/* How many parts they cut the mesh into. */
double cg_mesh_count_parts (const cg_mesh_t *mesh, const guint16 *steps);
