/* Cutting a line into segments: dashed, short, and only where they can be seen. */
#include "path/stroker.h"

#include "base/spare.h"
#include "path/joins.h"
#include "path/thresholds.h"
#include "path/translate.h"

/* In pixels. cairo's own coordinates end at about this. */
#define MAX_WIDTH 8e6

/* In radii. A longer miter is lost if its corner lies this far out of view. */
#define MAX_MITER 100

/* The back ends shade whole tiles, and must find the same segments in them whatever the area. */
#define TILE_MARGIN 8

typedef struct {
    cg_stroke_t *stroke;
    const cg_line_t *line;
    const cg_stroking_t *how;
    double margin; /* In pixels: how far out of view a segment may matter. */
    guint n_runs;
    guint16 flags; /* For the segments being added. */

    /* Whether the last segment reached the end of its edge with the pen down, and whether the
     * contour's first one began at its very start. */
    bool is_down, has_start;
} stroker_t;

/* In pixels. A stroke's bounds are integers, which must not overflow when it is moved. */
#define MAX_SHIFT 1e6

typedef struct {
    cg_stroke_t stroke;
    cg_stroke_t *original; /* Unless NULL, it owns the arrays. */
} box_t;

static cg_spare_t spare_segments = { .item_size = sizeof (cg_stroke_segment_t) };
static cg_spare_t spare_vertices = { .item_size = sizeof (cg_line_vertex_t) };

static void
clip_axis (cg_range_t *range, double start, double step, double low, double high)
{
    if (step == 0) {
        range->high = start < low || start > high ? -INFINITY : range->high;
        return;
    }
    double a = (low - start) / step, b = (high - start) / step;
    *range = cg_range_intersect (*range, (cg_range_t){ MIN (a, b), MAX (a, b) });
}

/* The part of an edge that can have a say in the area's pixels, by length from its start. */
static cg_range_t
visible_part (const stroker_t *stroker, const cg_line_vertex_t *from)
{
    cg_range_t range = { 0, isnan (from[0].factor + from[1].factor) ? -1 : from->length };
    if (stroker->stroke->is_cropped) {
        const cairo_matrix_t *to_pixels = &stroker->how->pen->to_pixels;
        cg_vector_t start = cg_point_transform (to_pixels, from->point);
        cg_vector_t step = cg_vector_transform (to_pixels, from->direction);
        cg_rect_t area = stroker->how->area;
        clip_axis (&range, start.x, step.x, area.x0 - stroker->margin, area.x1 + stroker->margin);
        clip_axis (&range, start.y, step.y, area.y0 - stroker->margin, area.y1 + stroker->margin);
    }
    return range;
}

static bool
has_room (const cg_stroke_t *stroke)
{
    return stroke->segments.len < CG_MAX_SEGMENTS && !stroke->segments.has_failed;
}

/* Exact at both ends, and for equal numbers. */
static inline double
interpolate (double from, double to, double share)
{
    return share == 1 ? to : from + share * (to - from);
}

static inline void
add_segment (stroker_t *stroker, const cg_line_vertex_t *from, cg_range_t part)
{
    cg_stroke_t *stroke = stroker->stroke;
    const cg_line_vertex_t *to = from + 1;
    const double shares[] = { part.low > 0 ? part.low / from->length : 0,
                              part.high < from->length ? part.high / from->length : 1 };
    stroker->n_runs += !stroker->is_down;
    stroker->is_down = true;
    static const cg_stroke_segment_t blank = { .headings = { { 1, 0 }, { 1, 0 } } };
    if (!cg_array_append (&stroke->segments, &blank, sizeof blank))
        return;
    cg_stroke_segment_t *segment = cg_stroke_segment (stroke, stroke->segments.len - 1);
    segment->start = cg_vector_add_scaled (from->point, part.low, from->direction);
    segment->direction = from->direction;
    segment->length = part.high - part.low;
    segment->distance = interpolate (from->distance, to->distance, shares[0]);
    segment->run = stroker->n_runs;
    segment->contour = stroke->contours.len;
    segment->flags =
        (guint16) (stroker->flags | (shares[1] == 1 && to->is_corner ? CG_SEGMENT_CORNER : 0));
    for (int i = 0; i < 2; i++) {
        segment->radii[i] =
            (float) (stroke->pen.radius * interpolate (from->factor, to->factor, shares[i]));
        segment->values[i] = stroker->line->values
                                 ? interpolate (from->value, to->value, shares[i])
                                 : interpolate (from->distance, to->distance, shares[i]);
    }
    if (isnan (from->value + to->value)) {
        segment->values[0] = segment->values[1] = 0;
        segment->flags |= CG_SEGMENT_NO_VALUE;
    }
}

/* Long edges are cut at fixed places, so the area has no say in the segments that it gets. */
static inline void
add_part (stroker_t *stroker, const cg_line_vertex_t *from, cg_range_t part, cg_range_t visible)
{
    if (from->length <= CG_MAX_SEGMENT_LENGTH) {
        add_segment (stroker, from, part);
        return;
    }
    double cut =
        MAX (part.low, floor (visible.low / CG_MAX_SEGMENT_LENGTH) * CG_MAX_SEGMENT_LENGTH);
    stroker->is_down &= cut == 0;
    do {
        double end =
            MIN (part.high, (floor (cut / CG_MAX_SEGMENT_LENGTH) + 1) * CG_MAX_SEGMENT_LENGTH);
        add_segment (stroker, from, (cg_range_t){ cut, end });
        cut = end;
    } while (cut < part.high && cut <= visible.high && has_room (stroker->stroke));
    stroker->is_down &= cut == from->length;
}

/* As in cairo, a dash that starts at a vertex takes its cap from the edge before. */
static void
add_dashes (stroker_t *stroker, const cg_line_vertex_t *from, cg_range_t visible,
            bool is_first_edge)
{
    double start = from->distance, end = from[1].distance;
    double pace = end > start ? from->length / (end - start) : 1;
    bool continues = stroker->is_down, runs_on = false;
    cg_dash_cursor_t cursor = cg_dashes_seek (&stroker->how->pen->dashes, start + visible.low);
    while (has_room (stroker->stroke)) {
        cg_range_t dash = cg_dash_cursor_next (&cursor);
        if (dash.low > end || (dash.low - start) * pace > visible.high + 1)
            break;
        if (dash.high < start + visible.low ||
            (dash.high == start && !(is_first_edge && dash.low == start)))
            continue;
        cg_range_t part = { CLAMP ((dash.low - start) * pace, 0, from->length),
                            dash.high >= end ? from->length : (dash.high - start) * pace };
        stroker->has_start |= is_first_edge && dash.low <= start;
        stroker->is_down = continues && dash.low <= start;
        add_part (stroker, from, part, visible);
        runs_on = stroker->is_down && dash.high > end;
    }
    stroker->is_down = runs_on;
}

/* An edge of no length counts only where the discs of a round pen change their size on it. */
static bool
is_void (const stroker_t *stroker, const cg_line_vertex_t *from)
{
    return from->length == 0 &&
           (from[0].factor == from[1].factor || stroker->how->pen->join != CAIRO_LINE_JOIN_ROUND);
}

static void
add_contour (stroker_t *stroker, const cg_array_t *array, bool is_closed, bool is_dashed)
{
    cg_stroke_t *stroke = stroker->stroke;
    const cg_line_vertex_t *vertices = (const cg_line_vertex_t *) array->data;
    const cg_line_vertex_t *last = vertices + array->len - 1;
    bool is_dot = last->distance == 0, is_first_edge = true;
    if (is_dot && stroke->pen.cap != CAIRO_LINE_CAP_ROUND && !stroke->is_for_cairo)
        return;

    guint first = stroke->segments.len;
    stroker->is_down = stroker->has_start = false;
    for (const cg_line_vertex_t *from = vertices; from < last && has_room (stroke); from++) {
        if (is_void (stroker, from) && !(is_dot && is_first_edge)) {
            if (stroker->is_down && from[1].is_corner)
                cg_stroke_segment (stroke, stroke->segments.len - 1)->flags |= CG_SEGMENT_CORNER;
            continue;
        }
        cg_range_t visible = visible_part (stroker, from);
        if (!(visible.low <= visible.high)) {
            stroker->is_down = false;
        } else if (is_dashed) {
            add_dashes (stroker, from, visible, is_first_edge);
        } else {
            stroker->has_start |= is_first_edge;
            add_part (stroker, from, (cg_range_t){ 0, from->length }, visible);
        }
        is_first_edge = false;
    }
    if (has_room (stroke) && stroke->segments.len > first)
        cg_stroke_join (stroke, first,
                        is_closed && !is_dot && stroker->is_down && stroker->has_start &&
                            cg_stroke_segment (stroke, first)->distance == 0,
                        stroker->how->needs_headings);
}

/* About how many dashes are in view, so that too many are refused at once. */
static double
count_dashes (const stroker_t *stroker, const cg_array_t *vertices)
{
    const cg_dashes_t *dashes = &stroker->how->pen->dashes;
    double length = 0;
    for (guint i = 0; i + 1 < vertices->len; i++) {
        cg_range_t visible = visible_part (stroker, &g_array_index (vertices, cg_line_vertex_t, i));
        length += MAX (visible.high - visible.low, 0);
    }
    return floor (length / dashes->period) * dashes->n;
}

/* Returns whether the segments are within the limit. */
static bool
add_contours (stroker_t *stroker, cg_array_t *vertices)
{
    const cg_line_t *line = stroker->line;
    const cg_path_t *path = line->path;
    cg_stroke_t *stroke = stroker->stroke;
    double total = 0;
    for (guint i = 0; line->n_spread && i < path->contours.len; i++)
        total += cg_contour_length (path, cg_path_contour (path, i));

    for (guint i = 0; i < path->contours.len && has_room (stroke); i++) {
        const cg_contour_t *contour = cg_path_contour (path, i);
        if (contour->n == 1 && !contour->is_closed)
            continue;
        cg_range_t spread = { -stroke->length, total - stroke->length };
        if (line->n_spread && line->spreads_by_contour)
            spread = (cg_range_t){ 0, cg_contour_length (path, contour) };
        cg_line_measure (line, contour, spread, stroke->pen.radius, vertices);
        if (vertices->has_failed)
            return true;
        if (stroke->is_dashed &&
            stroke->segments.len + count_dashes (stroker, vertices) >= CG_MAX_SEGMENTS)
            return false;

        stroker->flags = CG_SEGMENT_HIDDEN;
        if (stroke->is_dashed && stroke->is_for_cairo)
            add_contour (stroker, vertices, contour->is_closed, false);
        bool is_dot = g_array_index (vertices, cg_line_vertex_t, vertices->len - 1).distance == 0;
        stroker->flags = is_dot && stroke->pen.cap != CAIRO_LINE_CAP_ROUND ? CG_SEGMENT_HIDDEN : 0;
        add_contour (stroker, vertices, contour->is_closed, stroke->is_dashed);

        cg_range_t distances = { stroke->length, stroke->length };
        distances.high += g_array_index (vertices, cg_line_vertex_t, vertices->len - 1).distance;
        cg_array_append (&stroke->contours, &distances, sizeof distances);
        stroke->length = distances.high;
    }
    return stroke->segments.len < CG_MAX_SEGMENTS;
}

/* No pen unit is longer than a pixel, so a reach is enough in pixels too. */
static cg_rect_t
find_bounds (const cg_stroke_t *stroke)
{
    cg_path_t box = { .low = { INFINITY, INFINITY }, .high = { -INFINITY, -INFINITY } };
    for (guint i = 0; i < stroke->segments.len; i++) {
        const cg_stroke_segment_t *segment = cg_stroke_segment (stroke, i);
        cg_vector_t a = cg_point_transform (&stroke->pen.to_pixels, segment->start);
        cg_vector_t b = cg_point_transform (&stroke->pen.to_pixels, cg_segment_end (segment));
        box.low.x = MIN (box.low.x, MIN (a.x, b.x) - segment->reach);
        box.low.y = MIN (box.low.y, MIN (a.y, b.y) - segment->reach);
        box.high.x = MAX (box.high.x, MAX (a.x, b.x) + segment->reach);
        box.high.y = MAX (box.high.y, MAX (a.y, b.y) + segment->reach);
    }
    return stroke->segments.len ? cg_path_bounds (&box, 0, stroke->area) : (cg_rect_t){ 0 };
}

static bool
leaves_view (const stroker_t *stroker)
{
    const cg_path_t *path = stroker->line->path;
    cg_rect_t area = stroker->how->area;
    bool leaves = false;
    for (int i = 0; i < 4; i++) {
        cg_vector_t corner = { (i & 1 ? path->high : path->low).x,
                               (i & 2 ? path->high : path->low).y };
        corner = cg_point_transform (&stroker->how->pen->to_pixels, corner);
        leaves |= MAX (MAX (area.x0 - corner.x, corner.x - area.x1),
                       MAX (area.y0 - corner.y, corner.y - area.y1)) > stroker->margin;
    }
    return leaves;
}

static bool
check_size (const cg_stroke_t *stroke, const cg_path_t *path, cg_error_t *error)
{
    if (path->points.len > 0 && !(MAX (MAX (-path->low.x, -path->low.y),
                                       MAX (path->high.x, path->high.y)) <= CG_MAX_LINE_COORDINATE))
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "a point of the line lies more than %g pixels away",
                             CG_MAX_LINE_COORDINATE);
    double width = 2 * (stroke->max_radius + stroke->outline);
    return width <= MAX_WIDTH ||
           cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                         "the line is %g pixels wide, past the limit of %g", width, MAX_WIDTH);
}

/* Lends the stroke a spare array, which cg_stroke_destroy gives back. */
static void
take_segments (cg_stroke_t *stroke, size_t n)
{
    cg_array_t *spare = n > 1000 ? cg_spare_take_any (&spare_segments) : g_new0 (cg_array_t, 1);
    stroke->segments = *spare;
    g_free (spare);
    cg_array_reserve (&stroke->segments, n, sizeof (cg_stroke_segment_t));
}

cg_stroke_t *
cg_stroke_line (const cg_line_t *line, const cg_stroking_t *how, cg_error_t *error)
{
    const cg_path_t *path = line->path;
    const cg_pen_t *pen = how->pen;
    g_autoptr (cg_stroke_t) stroke = (cg_stroke_t *) g_atomic_rc_box_new0 (box_t);
    *stroke = (cg_stroke_t){
        .pen = *pen,
        .is_dashed = pen->dashes.n > 0,
        .has_widths = line->factors != NULL,
        .is_for_cairo = how->is_for_cairo,
        .outline = how->outline,
        .max_radius = pen->radius * cg_line_max_factor (line),
        .area = how->area,
    };
    stroke->pen.dashes = (cg_dashes_t){ 0 };
    if (!check_size (stroke, path, error))
        return NULL;
    if (path->points.len == 0 || !(stroke->max_radius + stroke->outline > 0))
        return g_steal_pointer (&stroke);

    double miter = pen->join == CAIRO_LINE_JOIN_MITER ? pen->miter_limit * pen->pixel : 0;
    stroker_t stroker = { .stroke = stroke, .line = line, .how = how };
    stroker.margin = TILE_MARGIN + CLAMP (miter, CG_MAX_OVERLAP, MAX_MITER) *
                                       cg_stroke_scale (stroke, stroke->max_radius + how->outline);
    stroke->is_cropped = leaves_view (&stroker);
    stroke->origin =
        cg_point_transform (&pen->to_pixels, g_array_index (&path->points, cg_vector_t, 0));

    take_segments (stroke,
                   stroke->is_cropped ? MIN (path->points.len, 1 << 16) : path->points.len + 1);
    cg_array_t *vertices = cg_spare_take_any (&spare_vertices);
    bool succeeded = (add_contours (&stroker, vertices) ||
                      cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                                    "the stroke has more than %d segments and dashes in view",
                                    CG_MAX_SEGMENTS)) &&
                     cg_array_check (vertices, "line's points", error) &&
                     cg_array_check (&stroke->segments, "stroke's segments and dashes", error) &&
                     cg_array_check (&stroke->contours, "line's subpaths", error);
    cg_spare_release (&spare_vertices, vertices);
    if (!succeeded)
        return NULL;
    stroke->bounds = find_bounds (stroke);
    return g_steal_pointer (&stroke);
}

cg_stroke_t *
cg_stroke_create_uncut (const cg_pen_t *pen)
{
    box_t *box = g_atomic_rc_box_new (box_t);
    *box = (box_t){ { .pen = *pen, .is_uncut = true, .max_radius = pen->radius }, NULL };
    return &box->stroke;
}

cg_stroke_t *
cg_stroke_reference (cg_stroke_t *stroke)
{
    return g_atomic_rc_box_acquire (stroke);
}

static void
finalize (void *data)
{
    box_t *box = data;
    cg_stroke_t *stroke = &box->stroke;
    if (box->original || stroke->is_uncut) {
        cg_stroke_destroy (box->original);
        return;
    }
    cg_spare_release (&spare_segments, g_memdup2 (&stroke->segments, sizeof stroke->segments));
    cg_array_clear (&stroke->contours);
}

void
cg_stroke_destroy (cg_stroke_t *stroke)
{
    if (stroke)
        g_atomic_rc_box_release_full (stroke, finalize);
}

bool
cg_stroke_covers (const cg_stroke_t *stroke, cg_vector_t shift, cg_rect_t area)
{
    cg_rect_t known = stroke->area, bounds = stroke->bounds;
    bool is_whole = !stroke->is_cropped && !cg_rect_is_empty (bounds) && bounds.x0 > known.x0 &&
                    bounds.y0 > known.y0 && bounds.x1 < known.x1 && bounds.y1 < known.y1;
    return fabs (shift.x) < MAX_SHIFT && fabs (shift.y) < MAX_SHIFT &&
           (is_whole || (area.x0 - shift.x >= known.x0 && area.y0 - shift.y >= known.y0 &&
                         area.x1 - shift.x <= known.x1 && area.y1 - shift.y <= known.y1));
}

cg_stroke_t *
cg_stroke_translate (cg_stroke_t *stroke, cg_vector_t shift, cg_rect_t area)
{
    box_t *box = g_atomic_rc_box_new (box_t);
    *box = (box_t){ *stroke, .original = cg_stroke_reference (stroke) };
    cg_stroke_t *moved = &box->stroke;
    moved->pen.to_pixels.x0 += shift.x;
    moved->pen.to_pixels.y0 += shift.y;
    cairo_matrix_translate (&moved->pen.from_pixels, -shift.x, -shift.y);
    moved->origin = cg_vector_add_scaled (stroke->origin, 1, shift);
    moved->area = area;

    cg_rect_t old = stroke->bounds;
    if (!cg_rect_is_empty (old))
        moved->bounds = cg_rect_intersect (
            area, (cg_rect_t){ old.x0 + (int) floor (shift.x), old.y0 + (int) floor (shift.y),
                               old.x1 + (int) ceil (shift.x), old.y1 + (int) ceil (shift.y) });
    return moved;
}
