/* One triangle as a bin sees it: its share of each pixel, and its colour there.
 *
 * A vector is part of a column of pixels. So where the edges cross its rows is worked out once, and
 * then serves all the way across the triangle. */
#pragma once

#include "base/range.h"
#include "cpu/lookup.h"
#include "raster/area.h"
#include "sources/triangles/job.h"

#define FACET_BIN (1 << CG_TRIANGLE_BIN_SHIFT)

/* A block is one vector high, and has as many columns as one call of look_up_colors takes vectors.
 */
#define BLOCK_WIDTH PATCH_VECTORS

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
    cg_rect_t box; /* Not cut to the area drawn, so that tiles round as the whole does. */
    int mesh;
    bool has_nan;
} facet_t;

INLINE void
init_facet_edges (facet_t *facet)
{
    cg_vector_t a = facet->corners[0], b = facet->corners[1], c = facet->corners[2];
    edge_doubles x = { a.x, b.x, a.x, a.x }, y = { a.y, b.y, a.y, a.y };
    edge_doubles end_x = { b.x, c.x, c.x, c.x }, end_y = { b.y, c.y, c.y, c.y };

    /* Without branches: `top` is (y + |y|) / 2 = max (y, 0), and a level edge gets a slope of 0. */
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
init_facet (facet_t *facet, const cg_vertex_t *vertices, const cg_face_t *face, int x, int y,
            bool has_values)
{
    const cg_vertex_t *a = &vertices[face->points[0]], *b = &vertices[face->points[1]];
    const cg_vertex_t *c = &vertices[face->points[2]];
    cg_vector_t *corners = facet->corners;
    corners[0] = cg_vector_subtract (a->at, (cg_vector_t){ x, y });
    corners[1] = cg_vector_subtract (b->at, (cg_vector_t){ x, y });
    corners[2] = cg_vector_subtract (c->at, (cg_vector_t){ x, y });
    facet->mesh = (int) face->mesh;
    facet->box = cg_triangle_box (corners, (cg_rect_t){ 0, 0, FACET_BIN, FACET_BIN });
    init_facet_edges (facet);

    if (has_values) {
        const double at[] = { a->value, b->value, c->value };
        facet->has_nan = cg_face_has_nan (face, vertices);
        facet->values = cg_affine_through (corners, at[0], at[1], at[2]);
        facet->range =
            (cg_range_t){ cg_least_of (at[0], at[1], at[2]), cg_greatest_of (at[0], at[1], at[2]) };
        return;
    }
    channels at[3];
    memcpy (&at[0], a->levels, sizeof *at);
    memcpy (&at[1], b->levels, sizeof *at);
    memcpy (&at[2], c->levels, sizeof *at);
    cg_vector_t u = cg_vector_subtract (corners[1], corners[0]);
    cg_vector_t v = cg_vector_subtract (corners[2], corners[0]);
    cg_vector_t center = cg_vector_subtract ((cg_vector_t){ 0.5, 0.5 }, corners[0]);
    double scale = 1 / cg_vector_cross (u, v);
    channels to_second = at[1] - at[0], to_third = at[2] - at[0];
    facet->first = at[0] + to_second * (float) (cg_vector_cross (center, v) * scale) +
                   to_third * (float) (cg_vector_cross (u, center) * scale);
    facet->right = to_second * (float) (v.y * scale) - to_third * (float) (u.y * scale);
    facet->down = to_third * (float) (u.x * scale) - to_second * (float) (v.x * scale);
    facet->low = pick_channels (pick_channels (at[0], at[1], true), at[2], true);
    facet->high = pick_channels (pick_channels (at[0], at[1], false), at[2], false);
}

/* Where an edge crosses each row, counted from `x`. Without antialiasing, only the row's middle
 * counts, and only `left` is set. */
INLINE crossing_t
cross_facet_edge (const facet_t *facet, int edge, float x, floats y, bool antialias)
{
    float start = facet->top[edge], end = facet->bottom[edge], slope = facet->slope[edge];
    if (antialias)
        return cross_rows (facet->x[edge] - x, start, end, slope, y);
    floats middle = y + 0.5f, left = facet->x[edge] + slope * (middle - start);
    return (crossing_t){ .left = pick ((middle >= start) & (middle < end), left - x,
                                       splat (INFINITY)) };
}

/* A walk to the right, a column at a time. */
typedef struct {
    crossing_t crossings[3];
    floats x;      /* How far it has come. */
    floats area;   /* Signed, from the edges' parts right of the walk's start up to `x`. */
    floats passed; /* Signed, what their parts left of the start add to each column. */
} facet_scan_t;

INLINE facet_scan_t
begin_scan (const facet_t *facet, int column, floats y, bool antialias)
{
    crossing_t a = cross_facet_edge (facet, 0, (float) column, y, antialias);
    crossing_t b = cross_facet_edge (facet, 1, (float) column, y, antialias);
    crossing_t c = cross_facet_edge (facet, 2, (float) column, y, antialias);
    floats passed = splat (0);
    if (antialias)
        passed = clip_crossing (&a) + clip_crossing (&b) - clip_crossing (&c);
    return (facet_scan_t){ { a, b, c }, .passed = passed };
}

/* Returns the triangle's share of the column that it steps over. */
INLINE floats
step_scan (facet_scan_t *scan, bool is_inside, bool antialias)
{
    const crossing_t *a = &scan->crossings[0], *b = a + 1, *c = a + 2;
    floats x = scan->x += 1, before = scan->area;
    if (is_inside)
        return splat (1);
    if (!antialias) {
        floats sample = x - (float) (0.5 - CG_SAMPLE_SHIFT);
        return pick ((sample >= a->left) ^ (sample >= b->left) ^ (sample >= c->left), splat (1),
                     splat (0));
    }
    scan->area = area_up_to (a, x) + area_up_to (b, x) - area_up_to (c, x);
    return magnitude (scan->area + (scan->passed - before));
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

/* The colours of a column, not yet kept within the corners' range. */
INLINE colors_t
facet_column (const facet_t *facet, int x, floats y)
{
    channels top = facet->first + facet->right * (float) x;
    return (colors_t){ top[CG_RED] + facet->down[CG_RED] * y,
                       top[CG_GREEN] + facet->down[CG_GREEN] * y,
                       top[CG_BLUE] + facet->down[CG_BLUE] * y,
                       top[CG_ALPHA] + facet->down[CG_ALPHA] * y };
}

INLINE floats
facet_channel (const facet_t *facet, int channel, floats start, floats x)
{
    floats level = start + facet->right[channel] * x;
    return lesser (greater (level, splat (facet->low[channel])), splat (facet->high[channel]));
}

/* The colours `x` columns after `start`. */
INLINE colors_t
facet_colors (const facet_t *facet, colors_t start, floats x)
{
    return (colors_t){ facet_channel (facet, CG_RED, start.red, x),
                       facet_channel (facet, CG_GREEN, start.green, x),
                       facet_channel (facet, CG_BLUE, start.blue, x),
                       facet_channel (facet, CG_ALPHA, start.alpha, x) };
}

/* The colours of the block at (x, y), for the pixels that `places` uses. */
static inline void
look_up_facet (const cg_triangles_job_t *job, const facet_t *facet, int x, int y, places_t *places,
               colors_t colors[PATCH_VECTORS])
{
    if (facet->has_nan) {
        const float *levels = job->nan_levels;
        FOR_EACH_VECTOR (i, places->set)
            colors[i] = (colors_t){ splat (levels[CG_RED]), splat (levels[CG_GREEN]),
                                    splat (levels[CG_BLUE]), splat (levels[CG_ALPHA]) };
        return;
    }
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
    if (places->has_windows)
        FOR_EACH_VECTOR (i, places->set)
            colors[i] = clamp_colors (colors[i]);
}
