/* Tessellation: cutting triangles into parts over which unpremultiplied colours are linear, as
 * those of a vector format are. */
#pragma once

#include "sources/triangles/job.h"
#include "vector/mesh.h"
#include "vector/viewport.h"

/* The share of the tolerance for going over to straight alpha. */
#define STRAIGHT_SHARE 0.5

/* Less alpha than this is rounding, and has no colour. */
#define NO_ALPHA 1e-6

/* A range of values is widened by this, so that a constant one has a piece too. */
#define HAIR 1e-9

typedef struct {
    cg_polygon_t polygon;
    cg_affine_t channels[CG_CHANNELS];
} shaded_polygon_t;

typedef struct {
    cg_rect_t area;
    double tolerance;
    const cg_pieces_t *pieces; /* For values. */
    GArray *parts;
    double max_change; /* Of colours, along an edge. */
} tessellator_t;

static inline cg_polygon_t
visible_part (const cg_vector_t corners[3], cg_rect_t area)
{
    return cg_polygon_in_box (corners, area.x0, area.y0, area.x1, area.y1);
}

static inline cg_range_t
range_over (const cg_polygon_t *polygon, const cg_affine_t *plane)
{
    cg_range_t range = { INFINITY, -INFINITY };
    for (int i = 0; i < polygon->n; i++) {
        double value = cg_affine_at (plane, polygon->corners[i]);
        range = (cg_range_t){ fmin (range.low, value), fmax (range.high, value) };
    }
    return range;
}

static inline cg_rgba_t
part_channels (const shaded_polygon_t *part, cg_vector_t point)
{
    cg_rgba_t color;
    for (int i = 0; i < CG_CHANNELS; i++)
        color.channel[i] = cg_affine_at (&part->channels[i], point);
    return color;
}

static inline cgrad_color_t
as_color (cg_rgba_t straight)
{
    const double *at = straight.channel;
    return (cgrad_color_t){ at[CG_RED], at[CG_GREEN], at[CG_BLUE], at[CG_ALPHA] };
}

/* Where there is no alpha, the hue is that of `nearby`. */
static inline cg_rgba_t
straighten (cg_rgba_t color, cg_rgba_t nearby)
{
    cg_rgba_t hue = color.channel[CG_ALPHA] > NO_ALPHA ? color : nearby;
    for (int i = 0; i < CG_ALPHA; i++)
        color.channel[i] = hue.channel[i] / hue.channel[CG_ALPHA];
    return color;
}

/* Halfway along an edge, straight colours stray from premultiplied ones by a quarter of the product
 * of the changes in hue and alpha. A triangle is quartered until that is small. */
static inline void
cut_colors (tessellator_t *tessellator, const cg_vector_t at[3], const cg_rgba_t colors[3])
{
    shaded_polygon_t part = { .polygon = visible_part (at, tessellator->area) };
    cg_rgba_t sum = cg_rgba_add_scaled (cg_rgba_add_scaled (colors[0], 1, colors[1]), 1, colors[2]);
    if (part.polygon.n < 3 || sum.channel[CG_ALPHA] <= NO_ALPHA)
        return;

    cg_rgba_t straight[3], mixed[3];
    cg_vector_t middles[3];
    double stray = 0;
    for (int i = 0; i < 3; i++)
        straight[i] = straighten (colors[i], sum);
    for (int i = 0; i < 3; i++) {
        cg_rgba_t change = cg_rgba_subtract (straight[i], straight[(i + 1) % 3]);
        double fade = fabs (change.channel[CG_ALPHA]);
        change.channel[CG_ALPHA] = 0;
        stray = fmax (stray, cg_rgba_norm (change) * fade / 4);
        middles[i] = cg_vector_mix (at[i], at[(i + 1) % 3], 0.5);
        mixed[i] = cg_rgba_mix (colors[i], colors[(i + 1) % 3], 0.5);
    }
    if (stray > STRAIGHT_SHARE * tessellator->tolerance) {
        cut_colors (tessellator, middles, mixed);
        for (int i = 0; i < 3; i++)
            cut_colors (tessellator, (cg_vector_t[]){ at[i], middles[i], middles[(i + 2) % 3] },
                        (cg_rgba_t[]){ colors[i], mixed[i], mixed[(i + 2) % 3] });
        return;
    }
    for (int i = 0; i < CG_CHANNELS; i++)
        part.channels[i] = cg_affine_through (at, straight[0].channel[i], straight[1].channel[i],
                                              straight[2].channel[i]);
    g_array_append_val (tessellator->parts, part);
}

/* Halves the edge that changes most, until none changes too much. An edge's own colours decide its
 * cuts, so neighbours make the same ones. */
static inline void
halve_colors (tessellator_t *tessellator, const cg_vector_t at[3], const cg_rgba_t colors[3])
{
    double greatest = 0;
    int from = 0;
    for (int i = 0; i < 3; i++) {
        double change = cg_rgba_norm (cg_rgba_subtract (colors[i], colors[(i + 1) % 3]));
        from = change > greatest ? i : from;
        greatest = fmax (greatest, change);
    }
    if (greatest <= tessellator->max_change || tessellator->parts->len > CG_MAX_FINE_PATCHES ||
        visible_part (at, tessellator->area).n < 3) {
        cut_colors (tessellator, at, colors);
        return;
    }
    int ends[] = { from, (from + 1) % 3 }, apex = (from + 2) % 3;
    cg_vector_t middle = cg_vector_mix (at[from], at[ends[1]], 0.5);
    cg_rgba_t mixed = cg_rgba_mix (colors[from], colors[ends[1]], 0.5);
    for (int i = 0; i < 2; i++)
        halve_colors (tessellator, (cg_vector_t[]){ at[ends[i]], middle, at[apex] },
                      (cg_rgba_t[]){ colors[ends[i]], mixed, colors[apex] });
}

static inline void
add_band (tessellator_t *tessellator, const cg_polygon_t *polygon, const cg_affine_t *values,
          const cg_piece_t *piece)
{
    cgrad_color_t a = piece->first, b = piece->last;
    const double first[] = { a.red, a.green, a.blue, a.alpha };
    const double last[] = { b.red, b.green, b.blue, b.alpha };
    shaded_polygon_t part = { .polygon = *polygon };
    cg_polygon_cut_to_band (&part.polygon, values, piece->from, piece->to);
    for (int i = 0; i < CG_CHANNELS; i++) {
        double rate = (last[i] - first[i]) / (piece->to - piece->from);
        part.channels[i] = (cg_affine_t){ values->origin, cg_vector_scale (values->slope, rate),
                                          first[i] + rate * (values->value - piece->from) };
    }
    if (part.polygon.n >= 3 && !cg_piece_is_clear (piece))
        g_array_append_val (tessellator->parts, part);
}

/* Returns the range of the values within the area, which is empty if the triangle is not. */
static inline cg_range_t
find_values (const cg_triangle_t *triangle, cg_rect_t area, cg_polygon_t *polygon,
             cg_affine_t *values)
{
    const double *at = triangle->values;
    *values = cg_affine_through (triangle->corners, at[0], at[1], at[2]);
    *polygon = visible_part (triangle->corners, area);
    cg_range_t range = range_over (polygon, values);
    if (polygon->n > 0)
        range.high += HAIR * fmax (1, fabs (range.high));
    return range;
}

/* One set of pieces serves all triangles, so that neighbours are cut at the same points. Viewers
 * leave pinholes otherwise. Returns NULL if they are too many. */
static inline cg_pieces_t *
find_pieces (const cg_triangles_job_t *job, const cg_viewport_t *viewport)
{
    cg_range_t all = { INFINITY, -INFINITY };
    for (guint i = 0; i < job->n_triangles; i++) {
        cg_triangle_t triangle = cg_triangles_job_get (job, i);
        if (!triangle.has_values)
            continue;
        cg_polygon_t polygon;
        cg_affine_t values;
        cg_range_t range = find_values (&triangle, viewport->area, &polygon, &values);
        all = (cg_range_t){ fmin (all.low, range.low), fmax (all.high, range.high) };
    }
    return cg_pieces_of_table (job->ramp, all.low < all.high ? all : (cg_range_t){ 0, 1 },
                               viewport->tolerance);
}

static inline void
cut_values (tessellator_t *tessellator, const cg_triangle_t *triangle)
{
    cg_polygon_t polygon;
    cg_affine_t values;
    cg_range_t range = find_values (triangle, tessellator->area, &polygon, &values);
    g_autoptr (GArray) pieces = cg_pieces_cut (tessellator->pieces, range);
    for (guint i = 0; i < pieces->len; i++)
        add_band (tessellator, &polygon, &values, cg_piece_at (pieces, i));
}

/* Replaces the tessellator's parts with those of one triangle. */
static inline void
cut_triangle (tessellator_t *tessellator, const cg_triangles_job_t *job, guint index)
{
    cg_triangle_t triangle = cg_triangles_job_get (job, index);
    g_array_set_size (tessellator->parts, 0);
    if (triangle.has_values) {
        cut_values (tessellator, &triangle);
        return;
    }
    cg_rgba_t colors[3];
    for (int i = 0; i < 3; i++)
        for (int channel = 0; channel < CG_CHANNELS; channel++)
            colors[i].channel[channel] = triangle.levels[i][channel] / 255.0;
    halve_colors (tessellator, triangle.corners, colors);
}

/* Stops once it is past `limit`. A patch takes four corners of a part, and each further one two.
 */
static inline double
count_patches (tessellator_t *tessellator, const cg_triangles_job_t *job, double limit)
{
    double count = 0;
    for (guint i = 0; i < job->n_triangles && count <= limit; i++) {
        cut_triangle (tessellator, job, i);
        for (guint j = 0; j < tessellator->parts->len; j++)
            count += (g_array_index (tessellator->parts, shaded_polygon_t, j).polygon.n - 1) >> 1;
    }
    return count;
}

/* Has a large mesh cut until no patch changes by more than it may, or as nearly as its size allows.
 * Returns the tessellator's new pieces, if any, for the caller to free. */
static inline cg_pieces_t *
refine_tessellator (tessellator_t *tessellator, const cg_triangles_job_t *job, double max_patches)
{
    double plain = count_patches (tessellator, job, max_patches);
    double limit = fmin (plain + CG_MAX_FINE_PATCHES, max_patches);
    if (plain <= CG_MANY_PATCHES || plain >= limit)
        return NULL;

    for (int doublings = 0;; doublings++) {
        double tolerance = ldexp (tessellator->tolerance, doublings);
        tessellator_t finer = *tessellator;
        finer.max_change = CG_MAX_PATCH_CHANGE * tolerance;
        if (finer.max_change >= 1)
            return NULL;
        g_autoptr (GArray) pieces =
            job->ramp ? cg_mesh_cut_pieces (tessellator->pieces, tolerance) : NULL;
        finer.pieces = pieces;
        if (count_patches (&finer, job, limit) <= limit) {
            *tessellator = finer;
            return g_steal_pointer (&pieces);
        }
    }
}
