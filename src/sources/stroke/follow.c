/* A stroke source meets a pen: its segments, with their values made places in the ramp along. */
#include "path/stroker.h"
#include "sources/stroke/kept.h"

/* Places beyond this are all the same to a padded ramp, and meaningless to a repeating one. */
#define MAX_PLACE 1e15

/* A polyline's points without its gaps, and what they carry. */
typedef struct {
    cg_path_t path;
    cg_array_t values, factors;
} traced_t;

static bool
is_gap (const cg_stroke_source_t *source, size_t index)
{
    const cg_points_t *owner = &source->owner;
    return isunordered (owner->points[index].x, owner->points[index].y) ||
           cg_points_hides_value (owner, index) ||
           (source->factors && isnan (source->factors[index]));
}

size_t
cg_polyline_find_start (const cg_stroke_source_t *source)
{
    size_t start = 0;
    while (start < source->owner.n && is_gap (source, start))
        start++;
    return start;
}

static void
end_contour (cg_path_t *path, cg_contour_t *contour)
{
    contour->n = path->points.len - contour->first;
    if (contour->n > 0)
        cg_array_append (&path->contours, contour, sizeof *contour);
    contour->first += contour->n;
}

/* A closed polyline starts after its first gap, so that it keeps its join at the first point. With
 * colours, a point's value is its number, which goes on past the last. A gap keeps a place in the
 * path, outside any contour, so that points fall in the same spans of CG_MERGE_SPAN as on the GPU.
 */
static void
trace_points (const cg_stroke_source_t *source, const cg_pen_t *pen, traced_t *traced)
{
    const cg_points_t *owner = &source->owner;
    size_t n = owner->n, first = 0, stand_in = cg_polyline_find_start (source);
    while (source->is_closed && first < n && !is_gap (source, first))
        first++;
    cg_contour_t contour = { .is_closed = first == n };
    first = first == n ? 0 : first;

    cairo_matrix_t to_pen;
    cairo_matrix_init_scale (&to_pen, pen->unit, pen->unit);
    cairo_matrix_multiply (&to_pen, &owner->source.to_user, &to_pen);
    cg_array_reserve (&traced->path.points, n, sizeof (cg_vector_t));
    cg_array_reserve (&traced->values, owner->values || owner->colors ? n : 0, sizeof (double));
    cg_array_reserve (&traced->factors, source->factors ? n : 0, sizeof (double));
    for (size_t number = first; number < first + n && stand_in < n; number++) {
        size_t i = number < n ? number : number - n;
        if (is_gap (source, i)) {
            end_contour (&traced->path, &contour);
            contour.first++;
            i = stand_in;
        }
        cg_vector_t point = cg_point_transform (&to_pen, owner->points[i]);
        double value = owner->values ? owner->values[i] : (double) number;
        point.x = isnan (point.x + point.y) ? INFINITY : point.x; /* It overflowed. */
        cg_array_append (&traced->path.points, &point, sizeof point);
        if (owner->values || owner->colors)
            cg_array_append (&traced->values, &value, sizeof value);
        if (source->factors)
            cg_array_append (&traced->factors, &source->factors[i], sizeof (double));
    }
    end_contour (&traced->path, &contour);
    cg_path_find_box (&traced->path);
}

static cg_stroke_t *
stroke_points (const cg_stroke_source_t *source, const cg_stroking_t *how, cg_error_t *error)
{
    const cg_points_t *owner = &source->owner;
    traced_t traced = { 0 };
    trace_points (source, how->pen, &traced);
    const cg_line_t line = {
        .path = &traced.path,
        .values = owner->values || owner->colors ? (double *) traced.values.data : NULL,
        .keeps_points = owner->colors != NULL,
        .factors = source->factors ? (double *) traced.factors.data : NULL,
    };
    bool is_traced = cg_array_check (&traced.path.points, "line's points", error) &&
                     cg_array_check (&traced.path.contours, "line's parts", error) &&
                     cg_array_check (&traced.values, "line's values", error) &&
                     cg_array_check (&traced.factors, "line's widths", error);
    cg_stroke_t *stroke = is_traced ? cg_stroke_line (&line, how, error) : NULL;
    cg_path_clear (&traced.path);
    cg_array_clear (&traced.values);
    cg_array_clear (&traced.factors);
    return stroke;
}

cg_ruler_t
cg_stroke_rule_contour (const cg_stroke_source_t *source, double unit, double length,
                        cg_range_t contour)
{
    double zero = source->range_start * unit;
    double span = source->range_end * unit - zero;
    if (span == 0)
        span = source->restarts ? contour.high - contour.low : length;
    if (span == 0)
        return (cg_ruler_t){ 0, 0 };
    double start = ((source->restarts ? 0 : contour.low) - zero) / span;
    return (cg_ruler_t){ isnan (start) ? 0 : CLAMP (start, -MAX_PLACE, MAX_PLACE),
                         isnan (span) ? 0 : CLAMP (1 / span, -MAX_PLACE, MAX_PLACE) };
}

static void
turn_distances_to_places (const cg_stroke_source_t *source, cg_stroke_t *stroke)
{
    cg_ruler_t ruler = { 0 };
    double length = 0;
    for (guint i = 0; i < stroke->segments.len; i++) {
        cg_stroke_segment_t *segment = cg_stroke_segment (stroke, i);
        if (i == 0 || segment->contour != segment[-1].contour) {
            cg_range_t contour = g_array_index (&stroke->contours, cg_range_t, segment->contour);
            ruler = cg_stroke_rule_contour (source, stroke->pen.unit, stroke->length, contour);
            length = contour.high - contour.low;
        }
        double inset = MIN (CG_END_INSET, length / 2);
        for (int end = 0; end < 2; end++) {
            double distance = segment->values[end];
            if (cg_end_is_cap (segment->ends[end]))
                distance += (end ? -1 : 1) * MIN (inset, segment->length / 2);
            segment->values[end] =
                ruler.start + ruler.rate * CLAMP (distance, inset, length - inset);
        }
    }
}

static cg_stroke_t *
give_places (const cg_stroke_source_t *source, cg_stroke_t *stroke)
{
    if (stroke && !source->owner.values && !source->owner.colors)
        turn_distances_to_places (source, stroke);
    return stroke;
}

static cg_stroke_t *
make_polyline (const cg_stroke_source_t *source, const cg_stroking_t *how, cg_error_t *error)
{
    return give_places (source, stroke_points (source, how, error));
}

cg_stroke_t *
cg_stroke_follow_pen (const cgrad_source_t *base, const cairo_path_t *curves,
                      const cairo_matrix_t *to_pen, const cg_stroking_t *wanted, cg_error_t *error)
{
    const cg_stroke_source_t *source = (const cg_stroke_source_t *) base;
    const cg_points_t *owner = &source->owner;
    if (!owner->ramp && !owner->colors && !source->across && !base->shade) {
        cg_error_set (error, CGRAD_STATUS_INVALID_VALUE, "the %s has no ramp, values or colours",
                      base->class->name);
        return NULL;
    }
    cg_stroking_t how = *wanted;
    how.outline = base->outline.width * how.pen->unit;
    how.needs_headings = source->across || base->shade;
    how.is_for_cairo &= !source->factors && how.outline == 0;

    const cg_line_t spread = { .factors = source->factors,
                               .n_spread = source->n_factors,
                               .spreads_by_contour = source->restarts };
    return base->class->owns_points
               ? cg_kept_stroke_get (source, &how, make_polyline, error)
               : give_places (source, cg_stroke_curves (curves, to_pen, spread, &how, error));
}
