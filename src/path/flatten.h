/* Paths with their curves made into straight lines. */
#pragma once

#include "base/memory.h"
#include "base/rect.h"
#include "base/vector.h"

/* A run of a path's points, at least one. If it is closed, the first is not repeated. */
typedef struct {
    guint first, n;
    bool is_closed;
} cg_contour_t;

typedef struct {
    cg_array_t points; /* Of cg_vector_t. */
    cg_array_t contours;
    cg_array_t in_curve;   /* If asked for: a bool for each point, set inside curves. */
    cg_vector_t low, high; /* The corners of the points' box. */
} cg_path_t;

typedef struct {
    cairo_matrix_t matrix; /* Applied first. */
    double tolerance;      /* How far a line may stray from its curve. */
    guint max_points;

    /* For a path in pixels: give the very vertices that cairo fills, which lie on a grid of 1/256.
     * An edge that is shared with a shape of cairo's then has no gap. */
    bool matches_cairo;

    /* Unless NULL, curves that lie wholly to one side of this become single lines. */
    const cg_rect_t *visible;

    /* For strokes, which join lines in one way at corners and in another inside curves. */
    bool marks_curves;

    /* Unless `tight_radius` is 0, lines lie within `tight_angle` of a curve's tangents where it is
     * tighter than that. Unless `end_angle` is 0 too, its first and last lie within that angle, so
     * that flat caps and miters point the right way. */
    double tight_radius, tight_angle, end_angle;

    /* With `tight_radius`, and unless 0: the same as `tight_angle`, where a curve is not so tight.
     */
    double wide_angle;

    /* With `tight_radius`: the share of their sag by which chords are moved out, so that they cross
     * the curve and fewer will do. A third keeps its length, and two thirds its area. */
    double lift;
} cg_flattening_t;

/* Fails for want of memory, or past `max_points`. Call cg_path_clear either way. */
bool cg_path_flatten (cg_path_t *path, const cairo_path_t *curves, const cg_flattening_t *how);
void cg_path_clear (cg_path_t *path);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_path_t, cg_path_clear)

/* Sets the box of a path that was put together by hand. */
void cg_path_find_box (cg_path_t *path);

static inline const cg_contour_t *
cg_path_contour (const cg_path_t *path, guint index)
{
    return &g_array_index (&path->contours, cg_contour_t, index);
}

static inline const cg_vector_t *
cg_path_points (const cg_path_t *path, const cg_contour_t *contour)
{
    return &g_array_index (&path->points, cg_vector_t, contour->first);
}

/* The pixels of `within` that come nearer than `margin` to the path's box. */
cg_rect_t cg_path_bounds (const cg_path_t *path, double margin, cg_rect_t within);

/* Whether the path is one rectangle along whole pixels. */
bool cg_path_is_pixel_box (const cg_path_t *path);
