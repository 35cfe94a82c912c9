/* Cutting patches into triangles. */
#include "sources/mesh/cut.h"

/* A cell is refined if its colours stray by more than this many tolerances, and at most so often.
 */
#define REFINE_ABOVE 1.2
#define MAX_REFINEMENTS 6

typedef struct {
    const cg_mesh_t *mesh;
    cg_mesh_cut_t *cut;
    bool has_values;
    cg_fineness_t fineness;
    cg_rect_t area;

    /* The patch that is being cut. */
    cg_patch_t patch;
    bool converts;
    double turn; /* The sign of its area. */
} patch_cutter_t;

/* A part of the patch. Its corners are vertices, by v and then u. */
typedef struct {
    unsigned corners[2][2];
    cg_range_t u, v;
    unsigned open_sides;
} patch_cell_t;

static inline cg_vertex_t *
vertex_at (const patch_cutter_t *cutter, unsigned index)
{
    return &g_array_index (&cutter->cut->vertices, cg_vertex_t, index);
}

/* Makes room for so many more vertices and cells. */
static bool
reserve (patch_cutter_t *cutter, size_t n_vertices, size_t n_cells)
{
    return cg_array_make_room (&cutter->cut->vertices, n_vertices, sizeof (cg_vertex_t)) &&
           cg_array_make_room (&cutter->cut->faces, 2 * n_cells, sizeof (cg_face_t)) &&
           cg_array_make_room (&cutter->cut->edge_flags, 2 * n_cells, sizeof (bool));
}

static inline unsigned
add_vertex (patch_cutter_t *cutter, cg_vector_t at, cg_rgba_t mix)
{
    cg_vertex_t *vertex = vertex_at (cutter, cutter->cut->vertices.len);
    vertex->at = (cg_vector_t){ at.x + CG_CORNER_SNAP - CG_CORNER_SNAP,
                                at.y + CG_CORNER_SNAP - CG_CORNER_SNAP };
    if (cutter->has_values) {
        vertex->value = mix.channel[0];
    } else {
        cg_rgba_t color = cutter->converts ? cg_mesh_color (cutter->mesh, mix) : mix;
        for (int i = 0; i < CG_CHANNELS; i++)
            vertex->levels[i] = (float) (255 * color.channel[i]);
        cutter->cut->is_opaque &= vertex->levels[CG_ALPHA] == 255;
    }
    return cutter->cut->vertices.len++;
}

/* A face that turns the other way lies in a fold. */
static inline void
add_face (patch_cutter_t *cutter, unsigned a, unsigned b, unsigned c, bool is_at_edge)
{
    const cg_vector_t at[] = { vertex_at (cutter, a)->at, vertex_at (cutter, b)->at,
                               vertex_at (cutter, c)->at };
    double area =
        cg_vector_cross (cg_vector_subtract (at[1], at[0]), cg_vector_subtract (at[2], at[0]));
    const cg_rect_t view = cutter->area;
    const guint8 *order = cg_order_of (at[0].y, at[1].y, at[2].y);
    if (area == 0 || at[order[0]].y >= view.y1 || at[order[2]].y < view.y0 ||
        cg_least_of (at[0].x, at[1].x, at[2].x) >= view.x1 ||
        cg_greatest_of (at[0].x, at[1].x, at[2].x) < view.x0)
        return;
    const unsigned points[] = { a, b, c };
    g_array_index (&cutter->cut->faces, cg_face_t, cutter->cut->faces.len++) =
        (cg_face_t){ { points[order[0]], points[order[1]], points[order[2]] }, 0 };
    g_array_index (&cutter->cut->edge_flags, bool, cutter->cut->edge_flags.len++) =
        is_at_edge || area * cutter->turn <= 0;
}

static inline void
add_cell (patch_cutter_t *cutter, const patch_cell_t *cell)
{
    const unsigned (*at)[2] = cell->corners;
    add_face (cutter, at[0][0], at[0][1], at[1][0], cell->open_sides);
    add_face (cutter, at[0][1], at[1][1], at[1][0], cell->open_sides);
}

/* Whether a cell is large enough to halve, and its colours stray at its centre. */
static bool
needs_refining (const patch_cutter_t *cutter, const patch_cell_t *cell, cg_rgba_t middle)
{
    cg_rgba_t color = cg_mesh_color (cutter->mesh, middle);
    double error = 0, size = 0;
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        const cg_vertex_t *a = vertex_at (cutter, cell->corners[0][diagonal]);
        const cg_vertex_t *b = vertex_at (cutter, cell->corners[1][!diagonal]);
        size = fmax (size, cg_vector_length (cg_vector_subtract (a->at, b->at)));
        for (int i = 0; i < CG_CHANNELS; i++)
            error = MAX (error, fabs (color.channel[i] - (a->levels[i] + b->levels[i]) / 510.0));
    }
    return error > REFINE_ABOVE * cutter->fineness.tolerance && size > 2 * CG_MESH_MIN_STEP;
}

/* The new vertices lie on the cell's own straight sides, so that its neighbours still meet it. */
static void
refine_cell (patch_cutter_t *cutter, const patch_cell_t *cell, cg_rgba_t middle, int depth)
{
    const double us[] = { cell->u.low, (cell->u.low + cell->u.high) / 2, cell->u.high };
    const double vs[] = { cell->v.low, (cell->v.low + cell->v.high) / 2, cell->v.high };
    if (!reserve (cutter, 5, 1))
        return;
    if (depth == MAX_REFINEMENTS || cutter->cut->faces.len > CG_MAX_TRIANGLES / 4 ||
        !needs_refining (cutter, cell, middle)) {
        add_cell (cutter, cell);
        return;
    }
    unsigned nodes[3][3];
    for (int j = 0; j < 3; j++)
        for (int i = 0; i < 3; i++) {
            cg_vector_t ends[2];
            for (int end = 0; end < 2; end++)
                ends[end] = cg_vector_mix (vertex_at (cutter, cell->corners[end][0])->at,
                                           vertex_at (cutter, cell->corners[end][1])->at, i / 2.0);
            nodes[j][i] = i == 1 || j == 1
                              ? add_vertex (cutter, cg_vector_mix (ends[0], ends[1], j / 2.0),
                                            cg_patch_node (&cutter->patch, us[i], vs[j]).mix)
                              : cell->corners[j / 2][i / 2];
        }
    for (int j = 0; j < 2; j++)
        for (int i = 0; i < 2; i++) {
            patch_cell_t part = {
                { { nodes[j][i], nodes[j][i + 1] }, { nodes[j + 1][i], nodes[j + 1][i + 1] } },
                { us[i], us[i + 1] },
                { vs[j], vs[j + 1] },
                cell->open_sides & ((i ? CG_SIDE_U1 : CG_SIDE_U0) | (j ? CG_SIDE_V1 : CG_SIDE_V0)),
            };
            cg_patch_node_t center =
                cg_patch_node (&cutter->patch, (us[i] + us[i + 1]) / 2, (vs[j] + vs[j + 1]) / 2);
            refine_cell (cutter, &part, center.mix, depth + 1);
        }
}

static void
cut_patch (patch_cutter_t *cutter, int columns, int rows)
{
    const cg_patch_t *patch = &cutter->patch;
    const unsigned first = cutter->cut->vertices.len, stride = columns + 1;
    if (!reserve (cutter, (size_t) stride * (rows + 1), (size_t) columns * rows))
        return;
    cg_patch_node_t row[4];
    for (int j = 0; j <= rows; j++) {
        cg_patch_row (patch, (double) j / rows, row);
        for (int i = 0; i <= columns; i++) {
            cg_patch_node_t node = cg_bezier_node (row, patch->order, (double) i / columns);
            add_vertex (cutter, node.at, node.mix);
        }
    }

    for (int j = 0; j < rows; j++) {
        unsigned sides = (j == 0 ? CG_SIDE_V0 : 0) | (j == rows - 1 ? CG_SIDE_V1 : 0);
        if (cutter->converts)
            cg_patch_row (patch, (j + 0.5) / rows, row);
        for (int i = 0; i < columns; i++) {
            unsigned corner = first + j * stride + i;
            patch_cell_t cell = {
                .corners = { { corner, corner + 1 }, { corner + stride, corner + stride + 1 } },
                .open_sides = patch->open_sides & (sides | (i == 0 ? CG_SIDE_U0 : 0) |
                                                   (i == columns - 1 ? CG_SIDE_U1 : 0)),
            };
            if (!cutter->converts) {
                add_cell (cutter, &cell);
                continue;
            }
            cell.u = (cg_range_t){ (double) i / columns, (i + 1.0) / columns };
            cell.v = (cg_range_t){ (double) j / rows, (j + 1.0) / rows };
            refine_cell (cutter, &cell, cg_bezier_node (row, patch->order, (i + 0.5) / columns).mix,
                         0);
        }
    }
}

/* Positive if the outline of its controls runs clockwise. */
static double
area_of (const cg_patch_t *patch)
{
    const int last = patch->order - 1;
    const cg_vector_t origin = patch->net[0][0].at;
    double area = 0;
    for (int i = 0; i < last; i++) {
        const cg_vector_t sides[4][2] = {
            { patch->net[0][i].at, patch->net[0][i + 1].at },
            { patch->net[i][last].at, patch->net[i + 1][last].at },
            { patch->net[last][i + 1].at, patch->net[last][i].at },
            { patch->net[i + 1][0].at, patch->net[i][0].at },
        };
        for (int side = 0; side < 4; side++)
            area += cg_vector_cross (cg_vector_subtract (sides[side][0], origin),
                                     cg_vector_subtract (sides[side][1], origin));
    }
    return area;
}

static bool
cut_patches (patch_cutter_t *cutter, const guint16 *steps, const cairo_matrix_t *to_pixels,
             cg_error_t *error)
{
    const cg_mesh_t *mesh = cutter->mesh;
    const cg_rect_t area = cutter->area;
    cg_patch_t *patch = &cutter->patch;
    for (size_t i = 0, n = cg_mesh_count_patches (mesh); i < n; i++) {
        if (!mesh->get_patch (mesh, i, false, patch))
            continue;
        const int columns = steps[patch->strips[0]], rows = steps[patch->strips[1]];
        if (columns * rows > 1 && mesh->lattice.interpolation == CGRAD_INTERPOLATION_SMOOTH)
            mesh->get_patch (mesh, i, true, patch);
        cg_patch_transform (patch, to_pixels);

        /* A lattice's patches turn as its first does, or else the lattice folds. cairo's patches
         * each have their own way, and were compared as their sides were joined. */
        if (mesh->copies || cutter->turn == 0)
            cutter->turn = area_of (patch);

        cg_range_t box[2];
        cg_patch_bound (patch, box);
        if (box[0].low >= area.x1 || box[0].high < area.x0 || box[1].low >= area.y1 ||
            box[1].high < area.y0)
            continue;
        for (int axis = 0; axis < 2; axis++) {
            if (cg_range_magnitude (box[axis]).high > CG_MAX_CORNER_DISTANCE)
                return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                                     "a patch of the mesh reaches more than %g pixels away",
                                     CG_MAX_CORNER_DISTANCE);
            cutter->cut->ranges[axis] = cg_range_include (
                cg_range_include (cutter->cut->ranges[axis], box[axis].low), box[axis].high);
        }
        cutter->converts = !cg_mesh_mixes_plainly (mesh, patch);

        cut_patch (cutter, columns, rows);
        if (!cg_array_check (&cutter->cut->vertices, "corners of the mesh's triangles", error) ||
            !cg_array_check (&cutter->cut->faces, "triangles of the mesh", error) ||
            !cg_array_check (&cutter->cut->edge_flags, "triangles of the mesh", error))
            return false;
    }
    return true;
}

bool
cg_mesh_cut (cg_mesh_cut_t *cut, const cg_mesh_t *mesh, const cairo_matrix_t *to_pixels,
             cg_rect_t area, cg_fineness_t fineness, cg_error_t *error)
{
    *cut = (cg_mesh_cut_t){ .ranges = { { INFINITY, -INFINITY }, { INFINITY, -INFINITY } },
                            .is_opaque = true };
    patch_cutter_t cutter = { mesh, cut, cg_mesh_ramp (mesh) != NULL, fineness, .area = area };
    g_autofree guint16 *steps = cg_mesh_count_steps (mesh, to_pixels, fineness, error);
    return steps && cut_patches (&cutter, steps, to_pixels, error);
}

void
cg_mesh_cut_clear (cg_mesh_cut_t *cut)
{
    cg_array_clear (&cut->vertices);
    cg_array_clear (&cut->faces);
    cg_array_clear (&cut->edge_flags);
}
