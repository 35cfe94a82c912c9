/* Markers, and their reference: each covers the share of a pixel's square that lies inside it, and
 * is laid over the earlier ones. */
#include "sources/markers/markers.h"

#include "markers.glsl.h"

/* In pixels: an eighth of a level of 255. */
#define REFERENCE_TOLERANCE (1.0 / 2048)

static double
sector_area (cg_vector_t from, cg_vector_t to)
{
    return atan2 (cg_vector_cross (from, to), cg_vector_dot (from, to)) / 2;
}

/* The signed area of the unit disc within the triangle of its centre, `from` and `to`. */
static double
wedge_area (cg_vector_t from, cg_vector_t to)
{
    cg_vector_t step = cg_vector_subtract (to, from);
    double length2 = cg_vector_dot (step, step), nearest = -cg_vector_dot (from, step) / length2;
    cg_vector_t foot = cg_vector_add_scaled (from, nearest, step);
    double half_chord = sqrt (fmax (1 - cg_vector_dot (foot, foot), 0) / length2);
    cg_vector_t in = cg_vector_add_scaled (from, CLAMP (nearest - half_chord, 0, 1), step);
    cg_vector_t out = cg_vector_add_scaled (from, CLAMP (nearest + half_chord, 0, 1), step);
    return sector_area (from, in) + cg_vector_cross (in, cg_vector_subtract (out, in)) / 2 +
           sector_area (out, to);
}

/* `offset` leads from the marker to the pixel's centre. */
static double
circle_coverage (const cg_view_t *view, cg_vector_t offset, double radius)
{
    if (!view->antialias)
        return cg_vector_length (cg_vector_transform (&view->to_source, offset)) < radius;

    cg_vector_t corners[4];
    for (int i = 0; i < 4; i++) {
        cg_vector_t corner = { offset.x + (i == 1 || i == 2 ? 0.5 : -0.5),
                               offset.y + (i < 2 ? -0.5 : 0.5) };
        corners[i] = cg_vector_scale (cg_vector_transform (&view->to_source, corner), 1 / radius);
    }
    double area = 0;
    for (int i = 0; i < 4; i++)
        area += wedge_area (corners[i], corners[(i + 1) % 4]);
    return area / cg_vector_cross (cg_vector_subtract (corners[1], corners[0]),
                                   cg_vector_subtract (corners[3], corners[0]));
}

/* The mean of clamp (x, 0, 1), as x goes evenly from `low` to `high`. */
static double
mean_share (double low, double high)
{
    double from = CLAMP (low, 0, 1), to = CLAMP (high, 0, 1);
    return low == high
               ? from
               : ((to - from) * (to + from) / 2 + (MAX (high, 1) - MAX (low, 1))) / (high - low);
}

static double
path_coverage (const cg_marker_shape_t *shape, const cg_view_t *view, cg_vector_t offset,
               double size, double growth)
{
    cairo_matrix_t matrix = view->to_pixels;
    cairo_matrix_scale (&matrix, size, size);
    cg_error_t error = { 0 };
    g_autoptr (cg_marker_outline_t) edges =
        cg_marker_shape_trace (shape, &matrix, growth / size,
                               REFERENCE_TOLERANCE * cg_depth_edge_level (view->depth), &error);
    cg_error_clear (&error);
    if (!edges)
        return NAN;

    double sum = 0;
    for (guint i = 0; i < edges->len; i++) {
        const cg_marker_edge_t *edge = &g_array_index (edges, cg_marker_edge_t, i);
        double top = MAX (edge->top, offset.y - 0.5), bottom = MIN (edge->bottom, offset.y + 0.5);
        double first = offset.x + 0.5 - edge->x - edge->slope * (top - edge->top);
        double last = first - edge->slope * (bottom - top);
        if (view->antialias && top < bottom)
            sum += edge->sign * (bottom - top) * mean_share (MIN (first, last), MAX (first, last));
        else if (!view->antialias && edge->top <= offset.y && offset.y < edge->bottom)
            sum += edge->sign * (offset.x >= edge->x + edge->slope * (offset.y - edge->top));
    }
    return sum;
}

static double
marker_coverage (const cg_marker_shape_t *shape, const cg_view_t *view, cg_vector_t offset,
                 double size, double rim)
{
    size += shape->inradius > 0 ? rim / shape->inradius : 0;
    return shape->is_circle
               ? circle_coverage (view, offset, size * shape->radius)
               : path_coverage (shape, view, offset, size, shape->inradius > 0 ? 0 : rim);
}

static cg_rgba_t
reference_color (const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    const cg_markers_t *markers = (const cg_markers_t *) source;
    const cg_marker_shape_t *shape = &markers->shape;
    cg_marker_box_t box = cg_marker_shape_bound (shape, &view->to_pixels);
    cg_marker_box_t rim = cg_markers_bound_rim (markers, &view->to_pixels);
    cg_rgba_t sum = { 0 };
    for (size_t i = 0; i < markers->owner.n; i++) {
        double size = cg_markers_size (markers, i);
        cg_vector_t at = cg_vector_subtract (
            (cg_vector_t){ x, y }, cg_point_transform (&view->to_pixels, markers->owner.points[i]));
        if (!(size > 0 && at.x + 0.5 > size * box.x0 + rim.x0 &&
              at.x - 0.5 < size * box.x1 + rim.x1 && at.y + 0.5 > size * box.y0 + rim.y0 &&
              at.y - 0.5 < size * box.y1 + rim.y1))
            continue;
        double coverage = marker_coverage (shape, view, at, size, 0);
        double outer = source->outline.width > 0
                           ? marker_coverage (shape, view, at, size, cg_markers_rim (markers))
                           : 0;
        const cg_points_t *owner = &markers->owner;
        cg_rgba_t color = owner->values && !isnan (owner->values[i])
                              ? cg_curve_color (owner->ramp->curve, owner->values[i])
                              : cg_markers_color (markers, i);
        color = cg_rgba_add_scaled (cg_rgba_add_scaled ((cg_rgba_t){ 0 }, coverage, color),
                                    MAX (outer - coverage, 0), source->outline.color);
        sum = cg_rgba_add_scaled (color, 1 - color.channel[CG_ALPHA], sum);
    }
    return sum;
}

static void
finalize (cgrad_source_t *source)
{
    cg_markers_t *markers = (cg_markers_t *) source;
    cg_marker_shape_clear (&markers->shape);
    g_free (markers->sizes);
    cg_points_finalize (source);
}

static const cg_source_class_t markers_class = {
    .name = "set of markers",
    .has_gaps = true,
    .takes_outline = true,
    .has_point_coord = true,
    .size = sizeof (cg_markers_t),
    .owns_points = true,
    .finalize = finalize,
    .reference = reference_color,
    .prepare = cg_markers_job_create,
    .shade = { CG_BUILDS_OF (cg_markers_shade) },
    .glsl = markers_glsl,
    .pack = cg_markers_pack,
    .list_items = cg_markers_list_items,
    .count_slices = cg_markers_count_slices,
    .vectorize = cg_markers_to_vectors,
};

cgrad_source_t *
cgrad_source_create_markers (const cgrad_point_t *points, size_t n, cgrad_marker_t shape,
                             double size)
{
    cg_markers_t *markers = cg_source_create (&markers_class);
    cgrad_source_t *source = &markers->owner.source;
    markers->size = size;
    if (!isfinite (size) || size < 0)
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE,
                      "the size is %g, but must be finite and not negative", size);
    else if (cg_marker_shape_set (&markers->shape, shape, &source->error))
        cg_points_init (&markers->owner, points, n);
    return source;
}

/* Returns NULL unless `source` is markers that can still be changed. */
static cg_markers_t *
markers_for (cgrad_source_t *source, const char *setter)
{
    if (source && source->class != &markers_class)
        cg_error_set (&source->error, CGRAD_STATUS_WRONG_SOURCE, "%s is for markers, not a %s",
                      setter, source->class->name);
    return source && !source->error.status ? (cg_markers_t *) source : NULL;
}

void
cgrad_source_set_sizes (cgrad_source_t *source, const double *sizes, size_t n)
{
    cg_markers_t *markers = markers_for (source, __func__);
    if (!markers || !cg_points_owner_for (source, "sizes", sizes, n, true))
        return;
    double greatest = 0;
    for (size_t i = 0; i < n; i++) {
        if (isinf (sizes[i]) || sizes[i] < 0) {
            cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE,
                          "size %zu is %g, but must be finite and not negative", i, sizes[i]);
            return;
        }
        greatest = MAX (sizes[i], greatest);
    }
    g_clear_pointer (&markers->sizes, g_free);
    cg_revision_advance (&markers->owner.style_revision);
    markers->size = greatest;
    if (n > 1)
        markers->sizes = cg_allocate (n, sizeof *sizes, "sizes", &source->error);
    if (markers->sizes)
        memcpy (markers->sizes, sizes, n * sizeof *sizes);
}

void
cgrad_source_set_marker_path (cgrad_source_t *source, const cairo_path_t *path,
                              cairo_fill_rule_t rule)
{
    cg_markers_t *markers = markers_for (source, __func__);
    if (markers)
        cg_marker_shape_set_path (&markers->shape, path, rule, &source->error);
}
