/* GTypes for cgrad's objects and enumerations, for properties, signals and language bindings.
 *
 * Copying a boxed ramp, source, options or check adds a reference. An enumeration's nicks are its
 * names' last words, such as "srgb-linear". The pkg-config name is cgrad-gobject.
 */
#ifndef CGRAD_GOBJECT_H
#define CGRAD_GOBJECT_H

#include <cgrad.h>
#include <glib-object.h>

G_BEGIN_DECLS

/* Boxed types ---------------------------------------------------------------------------------- */

CGRAD_API GType cgrad_point_get_type (void);
#define CGRAD_TYPE_POINT (cgrad_point_get_type ())

CGRAD_API GType cgrad_color_get_type (void);
#define CGRAD_TYPE_COLOR (cgrad_color_get_type ())

CGRAD_API GType cgrad_ramp_get_type (void);
#define CGRAD_TYPE_RAMP (cgrad_ramp_get_type ())

CGRAD_API GType cgrad_source_get_type (void);
#define CGRAD_TYPE_SOURCE (cgrad_source_get_type ())

CGRAD_API GType cgrad_options_get_type (void);
#define CGRAD_TYPE_OPTIONS (cgrad_options_get_type ())

CGRAD_API GType cgrad_radial_check_get_type (void);
#define CGRAD_TYPE_RADIAL_CHECK (cgrad_radial_check_get_type ())

/* Enumerations --------------------------------------------------------------------------------- */

CGRAD_API GType cgrad_status_get_type (void);
#define CGRAD_TYPE_STATUS (cgrad_status_get_type ())

CGRAD_API GType cgrad_color_space_get_type (void);
#define CGRAD_TYPE_COLOR_SPACE (cgrad_color_space_get_type ())

CGRAD_API GType cgrad_hue_method_get_type (void);
#define CGRAD_TYPE_HUE_METHOD (cgrad_hue_method_get_type ())

CGRAD_API GType cgrad_interpolation_get_type (void);
#define CGRAD_TYPE_INTERPOLATION (cgrad_interpolation_get_type ())

CGRAD_API GType cgrad_marker_get_type (void);
#define CGRAD_TYPE_MARKER (cgrad_marker_get_type ())

CGRAD_API GType cgrad_backend_get_type (void);
#define CGRAD_TYPE_BACKEND (cgrad_backend_get_type ())

CGRAD_API GType cgrad_lazy_get_type (void);
#define CGRAD_TYPE_LAZY (cgrad_lazy_get_type ())

CGRAD_API GType cgrad_output_get_type (void);
#define CGRAD_TYPE_OUTPUT (cgrad_output_get_type ())

CGRAD_API GType cgrad_radial_kind_get_type (void);
#define CGRAD_TYPE_RADIAL_KIND (cgrad_radial_kind_get_type ())

CGRAD_API GType cgrad_radial_cause_get_type (void);
#define CGRAD_TYPE_RADIAL_CAUSE (cgrad_radial_cause_get_type ())

CGRAD_API GType cgrad_radial_picture_get_type (void);
#define CGRAD_TYPE_RADIAL_PICTURE (cgrad_radial_picture_get_type ())

/* For language bindings ------------------------------------------------------------------------
 *
 * Typelibs show each of these in place of the function whose name it extends. Those that can fail
 * do so, changing nothing, only if the count of numbers is wrong. */

/**
 * cgrad_status_quark:
 *
 * Returns the domain of errors whose code is a cgrad_status_t.
 */
CGRAD_API GQuark cgrad_status_quark (void);
#define CGRAD_ERROR (cgrad_status_quark ())

/**
 * cgrad_ramp_sample_into: (rename-to cgrad_ramp_sample)
 * @ramp: a ramp
 * @t: the place along the ramp
 * @color: (out caller-allocates): the result
 *
 * Does cgrad_ramp_sample(), and stores the result in @color.
 */
CGRAD_API void cgrad_ramp_sample_into (const cgrad_ramp_t *ramp, double t, cgrad_color_t *color);

/**
 * cgrad_ramp_create_from_colors_flat: (constructor) (rename-to cgrad_ramp_create_from_colors)
 * @colors: (array length=n): red, green, blue and alpha in turn
 * @n: how many numbers
 * @error: return location for an error
 *
 * Does cgrad_ramp_create_from_colors(), or returns NULL and sets @error.
 *
 * Returns: (transfer full): a new ramp
 */
CGRAD_API cgrad_ramp_t *cgrad_ramp_create_from_colors_flat (const double *colors, size_t n,
                                                            GError **error);

/**
 * cgrad_source_create_polyline_flat: (constructor) (rename-to cgrad_source_create_polyline)
 * @points: (array length=n): x and y in turn
 * @n: how many numbers
 * @closed: whether the last point joins the first
 * @error: return location for an error
 *
 * Does cgrad_source_create_polyline(), or returns NULL and sets @error.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_polyline_flat (const double *points, size_t n,
                                                             gboolean closed, GError **error);

/**
 * cgrad_source_create_triangles_flat: (constructor) (rename-to cgrad_source_create_triangles)
 * @points: (array length=n): x and y in turn
 * @n: how many numbers
 * @indices: (array length=n_indices) (nullable): places in @points, from 0
 * @n_indices: how many indices
 * @error: return location for an error
 *
 * Does cgrad_source_create_triangles(), or returns NULL and sets @error.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_triangles_flat (const double *points, size_t n,
                                                              const unsigned *indices,
                                                              size_t n_indices, GError **error);

/**
 * cgrad_source_create_mesh_flat: (constructor) (rename-to cgrad_source_create_mesh)
 * @points: (array length=n): x and y in turn
 * @n: how many numbers
 * @columns: how many points across
 * @rows: how many down
 * @error: return location for an error
 *
 * Does cgrad_source_create_mesh(), or returns NULL and sets @error. It also fails unless there are
 * @columns times @rows points.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_mesh_flat (const double *points, size_t n,
                                                         size_t columns, size_t rows,
                                                         GError **error);

/**
 * cgrad_source_create_markers_flat: (constructor) (rename-to cgrad_source_create_markers)
 * @points: (array length=n): x and y in turn
 * @n: how many numbers
 * @shape: the markers' shape
 * @size: their size
 * @error: return location for an error
 *
 * Does cgrad_source_create_markers(), or returns NULL and sets @error.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_markers_flat (const double *points, size_t n,
                                                            cgrad_marker_t shape, double size,
                                                            GError **error);

/**
 * cgrad_source_set_points_flat: (rename-to cgrad_source_set_points)
 * @source: a source
 * @points: (array length=n): x and y in turn
 * @n: how many numbers
 * @error: return location for an error
 *
 * Does cgrad_source_set_points(), or returns FALSE and sets @error.
 *
 * Returns: whether the numbers were taken
 */
CGRAD_API gboolean cgrad_source_set_points_flat (cgrad_source_t *source, const double *points,
                                                 size_t n, GError **error);

/**
 * cgrad_source_set_colors_flat: (rename-to cgrad_source_set_colors)
 * @source: a source
 * @colors: (array length=n): red, green, blue and alpha in turn
 * @n: how many numbers
 * @error: return location for an error
 *
 * Does cgrad_source_set_colors(), or returns FALSE and sets @error.
 *
 * Returns: whether the numbers were taken
 */
CGRAD_API gboolean cgrad_source_set_colors_flat (cgrad_source_t *source, const double *colors,
                                                 size_t n, GError **error);

/* For GJS, which cannot pass a cairo matrix, pattern or path ----------------------------------- */

/**
 * cgrad_source_set_affine:
 * @source: a source
 * @matrix: (array length=n): xx, yx, xy, yy, x0 and y0
 * @n: how many numbers
 * @error: return location for an error
 *
 * Does cgrad_source_set_matrix() with a matrix's six numbers. It fails, changing nothing, only if
 * there are not six.
 *
 * Returns: whether the numbers were taken
 */
CGRAD_API gboolean cgrad_source_set_affine (cgrad_source_t *source, const double *matrix, size_t n,
                                            GError **error);

/**
 * cgrad_source_render_affine:
 * @source: a source
 * @options: (nullable): how to draw it
 * @matrix: (array length=n) (nullable): xx, yx, xy, yy, x0 and y0
 * @n: how many numbers
 * @width: in pixels
 * @height: in pixels
 * @error: return location for an error
 *
 * Does cgrad_source_render() with a matrix's six numbers, or none. On any failure it sets @error,
 * and returns a surface in an error state.
 *
 * Returns: (transfer full): a new image
 */
CGRAD_API cairo_surface_t *cgrad_source_render_affine (const cgrad_source_t *source,
                                                       const cgrad_options_t *options,
                                                       const double *matrix, size_t n, int width,
                                                       int height, GError **error);

/**
 * cgrad_set_source:
 * @cr: a context
 * @source: what to draw with
 *
 * Does cgrad_pattern_create(), and makes the pattern the source of @cr.
 *
 * Returns: the pattern's status
 */
CGRAD_API cgrad_status_t cgrad_set_source (cairo_t *cr, const cgrad_source_t *source);

/**
 * cgrad_source_create_from_context: (constructor)
 * @cr: a context
 *
 * Does cgrad_source_create_from_pattern() with the source of @cr.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_from_context (cairo_t *cr);

/**
 * cgrad_source_set_marker_from_context:
 * @source: a source
 * @cr: a context
 *
 * Does cgrad_source_set_marker_path() with the path and fill rule of @cr, which keeps its path.
 */
CGRAD_API void cgrad_source_set_marker_from_context (cgrad_source_t *source, cairo_t *cr);

/**
 * cgrad_radial_check_create_from_context: (constructor)
 * @cr: a context
 * @width: in pixels
 * @height: in pixels
 *
 * Does cgrad_radial_check_create() with the source and the present matrix of @cr.
 *
 * Returns: (transfer full): a new check
 */
CGRAD_API cgrad_radial_check_t *cgrad_radial_check_create_from_context (cairo_t *cr, int width,
                                                                        int height);

G_END_DECLS

#endif
