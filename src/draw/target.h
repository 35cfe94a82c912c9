/* What a cairo_t draws on, as a grid of pixels. */
#pragma once

#include "base/error.h"
#include "base/rect.h"
#include "composite/format.h"
#include "draw/options.h"
#include "vector/sheet.h"

typedef struct {
    cairo_surface_t *surface; /* The current group's. */
    bool has_pixels;          /* False for recordings and documents, where we choose the grid. */
    bool is_bounded;
    bool is_document;
    bool takes_vectors; /* Then the grid is the device's own units. */
    cg_medium_t medium;
    cg_depth_t depth;

    /* Device space is what cairo_identity_matrix gives. */
    cairo_matrix_t device_to_pixels, user_to_pixels;
    cg_rect_t clip;
} cg_target_t;

bool cg_target_init (cg_target_t *target, cairo_t *cr, const cg_settings_t *settings,
                     cg_error_t *error);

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
