#include "vector/mesh.h"

/* In square units. */
#define NO_AREA 1e-9

void
cg_mesh_add (cairo_pattern_t *mesh, const cg_corner_t corners[4])
{
    double area = cg_vector_cross (cg_vector_subtract (corners[2].point, corners[0].point),
                                   cg_vector_subtract (corners[3].point, corners[1].point));
    double alpha = 0;
    for (int i = 0; i < 4; i++)
        alpha += corners[i].color.alpha;
    if (alpha == 0 || fabs (area) < NO_AREA)
        return;

    cairo_mesh_pattern_begin_patch (mesh);
    for (unsigned i = 0; i < 4; i++) {
        cgrad_color_t color = corners[i].color;
        cairo_mesh_pattern_line_to (mesh, corners[i].point.x, corners[i].point.y);
        cairo_mesh_pattern_set_corner_color_rgba (mesh, i, color.red, color.green, color.blue,
                                                  color.alpha);
    }
    cairo_mesh_pattern_end_patch (mesh);
}

cg_pieces_t *
cg_mesh_cut_pieces (const cg_pieces_t *pieces, double tolerance)
{
    cg_pieces_t *parts = g_array_new (FALSE, FALSE, sizeof (cg_piece_t));
    for (guint i = 0; i < pieces->len; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        int n =
            cg_count_parts (cg_piece_change_with_alpha (piece), CG_MAX_PATCH_CHANGE * tolerance);
        for (int j = 0; j < n; j++) {
            cg_piece_t part = cg_piece_part (piece, j, n);
            g_array_append_val (parts, part);
        }
    }
    return parts;
}

cairo_pattern_t *
cg_mesh_finish (cairo_pattern_t *mesh)
{
    unsigned n;
    if (cairo_mesh_pattern_get_patch_count (mesh, &n) || n > 0)
        return mesh;
    cairo_pattern_destroy (mesh);
    return cairo_pattern_create_rgba (0, 0, 0, 0);
}
