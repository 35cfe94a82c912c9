/* One triangle as a bin sees it: its share of each pixel, and its colour there.
 *
 * A vector is part of a column of pixels. So where the edges cross its rows is worked out once, and
 * then serves all the way across the triangle. */
#pragma once

#include "base/range.h"
#include "cpu/kernel/lookup.h"
#include "job/triangles.h"

#define FACET_BIN (1 << CG_TRIANGLE_BIN_SHIFT)

/* A block has as many columns as a ramp can look up at once, each of one vector. */
#define BLOCK_WIDTH PATCH_VECTORS

/* An edge that is taken to move at least this far sideways within a row. */
#define UPRIGHT 1e-6f

typedef float channels __attribute__ ((vector_size (4 * CG_CHANNELS)));

/* One lane for each edge, and one to spare. The third edge runs from top to bottom. */
typedef float edge_floats __attribute__ ((vector_size (4 * sizeof (float))));
typedef double edge_doubles __attribute__ ((vector_size (4 * sizeof (double))));
typedef int64_t edge_bits __attribute__ ((vector_size (4 * sizeof (double))));

/* Positions are from the bin's corner, so float is enough however large the triangle is. */
typedef struct {
    edge_floats top, bottom, x, slope; /* Of the part of each edge below the bin's top. */
    cg_vector_t corners[3];
    channels first, right, down, low, high; /* `first` is at the centre of the bin's first pixel. */
    cg_affine_t values;
    cg_range_t range;
    int mesh;
} facet_t;

INLINE void
init_facet_edges (facet_t *facet)
{
    cg_vector_t a = facet->corners[0], b = facet->corners[1], c = facet->corners[2];
    edge_doubles x = { a.x, b.x, a.x, a.x }, y = { a.y, b.y, a.y, a.y };
    edge_doubles end_x = { b.x, c.x, c.x, c.x }, end_y = { b.y, c.y, c.y, c.y };

    /* This is max (y, 0), and a slope of 0 when level. */
    edge_doubles top = (y + (edge_doubles) ((edge_bits) y & INT64_MAX)) / 2, height = end_y - y;
    edge_doubles slope = (end_x - x) * height / (height * height + DBL_MIN);
    facet->top = __builtin_convertvector(top, edge_floats);
    facet->bottom = __builtin_convertvector(end_y, edge_floats);
    facet->x = __builtin_convertvector(x + slope * (top - y), edge_floats);
    facet->slope = __builtin_convertvector(slope, edge_floats);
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
    facet->mesh = (int) triangle->mesh;
    init_facet_edges (facet);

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
    floats height, left, half_width, steepness;
    floats passed; /* The part of the crossing that lies left of the next column. */
} crossing_t;

/* Starts at column `x`. */
INLINE crossing_t
cross_rows (const facet_t *facet, int edge, floats x, floats y, bool antialias)
{
    float start = facet->top[edge], end = facet->bottom[edge], slope = facet->slope[edge];
    if (!antialias) {
        floats middle = y + 0.5f;
        return (crossing_t){
            .height = pick ((middle >= start) & (middle < end), splat (1), splat (0)),
            .left = facet->x[edge] + slope * (middle - start),
        };
    }
    floats top = greater (y, splat (start));
    floats height = greater (lesser (y + 1, splat (end)) - top, splat (0));
    floats run = slope * height, width = greater (magnitude (run), splat (UPRIGHT));
    floats left = facet->x[edge] + slope * (top - start) + lesser (run, splat (0));
    floats steepness = 1 / width;
    return (crossing_t){ height, left, 0.5f * width, steepness, saturate ((x - left) * steepness) };
}

/* The share of each pixel of the next column that lies right of an edge. The part of the crossing
 * up to the pixel's far side counts by its mean distance from there, or in full if it is passed. */
INLINE floats
share_right_of (crossing_t *crossing, floats far_side, bool antialias)
{
    floats gap = far_side - crossing->left;
    if (!antialias)
        return pick (gap >= (float) (0.5 - CG_SAMPLE_SHIFT), crossing->height, splat (0));
    floats enters = crossing->passed, leaves = saturate (gap * crossing->steepness);
    floats distance = gap - crossing->half_width * (enters + leaves);
    crossing->passed = leaves;
    return crossing->height * (enters + (leaves - enters) * distance);
}

/* A walk to the right, a column at a time. */
typedef struct {
    floats x, y;
    crossing_t crossings[3];
} facet_scan_t;

INLINE facet_scan_t
begin_scan (const facet_t *facet, int column, int row, bool antialias)
{
    floats x = splat ((float) column), y = to_floats (lane_numbers () + row);
    return (facet_scan_t){ x,
                           y,
                           { cross_rows (facet, 0, x, y, antialias),
                             cross_rows (facet, 1, x, y, antialias),
                             cross_rows (facet, 2, x, y, antialias) } };
}

/* Returns the triangle's share of the column that it steps over. */
INLINE floats
step_scan (facet_scan_t *scan, bool is_inside, bool antialias)
{
    scan->x += 1;
    if (is_inside)
        return splat (1);
    return magnitude (share_right_of (&scan->crossings[0], scan->x, antialias) +
                      share_right_of (&scan->crossings[1], scan->x, antialias) -
                      share_right_of (&scan->crossings[2], scan->x, antialias));
}

typedef enum {
    BLOCK_OUTSIDE,
    BLOCK_CROSSED,
    BLOCK_INSIDE
} block_side_t;

static inline block_side_t
side_of_block (const facet_t *facet, int x, int y)
{
    const cg_vector_t *corners = facet->corners;
    const cg_vector_t half = { BLOCK_WIDTH >> 1, LANES >> 1 }, center = { x + half.x, y + half.y };
    double turn = copysign (1, cg_vector_cross (cg_vector_subtract (corners[1], corners[0]),
                                                cg_vector_subtract (corners[2], corners[0])));
    block_side_t side = BLOCK_INSIDE;
    for (int i = 0; i < 3; i++) {
        cg_vector_t edge = cg_vector_subtract (corners[(i + 1) % 3], corners[i]);
        double depth = turn * cg_vector_cross (edge, cg_vector_subtract (center, corners[i]));
        double reach = half.y * fabs (edge.x) + half.x * fabs (edge.y);
        if (depth < -reach)
            return BLOCK_OUTSIDE;
        side = depth < reach ? BLOCK_CROSSED : side;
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

/* The colours of the block at (x, y), for the pixels that `places` uses. */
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
        floats offsets = (float) (first - places->origin) + (float) plane->slope.x * (float) i +
                         (float) plane->slope.y * to_floats (lane_numbers ());
        places->offsets[i] = lesser (greater (offsets, low), high);
        if (places->has_windows)
            places->windows[i] = splat ((float) cg_triangle_window (plane, range.low, range.high));
    }
    look_up_colors (job->ramp, places, colors);
}
