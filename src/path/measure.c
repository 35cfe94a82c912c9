#include "path/measure.h"

#include "path/thresholds.h"

double
cg_contour_length (const cg_path_t *path, const cg_contour_t *contour)
{
    const cg_vector_t *points = cg_path_points (path, contour);
    double length = 0;
    for (guint i = 1; i < contour->n + contour->is_closed; i++)
        length += cg_vector_length (cg_vector_subtract (points[i % contour->n], points[i - 1]));
    return length;
}

/* The factor at a fractional index. A NaN reaches up to its neighbours, but spares them. */
static double
spread_factor (const cg_line_t *line, double index)
{
    index = CLAMP (index, 0, (double) line->n_spread - 1);
    const double *factor = &line->factors[(size_t) index];
    double fraction = index - floor (index);
    return fraction > 0 ? factor[0] + fraction * (factor[1] - factor[0]) : factor[0];
}

/* Adds a vertex for each evenly spread factor that lies inside the edge from the last vertex to
 * `to`, and gives `to` its own. */
static void
add_spread_factors (const cg_line_t *line, cg_range_t spread, cg_line_vertex_t *to,
                    cg_array_t *vertices)
{
    double span = spread.high - spread.low, last = (double) line->n_spread - 1;
    double rate = span > 0 ? last / span : 0;

    /* Rounding must not take a vertex that lies on a factor into a gap beside it. */
    double end = (to->distance - spread.low) * rate;
    end = fabs (end - round (end)) < 1e-9 ? round (end) : end;
    to->factor = spread_factor (line, end);
    if (vertices->len == 0)
        return;

    const cg_line_vertex_t from = g_array_index (vertices, cg_line_vertex_t, vertices->len - 1);
    double start = (from.distance - spread.low) * rate;
    for (size_t i = (size_t) (start + 1e-9) + 1; (double) i < MIN (end, last); i++) {
        double along = ((double) i - start) / rate;
        cg_line_vertex_t knot = from;
        knot.point = cg_vector_add_scaled (from.point, along, from.direction);
        knot.length = from.length - along;
        knot.distance += along;
        knot.factor = line->factors[i];
        knot.is_corner = false;
        g_array_index (vertices, cg_line_vertex_t, vertices->len - 1).length -= knot.length;
        cg_array_append (vertices, &knot, sizeof knot);
    }
}

static bool
is_gentle (const cg_line_vertex_t *before, const cg_line_vertex_t *vertex)
{
    return cg_vector_dot (before->direction, vertex->direction) > CG_GENTLE_COSINE;
}

/* How far the dropped vertices of an edge may lie from it by now. */
typedef struct {
    double value, radius;
} stray_t;

/* Lengthens the edge from `kept` past `vertex`, if that shows nowhere. A detour of d over a length
 * L strays by at most sqrt (L d / 2). */
static bool
try_dropping (cg_line_vertex_t *kept, const cg_line_vertex_t *vertex, double radius, stray_t *stray)
{
    const cg_line_vertex_t *next = vertex + 1;
    cg_vector_t chord = cg_vector_subtract (next->point, kept->point);
    double length = cg_vector_length (chord), span = next->distance - kept->distance;
    double share = (vertex->distance - kept->distance) / span;
    stray->value += fabs (kept->value + share * (next->value - kept->value) - vertex->value);
    stray->radius +=
        radius * fabs (kept->factor + share * (next->factor - kept->factor) - vertex->factor);
    if (!(length * (span - length) <= 2 * CG_MERGE_STRAY * CG_MERGE_STRAY &&
          span - length <= CG_MERGE_STRAY && length > 0 && stray->value <= CG_MERGE_VALUE_STRAY &&
          stray->radius <= CG_MERGE_STRAY))
        return false;
    kept->direction = cg_vector_scale (chord, 1 / length);
    kept->length = length;
    return true;
}

/* Dense data has many points to a pixel, and each would cost as much as a long edge. */
static void
merge_short_edges (cg_array_t *array, guint first_point, double radius)
{
    cg_line_vertex_t *vertices = (cg_line_vertex_t *) array->data, *kept = vertices + 1;
    stray_t stray = { 0 };
    bool was_gentle = is_gentle (&vertices[0], &vertices[1]);
    bool turns_gently = is_gentle (&vertices[1], &vertices[2]);
    for (guint i = 2; i < array->len; i++) {
        const cg_line_vertex_t *vertex = &vertices[i];
        bool will_be_gentle = i + 2 < array->len && is_gentle (vertex, vertex + 1);
        if (!(vertex->is_corner && vertex->length < CG_SHORT_EDGE && was_gentle && turns_gently &&
              will_be_gentle && (first_point + i) % CG_MERGE_SPAN != 0 &&
              try_dropping (kept, vertex, radius, &stray))) {
            *++kept = *vertex;
            stray = (stray_t){ 0 };
        }
        was_gentle = turns_gently;
        turns_gently = will_be_gentle;
    }
    array->len = (guint) (kept + 1 - vertices);
}

/* Sets the edge from the last vertex to `to`. Edges of no length take a neighbour's direction. */
static void
set_edge (cg_array_t *array, cg_line_vertex_t *to)
{
    cg_line_vertex_t *from = &g_array_index (array, cg_line_vertex_t, array->len - 1);
    cg_vector_t step = cg_vector_subtract (to->point, from->point);
    from->length = cg_vector_length (step);
    if (from->length > 0) {
        from->direction = cg_vector_scale (step, 1 / from->length);
        for (guint i = 0; from->distance == 0 && i < array->len; i++)
            g_array_index (array, cg_line_vertex_t, i).direction = from->direction;
    }
    to->direction = from->direction;
    to->distance = from->distance + from->length;
}

void
cg_line_measure (const cg_line_t *line, const cg_contour_t *contour, cg_range_t spread,
                 double radius, cg_array_t *vertices)
{
    const cg_path_t *path = line->path;
    bool has_short_edges = false;
    vertices->len = 0;
    cg_array_reserve (vertices, contour->n + 1, sizeof (cg_line_vertex_t));
    for (guint i = 0; i < contour->n + contour->is_closed && !vertices->has_failed; i++) {
        guint index = contour->first + (i < contour->n ? i : 0);
        cg_line_vertex_t vertex = {
            .point = g_array_index (&path->points, cg_vector_t, index),
            .direction = { 1, 0 },
            .value = line->values ? line->values[index] : 0,
            .factor = line->factors && !line->n_spread ? line->factors[index] : 1,
            .is_corner = !path->in_curve.len || !g_array_index (&path->in_curve, bool, index),
        };
        if (i > 0) {
            set_edge (vertices, &vertex);
            has_short_edges |=
                g_array_index (vertices, cg_line_vertex_t, vertices->len - 1).length <
                CG_SHORT_EDGE;
        }
        if (line->values && line->keeps_points)
            vertex.value = line->values[contour->first] + i;
        if (line->factors && line->n_spread)
            add_spread_factors (line, spread, &vertex, vertices);
        cg_array_append (vertices, &vertex, sizeof vertex);
    }
    if (has_short_edges && !line->keeps_points && vertices->len > 4)
        merge_short_edges (vertices, contour->first, radius);
}

double
cg_line_max_factor (const cg_line_t *line)
{
    if (!line->factors)
        return 1;
    double factor = 0;
    for (size_t i = 0; i < (line->n_spread ? line->n_spread : line->path->points.len); i++)
        factor = fmax (factor, line->factors[i]);
    return factor;
}
