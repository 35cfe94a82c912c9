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

/** Returns the GType of cgrad_point_t. */
CGRAD_API GType cgrad_point_get_type (void);
#define CGRAD_TYPE_POINT (cgrad_point_get_type ())

/** Returns the GType of cgrad_color_t. */
CGRAD_API GType cgrad_color_get_type (void);
#define CGRAD_TYPE_COLOR (cgrad_color_get_type ())

/** Returns the GType of cgrad_ramp_t. */
CGRAD_API GType cgrad_ramp_get_type (void);
#define CGRAD_TYPE_RAMP (cgrad_ramp_get_type ())

/** Returns the GType of cgrad_source_t. */
CGRAD_API GType cgrad_source_get_type (void);
#define CGRAD_TYPE_SOURCE (cgrad_source_get_type ())

/** Returns the GType of cgrad_options_t. */
CGRAD_API GType cgrad_options_get_type (void);
#define CGRAD_TYPE_OPTIONS (cgrad_options_get_type ())

/** Returns the GType of cgrad_radial_check_t. */
CGRAD_API GType cgrad_radial_check_get_type (void);
#define CGRAD_TYPE_RADIAL_CHECK (cgrad_radial_check_get_type ())

/* Enumerations --------------------------------------------------------------------------------- */

/** Returns the GType of cgrad_status_t. */
CGRAD_API GType cgrad_status_get_type (void);
#define CGRAD_TYPE_STATUS (cgrad_status_get_type ())

/** Returns the GType of cgrad_color_space_t. */
CGRAD_API GType cgrad_color_space_get_type (void);
#define CGRAD_TYPE_COLOR_SPACE (cgrad_color_space_get_type ())

/** Returns the GType of cgrad_hue_method_t. */
CGRAD_API GType cgrad_hue_method_get_type (void);
#define CGRAD_TYPE_HUE_METHOD (cgrad_hue_method_get_type ())

/** Returns the GType of cgrad_interpolation_t. */
CGRAD_API GType cgrad_interpolation_get_type (void);
#define CGRAD_TYPE_INTERPOLATION (cgrad_interpolation_get_type ())

/** Returns the GType of cgrad_marker_t. */
CGRAD_API GType cgrad_marker_get_type (void);
#define CGRAD_TYPE_MARKER (cgrad_marker_get_type ())

/** Returns the GType of cgrad_backend_t. */
CGRAD_API GType cgrad_backend_get_type (void);
#define CGRAD_TYPE_BACKEND (cgrad_backend_get_type ())

/** Returns the GType of cgrad_lazy_t. */
CGRAD_API GType cgrad_lazy_get_type (void);
#define CGRAD_TYPE_LAZY (cgrad_lazy_get_type ())

/** Returns the GType of cgrad_output_t. */
CGRAD_API GType cgrad_output_get_type (void);
#define CGRAD_TYPE_OUTPUT (cgrad_output_get_type ())

/** Returns the GType of cgrad_radial_kind_t. */
CGRAD_API GType cgrad_radial_kind_get_type (void);
#define CGRAD_TYPE_RADIAL_KIND (cgrad_radial_kind_get_type ())

/** Returns the GType of cgrad_radial_cause_t. */
CGRAD_API GType cgrad_radial_cause_get_type (void);
#define CGRAD_TYPE_RADIAL_CAUSE (cgrad_radial_cause_get_type ())

/** Returns the GType of cgrad_radial_picture_t. */
CGRAD_API GType cgrad_radial_picture_get_type (void);
#define CGRAD_TYPE_RADIAL_PICTURE (cgrad_radial_picture_get_type ())

/* For language bindings ------------------------------------------------------------------------
 *
 * Introspection shows each of these in place of the function whose name it extends. Points are x
 * and y in turn, and colours are red, green, blue and alpha in turn. `n` counts the numbers. Those
 * that can fail do so, changing nothing, only if the last point or colour is incomplete. */

/** Returns the domain of errors whose code is a cgrad_status_t. */
CGRAD_API GQuark cgrad_status_quark (void);
#define CGRAD_ERROR (cgrad_status_quark ())

/** Does cgrad_ramp_sample(), and stores the result in `color`. */
CGRAD_API void cgrad_ramp_sample_into (const cgrad_ramp_t *ramp, double t, cgrad_color_t *color);

/** Does cgrad_ramp_create_from_colors(), or returns NULL and sets `error`. */
CGRAD_API cgrad_ramp_t *cgrad_ramp_create_from_colors_flat (const double *colors, size_t n,
                                                            GError **error);

/** Does cgrad_source_create_polyline(), or returns NULL and sets `error`. */
CGRAD_API cgrad_source_t *cgrad_source_create_polyline_flat (const double *points, size_t n,
                                                             gboolean closed, GError **error);

/** Does cgrad_source_create_triangles(), or returns NULL and sets `error`. */
CGRAD_API cgrad_source_t *cgrad_source_create_triangles_flat (const double *points, size_t n,
                                                              const unsigned *indices,
                                                              size_t n_indices, GError **error);

/** Does cgrad_source_create_markers(), or returns NULL and sets `error`. */
CGRAD_API cgrad_source_t *cgrad_source_create_markers_flat (const double *points, size_t n,
                                                            cgrad_marker_t shape, double size,
                                                            GError **error);

/** Does cgrad_source_set_points(), or returns FALSE and sets `error`. */
CGRAD_API gboolean cgrad_source_set_points_flat (cgrad_source_t *source, const double *points,
                                                 size_t n, GError **error);

/** Does cgrad_source_set_colors(), or returns FALSE and sets `error`. */
CGRAD_API gboolean cgrad_source_set_colors_flat (cgrad_source_t *source, const double *colors,
                                                 size_t n, GError **error);

G_END_DECLS

#endif
