#include "sources/triangles/triangles.h"

#include "triangles.glsl.h"

#include <stdint.h>
#include <string.h>

/* Hashing runs this many points ahead of the table, whose misses then overlap. */
#define LOOK_AHEAD 16

/* Meshes ------------------------------------------------------------------------------------- */

/* Adding 0 turns -0 into 0, so that both hash alike. */
static uint64_t
hash_point (cgrad_point_t point)
{
    const uint64_t golden = 0x9e3779b97f4a7c15;
    uint64_t bits[2];
    memcpy (bits, (double[]){ point.x + 0.0, point.y + 0.0 }, sizeof bits);
    uint64_t hash = (bits[0] ^ bits[0] >> 32) * golden + bits[1];
    return (hash ^ hash >> 32) * golden;
}

/* Links each point to the first at its place. A GHashTable would take longer than the shading. */
static unsigned *
link_equal_points (const cg_points_t *owner)
{
    /* A slot's low bits are a point's number + 1. Its high bits are part of the point's hash, which
     * rules out most other points without reading them. */
    const unsigned number_mask = 2 * CG_MAX_POINTS - 1;
    const cgrad_point_t *points = owner->points;
    guint bits = g_bit_storage (2 * (gulong) owner->n);
    size_t mask = ((size_t) 1 << bits) - 1;
    unsigned *slots = g_try_new0 (unsigned, mask + 1);
    unsigned *links = slots ? g_try_new (unsigned, owner->n + 1) : NULL;

    for (unsigned i = 0; links && i < owner->n; i++) {
        if (i + LOOK_AHEAD < owner->n)
            __builtin_prefetch (&slots[hash_point (points[i + LOOK_AHEAD]) >> (64 - bits)]);
        links[i] = i;
        if (isnan (points[i].x) || isnan (points[i].y))
            continue;
        uint64_t hash = hash_point (points[i]);
        unsigned tag = (unsigned) hash & ~number_mask;
        size_t slot = hash >> (64 - bits);
        for (; slots[slot]; slot = (slot + 1) & mask) {
            unsigned other = (slots[slot] & number_mask) - 1;
            if ((slots[slot] & ~number_mask) == tag && points[other].x == points[i].x &&
                points[other].y == points[i].y) {
                links[i] = other;
                break;
            }
        }
        slots[slot] = tag | (links[i] + 1);
    }
    g_free (slots);
    return links;
}

static unsigned
find_root (unsigned *links, unsigned point)
{
    while (links[point] != point)
        point = links[point] = links[links[point]];
    return point;
}

/* Union-find, in which every link leads to an earlier point. */
unsigned *
cg_triangles_find_meshes (const cg_triangles_t *triangles)
{
    unsigned *links = link_equal_points (&triangles->owner);
    if (!links)
        return NULL;
    for (size_t i = 0; i < triangles->n_triangles; i++) {
        unsigned a = find_root (links, cg_triangles_point (triangles, i, 0));
        unsigned b = find_root (links, cg_triangles_point (triangles, i, 1));
        unsigned c = find_root (links, cg_triangles_point (triangles, i, 2));
        unsigned root = MIN (a, b);
        links[a] = links[b] = links[c] = MIN (root, c);
    }
    for (size_t i = 0; i < triangles->owner.n; i++)
        links[i] = links[links[i]];
    return links;
}

/* The reference ------------------------------------------------------------------------------ */

/* A triangle in pixels, with its corners from the top down. */
typedef struct {
    cg_vector_t corners[3];
    unsigned points[3];
} placed_t;

static placed_t
place (const cg_triangles_t *triangles, size_t index, const cairo_matrix_t *to_pixels)
{
    placed_t given, sorted;
    for (int i = 0; i < 3; i++) {
        given.points[i] = cg_triangles_point (triangles, index, i);
        given.corners[i] = cg_triangles_place_point (&triangles->owner, given.points[i], to_pixels);
    }
    const guint8 *order = cg_order_of (given.corners[0].y, given.corners[1].y, given.corners[2].y);
    for (int i = 0; i < 3; i++) {
        sorted.points[i] = given.points[order[i]];
        sorted.corners[i] = given.corners[order[i]];
    }
    return sorted;
}

static double
share_of (const cg_vector_t corners[3], cg_vector_t center, bool antialias)
{
    cg_vector_t at[3];
    for (int i = 0; i < 3; i++)
        at[i] = cg_vector_subtract (corners[i], center);
    if (antialias) {
        cg_polygon_t part = cg_polygon_in_box (at, -0.5, -0.5, 0.5, 0.5);
        return fmin (fabs (cg_polygon_area (&part)), 1);
    }
    int crossings = 0;
    for (int i = 0; i < 3; i++) {
        cg_vector_t top = at[i / 2], bottom = at[i ? 2 : 1];
        crossings += top.y <= 0 && bottom.y > 0 &&
                     cg_vector_mix (top, bottom, top.y / (top.y - bottom.y)).x > CG_SAMPLE_SHIFT;
    }
    return crossings % 2;
}

static double
interpolate (const cg_vector_t corners[3], double a, double b, double c, cg_vector_t center,
             double *window)
{
    cg_affine_t plane = cg_affine_through (corners, a, b, c);
    double low = cg_least_of (a, b, c), high = cg_greatest_of (a, b, c);
    *window = cg_triangle_window (&plane, low, high);
    return fmin (fmax (cg_affine_at (&plane, center), low), high);
}

static cg_rgba_t
color_of (const cg_points_t *owner, const placed_t *placed, cg_vector_t center, bool antialias)
{
    unsigned a = placed->points[0], b = placed->points[1], c = placed->points[2];
    double window;
    if (owner->values) {
        if (isnan (owner->values[a] + owner->values[b] + owner->values[c]))
            return owner->nan_color;
        double t = interpolate (placed->corners, owner->values[a], owner->values[b],
                                owner->values[c], center, &window);
        return cg_rgba_clamp (
            cg_ramp_table_filter (cg_ramp_table_refine (owner->ramp), t, antialias ? window : 0));
    }
    cg_rgba_t color;
    for (int i = 0; i < CG_CHANNELS; i++)
        color.channel[i] =
            interpolate (placed->corners, owner->colors[a].channel[i], owner->colors[b].channel[i],
                         owner->colors[c].channel[i], center, &window);
    return color;
}

/* A pixel seen from the top, as the triangles of one mesh fill a layer of it side by side. Light is
 * transmittance times area, so an empty pixel has 1. */
typedef struct {
    double covered;         /* The share of the pixel that this layer has filled. */
    double through_covered; /* The light that gets through that share. */
    double through_rest;    /* The light that falls on the rest. */
} layer_t;

/* Returns the light that reaches a triangle. What does not fit in this layer starts the next one,
 * beneath the covered share. */
static double
take_share (layer_t *layer, double share, double alpha)
{
    double excess = layer->covered + share - 1;
    if (excess > 0) {
        double again = layer->through_covered * excess / layer->covered,
               light = layer->through_rest + again;
        *layer = (layer_t){ excess, again * (1 - alpha),
                            layer->through_covered - again + layer->through_rest * (1 - alpha) };
        return light;
    }
    double light = layer->through_rest * share / fmax (1 - layer->covered, share);
    *layer = (layer_t){ layer->covered + share, layer->through_covered + light * (1 - alpha),
                        layer->through_rest - light };
    return light;
}

static cg_rgba_t
reference_color (const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    const cg_triangles_t *triangles = (const cg_triangles_t *) source;
    unsigned *meshes = cg_triangles_find_meshes (triangles);
    if (!meshes)
        return (cg_rgba_t){ { NAN, NAN, NAN, NAN } };
    cg_vector_t center = { x, y };
    cg_rect_t near = { (int) x - 2, (int) y - 2, (int) x + 2, (int) y + 2 };
    cg_rgba_t sum = { 0 };
    layer_t layer = { .through_rest = 1 };
    unsigned mesh = G_MAXUINT;

    for (size_t i = triangles->n_triangles; i-- > 0;) {
        placed_t placed = place (triangles, i, &view->to_pixels);
        if (cg_triangle_placement (&triangles->owner, placed.points, placed.corners, near) !=
            CG_TRIANGLE_SEEN)
            continue;
        double share = share_of (placed.corners, center, view->antialias);
        if (share == 0)
            continue;
        if (share > CG_LEAST_SHARE && meshes[placed.points[0]] != mesh) {
            mesh = meshes[placed.points[0]];
            layer = (layer_t){ .through_rest = layer.through_covered + layer.through_rest };
        }
        cg_rgba_t color = color_of (&triangles->owner, &placed, center, view->antialias);
        sum = cg_rgba_add_scaled (sum, take_share (&layer, share, color.channel[CG_ALPHA]), color);
    }
    g_free (meshes);
    return sum;
}

/* The source --------------------------------------------------------------------------------- */

static void
finalize (cgrad_source_t *source)
{
    g_free (((cg_triangles_t *) source)->indices);
    cg_points_finalize (source);
}

static const cg_source_class_t triangles_class = {
    .name = "set of triangles",
    .has_gaps = true,
    .size = sizeof (cg_triangles_t),
    .owns_points = true,
    .finalize = finalize,
    .reference = reference_color,
    .prepare = cg_triangles_job_create,
    .shade = { CG_BUILDS_OF (cg_triangles_shade) },
    .glsl = triangles_glsl,
    .pack = cg_triangles_pack,
    .list_items = cg_triangles_list_items,
    .vectorize = cg_triangles_to_vectors,
};

static bool
check_corners (cg_error_t *error, size_t n, const unsigned *indices, size_t n_corners)
{
    if (n_corners / 3 > CG_MAX_TRIANGLES)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "%zu triangles are past the limit of %d", n_corners / 3,
                             CG_MAX_TRIANGLES);
    if (n_corners % 3 != 0)
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                             "there are %zu %s, but triangles need a multiple of 3", n_corners,
                             indices ? "indices" : "points");
    for (size_t i = 0; indices && i < n_corners; i++)
        if (indices[i] >= n)
            return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                 "index %zu is %u, but there are only %zu points", i, indices[i],
                                 n);
    return true;
}

cgrad_source_t *
cgrad_source_create_triangles (const cgrad_point_t *points, size_t n, const unsigned *indices,
                               size_t n_indices)
{
    cg_triangles_t *triangles = cg_source_create (&triangles_class);
    cg_error_t *error = &triangles->owner.source.error;
    size_t n_corners = indices ? n_indices : n;
    if (cg_points_init (&triangles->owner, points, n) &&
        check_corners (error, n, indices, n_corners)) {
        triangles->n_triangles = n_corners / 3;
        if (indices && n_corners > 0)
            triangles->indices = cg_allocate (n_corners, sizeof *indices, "indices", error);
        if (indices && triangles->indices)
            memcpy (triangles->indices, indices, n_corners * sizeof *indices);
    }
    return &triangles->owner.source;
}
