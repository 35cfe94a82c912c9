/* Triangles as meshes, or for SVG as strips with linear gradients.
 *
 * A patch replaces what it covers, and strips overlap their neighbours. So unless they make an
 * opaque mesh, triangles are sorted into layers within which none overlap. */
#include "base/range.h"
#include "sources/triangles/vector/banded.h"
#include "sources/triangles/vector/tessellate.h"
#include "vector/mesh.h"

/* In units. Triangles that reach less far into each other merely touch. */
#define TOUCH 1e-3

/* Past these an image is the better file. Viewers composite each layer as a whole page. */
#define MAX_LAYERS 64
#define MAX_COMPARISONS 4e8
#define MAX_EXTRA_PATCHES 250000 /* Beyond PATCHES_EACH for each triangle. */
#define PATCHES_EACH 4
#define MAX_STRIPS 20000

/* More triangles than this take 1.5 MB as patches, so bands are tried first. */
#define MANY_TRIANGLES 10000

/* The underlay shows only in seams, so its colours may be this much coarser. */
#define LOOSENESS 4

/* A smaller change of colour over a part is rounding. */
#define FLAT 1e-4

typedef struct {
    cg_viewport_t *viewport;
    const cg_triangles_job_t *job;
    guint *layers; /* Of each triangle. */
    guint n_layers;
    tessellator_t tessellator;
    double budget; /* Of patches or strips. */
} writer_t;

/* Layers ------------------------------------------------------------------------------------- */

/* Whether an edge of `a` has all of `b` on its outer side. */
static bool
is_parted_from (const cg_vector_t a[3], const cg_vector_t b[3])
{
    for (int i = 0; i < 3; i++) {
        cg_vector_t edge = cg_vector_subtract (a[(i + 1) % 3], a[i]);
        double turn =
            copysign (1, cg_vector_cross (edge, cg_vector_subtract (a[(i + 2) % 3], a[i])));
        double depth = -INFINITY;
        for (int j = 0; j < 3; j++)
            depth = fmax (depth, turn * cg_vector_cross (edge, cg_vector_subtract (b[j], a[i])));
        if (depth < TOUCH * cg_vector_length (edge))
            return true;
    }
    return false;
}

static bool
overlap (const cg_triangle_t *a, const cg_triangle_t *b)
{
    return !cg_rect_is_empty (cg_rect_intersect (a->box, b->box)) &&
           !is_parted_from (a->corners, b->corners) && !is_parted_from (b->corners, a->corners);
}

/* Chooses a triangle's layer. A run is the consecutive triangles of one mesh, from `first` on. The
 * triangle goes above those of its run that it overlaps, and the run's `base` above any other that
 * it overlaps. Returns the number of comparisons. */
static double
lift (writer_t *writer, const cg_triangle_t *triangles, guint index, guint first, guint *base)
{
    const cg_bins_t *bins = &writer->job->bins;
    cg_rect_t box = triangles[index].box;
    int size = 1 << bins->shift_x;
    double work = 0;
    for (int y = cg_grid_floor (box.y0, bins->y, size); y < box.y1; y += size)
        for (int x = cg_grid_floor (box.x0, bins->x, size); x < box.x1; x += size) {
            guint n, i = 0;
            for (const guint *items = cg_bins_at (bins, x, y, &n); i < n && items[i] < index; i++) {
                guint *layer = items[i] < first ? base : &writer->layers[index];
                if (writer->layers[items[i]] >= *layer &&
                    overlap (&triangles[items[i]], &triangles[index]))
                    *layer = writer->layers[items[i]] + 1;
            }
            work += i + 1;
        }
    return work;
}

/* Gives each triangle a layer. A mesh's consecutive triangles move up together, since an edge
 * between two layers is antialiased and shows as a seam. */
static bool
stack_runs (writer_t *writer, const cg_triangle_t *triangles)
{
    const cg_triangles_job_t *job = writer->job;
    double work = 0;
    for (guint first = 0, end = 0; end < job->n_triangles; first = end) {
        guint base = 0;
        for (; end < job->n_triangles && triangles[end].mesh == triangles[first].mesh; end++) {
            work += lift (writer, triangles, end, first, &base);
            bool shows_seams = writer->layers[end] > 0 && writer->viewport->medium == CG_MEDIUM_ANY;
            if (work > MAX_COMPARISONS || shows_seams)
                return false;
        }
        for (guint i = first; i < end; i++) {
            writer->layers[i] += base;
            writer->n_layers = MAX (writer->n_layers, writer->layers[i] + 1);
        }
    }
    return writer->n_layers <= MAX_LAYERS;
}

static bool
find_layers (writer_t *writer)
{
    cg_triangle_t *triangles = g_try_new (cg_triangle_t, writer->job->n_triangles + 1);
    for (guint i = 0; triangles && i < writer->job->n_triangles; i++)
        triangles[i] = cg_triangles_job_get (writer->job, i);
    bool is_found = triangles && stack_runs (writer, triangles);
    g_free (triangles);
    return is_found;
}

/* Returns the parts of a triangle if it is in `layer` and the budget is not spent. */
static const shaded_polygon_t *
parts_of (writer_t *writer, guint index, guint layer, guint *n)
{
    *n = 0;
    if (writer->layers[index] != layer || writer->budget < 0)
        return NULL;
    cut_triangle (&writer->tessellator, writer->job, index);
    *n = writer->tessellator.parts->len;
    return (const void *) writer->tessellator.parts->data;
}

/* Meshes ------------------------------------------------------------------------------------- */

/* A patch's bilinear colours are exactly linear ones, whatever its shape. */
static void
add_patches (writer_t *writer, cairo_pattern_t *mesh, const shaded_polygon_t *part)
{
    const cg_polygon_t *polygon = &part->polygon;
    for (int next = 1; next + 1 < polygon->n; next += 2, writer->budget--) {
        cg_corner_t corners[4];
        for (int i = 0; i < 4; i++) {
            cg_vector_t point = polygon->corners[i ? (next + i - 1) % polygon->n : 0];
            corners[i] = (cg_corner_t){ point, as_color (part_channels (part, point)) };
            if (corners[i].color.alpha > 1 - NO_ALPHA)
                corners[i].color.alpha = 1;
        }
        cg_mesh_add (mesh, corners);
    }
}

static cairo_pattern_t *
create_mesh (writer_t *writer, guint layer)
{
    cairo_pattern_t *mesh = cairo_pattern_create_mesh ();
    for (guint i = 0, n; i < writer->job->n_triangles; i++)
        for (const shaded_polygon_t *part = parts_of (writer, i, layer, &n); n > 0; n--)
            add_patches (writer, mesh, part++);
    return cg_mesh_finish (mesh);
}

/* Strips ------------------------------------------------------------------------------------- */

/* Outlines a polygon clockwise, with each edge moved out by `margin`. */
static void
trace_polygon (cairo_t *cr, const cg_polygon_t *polygon, double margin)
{
    int n = polygon->n, step = cg_polygon_area (polygon) < 0 ? n - 1 : 1;
    cairo_new_sub_path (cr);
    for (int i = 0; i < n; i++) {
        cg_vector_t from = polygon->corners[i * step % n],
                    to = polygon->corners[(i + 1) * step % n];
        cg_vector_t way = cg_vector_unit (cg_vector_subtract (to, from), (cg_vector_t){ 0, 0 });
        cairo_line_to (cr, from.x + margin * way.y, from.y - margin * way.x);
        if (margin > 0)
            cairo_line_to (cr, to.x + margin * way.y, to.y - margin * way.x);
    }
}

/* Splits a part's colour into a part that changes along one axis, which a gradient can show, and a
 * rest that changes only across the line between its two most different corners. */
static void
find_axes (const shaded_polygon_t *part, cg_affine_t *along, cg_vector_t *run, cg_rgba_t *change)
{
    const cg_polygon_t *polygon = &part->polygon;
    double greatest = -1;
    for (int i = 0; i < polygon->n; i++)
        for (int j = 0; j < i; j++) {
            cg_rgba_t step = cg_rgba_subtract (part_channels (part, polygon->corners[i]),
                                               part_channels (part, polygon->corners[j]));
            if (cg_rgba_norm (step) > greatest) {
                greatest = cg_rgba_norm (step);
                *change = step;
                *run = cg_vector_subtract (polygon->corners[i], polygon->corners[j]);
                *along = (cg_affine_t){ .origin = polygon->corners[j] };
            }
        }
    double square = 0;
    for (int i = 0; i < CG_ALPHA; i++)
        square += change->channel[i] * change->channel[i];
    for (int i = 0; i < CG_ALPHA && square > FLAT * FLAT; i++)
        along->slope = cg_vector_add_scaled (along->slope, change->channel[i] / square,
                                             part->channels[i].slope);
}

static void
add_opaque_stop (cairo_pattern_t *gradient, double offset, cg_rgba_t color)
{
    color.channel[CG_ALPHA] = 1;
    cg_add_stop (gradient, offset, as_color (color));
}

/* `color` is the strip's where `along` is 0, and `change` is how much it gains by 1. */
static void
fill_strip (cairo_t *cr, const cg_polygon_t *strip, const cg_affine_t *along, cg_rgba_t color,
            cg_rgba_t change)
{
    cg_range_t range = range_over (strip, along);
    if ((range.high - range.low) * cg_rgba_norm (change) < FLAT) {
        cg_set_opaque (cr, as_color (cg_rgba_add_scaled (color, range.low, change)));
        cairo_fill (cr);
        return;
    }
    cg_vector_t unit =
        cg_vector_scale (along->slope, 1 / cg_vector_dot (along->slope, along->slope));
    cg_vector_t from = cg_vector_add_scaled (along->origin, range.low, unit);
    cg_vector_t to = cg_vector_add_scaled (along->origin, range.high, unit);
    cairo_pattern_t *gradient = cairo_pattern_create_linear (from.x, from.y, to.x, to.y);
    add_opaque_stop (gradient, 0, cg_rgba_add_scaled (color, range.low, change));
    add_opaque_stop (gradient, 1, cg_rgba_add_scaled (color, range.high, change));
    cg_fill_with (cr, gradient);
}

/* Each strip reaches under the next. */
static void
paint_strips (writer_t *writer, cairo_t *cr, const shaded_polygon_t *part, double tolerance,
              double margin)
{
    cg_affine_t along = { 0 };
    cg_vector_t run = { 0, 0 };
    cg_rgba_t change = { 0 };
    find_axes (part, &along, &run, &change);
    run = cg_vector_unit (run, (cg_vector_t){ 1, 0 });
    cg_affine_t across = { along.origin, { -run.y, run.x }, 0 };
    cg_rgba_t color = part_channels (part, along.origin), drift = { 0 };
    for (int i = 0; i < CG_ALPHA; i++)
        drift.channel[i] = cg_vector_dot (part->channels[i].slope, across.slope) -
                           change.channel[i] * cg_vector_dot (along.slope, across.slope);

    cg_range_t range = range_over (&part->polygon, &across);
    double width = range.high - range.low;
    int n = cg_count_parts (width * cg_rgba_norm (drift), tolerance);
    writer->budget -= n;
    for (int i = 0; i < n && writer->budget >= 0; i++) {
        double from = range.low + width * i / n;
        cg_polygon_t strip = part->polygon;
        if (n > 1)
            cg_polygon_cut_to_band (&strip, &across, from, from + width / n + CG_VIEWPORT_FRINGE);
        trace_polygon (cr, &strip, margin);
        fill_strip (cr, &strip, &along, cg_rgba_add_scaled (color, from + width / n / 2, drift),
                    change);
    }
}

/* Outlines the layer, and returns the range of its alpha. */
static cg_range_t
trace_layer (writer_t *writer, cairo_t *cr, guint layer)
{
    cg_range_t alpha = { 1, 0 };
    for (guint i = 0, n, total = 0; i < writer->job->n_triangles; i++)
        for (const shaded_polygon_t *part = parts_of (writer, i, layer, &n); n > 0; n--, part++) {
            cg_range_t own = range_over (&part->polygon, &part->channels[CG_ALPHA]);
            alpha = (cg_range_t){ fmin (alpha.low, own.low), fmax (alpha.high, own.high) };
            trace_polygon (cr, &part->polygon, 0);
            if (++total > MAX_STRIPS / 2)
                writer->budget = -1;
        }
    return alpha;
}

/* Abutting shapes show seams, so wider copies of them all go underneath, within their outline. */
static void
paint_layer (writer_t *writer, cairo_t *cr, guint layer)
{
    cairo_t *opaque = cg_viewport_record (writer->viewport);
    double tolerance = writer->viewport->tolerance;
    cg_range_t alpha = trace_layer (writer, cr, layer);
    if (alpha.high - alpha.low > tolerance)
        writer->budget = -1;
    for (int pass = 0; pass < 2; pass++)
        for (guint i = 0, n; i < writer->job->n_triangles; i++)
            for (const shaded_polygon_t *part = parts_of (writer, i, layer, &n); n > 0; n--)
                paint_strips (writer, opaque, part++, pass ? tolerance : LOOSENESS * tolerance,
                              pass ? 0 : CG_VIEWPORT_FRINGE);

    cairo_pattern_t *pattern = cg_viewport_finish (writer->viewport, opaque);
    cairo_set_source (cr, pattern);
    cairo_pattern_destroy (pattern);
    if (alpha.low > 1 - NO_ALPHA) {
        cairo_fill (cr);
        return;
    }
    cairo_clip (cr);
    cairo_paint_with_alpha (cr, (alpha.low + alpha.high) / 2);
    cairo_reset_clip (cr);
}

static double
count_allowed (const writer_t *writer)
{
    return writer->viewport->medium == CG_MEDIUM_ANY
               ? MAX_STRIPS
               : MIN (writer->viewport->budget / CG_PATCH_COST,
                      MAX_EXTRA_PATCHES + PATCHES_EACH * (double) writer->job->n_triangles);
}

static cairo_pattern_t *
write_layers (writer_t *writer)
{
    bool has_meshes = writer->viewport->medium != CG_MEDIUM_ANY;
    writer->budget = count_allowed (writer);
    if (has_meshes && writer->n_layers == 1)
        return create_mesh (writer, 0);

    cairo_t *cr = cg_viewport_record (writer->viewport);
    for (guint layer = 0; layer < writer->n_layers; layer++) {
        if (!has_meshes) {
            paint_layer (writer, cr, layer);
            continue;
        }
        cairo_pattern_t *mesh = create_mesh (writer, layer);
        cairo_set_source (cr, mesh);
        cairo_pattern_destroy (mesh);
        cairo_paint (cr);
    }
    return cg_viewport_finish (writer->viewport, cr);
}

/* A ramp with alpha may still be opaque, or clear, at the values that are used. */
static bool
is_translucent (writer_t *writer)
{
    bool is_solid = true;
    for (guint i = 0, n; !writer->job->is_solid && is_solid && i < writer->job->n_triangles; i++)
        for (const shaded_polygon_t *part = parts_of (writer, i, 0, &n); n > 0;
             n--, part++, writer->budget--)
            is_solid &= range_over (&part->polygon, &part->channels[CG_ALPHA]).low > 1 - NO_ALPHA;
    return !is_solid;
}

static cairo_pattern_t *
write_triangles (writer_t *writer)
{
    cg_viewport_t *viewport = writer->viewport;
    guint n_triangles = writer->job->n_triangles;
    cairo_pattern_t *bands = n_triangles > MANY_TRIANGLES && !viewport->allows_bands
                                 ? cg_triangles_to_bands (writer->job, viewport)
                                 : NULL;
    if (bands)
        return bands;
    if ((double) n_triangles * CG_PATCH_COST > viewport->budget)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_BUDGET);
    writer->budget = count_allowed (writer);
    bool is_layered = viewport->medium == CG_MEDIUM_ANY || is_translucent (writer);
    if (writer->budget < 0)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DETAIL);
    if (is_layered && viewport->medium == CG_MEDIUM_PS)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_ALPHA);
    bool is_crowded =
        viewport->medium == CG_MEDIUM_ANY && writer->job->n_triangles > MAX_STRIPS / 2;
    is_layered &= viewport->medium == CG_MEDIUM_ANY || !writer->job->replaces;
    if (is_crowded || (is_layered && !find_layers (writer)))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DETAIL);

    g_autoptr (GArray) finer_pieces G_GNUC_UNUSED =
        viewport->medium == CG_MEDIUM_ANY
            ? NULL
            : refine_tessellator (&writer->tessellator, writer->job, count_allowed (writer));
    cairo_pattern_t *pattern = write_layers (writer);
    if (writer->budget >= 0)
        return pattern;
    cairo_pattern_destroy (pattern);
    return cg_viewport_refuse (viewport, CG_OBSTACLE_DETAIL);
}

cairo_pattern_t *
cg_triangles_job_to_vectors (cg_job_t *job, cg_viewport_t *viewport)
{
    /* The attempt with pixels will report the cause. */
    if (!job)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DISTANCE);

    const cg_triangles_job_t *triangles = (const cg_triangles_job_t *) job;
    guint *layers = g_try_new0 (guint, triangles->n_triangles + 1);
    if (!layers) {
        cg_job_destroy (job);
        return cg_viewport_refuse (viewport, CG_OBSTACLE_MEMORY);
    }
    g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (shaded_polygon_t));
    g_autoptr (GArray) pieces = triangles->ramp ? find_pieces (triangles, viewport) : NULL;
    tessellator_t tessellator = { viewport->area, viewport->tolerance, pieces, parts, INFINITY };
    cairo_pattern_t *pattern =
        triangles->ramp && !pieces
            ? cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS)
            : write_triangles (&(writer_t){ viewport, triangles, layers, 1, tessellator, 0 });
    g_free (layers);
    cg_job_destroy (job);
    return pattern;
}

cairo_pattern_t *
cg_triangles_to_vectors (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    cg_view_t view = *viewport->view;
    view.area = viewport->area;
    cg_error_t error = { 0 };
    cg_job_t *job = cg_triangles_job_create (source, &view, &error);
    cg_error_clear (&error);
    return cg_triangles_job_to_vectors (job, viewport);
}
