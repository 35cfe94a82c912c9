/* Introspection cannot describe a returned structure, and bindings build arrays of them slowly. */
#include <cgrad-gobject.h>

#define POINT_PARTS 2
#define COLOR_PARTS 4

G_STATIC_ASSERT (sizeof (cgrad_point_t) == POINT_PARTS * sizeof (double));
G_STATIC_ASSERT (sizeof (cgrad_color_t) == COLOR_PARTS * sizeof (double));

G_DEFINE_QUARK (cgrad_status_quark, cgrad_status)

static gboolean
check_whole (size_t n, size_t parts, const char *noun, GError **error)
{
    if (n % parts == 0)
        return TRUE;
    g_set_error (error, CGRAD_ERROR, CGRAD_STATUS_INVALID_VALUE,
                 "each %s takes %zu numbers, but the list has %zu", noun, parts, n);
    return FALSE;
}

void
cgrad_ramp_sample_into (const cgrad_ramp_t *ramp, double t, cgrad_color_t *color)
{
    *color = cgrad_ramp_sample (ramp, t);
}

cgrad_ramp_t *
cgrad_ramp_create_from_colors_flat (const double *colors, size_t n, GError **error)
{
    if (!check_whole (n, COLOR_PARTS, "colour", error))
        return NULL;
    return cgrad_ramp_create_from_colors ((const cgrad_color_t *) colors, n / COLOR_PARTS);
}

cgrad_source_t *
cgrad_source_create_polyline_flat (const double *points, size_t n, gboolean closed, GError **error)
{
    if (!check_whole (n, POINT_PARTS, "point", error))
        return NULL;
    return cgrad_source_create_polyline ((const cgrad_point_t *) points, n / POINT_PARTS, closed);
}

cgrad_source_t *
cgrad_source_create_triangles_flat (const double *points, size_t n, const unsigned *indices,
                                    size_t n_indices, GError **error)
{
    if (!check_whole (n, POINT_PARTS, "point", error))
        return NULL;
    return cgrad_source_create_triangles ((const cgrad_point_t *) points, n / POINT_PARTS, indices,
                                          n_indices);
}

cgrad_source_t *
cgrad_source_create_mesh_flat (const double *points, size_t n, size_t columns, size_t rows,
                               GError **error)
{
    if (!check_whole (n, POINT_PARTS, "point", error))
        return NULL;
    size_t needed;
    if (g_size_checked_mul (&needed, columns, rows) && needed == n / POINT_PARTS)
        return cgrad_source_create_mesh ((const cgrad_point_t *) points, columns, rows);
    g_set_error (error, CGRAD_ERROR, CGRAD_STATUS_INVALID_VALUE,
                 "there are %zu points for a mesh of %zu by %zu", n / POINT_PARTS, columns, rows);
    return NULL;
}

cgrad_source_t *
cgrad_source_create_markers_flat (const double *points, size_t n, cgrad_marker_t shape, double size,
                                  GError **error)
{
    if (!check_whole (n, POINT_PARTS, "point", error))
        return NULL;
    return cgrad_source_create_markers ((const cgrad_point_t *) points, n / POINT_PARTS, shape,
                                        size);
}

gboolean
cgrad_source_set_points_flat (cgrad_source_t *source, const double *points, size_t n,
                              GError **error)
{
    if (!check_whole (n, POINT_PARTS, "point", error))
        return FALSE;
    cgrad_source_set_points (source, (const cgrad_point_t *) points, n / POINT_PARTS);
    return TRUE;
}

gboolean
cgrad_source_set_colors_flat (cgrad_source_t *source, const double *colors, size_t n,
                              GError **error)
{
    if (!check_whole (n, COLOR_PARTS, "colour", error))
        return FALSE;
    cgrad_source_set_colors (source, (const cgrad_color_t *) colors, n / COLOR_PARTS);
    return TRUE;
}
