#include "sources/markers/shape.h"

#include "base/matrix.h"

#include <float.h>

#define MAX_PATH_DATA (1 << 16)

/* Keeps squares of coordinates, and their products with a size, finite. */
#define MAX_PATH_COORDINATE 1e100

/* These bound an outline's memory at about 100 MB, and its time at about a second. */
#define MAX_SEGMENTS (1 << 20)
#define MAX_SWEEP_STEPS (1 << 27)

/* Crossings within this share of a strip's height from its ends enclose no area to speak of. */
#define CROSSING_MARGIN 1e-6

/* Segments this close, relative to the shape's size, are one line but for rounding. */
#define SAME_PLACE 1e-13

/* The inner corners of a five-pointed star whose edges line up: 1 over the golden ratio squared. */
#define STAR_WAIST 0.3819660112501051

/* Paths -------------------------------------------------------------------------------------- */

void
cg_marker_shape_clear (cg_marker_shape_t *shape)
{
    g_free (shape->path.data);
    *shape = (cg_marker_shape_t){ 0 };
}

static int
count_points (const cairo_path_data_t *element)
{
    cairo_path_data_type_t type = element->header.type;
    return type == CAIRO_PATH_CURVE_TO ? 3 : type != CAIRO_PATH_CLOSE_PATH;
}

static cg_vector_t
point_of (const cairo_path_data_t *element, int index)
{
    return (cg_vector_t){ element[1 + index].point.x, element[1 + index].point.y };
}

static bool
measure_path (cg_marker_shape_t *shape, const cairo_path_t *path, cg_error_t *error)
{
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *element = &path->data[i];
        if ((unsigned) element->header.type > CAIRO_PATH_CLOSE_PATH ||
            element->header.length <= count_points (element) ||
            element->header.length > path->num_data - i)
            return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                 "the marker's path has a bad header at item %d", i);
        shape->is_curved |= element->header.type == CAIRO_PATH_CURVE_TO;
        for (int j = 0; j < count_points (element); j++) {
            double distance = cg_vector_length (point_of (element, j));
            if (!(distance <= MAX_PATH_COORDINATE))
                return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                     "the marker's path has a NaN or huge point at item %d",
                                     i + 1 + j);
            shape->radius = MAX (shape->radius, distance);
        }
    }
    return true;
}

bool
cg_marker_shape_set_path (cg_marker_shape_t *shape, const cairo_path_t *path,
                          cairo_fill_rule_t rule, cg_error_t *error)
{
    if (!path || (!path->data && path->num_data > 0))
        return cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "the marker's path is NULL");
    if (path->status)
        return cg_error_set (error, CGRAD_STATUS_CAIRO_ERROR, "the marker's path is in error: %s",
                             cairo_status_to_string (path->status));
    if ((unsigned) rule > CAIRO_FILL_RULE_EVEN_ODD)
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE, "%d is not a fill rule", rule);
    if (path->num_data > MAX_PATH_DATA)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "the marker's path has %d items, past the limit of %d", path->num_data,
                             MAX_PATH_DATA);

    cg_marker_shape_t copy = { .path.num_data = MAX (path->num_data, 0), .rule = rule };
    if (!measure_path (&copy, path, error))
        return false;
    copy.path.data = g_memdup2 (path->data, copy.path.num_data * sizeof *path->data);
    cg_marker_shape_clear (shape);
    *shape = copy;
    return true;
}

bool
cg_marker_shape_set (cg_marker_shape_t *shape, cgrad_marker_t kind, cg_error_t *error)
{
    static const int corners[] = {
        [CGRAD_MARKER_SQUARE] = 4, [CGRAD_MARKER_TRIANGLE] = 3, [CGRAD_MARKER_STAR] = 10
    };
    if ((unsigned) kind > CGRAD_MARKER_STAR)
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE, "%d is not a marker shape", kind);
    if (kind == CGRAD_MARKER_CIRCLE) {
        cg_marker_shape_clear (shape);
        *shape = (cg_marker_shape_t){ .is_circle = true, .is_curved = true, .radius = 0.5 };
        return true;
    }

    cairo_path_data_t data[2 * 10 + 1], *next = data;
    int n = corners[kind];
    for (int i = 0; i < n; i++, next += 2) {
        double angle = 2 * G_PI * i / n;
        double radius = kind == CGRAD_MARKER_STAR && i % 2 ? STAR_WAIST / 2 : 0.5;
        cg_vector_t corner = { radius * sin (angle), -radius * cos (angle) };
        if (kind == CGRAD_MARKER_SQUARE)
            corner = (cg_vector_t){ i == 1 || i == 2 ? 0.5 : -0.5, i < 2 ? -0.5 : 0.5 };
        next[0] =
            (cairo_path_data_t){ .header = { i ? CAIRO_PATH_LINE_TO : CAIRO_PATH_MOVE_TO, 2 } };
        next[1] = (cairo_path_data_t){ .point = { corner.x, corner.y } };
    }
    *next = (cairo_path_data_t){ .header = { CAIRO_PATH_CLOSE_PATH, 1 } };
    return cg_marker_shape_set_path (shape, &(cairo_path_t){ .data = data, .num_data = 2 * n + 1 },
                                     CAIRO_FILL_RULE_WINDING, error);
}

cg_marker_box_t
cg_marker_shape_bound (const cg_marker_shape_t *shape, const cairo_matrix_t *matrix)
{
    if (shape->is_circle) {
        double x = shape->radius * hypot (matrix->xx, matrix->xy);
        double y = shape->radius * hypot (matrix->yx, matrix->yy);
        return (cg_marker_box_t){ -x, -y, x, y };
    }
    cg_marker_box_t box = { 0 };
    const cairo_path_data_t *data = shape->path.data;
    for (int i = 0; i < shape->path.num_data; i += data[i].header.length)
        for (int j = 0; j < count_points (&data[i]); j++) {
            cg_vector_t point = cg_vector_transform (matrix, point_of (&data[i], j));
            box = (cg_marker_box_t){ MIN (box.x0, point.x), MIN (box.y0, point.y),
                                     MAX (box.x1, point.x), MAX (box.y1, point.y) };
        }
    return box;
}

/* Flattening --------------------------------------------------------------------------------- */

typedef struct {
    cg_vector_t top, bottom;
    int winding;
    int edge;    /* The last one that was cut from it, or -1. */
    double rank; /* Its x in the middle of the strip at hand. */
} segment_t;

typedef struct {
    cg_array_t *segments;
    cg_vector_t start, current;
    int n_lines;
    double grain;
} flattener_t;

/* A line that is level but for rounding then needs no edge. */
static double
snap (const flattener_t *pen, double y)
{
    return rint (y / pen->grain) * pen->grain;
}

static void
add_line (flattener_t *pen, cg_vector_t to)
{
    cg_vector_t from = pen->current;
    double from_y = snap (pen, from.y), to_y = snap (pen, to.y);
    segment_t segment = { { from.x, from_y }, { to.x, to_y }, 1, .edge = -1 };
    if (from_y > to_y)
        segment = (segment_t){ segment.bottom, segment.top, -1, .edge = -1 };
    if (from_y != to_y)
        cg_array_append (pen->segments, &segment, sizeof segment);
    pen->current = to;
    pen->n_lines++;
}

/* A cubic's second derivative is at most 6 times its control points' greater second difference, and
 * a chord strays by an eighth of that times its step squared. */
static void
add_curve (flattener_t *pen, cg_vector_t b, cg_vector_t c, cg_vector_t d, double tolerance)
{
    cg_vector_t a = pen->current;
    double bend = MAX (hypot (a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y),
                       hypot (b.x - 2 * c.x + d.x, b.y - 2 * c.y + d.y));
    double n = ceil (sqrt (0.75 * bend / tolerance));
    for (int i = 1; i < n && pen->n_lines <= MAX_SEGMENTS; i++) {
        double t = i / n;
        cg_vector_t middle = cg_vector_mix (b, c, t);
        add_line (pen, cg_vector_mix (cg_vector_mix (cg_vector_mix (a, b, t), middle, t),
                                      cg_vector_mix (middle, cg_vector_mix (c, d, t), t), t));
    }
    add_line (pen, d);
}

/* The corners lie a little outside the circle, so that the area is the circle's. */
static void
add_circle (flattener_t *pen, double radius, const cairo_matrix_t *matrix, double tolerance)
{
    double least, greatest;
    cg_matrix_stretch (matrix, &least, &greatest);
    double n = 4 * ceil (G_PI / 4 * sqrt (radius * greatest / (2 * tolerance)));
    double step = 2 * G_PI / n;
    radius *= sqrt (step / sin (step));
    pen->start = pen->current = cg_vector_transform (matrix, (cg_vector_t){ radius, 0 });
    for (int i = 1; i < n && pen->n_lines <= MAX_SEGMENTS; i++)
        add_line (pen, cg_vector_transform (matrix, (cg_vector_t){ radius * cos (i * step),
                                                                   radius * sin (i * step) }));
}

static void
add_path (flattener_t *pen, const cairo_path_t *path, const cairo_matrix_t *matrix,
          double tolerance)
{
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *element = &path->data[i];
        cairo_path_data_type_t type = element->header.type;
        cg_vector_t points[3] = { 0 };
        for (int j = 0; j < count_points (element); j++)
            points[j] = cg_vector_transform (matrix, point_of (element, j));

        /* As in cairo, a line or curve with no current point starts at its own first point. */
        if (type != CAIRO_PATH_CLOSE_PATH && (type == CAIRO_PATH_MOVE_TO || pen->n_lines == 0)) {
            add_line (pen, pen->start);
            pen->start = pen->current = points[0];
        }
        if (type == CAIRO_PATH_CURVE_TO)
            add_curve (pen, points[0], points[1], points[2], tolerance);
        else if (pen->n_lines > 0)
            add_line (pen, type == CAIRO_PATH_CLOSE_PATH ? pen->start : points[0]);
    }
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

static void
finish_strip (sweep_t *sweep, cairo_fill_rule_t rule, double top, double bottom)
{
    int mask = rule == CAIRO_FILL_RULE_EVEN_ODD ? 1 : ~0, winding = 0, n_left = 0;
    for (int i = 0; i < sweep->n_active; i++) {
        segment_t *segment = sweep->active[i];
        int sign = (((winding + segment->winding) & mask) != 0) - ((winding & mask) != 0);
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
cg_marker_shape_trace (const cg_marker_shape_t *shape, const cairo_matrix_t *matrix,
                       double tolerance, cg_error_t *error)
{
    g_auto (cg_array_t) segments = { 0 };
    cg_marker_box_t box = cg_marker_shape_bound (shape, matrix);
    flattener_t pen = { .segments = &segments,
                        .grain = exp2 (logb (MAX (SAME_PLACE * (box.y1 - box.y0), DBL_MIN))) };
    if (shape->is_circle)
        add_circle (&pen, shape->radius, matrix, tolerance);
    else
        add_path (&pen, &shape->path, matrix, tolerance);
    add_line (&pen, pen.start);

    if (!cg_array_check (&segments, "marker's lines", error))
        return NULL;
    g_autofree segment_t **active =
        cg_allocate (segments.len, sizeof (segment_t *), "lines of a marker", error);
    if (!active)
        return NULL;

    g_auto (cg_array_t) edges = { 0 };
    if (pen.n_lines > MAX_SEGMENTS ||
        !apply_rule (&edges, &segments, active, shape->rule, box.x1 - box.x0)) {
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
