/* Triangles, and the definition of their pixels.
 *
 * A triangle covers the share of a pixel's square that lies in it. Its colour or value is that of
 * its plane at the pixel's centre, kept within the range of its corners.
 *
 * Triangles that are linked by corners at the same places are one mesh. From the top down, those of
 * one mesh take their shares side by side, so that edges between them leave no seam. Only when they
 * have taken the whole pixel does the rest go beneath, and start another lap. A different mesh lies
 * evenly beneath all that came before, as with cairo's OVER. */
#pragma once

#include "source/points.h"
#include "source/polygon.h"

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

/* A triangle in pixels, with its corners from the top down. */
typedef struct {
    cg_vector_t corners[3];
    unsigned points[3];
    cg_rect_t box; /* The pixels of the area that it may touch. */
} cg_placed_triangle_t;

typedef enum {
    CG_TRIANGLE_SEEN,
    CG_TRIANGLE_UNSEEN, /* It has a NaN, no area, or no part in the area. */
    CG_TRIANGLE_TOO_FAR
} cg_placement_t;

cg_placement_t cg_triangles_place (const cg_triangles_t *triangles, size_t index,
                                   const cairo_matrix_t *to_pixels, cg_rect_t area,
                                   cg_placed_triangle_t *placed);

/* Returns, for each point, a number that it shares with just the points of its mesh. */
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
