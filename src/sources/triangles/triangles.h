/* Triangles, and the definition of their pixels.
 *
 * A triangle covers the share of a pixel's square that lies in it. Its colour or value is that of
 * its plane at the pixel's centre, kept within the range of its corners. If a corner's value is
 * NaN, all of it has the colour for NaN.
 *
 * Triangles that are linked by corners at the same places are one mesh. From the top down, those of
 * one mesh take their shares side by side, so that edges between them leave no seam. Only when they
 * have taken the whole pixel does the rest go beneath, and start another layer. A different mesh
 * lies evenly beneath all that came before, as with cairo's OVER. */
#pragma once

#include "core/points.h"
#include "raster/polygon.h"

#define CG_MAX_TRIANGLES (1 << 24)

/* In pixels. Further out, double cannot place an edge within a level. */
#define CG_MAX_CORNER_DISTANCE 1e13

/* A smaller share of a pixel may be rounding, and does not count as a change of mesh. */
#define CG_LEAST_SHARE 1e-4

/* Without antialiasing, pixels are sampled this far right of their centres. Edges often pass
 * through those exactly, and rounding would then decide differently on each side. */
#define CG_SAMPLE_SHIFT (1.0 / 1024)

typedef struct {
    cg_points_t owner;
    size_t n_triangles;
    unsigned *indices; /* NULL for points in threes. */
} cg_triangles_t;

/* Adding and removing this rounds a position to 2⁻²² pixels. Then differences are exact, and the
 * same wherever the picture's origin is. */
#define CG_CORNER_SNAP 0x1.8p30

typedef enum {
    CG_TRIANGLE_SEEN,
    CG_TRIANGLE_UNSEEN, /* It has a gap, no area, or no part in the area. */
    CG_TRIANGLE_TOO_FAR
} cg_placement_t;

/* Returns, for each point, a number that it shares with just the points of its mesh. NULL if there
 * is no memory. */
unsigned *cg_triangles_find_meshes (const cg_triangles_t *triangles);

/* How much the value changes over a pixel, for the ramp's hard edges. */
static inline double
cg_triangle_window (const cg_affine_t *plane, double low, double high)
{
    return MIN (cg_vector_length (plane->slope), high - low);
}

static inline double
cg_least_of (double a, double b, double c)
{
    double least = MIN (a, b);
    return MIN (least, c);
}

static inline double
cg_greatest_of (double a, double b, double c)
{
    double greatest = MAX (a, b);
    return MAX (greatest, c);
}

static inline int
cg_pixel_within (double position, int low, int high)
{
    double inside = MIN (position, high);
    return low + (int) (MAX (inside, low) - low);
}

/* The pixels of `area` that a triangle may touch. Its corners are from the top down. */
static inline cg_rect_t
cg_triangle_box (const cg_vector_t corners[3], cg_rect_t area)
{
    double left = cg_least_of (corners[0].x, corners[1].x, corners[2].x);
    double right = cg_greatest_of (corners[0].x, corners[1].x, corners[2].x);
    return (cg_rect_t){ cg_pixel_within (left, area.x0, area.x1),
                        cg_pixel_within (corners[0].y, area.y0, area.y1),
                        cg_pixel_within (right + 1, area.x0, area.x1),
                        cg_pixel_within (corners[2].y + 1, area.y0, area.y1) };
}

static inline unsigned
cg_triangles_point (const cg_triangles_t *triangles, size_t index, int corner)
{
    size_t place = 3 * index + corner;
    return triangles->indices ? triangles->indices[place] : (unsigned) place;
}

/* In pixels. It has a NaN if the point is a gap, or overflows. */
static inline cg_vector_t
cg_triangles_place_point (const cg_points_t *owner, size_t point, const cairo_matrix_t *to_pixels)
{
    cg_vector_t at = cg_point_transform (to_pixels, owner->points[point]);
    if (cg_points_hides_value (owner, point))
        return (cg_vector_t){ NAN, NAN };
    return (cg_vector_t){ at.x + CG_CORNER_SNAP - CG_CORNER_SNAP,
                          at.y + CG_CORNER_SNAP - CG_CORNER_SNAP };
}

/* Returns 0, 1 and 2 in the order of these, the least first. It has no branch to mispredict. */
static inline const guint8 *
cg_order_of (double a, double b, double c)
{
    static const guint8 orders[8][3] = { { 0, 1, 2 }, { 1, 0, 2 }, { 0, 1, 2 }, { 1, 2, 0 },
                                         { 0, 2, 1 }, { 0, 1, 2 }, { 2, 0, 1 }, { 2, 1, 0 } };
    return orders[(a > b) + 2 * (a > c) + 4 * (b > c)];
}

/* `corners` are where `points` were placed, from the top down. */
static inline cg_placement_t
cg_triangle_placement (const cg_points_t *owner, const unsigned points[3],
                       const cg_vector_t corners[3], cg_rect_t area)
{
    cg_vector_t a = corners[0], b = corners[1], c = corners[2];
    if (isunordered (a.x, a.y) || isunordered (b.x, b.y) || isunordered (c.x, c.y))
        return cg_points_is_gap (owner, points[0]) || cg_points_is_gap (owner, points[1]) ||
                       cg_points_is_gap (owner, points[2])
                   ? CG_TRIANGLE_UNSEEN
                   : CG_TRIANGLE_TOO_FAR;

    double left = cg_least_of (a.x, b.x, c.x), right = cg_greatest_of (a.x, b.x, c.x);
    if (left >= area.x1 || right < area.x0 || a.y >= area.y1 || c.y < area.y0)
        return CG_TRIANGLE_UNSEEN;
    if (MIN (left, a.y) < -CG_MAX_CORNER_DISTANCE || MAX (right, c.y) > CG_MAX_CORNER_DISTANCE)
        return CG_TRIANGLE_TOO_FAR;
    return cg_vector_cross (cg_vector_subtract (b, a), cg_vector_subtract (c, a)) == 0
               ? CG_TRIANGLE_UNSEEN
               : CG_TRIANGLE_SEEN;
}

/* The members of its class. */
cg_prepare_func_t cg_triangles_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_triangles_shade);
cg_pack_func_t cg_triangles_pack;
cg_gpu_items_t cg_triangles_list_items (const cg_job_t *job);
cg_vectorize_func_t cg_triangles_to_vectors;
