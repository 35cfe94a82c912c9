/* Patches and their colours. */
#include "sources/mesh/mesh.h"

/* Less alpha than this is rounding, and has no colour. */
#define NO_ALPHA 1e-9

size_t
cg_mesh_count_patches (const cg_mesh_t *mesh)
{
    const cg_lattice_t *lattice = &mesh->lattice;
    size_t n = (size_t) MAX (lattice->columns - 1, 0) * MAX (lattice->rows - 1, 0);
    return mesh->n_copies + n * (lattice->interpolation == CGRAD_INTERPOLATION_NEAREST ? 4 : 1);
}

size_t
cg_mesh_count_strips (const cg_mesh_t *mesh)
{
    return 2 * mesh->n_copies + mesh->lattice.columns + mesh->lattice.rows;
}

cg_ramp_table_t *
cg_mesh_ramp (const cg_mesh_t *mesh)
{
    const cg_lattice_t *lattice = &mesh->lattice;
    return lattice->owner.values && lattice->interpolation != CGRAD_INTERPOLATION_NEAREST
               ? lattice->owner.ramp
               : NULL;
}

/* Values, and flat cells, are never mixed in a space. */
static cg_space_t
space_of (const cg_mesh_t *mesh)
{
    const cg_lattice_t *lattice = &mesh->lattice;
    return lattice->owner.colors && lattice->interpolation != CGRAD_INTERPOLATION_NEAREST
               ? mesh->space
               : CG_SPACE_SRGB;
}

cgrad_color_t
cg_mesh_straight_color (const cg_mesh_t *mesh, cg_rgba_t mix)
{
    double alpha = CLAMP (mix.channel[CG_ALPHA], 0, 1);
    double scale = mesh->has_straight_alpha ? 1 : alpha > NO_ALPHA ? 1 / alpha : 0;
    const double *at = mix.channel;
    return cg_space_to_screen ((cg_space_color_t){
        space_of (mesh), { scale * at[0], scale * at[1], scale * at[2], alpha } });
}

cg_rgba_t
cg_mesh_color (const cg_mesh_t *mesh, cg_rgba_t mix)
{
    return cg_color_premultiply (cg_mesh_straight_color (mesh, mix));
}

bool
cg_mesh_mixes_plainly (const cg_mesh_t *mesh, const cg_patch_t *patch)
{
    bool is_opaque = true;
    for (int v = 0; v < patch->order; v++)
        for (int u = 0; u < patch->order; u++)
            is_opaque &= patch->net[v][u].mix.channel[CG_ALPHA] == 1;
    return space_of (mesh) == CG_SPACE_SRGB && (is_opaque || !mesh->has_straight_alpha);
}

void
cg_patch_transform (cg_patch_t *patch, const cairo_matrix_t *matrix)
{
    for (int v = 0; v < patch->order; v++)
        for (int u = 0; u < patch->order; u++)
            patch->net[v][u].at = cg_point_transform (matrix, patch->net[v][u].at);
}

void
cg_patch_bound (const cg_patch_t *patch, cg_range_t ranges[2])
{
    ranges[0] = ranges[1] = (cg_range_t){ INFINITY, -INFINITY };
    for (int v = 0; v < patch->order; v++)
        for (int u = 0; u < patch->order; u++) {
            cg_vector_t at = patch->net[v][u].at;

            /* A point that overflowed is as far off as can be. */
            ranges[0] = cg_range_include (ranges[0], isnan (at.x) ? INFINITY : at.x);
            ranges[1] = cg_range_include (ranges[1], isnan (at.y) ? INFINITY : at.y);
        }
}

void
cg_patch_row (const cg_patch_t *patch, double v, cg_patch_node_t row[4])
{
    for (int u = 0; u < patch->order; u++) {
        cg_patch_node_t column[4] = { 0 };
        for (int i = 0; i < patch->order; i++)
            column[i] = patch->net[i][u];
        row[u] = cg_bezier_node (column, patch->order, v);
    }
}

cg_patch_node_t
cg_patch_node (const cg_patch_t *patch, double u, double v)
{
    cg_patch_node_t row[4] = { 0 };
    cg_patch_row (patch, v, row);
    return cg_bezier_node (row, patch->order, u);
}

/* Control k of part of a curve comes from de Casteljau's construction, with the part's end for k of
 * its three steps and its start for the others. */
static void
cut_curve (const cg_patch_node_t *controls, int order, cg_range_t range, cg_patch_node_t part[4])
{
    for (int k = 0; k < 4; k++) {
        if (order == 2) {
            part[k] = cg_bezier_node (controls, 2, range.low + (range.high - range.low) * k / 3);
            continue;
        }
        cg_patch_node_t nodes[4];
        memcpy (nodes, controls, sizeof nodes);
        for (int step = 0; step < 3; step++)
            for (int i = 0; i < 3 - step; i++)
                nodes[i] =
                    cg_patch_node_mix (nodes[i], nodes[i + 1], step < k ? range.high : range.low);
        part[k] = nodes[0];
    }
}

void
cg_patch_cut (const cg_patch_t *patch, cg_range_t u, cg_range_t v, cg_patch_t *part)
{
    cg_patch_node_t rows[4][4];
    for (int j = 0; j < patch->order; j++)
        cut_curve (patch->net[j], patch->order, u, rows[j]);
    for (int i = 0; i < 4; i++) {
        cg_patch_node_t column[4] = { 0 }, cut[4];
        for (int j = 0; j < patch->order; j++)
            column[j] = rows[j][i];
        cut_curve (column, patch->order, v, cut);
        for (int j = 0; j < 4; j++)
            part->net[j][i] = cut[j];
    }
    part->order = 4;
}
