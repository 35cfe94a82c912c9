/* What a cairo_t draws on, as a grid of pixels. */
#pragma once

#include "base/error.h"
#include "base/rect.h"
#include "composite/format.h"
#include "draw/options.h"
#include "vector/viewport.h"

/* cairo sorts a recording's commands by their areas, in 32 bits, and may never finish once those
 * overflow. */
#define CG_MAX_RECORDING_SIDE 46000

#define CG_POINTS_PER_INCH 72

typedef struct {
    cairo_surface_t *surface; /* The current group's. */
    bool has_pixels;          /* False for recordings and documents, where we choose the grid. */
    bool is_bounded;
    bool is_document;
    bool is_tee_over_document; /* It has pixels, and they end up in a vector file. */
    bool is_old_svg;           /* cairo 1.16 writes a fill's recording as an SVG <pattern>. */
    bool repeats_images;       /* It may end up in SVG, where cairo 1.16 tiles a fill's image. */
    bool takes_vectors;        /* Then the grid is the device's own units. */
    cg_medium_t medium;
    cg_depth_t depth;

    /* Device space is what cairo_identity_matrix gives. */
    cairo_matrix_t device_to_pixels, user_to_pixels;
    cg_rect_t clip;
} cg_target_t;

bool cg_target_init (cg_target_t *target, cairo_t *cr, const cg_settings_t *settings,
                     cg_error_t *error);

/* The whole surface, whatever the clip. Empty if it is unbounded. */
cg_rect_t cg_target_page (const cg_target_t *target, cairo_t *cr);

/* The pixels that a pattern made on `cr` covers: those round the clip, as far as is practical. */
cg_rect_t cg_target_reach (const cg_target_t *target, cairo_t *cr);

/* The pixels that touch a box in device space once it has grown by `margin` pixels. */
cg_rect_t cg_target_round_out (const cg_target_t *target, double x0, double y0, double x1,
                               double y1, double margin);

/* Pass on the error of a context or surface that cannot draw. */
bool cg_context_check (cairo_t *cr, cg_error_t *error);
bool cg_surface_check (cairo_surface_t *surface, cg_error_t *error);

/* A blank surface of the same kind and format, with this many pixels and no device scale. */
cairo_surface_t *cg_surface_create_alike (cairo_surface_t *surface, int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_rectangle_list_t, cairo_rectangle_list_destroy)

/* In device space. The list is in error unless the clip is made of whole pixels. */
cairo_rectangle_list_t *cg_context_list_clip (cairo_t *cr);

/* In device space, where it comes back without rounding. */
cairo_path_t *cg_context_copy_path (cairo_t *cr);
