/* A marker's outline: its path flattened, and the fill rule applied by a sweep down its edges. */
#include "base/matrix.h"
#include "path/flatten.h"
#include "sources/markers/shape.h"

#include <float.h>

/* These bound an outline's memory at about 100 MB, and its time at about a second. */
#define MAX_SEGMENTS (1 << 20)
#define MAX_SWEEP_STEPS (1 << 27)

/* Crossings within this share of a strip's height from its ends enclose no area to speak of. */
#define CROSSING_MARGIN 1e-6

/* Segments this close, relative to the shape's size, are one line but for rounding. */
#define SAME_PLACE 1e-13

/* The winding of what is added round a shape to grow it: even, and more than any shape's own. */
#define GROWTH_WINDING (1 << 16)

/* Flattening --------------------------------------------------------------------------------- */

typedef struct {
    cg_vector_t top, bottom;
    int winding;
    int edge;    /* The last one that was cut from it, or -1. */
    double rank; /* Its x in the middle of the strip at hand. */
} segment_t;

/* The corners lie a little outside the circle, so that the area is the circle's. */
static bool
flatten_circle (cg_path_t *path, double radius, const cg_flattening_t *how)
{
    double least, greatest;
    cg_matrix_stretch (&how->matrix, &least, &greatest);
    double n = 4 * ceil (G_PI / 4 * sqrt (radius * greatest / (2 * how->tolerance)));
    if (!(n <= how->max_points))
        return false;

    double step = 2 * G_PI / n;
    radius *= sqrt (step / sin (step));
    for (int i = 0; i < n; i++) {
        cg_vector_t corner = cg_vector_transform (
            &how->matrix, (cg_vector_t){ radius * cos (i * step), radius * sin (i * step) });
        cg_array_append (&path->points, &corner, sizeof corner);
    }
    cg_contour_t contour = { .n = path->points.len, .is_closed = true };
    return !path->points.has_failed && cg_array_append (&path->contours, &contour, sizeof contour);
}

/* Heights are rounded to `grain`, so that a line that is level but for rounding needs no edge. */
static void
list_segments (cg_array_t *segments, const cg_path_t *path, int winding, double grain)
{
    for (guint i = 0; i < path->contours.len; i++) {
        const cg_contour_t *contour = cg_path_contour (path, i);
        const cg_vector_t *points = cg_path_points (path, contour);
        for (guint j = 0; j < contour->n; j++) {
            cg_vector_t from = points[j], to = points[(j + 1) % contour->n];
            from.y = rint (from.y / grain) * grain;
            to.y = rint (to.y / grain) * grain;
            segment_t segment = from.y < to.y ? (segment_t){ from, to, winding, .edge = -1 }
                                              : (segment_t){ to, from, -winding, .edge = -1 };
            if (from.y != to.y)
                cg_array_append (segments, &segment, sizeof segment);
        }
    }
}

static void
add_offset_point (cg_path_t *path, const cairo_matrix_t *matrix, cg_vector_t point, double length,
                  double angle)
{
    point = cg_vector_add_scaled (
        point, length, cg_vector_transform (matrix, (cg_vector_t){ cos (angle), sin (angle) }));
    cg_array_append (&path->points, &point, sizeof point);
}

/* The band round a line at `angle`, with the wedge on the outer side of the `turn` at its end. */
static void
add_band (cg_path_t *path, const cairo_matrix_t *matrix, cg_vector_t from, cg_vector_t to,
          double growth, double angle, double turn, double step)
{
    cg_contour_t contour = { .first = path->points.len, .is_closed = true };
    double wedge = turn > 0 ? angle - G_PI_2 : angle + G_PI_2 + turn;
    int n = (int) MIN (ceil (fabs (turn) / step), MAX_SEGMENTS);
    add_offset_point (path, matrix, from, growth, angle + G_PI_2);
    add_offset_point (path, matrix, from, growth, angle - G_PI_2);
    add_offset_point (path, matrix, to, growth, angle - G_PI_2);
    if (turn < 0)
        add_offset_point (path, matrix, to, 0, 0);
    for (int i = 0; n > 0 && i <= n; i++)
        add_offset_point (path, matrix, to, growth, wedge + fabs (turn) * i / n);
    if (turn > 0)
        add_offset_point (path, matrix, to, 0, 0);
    add_offset_point (path, matrix, to, growth, angle + G_PI_2);
    contour.n = path->points.len - contour.first;
    cg_array_append (&path->contours, &contour, sizeof contour);
}

/* Adds a band round each line of `path`, which has been through the matrix. All wind the same way.
 */
static bool
surround_path (cg_path_t *bands, const cg_path_t *path, double growth, const cg_flattening_t *how)
{
    cairo_matrix_t inverse = how->matrix;
    double least, greatest;
    cg_matrix_stretch (&how->matrix, &least, &greatest);
    double step = 2 * acos (MAX (1 - how->tolerance / (growth * greatest), G_SQRT2 / 2));
    if (cairo_matrix_invert (&inverse) || !(step > 0))
        return false;
    for (guint i = 0; i < path->contours.len; i++) {
        const cg_contour_t *contour = cg_path_contour (path, i);
        const cg_vector_t *points = cg_path_points (path, contour);
        for (guint j = 0; contour->n > 2 && j < contour->n && bands->points.len <= MAX_SEGMENTS;
             j++) {
            cg_vector_t from = points[j], to = points[(j + 1) % contour->n],
                        next = points[(j + 2) % contour->n];
            cg_vector_t in = cg_vector_transform (&inverse, cg_vector_subtract (to, from));
            cg_vector_t out = cg_vector_transform (&inverse, cg_vector_subtract (next, to));
            double turn = atan2 (cg_vector_cross (in, out), cg_vector_dot (in, out));
            bool is_dot = cg_vector_length (in) == 0;
            add_band (bands, &how->matrix, from, to, growth, atan2 (in.y, in.x),
                      is_dot ? 2 * G_PI : turn, step);
        }
    }
    return bands->points.len <= MAX_SEGMENTS && !bands->points.has_failed &&
           !bands->contours.has_failed;
}

/* The fill rule ------------------------------------------------------------------------------ */

/* Goes down the shape in strips within which no segments start, end or cross. */
typedef struct {
    segment_t **active;
    int n_active;
    size_t n_steps;
    double same_place;
    cg_marker_outline_t *edges;
} sweep_t;

static double
x_at (const segment_t *segment, double y)
{
    return segment->top.x + (segment->bottom.x - segment->top.x) *
                                ((y - segment->top.y) / (segment->bottom.y - segment->top.y));
}

/* By insertion, as the order changes little from strip to strip. */
static void
sort_active (sweep_t *sweep, double y)
{
    for (int i = 0; i < sweep->n_active; i++, sweep->n_steps++) {
        segment_t *segment = sweep->active[i];
        segment->rank = x_at (segment, y);
        int place = i;
        for (; place > 0 && sweep->active[place - 1]->rank > segment->rank; place--)
            sweep->active[place] = sweep->active[place - 1];
        sweep->active[place] = segment;
        sweep->n_steps += i - place;
    }
}

/* Sorts the strip, and returns its bottom once that is raised to the first crossing. */
static double
untangle (sweep_t *sweep, double top, double bottom)
{
    for (double tried = top; tried != bottom && sweep->n_steps <= MAX_SWEEP_STEPS;) {
        tried = bottom;
        sort_active (sweep, (top + tried) / 2);
        for (int i = 1; i < sweep->n_active; i++) {
            double above = x_at (sweep->active[i], top) - x_at (sweep->active[i - 1], top);
            double below = x_at (sweep->active[i], tried) - x_at (sweep->active[i - 1], tried);
            if (MIN (above, below) >= -sweep->same_place)
                continue;
            double share = above / (above - below), y = top + share * (tried - top);
            if (share > CROSSING_MARGIN && share < 1 - CROSSING_MARGIN && y > top)
                bottom = MIN (bottom, y);
        }
    }
    return bottom;
}

static void
keep_edge (cg_marker_outline_t *edges, segment_t *segment, double top, double bottom, int sign)
{
    if (segment->edge >= 0 && (guint) segment->edge < edges->len) {
        cg_marker_edge_t *last = &g_array_index (edges, cg_marker_edge_t, segment->edge);
        if (last->bottom == top && last->sign == sign) {
            last->bottom = bottom;
            return;
        }
    }
    double slope = (segment->bottom.x - segment->top.x) / (segment->bottom.y - segment->top.y);
    cg_marker_edge_t edge = { .top = top,
                              .bottom = bottom,
                              .x = x_at (segment, top),
                              .slope = CLAMP (slope, -CG_MAX_MARKER_SLOPE, CG_MAX_MARKER_SLOPE),
                              .sign = sign };
    segment->edge = cg_array_append (edges, &edge, sizeof edge) ? (int) edges->len - 1 : -1;
}

static bool
is_inside (cairo_fill_rule_t rule, int64_t winding)
{
    return rule == CAIRO_FILL_RULE_EVEN_ODD ? winding % 2 || llabs (winding) >= GROWTH_WINDING / 2
                                            : winding != 0;
}

static void
finish_strip (sweep_t *sweep, cairo_fill_rule_t rule, double top, double bottom)
{
    int64_t winding = 0;
    int n_left = 0;
    for (int i = 0; i < sweep->n_active; i++) {
        segment_t *segment = sweep->active[i];
        int sign = is_inside (rule, winding + segment->winding) - is_inside (rule, winding);
        winding += segment->winding;
        if (sign != 0)
            keep_edge (sweep->edges, segment, top, bottom, sign);
        if (segment->bottom.y > bottom)
            sweep->active[n_left++] = segment;
    }
    sweep->n_active = n_left;
}

static int
compare_tops (const void *a, const void *b)
{
    double first = ((const segment_t *) a)->top.y, second = ((const segment_t *) b)->top.y;
    return (first > second) - (first < second);
}

static bool
apply_rule (cg_marker_outline_t *edges, cg_array_t *segments, segment_t **active,
            cairo_fill_rule_t rule, double size)
{
    if (segments->len > 0)
        qsort (segments->data, segments->len, sizeof (segment_t), compare_tops);
    sweep_t sweep = { .active = active, .same_place = SAME_PLACE * size, .edges = edges };
    segment_t *all = (segment_t *) segments->data;

    double top = 0;
    bool fits = true;
    for (guint next = 0; fits && (next < segments->len || sweep.n_active > 0);) {
        if (sweep.n_active == 0)
            top = all[next].top.y;
        while (next < segments->len && all[next].top.y <= top)
            active[sweep.n_active++] = &all[next++];
        double bottom = next < segments->len ? all[next].top.y : INFINITY;
        for (int i = 0; i < sweep.n_active; i++)
            bottom = MIN (bottom, active[i]->bottom.y);

        bottom = untangle (&sweep, top, bottom);
        finish_strip (&sweep, rule, top, bottom);
        top = bottom;
        fits = sweep.n_steps <= MAX_SWEEP_STEPS && edges->len <= MAX_SEGMENTS;
    }
    return fits;
}

cg_marker_outline_t *
cg_marker_shape_trace (const cg_marker_shape_t *shape, const cairo_matrix_t *matrix, double growth,
                       double tolerance, cg_error_t *error)
{
    cg_flattening_t how = { .matrix = { matrix->xx, matrix->yx, matrix->xy, matrix->yy, 0, 0 },
                            .tolerance = tolerance,
                            .max_points = MAX_SEGMENTS };
    g_auto (cg_path_t) path = { 0 };
    bool is_whole = shape->is_circle ? flatten_circle (&path, shape->radius, &how)
                                     : cg_path_flatten (&path, &shape->path, &how);
    if (!cg_array_check (&path.points, "marker's lines", error) ||
        !cg_array_check (&path.contours, "marker's lines", error))
        return NULL;

    g_auto (cg_array_t) segments = { 0 };
    cg_marker_box_t box = cg_marker_shape_bound (shape, matrix);
    g_auto (cg_path_t) bands = { 0 };
    double grain = exp2 (logb (MAX (SAME_PLACE * (box.y1 - box.y0), DBL_MIN)));
    is_whole = is_whole && (growth == 0 || surround_path (&bands, &path, growth, &how));
    if (is_whole) {
        list_segments (&segments, &path, 1, grain);
        list_segments (&segments, &bands, GROWTH_WINDING, grain);
    }
    cg_path_clear (&path);
    if (!cg_array_check (&segments, "marker's lines", error))
        return NULL;
    g_autofree segment_t **active =
        cg_allocate (segments.len, sizeof (segment_t *), "lines of a marker", error);
    if (!active)
        return NULL;

    g_auto (cg_array_t) edges = { 0 };
    if (!is_whole || !apply_rule (&edges, &segments, active, shape->rule, box.x1 - box.x0)) {
        cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                      "the marker's path has too many curves or crossings to draw at this size");
        return NULL;
    }
    if (!cg_array_check (&edges, "marker's outline", error))
        return NULL;
    double lowest = -INFINITY;
    for (guint i = 0; i < edges.len; i++) {
        cg_marker_edge_t *edge = &g_array_index (&edges, cg_marker_edge_t, i);
        edge->lowest = lowest = MAX (lowest, edge->bottom);
    }
    cg_marker_outline_t *outline = g_memdup2 (&edges, sizeof edges);
    edges = (cg_array_t){ 0 };
    return outline;
}

void
cg_marker_outline_destroy (cg_marker_outline_t *outline)
{
    cg_array_clear (outline);
    g_free (outline);
}
