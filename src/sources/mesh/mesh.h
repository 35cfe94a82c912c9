/* Meshes of patches, and the definition of their pixels.
 *
 * A patch maps the square of (u, v) to points, and to colours or a value, with polynomials. Where
 * patches overlap, the later replaces the earlier, alpha and all. Where one folds, the greater v
 * does, and then the greater u. That is the rule of PDF, and of cairo.
 *
 * A pixel is the mean over its square. It is drawn from triangles that follow the patches closely:
 * sources/mesh/steps.h says how closely. */
#pragma once

#include "base/range.h"
#include "color/space.h"
#include "core/lattice.h"
#include "gpu/items.h"
#include "sources/triangles/triangles.h"

/* What is interpolated: a point, and a colour in the mesh's space or a value in place of red. */
typedef struct {
    cg_vector_t at;
    cg_rgba_t mix;
} cg_patch_node_t;

/* The sides of a patch, as bits. */
enum {
    CG_SIDE_V0 = 1 << 0,
    CG_SIDE_U1 = 1 << 1,
    CG_SIDE_V1 = 1 << 2,
    CG_SIDE_U0 = 1 << 3,
    CG_ALL_SIDES = (1 << 4) - 1
};

/* In the mesh's own space, so that it does not depend on the matrix. */
typedef struct {
    int order;                 /* 2 for bilinear, and 4 for bicubic. */
    cg_patch_node_t net[4][4]; /* Bézier controls, by v and then u. */

    /* Those past which the picture does not simply go on, so that they need antialiasing. */
    unsigned open_sides;

    /* For u and v. Patches that share a side must cut it alike, so they share that side's strip. */
    size_t strips[2];
} cg_patch_t;

typedef struct cg_mesh cg_mesh_t;

/* Returns false for a patch that is left out. Without `wants_curves`, its corners will do. */
typedef bool cg_get_patch_func_t (const cg_mesh_t *mesh, size_t index, bool wants_curves,
                                  cg_patch_t *patch);

struct cg_mesh {
    cg_lattice_t lattice; /* Empty for a copy of cairo's mesh. */
    cg_space_t space;
    bool has_straight_alpha;
    cg_get_patch_func_t *get_patch;

    struct cg_cairo_patch *copies;
    size_t n_copies;

    /* For the GPU's thread: what its last cut was made from, and its size. See gpu.c. */
    struct {
        cg_revision_t revision;
        double variant[CG_GPU_VARIANT_LENGTH];
        size_t n_vertices, n_faces;
    } last_cut;
};

size_t cg_mesh_count_patches (const cg_mesh_t *mesh);
size_t cg_mesh_count_strips (const cg_mesh_t *mesh);

/* The ramp for its patches' values, or NULL if they have colours. */
cg_ramp_table_t *cg_mesh_ramp (const cg_mesh_t *mesh);

/* The premultiplied sRGB of a mix of colours, and the same with straight alpha. */
cg_rgba_t cg_mesh_color (const cg_mesh_t *mesh, cg_rgba_t mix);
cgrad_color_t cg_mesh_straight_color (const cg_mesh_t *mesh, cg_rgba_t mix);

/* Whether colours are a linear function of the patch's mixes. */
bool cg_mesh_mixes_plainly (const cg_mesh_t *mesh, const cg_patch_t *patch);

void cg_patch_transform (cg_patch_t *patch, const cairo_matrix_t *matrix);

/* The ranges of x and y over its controls, which hold it. */
void cg_patch_bound (const cg_patch_t *patch, cg_range_t ranges[2]);

static inline cg_patch_node_t
cg_patch_node_mix (cg_patch_node_t a, cg_patch_node_t b, double t)
{
    return (cg_patch_node_t){ cg_vector_mix (a.at, b.at, t), cg_rgba_mix (a.mix, b.mix, t) };
}

/* A point of a Bézier curve. Equal controls give their own value exactly. */
static inline cg_patch_node_t
cg_bezier_node (const cg_patch_node_t *controls, int order, double t)
{
    if (t == 1)
        return controls[order - 1];
    if (order == 2)
        return cg_patch_node_mix (controls[0], controls[1], t);
    const double s = 1 - t, weights[] = { 3 * s * s * t, 3 * s * t * t, t * t * t };
    cg_patch_node_t node = controls[0];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        node.at = cg_vector_add_scaled (node.at, weights[i],
                                        cg_vector_subtract (controls[i + 1].at, controls[0].at));
        node.mix = cg_rgba_add_scaled (node.mix, weights[i],
                                       cg_rgba_subtract (controls[i + 1].mix, controls[0].mix));
    }
    return node;
}

/* The controls of the patch's curve along u at `v`. */
void cg_patch_row (const cg_patch_t *patch, double v, cg_patch_node_t row[4]);
cg_patch_node_t cg_patch_node (const cg_patch_t *patch, double u, double v);

/* The part of a patch over these ranges, as a bicubic one. */
void cg_patch_cut (const cg_patch_t *patch, cg_range_t u, cg_range_t v, cg_patch_t *part);

/* `pattern` is one of cairo's meshes, and not in error. */
cgrad_source_t *cg_mesh_create_from_cairo (cairo_pattern_t *pattern);

cg_reference_func_t cg_mesh_reference;
cg_prepare_func_t cg_mesh_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_mesh_shade);
cg_gpu_items_t cg_mesh_list_items (const cg_job_t *job);
cg_vectorize_func_t cg_mesh_to_vectors;

/* The members that both kinds of mesh have in their classes. */
#define CG_MESH_CLASS                                                                              \
    .size = sizeof (cg_mesh_t), .has_gaps = true, .reference = cg_mesh_reference,                  \
    .prepare = cg_mesh_job_create, .shade = { CG_BUILDS_OF (cg_mesh_shade) },                      \
    .glsl = triangles_glsl, .pack = cg_triangles_pack, .vectorize = cg_mesh_to_vectors
