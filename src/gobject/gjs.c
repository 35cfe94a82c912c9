/* GJS 1.74 refuses any function that takes or returns a cairo matrix, pattern or path. */
#include <cgrad-gobject.h>

#define MATRIX_PARTS 6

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
    /* GJS ends the program if it is given NULL for a surface, even with an error. */
    cairo_matrix_t to_pixels = { 1, 0, 0, 1, 0, 0 };
    if (n > 0 && !read_matrix (matrix, n, &to_pixels, error))
        return cairo_image_surface_create (CAIRO_FORMAT_INVALID, 0, 0);

    cairo_surface_t *image = cgrad_source_render (source, options, &to_pixels, width, height);
    cgrad_status_t status = cgrad_get_last_status (NULL);
    if (status != CGRAD_STATUS_SUCCESS)
        g_set_error_literal (error, CGRAD_ERROR, (int) status, cgrad_get_last_message (NULL));
    return image;
}

cgrad_status_t
cgrad_set_source (cairo_t *cr, const cgrad_source_t *source)
{
    if (!cr)
        return CGRAD_STATUS_NULL_POINTER;
    cairo_pattern_t *pattern = cgrad_pattern_create (cr, source);
    cgrad_status_t status = cgrad_pattern_status (pattern);
    cairo_set_source (cr, pattern);
    cairo_pattern_destroy (pattern);
    return status;
}

cgrad_source_t *
cgrad_source_create_from_context (cairo_t *cr)
{
    return cgrad_source_create_from_pattern (cr ? cairo_get_source (cr) : NULL);
}

void
cgrad_source_set_marker_from_context (cgrad_source_t *source, cairo_t *cr)
{
    cairo_path_t *path = cr ? cairo_copy_path (cr) : NULL;
    cgrad_source_set_marker_path (source, path,
                                  cr ? cairo_get_fill_rule (cr) : CAIRO_FILL_RULE_WINDING);
    cairo_path_destroy (path);
}

cgrad_radial_check_t *
cgrad_radial_check_create_from_context (cairo_t *cr, int width, int height)
{
    if (!cr)
        return cgrad_radial_check_create (NULL, NULL, width, height);
    cairo_matrix_t to_pixels;
    cairo_get_matrix (cr, &to_pixels);
    return cgrad_radial_check_create (cairo_get_source (cr), &to_pixels, width, height);
}
