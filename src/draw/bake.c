#include "draw/bake.h"

#include "base/matrix.h"
#include "base/vector.h"

/* A matrix keeps circles round if its stretches differ by less than this share. */
#define ROUNDNESS 1e-6

/* Returns `to`. */
static cairo_pattern_t *
copy_stops (cairo_pattern_t *from, cairo_pattern_t *to)
{
    double offset, r, g, b, a;
    for (int i = 0; !cairo_pattern_get_color_stop_rgba (from, i, &offset, &r, &g, &b, &a); i++)
        cairo_pattern_add_color_stop_rgba (to, offset, r, g, b, a);
    cairo_pattern_set_extend (to, cairo_pattern_get_extend (from));
    return to;
}

/* Under a skew, the new axis is not the image of the old. It follows the slope of t. */
static cairo_pattern_t *
bake_linear (cairo_pattern_t *linear, const cairo_matrix_t *matrix, const cairo_matrix_t *inverse)
{
    cg_vector_t start, end;
    cairo_pattern_get_linear_points (linear, &start.x, &start.y, &end.x, &end.y);
    cg_vector_t axis = cg_vector_subtract (end, start), slope = cg_vector_pull_back (matrix, axis);
    start = cg_point_transform (inverse, start);
    end = cg_vector_add_scaled (start, cg_vector_dot (axis, axis) / cg_vector_dot (slope, slope),
                                slope);
    return copy_stops (linear, cairo_pattern_create_linear (start.x, start.y, end.x, end.y));
}

static cairo_pattern_t *
bake_radial (cairo_pattern_t *radial, const cairo_matrix_t *inverse)
{
    double least, scale, r0, r1;
    cg_matrix_stretch (inverse, &least, &scale);
    if (least < scale * (1 - ROUNDNESS))
        return NULL;
    cg_vector_t c0, c1;
    cairo_pattern_get_radial_circles (radial, &c0.x, &c0.y, &r0, &c1.x, &c1.y, &r1);
    c0 = cg_point_transform (inverse, c0);
    c1 = cg_point_transform (inverse, c1);
    return copy_stops (
        radial, cairo_pattern_create_radial (c0.x, c0.y, r0 * scale, c1.x, c1.y, r1 * scale));
}

/* cgrad's patches have straight sides, so their corners are all there is to copy. */
static cairo_pattern_t *
bake_mesh (cairo_pattern_t *mesh, const cairo_matrix_t *inverse)
{
    cairo_pattern_t *baked = cairo_pattern_create_mesh ();
    unsigned n_patches = 0;
    cairo_mesh_pattern_get_patch_count (mesh, &n_patches);
    for (unsigned i = 0; i < n_patches; i++) {
        cairo_path_t *path = cairo_mesh_pattern_get_path (mesh, i);
        cairo_mesh_pattern_begin_patch (baked);
        for (unsigned corner = 0; corner < 4 && !path->status; corner++) {
            /* The path is a move of 2 items, then curves of 4 that each end with their corner. */
            const cairo_path_data_t *data = &path->data[1 + 4 * corner];
            cg_vector_t at =
                cg_point_transform (inverse, (cg_vector_t){ data->point.x, data->point.y });
            double r, g, b, a;
            cairo_mesh_pattern_get_corner_color_rgba (mesh, i, corner, &r, &g, &b, &a);
            cairo_mesh_pattern_line_to (baked, at.x, at.y);
            cairo_mesh_pattern_set_corner_color_rgba (baked, corner, r, g, b, a);
        }
        cairo_mesh_pattern_end_patch (baked);
        cairo_path_destroy (path);
    }
    return baked;
}

cairo_pattern_t *
cg_pattern_bake (cairo_pattern_t *pattern, const cairo_matrix_t *to_pattern)
{
    cairo_matrix_t matrix;
    cairo_pattern_get_matrix (pattern, &matrix);
    cairo_matrix_multiply (&matrix, to_pattern, &matrix);
    cairo_matrix_t inverse = matrix;
    if (cairo_matrix_invert (&inverse))
        return NULL;

    switch (cairo_pattern_get_type (pattern)) {
    case CAIRO_PATTERN_TYPE_SOLID:
        return cairo_pattern_reference (pattern);
    case CAIRO_PATTERN_TYPE_LINEAR:
        return bake_linear (pattern, &matrix, &inverse);
    case CAIRO_PATTERN_TYPE_RADIAL:
        return bake_radial (pattern, &inverse);
    case CAIRO_PATTERN_TYPE_MESH:
        return bake_mesh (pattern, &inverse);
    default:
        return NULL;
    }
}
