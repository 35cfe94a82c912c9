/* Drawing into images, and checking their pixels. */
#pragma once

#include "core/source.h"

#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_ramp_t, cgrad_ramp_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_source_t, cgrad_source_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_options_t, cgrad_options_destroy)

#define DEGREES (G_PI / 180)

#define assert_ok(status) g_assert_cmpint ((status), ==, CGRAD_STATUS_SUCCESS)

/* A context on a new transparent ARGB32 image. */
cairo_t *create_context (int width, int height);

cairo_t *create_context_in (cairo_format_t format, int width, int height);

/* That of the default options. The checks below that draw do so in it. */
cairo_format_t default_format (void);

/* How many levels a full channel has. In float, a level is taken to be 1/4096. */
double levels_of_format (cairo_format_t format);
bool has_alpha (cairo_format_t format);

/* One channel of an image in any format, in its levels. */
double exact_level_at (cairo_surface_t *image, int x, int y, int channel);

/* The stored 8-bit value of one channel, such as CG_RED. */
int level_at (cairo_surface_t *image, int x, int y, int channel);

/* Stored values, within one level. */
void assert_pixel (cairo_surface_t *image, int x, int y, int red, int green, int blue, int alpha);

/* The greatest difference in any channel between two images of one size and format. */
int image_difference (cairo_surface_t *a, cairo_surface_t *b);

/* Checks that every pixel is a valid premultiplied colour within one level of the float64
 * reference. Dithered pixels are within one level of the rounded reference. */
void assert_matches_reference (cairo_surface_t *image, const cgrad_source_t *source,
                               const cairo_matrix_t *user_to_pixels, bool antialias);

/* Paints `source` under `matrix`, which may be NULL, and checks it against the reference. */
void assert_paints_reference (const cgrad_source_t *source, const cairo_matrix_t *matrix,
                              bool antialias, int width, int height);

/* Checks that rendering in tiles gives the very pixels of rendering at once. */
void assert_tiles_match (const cgrad_source_t *source, const cairo_matrix_t *matrix, int width,
                         int height, int tile_width, int tile_height);
