/* GJS has no cairo.Matrix, and refuses any function that takes one, even as null. */
#include <cgrad-gobject.h>

#define MATRIX_PARTS 6

static const cairo_matrix_t identity = { 1, 0, 0, 1, 0, 0 };

static gboolean
read_matrix (const double *parts, size_t n, cairo_matrix_t *matrix, GError **error)
{
    if (n != MATRIX_PARTS) {
        g_set_error (error, CGRAD_ERROR, CGRAD_STATUS_INVALID_VALUE,
                     "a matrix takes %d numbers, but the list has %zu", MATRIX_PARTS, n);
        return FALSE;
    }
    cairo_matrix_init (matrix, parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]);
    return TRUE;
}

gboolean
cgrad_source_set_affine (cgrad_source_t *source, const double *matrix, size_t n, GError **error)
{
    cairo_matrix_t to_source;
    if (!read_matrix (matrix, n, &to_source, error))
        return FALSE;
    cgrad_source_set_matrix (source, &to_source);
    return TRUE;
}

cairo_surface_t *
cgrad_source_render_affine (const cgrad_source_t *source, const cgrad_options_t *options,
                            const double *matrix, size_t n, int width, int height, GError **error)
{
    cairo_matrix_t to_pixels = identity;
    if (n > 0 && !read_matrix (matrix, n, &to_pixels, error))
        return NULL;

    cairo_surface_t *image = cgrad_source_render (source, options, &to_pixels, width, height);
    cgrad_status_t status = cgrad_get_last_status (NULL);
    if (status == CGRAD_STATUS_SUCCESS)
        return image;
    cairo_surface_destroy (image);
    g_set_error_literal (error, CGRAD_ERROR, (int) status, cgrad_get_last_message (NULL));
    return NULL;
}

cgrad_radial_check_t *
cgrad_radial_check_create_affine (cairo_pattern_t *pattern, const double *matrix, size_t n,
                                  int width, int height, GError **error)
{
    cairo_matrix_t to_pixels = identity;
    if (n > 0 && !read_matrix (matrix, n, &to_pixels, error))
        return NULL;
    return cgrad_radial_check_create (pattern, &to_pixels, width, height);
}
