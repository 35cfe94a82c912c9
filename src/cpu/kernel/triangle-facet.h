/* One triangle as a bin sees it: its share of each pixel, and its colour there. */
#pragma once

#include "base/range.h"
#include "cpu/kernel/lookup.h"
#include "job/triangles.h"

#define FACET_BIN (1 << CG_TRIANGLE_BIN_SHIFT)

/* An edge that is taken to move at least this far sideways within a row. */
#define UPRIGHT 1e-6f

typedef float channels __attribute__ ((vector_size (4 * CG_CHANNELS)));

/* The part of an edge below the bin's top. */
typedef struct {
    float top, bottom, x, slope;
} facet_edge_t;

/* Positions are from the bin's corner, so float is enough however large the triangle is. */
typedef struct {
    facet_edge_t edges[3]; /* The last runs from top to bottom. */
    cg_vector_t corners[3];
    channels first, right, down, low, high; /* `first` is at the centre of the bin's first pixel. */
    cg_affine_t values;
    cg_range_t range;
} facet_t;

/* `from` is the upper end. */
INLINE facet_edge_t
make_facet_edge (cg_vector_t from, cg_vector_t to)
{
    /* Branches would be mispredicted here. This is max (y, 0), and a slope of 0 when level. */
    double top = (from.y + fabs (from.y)) / 2, height = to.y - from.y;
    double slope = (to.x - from.x) * height / (height * height + DBL_MIN);
    return (facet_edge_t){ (float) top, (float) to.y, (float) (from.x + slope * (top - from.y)),
                           (float) slope };
}

INLINE channels
pick_channels (channels a, channels b, bool wants_less)
{
    __auto_type takes_a = wants_less ? a < b : a > b;
    return (channels) ((takes_a & (__typeof__ (takes_a)) a) |
                       (~takes_a & (__typeof__ (takes_a)) b));
}

INLINE void
init_facet (facet_t *facet, const cg_triangle_t *triangle, int x, int y, bool has_values)
{
    cg_vector_t *corners = facet->corners;
    corners[0] = cg_vector_subtract (triangle->corners[0], (cg_vector_t){ x, y });
    corners[1] = cg_vector_subtract (triangle->corners[1], (cg_vector_t){ x, y });
    corners[2] = cg_vector_subtract (triangle->corners[2], (cg_vector_t){ x, y });
    facet->edges[0] = make_facet_edge (corners[0], corners[1]);
    facet->edges[1] = make_facet_edge (corners[1], corners[2]);
    facet->edges[2] = make_facet_edge (corners[0], corners[2]);

    if (has_values) {
        const double *at = triangle->values;
        facet->values = cg_affine_through (corners, at[0], at[1], at[2]);
        facet->range =
            (cg_range_t){ cg_least_of (at[0], at[1], at[2]), cg_greatest_of (at[0], at[1], at[2]) };
        return;
    }
    channels at[3];
    memcpy (at, triangle->levels, sizeof at);
    cg_affine_t second = cg_affine_through (corners, 0, 1, 0);
    cg_affine_t third = cg_affine_through (corners, 0, 0, 1);
    channels to_second = at[1] - at[0], to_third = at[2] - at[0];
    const cg_vector_t center = { 0.5, 0.5 };
    facet->first = at[0] + to_second * (float) cg_affine_at (&second, center) +
                   to_third * (float) cg_affine_at (&third, center);
    facet->right = to_second * (float) second.slope.x + to_third * (float) third.slope.x;
    facet->down = to_second * (float) second.slope.y + to_third * (float) third.slope.y;
    facet->low = pick_channels (pick_channels (at[0], at[1], true), at[2], true);
    facet->high = pick_channels (pick_channels (at[0], at[1], false), at[2], false);
}

/* Where an edge crosses each pixel's row. Without antialiasing, only the row's middle counts. */
typedef struct {
    floats height, left, width, steepness;
} crossing_t;

INLINE crossing_t
cross_rows (const facet_edge_t *edge, floats y, bool antialias)
{
    if (!antialias) {
        floats middle = y + 0.5f;
        return (crossing_t){
            .height = pick ((middle >= edge->top) & (middle < edge->bottom), splat (1), splat (0)),
            .left = edge->x + edge->slope * (middle - edge->top),
        };
    }
    floats top = greater (y, splat (edge->top));
    floats height = greater (lesser (y + 1, splat (edge->bottom)) - top, splat (0));
    floats run = edge->slope * height, width = greater (magnitude (run), splat (UPRIGHT));
    return (crossing_t){ height,
                         edge->x + edge->slope * (top - edge->top) + lesser (run, splat (0)), width,
                         1 / width };
}

/* The share of each pixel that lies right of an edge. The part of the crossing up to the pixel's
 * far side counts in full, less the part within the pixel times its mean x. */
INLINE floats
share_right_of (const crossing_t *crossing, floats x, bool antialias)
{
    floats gap = x - crossing->left;
    if (!antialias)
        return pick (gap >= (float) -(0.5 + CG_SAMPLE_SHIFT), crossing->height, splat (0));
    floats enters = saturate (gap * crossing->steepness);
    floats leaves = saturate (gap * crossing->steepness + crossing->steepness);
    floats middle = 0.5f * crossing->width * (enters + leaves) - gap;
    return crossing->height * (leaves - (leaves - enters) * middle);
}

INLINE floats
facet_share (const crossing_t crossings[3], floats x, bool antialias)
{
    return magnitude (share_right_of (&crossings[0], x, antialias) +
                      share_right_of (&crossings[1], x, antialias) -
                      share_right_of (&crossings[2], x, antialias));
}

typedef enum {
    PATCH_OUTSIDE,
    PATCH_CROSSED,
    PATCH_INSIDE
} patch_side_t;

static inline patch_side_t
side_of_patch (const facet_t *facet, int x, int y)
{
    const cg_vector_t *corners = facet->corners;
    const double half = PATCH_SIZE / 2.0;
    double turn = copysign (1, cg_vector_cross (cg_vector_subtract (corners[1], corners[0]),
                                                cg_vector_subtract (corners[2], corners[0])));
    patch_side_t side = PATCH_INSIDE;
    for (int i = 0; i < 3; i++) {
        cg_vector_t edge = cg_vector_subtract (corners[(i + 1) % 3], corners[i]);
        cg_vector_t middle = cg_vector_subtract ((cg_vector_t){ x + half, y + half }, corners[i]);
        double depth = turn * cg_vector_cross (edge, middle);
        double reach = half * (fabs (edge.x) + fabs (edge.y));
        if (depth < -reach)
            return PATCH_OUTSIDE;
        side = depth < reach ? PATCH_CROSSED : side;
    }
    return side;
}

INLINE floats
facet_channel (const facet_t *facet, int channel, floats x, floats y)
{
    floats level = facet->first[channel] + facet->down[channel] * y + facet->right[channel] * x;
    return lesser (greater (level, splat (facet->low[channel])), splat (facet->high[channel]));
}

INLINE colors_t
facet_colors (const facet_t *facet, floats x, floats y)
{
    return (colors_t){ facet_channel (facet, CG_RED, x, y), facet_channel (facet, CG_GREEN, x, y),
                       facet_channel (facet, CG_BLUE, x, y),
                       facet_channel (facet, CG_ALPHA, x, y) };
}

/* The colours of the patch at (x, y), for the pixels that `places` uses. */
static inline void
look_up_facet (const cg_triangles_job_t *job, const facet_t *facet, int x, int y, places_t *places,
               colors_t colors[PATCH_VECTORS])
{
    const cg_affine_t *plane = &facet->values;
    cg_range_t range = facet->range;
    double first = cg_affine_at (plane, (cg_vector_t){ x + 0.5, y + 0.5 });
    places->origin = CLAMP (first, range.low, range.high);
    places->has_windows = job->job.antialias && job->ramp->has_edges;

    floats low = splat ((float) (range.low - places->origin));
    floats high = splat ((float) (range.high - places->origin));
    FOR_EACH_VECTOR (i, places->set) {
        floats offsets = (float) (first - places->origin) +
                         (float) plane->slope.x * to_floats (patch_columns (i)) +
                         (float) plane->slope.y * to_floats (patch_rows (i));
        places->offsets[i] = lesser (greater (offsets, low), high);
        if (places->has_windows)
            places->windows[i] = splat ((float) cg_triangle_window (plane, range.low, range.high));
    }
    look_up_colors (job->ramp, places, colors);
}
