/* The mesh whose patches lie between the points of a lattice. */
#include "sources/mesh/mesh.h"

#include "triangles.glsl.h"

static size_t
index_of (const cg_lattice_t *lattice, int x, int y)
{
    return (size_t) y * lattice->columns + x;
}

static bool
has_point (const cg_lattice_t *lattice, int x, int y)
{
    if (x < 0 || y < 0 || x >= lattice->columns || y >= lattice->rows)
        return false;
    cgrad_point_t point = lattice->owner.points[index_of (lattice, x, y)];
    return !isunordered (point.x, point.y);
}

/* Whether the patch with this first corner has all its points, and no NaN among its values. */
static bool
is_whole (const cg_lattice_t *lattice, int x, int y, bool needs_values)
{
    const double *values = needs_values ? lattice->owner.values : NULL;
    for (int j = y; j <= y + 1; j++)
        for (int i = x; i <= x + 1; i++)
            if (!has_point (lattice, i, j) || (values && isnan (values[index_of (lattice, i, j)])))
                return false;
    return true;
}

/* Premultiplied, as CSS mixes colours in any space. */
static cg_rgba_t
convert (cg_rgba_t color, cg_space_t space)
{
    double alpha = color.channel[CG_ALPHA];
    if (space == CG_SPACE_SRGB || alpha == 0)
        return color;
    cg_space_color_t straight = { CG_SPACE_SRGB, { [CG_ALPHA] = alpha } };
    for (int i = 0; i < CG_ALPHA; i++)
        straight.part[i] = color.channel[i] / alpha;
    straight = cg_space_convert (straight, space);
    for (int i = 0; i < CG_ALPHA; i++)
        color.channel[i] = alpha * straight.part[i];
    return color;
}

/* All NaN if there is no such point. */
static cg_patch_node_t
node_at (const cg_mesh_t *mesh, int x, int y)
{
    const cg_points_t *owner = &mesh->lattice.owner;
    if (!has_point (&mesh->lattice, x, y))
        return (cg_patch_node_t){ { NAN, NAN }, { { NAN, NAN, NAN, NAN } } };
    size_t index = index_of (&mesh->lattice, x, y);
    return (cg_patch_node_t){ owner->points[index],
                              owner->values ? (cg_rgba_t){ { owner->values[index] } }
                                            : convert (owner->colors[index], mesh->space) };
}

/* A node's numbers in turn: x, y, and then the channels. */
static double *
number_of (cg_patch_node_t *node, int index)
{
    return index == 0 ? &node->at.x : index == 1 ? &node->at.y : &node->mix.channel[index - 2];
}

/* Points follow the plain spline. Colours and values must not overshoot. */
static void
fit_splines (const cg_mesh_t *mesh, int x, int y, cg_patch_t *patch)
{
    cg_patch_node_t nodes[4][4];
    for (int i = 0; i < 16; i++)
        nodes[i / 4][i % 4] = node_at (mesh, x - 1 + i % 4, y - 1 + i / 4);

    patch->order = 4;
    memset (patch->net, 0, sizeof patch->net);
    for (int number = 0; number < 2 + (mesh->lattice.owner.values ? 1 : CG_CHANNELS); number++)
        for (int corner = 0; corner < 4; corner++) {
            const int right = corner % 2, down = corner / 2;
            double around[3][3];
            for (int i = 0; i < 9; i++)
                around[i / 3][i % 3] = *number_of (&nodes[down + i / 3][right + i % 3], number);
            cg_spline_node_t fit = (number < 2 ? cg_spline_fit : cg_spline_fit_within) (around);
            for (int i = 0; i < 4; i++)
                *number_of (&patch->net[2 * down + i / 2][2 * right + i % 2], number) =
                    cg_spline_control (&fit, i % 2 - right, i / 2 - down);
        }
}

/* The quarter of a patch at one of its corners, in the flat colour of that corner. */
static bool
get_quarter (const cg_mesh_t *mesh, int x, int y, int corner, cg_patch_t *patch)
{
    const cg_lattice_t *lattice = &mesh->lattice;
    const cg_points_t *owner = &lattice->owner;
    const int right = corner % 2, down = corner / 2;
    const size_t own = index_of (lattice, x + right, y + down);
    if (cg_points_hides_value (owner, own))
        return false;

    cg_rgba_t color =
        owner->values ? cg_points_look_up (owner, owner->values[own]) : owner->colors[own];
    const cgrad_point_t *top = &owner->points[index_of (lattice, x, y)];
    const cgrad_point_t *bottom = top + lattice->columns;
    for (int j = 0; j < 2; j++)
        for (int i = 0; i < 2; i++) {
            double u = (right + i) / 2.0, v = (down + j) / 2.0;
            patch->net[j][i] = (cg_patch_node_t){
                cg_vector_mix (cg_vector_mix (top[0], top[1], u),
                               cg_vector_mix (bottom[0], bottom[1], u), v),
                color,
            };
        }
    patch->open_sides = CG_ALL_SIDES;
    return true;
}

static bool
get_patch (const cg_mesh_t *mesh, size_t index, bool wants_curves, cg_patch_t *patch)
{
    const cg_lattice_t *lattice = &mesh->lattice;
    const bool is_flat = lattice->interpolation == CGRAD_INTERPOLATION_NEAREST;
    const size_t cell = is_flat ? index / 4 : index;
    const int x = (int) (cell % (lattice->columns - 1)), y = (int) (cell / (lattice->columns - 1));
    if (!is_whole (lattice, x, y, false))
        return false;
    patch->order = 2;
    patch->strips[0] = x;
    patch->strips[1] = (size_t) lattice->columns + y;
    if (is_flat)
        return get_quarter (mesh, x, y, (int) (index % 4), patch);

    const bool has_nan = !is_whole (lattice, x, y, true);
    if (has_nan && lattice->owner.nan_color.channel[CG_ALPHA] == 0)
        return false;
    if (wants_curves && lattice->interpolation == CGRAD_INTERPOLATION_SMOOTH)
        fit_splines (mesh, x, y, patch);
    else
        for (int i = 0; i < 4; i++)
            patch->net[i / 2][i % 2] = node_at (mesh, x + i % 2, y + i / 2);
    for (int i = 0; has_nan && i < 16; i++)
        patch->net[i / 4][i % 4].mix.channel[0] = NAN;

    patch->open_sides = has_nan ? CG_ALL_SIDES
                                : (is_whole (lattice, x, y - 1, true) ? 0 : CG_SIDE_V0) |
                                      (is_whole (lattice, x + 1, y, true) ? 0 : CG_SIDE_U1) |
                                      (is_whole (lattice, x, y + 1, true) ? 0 : CG_SIDE_V1) |
                                      (is_whole (lattice, x - 1, y, true) ? 0 : CG_SIDE_U0);
    return true;
}

static const cg_source_class_t mesh_class = {
    .name = "mesh",
    .owns_points = true,
    .is_lattice = true,
    .finalize = cg_points_finalize,
    .list_items = cg_mesh_list_items,
    CG_MESH_CLASS,
};

cgrad_source_t *
cgrad_source_create_mesh (const cgrad_point_t *points, size_t columns, size_t rows)
{
    cg_mesh_t *mesh = cg_source_create (&mesh_class);
    mesh->get_patch = get_patch;
    if (cg_lattice_init (&mesh->lattice, columns, rows, "points"))
        cg_points_init (&mesh->lattice.owner, points, columns * rows);
    return &mesh->lattice.owner.source;
}

void
cgrad_source_set_color_space (cgrad_source_t *source, cgrad_color_space_t space)
{
    if (!source || source->error.status)
        return;
    if (source->class != &mesh_class)
        cg_error_set (&source->error, CGRAD_STATUS_WRONG_SOURCE,
                      "a colour space is for a mesh or a ramp, not a %s", source->class->name);
    else if ((unsigned) space > CGRAD_COLOR_SPACE_HWB)
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE, "there is no colour space %d",
                      (int) space);
    else if (cg_space_hue_index ((cg_space_t) space) >= 0)
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE,
                      "a mesh cannot mix hues, which may go right round within a patch: use Oklab");
    else
        ((cg_mesh_t *) source)->space = (cg_space_t) space;
}
