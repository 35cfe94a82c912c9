#include "sources/stroke/vector/shape.h"

#include "raster/boundary.h"
#include "vector/pieces.h"
#include "vector/viewport.h"

/* In pen units: how far the sides of a round part may lie inside it. */
#define FLATNESS 0.03

/* In pen units. Caps and joins reach this far into their bodies, so that no crack is left. */
#define OVERLAP 0.03

/* Finding a boundary may take as long as sampling this many pixels would: about a second. */
#define SWEPT_PIXELS (1 << 28)

/* A body's six corners, and those of a small wedge or cap. */
#define POINTS_PER_ROUGH_END 12

typedef cg_stroke_segment_t segment_t;

/* Polygons that all wind the same way, so that the winding rule fills their union. */
typedef struct {
    const cg_stroke_t *stroke;
    double growth;
    cg_path_t path;
    guint first; /* Of the polygon being added. */
} tracer_t;

static void
clear_tracer (tracer_t *tracer)
{
    cg_path_clear (&tracer->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (tracer_t, clear_tracer)

static void
add_corner (tracer_t *tracer, const segment_t *segment, double u, double v)
{
    cg_vector_t point = cg_vector_add_scaled (segment->start, 1, cg_segment_rotate (segment, u, v));
    point = cg_point_transform (&tracer->stroke->pen.to_pixels, point);
    cg_array_append (&tracer->path.points, &point, sizeof point);
}

static void
end_polygon (tracer_t *tracer)
{
    cg_contour_t contour = { tracer->first, tracer->path.points.len - tracer->first, true };
    if (contour.n > 0)
        cg_array_append (&tracer->path.contours, &contour, sizeof contour);
    tracer->first += contour.n;
}

/* Where one `side` of a body, -1 for the left or 1, meets one of its ends. */
static void
add_body_corner (tracer_t *tracer, const segment_t *segment, int end, int side)
{
    double cosine = 1 / hypot (1, segment->taper), slope = cg_segment_slope (segment);
    double growth = tracer->growth * MIN (hypot (slope, cosine), 2), way = end ? 1 : -1;
    double radius = segment->radii[end] + growth, u = end * segment->length;
    if (segment->ends[end] == CG_END_SMOOTH) {
        double v = side * radius / cosine;
        add_corner (tracer, segment, u - way * segment->skews[end] * v, v);
    } else if (segment->ends[end] == CG_END_FLAT_CAP) {
        bool is_square = tracer->stroke->pen.cap == CAIRO_LINE_CAP_SQUARE;
        double extension = way * (tracer->growth + (is_square ? segment->radii[end] : 0));
        add_corner (tracer, segment, u + extension, side * MAX (radius + slope * extension, 0));
    } else {
        add_corner (tracer, segment, u - radius * segment->taper * cosine, side * radius * cosine);
    }
}

static double
step_angle (double radius)
{
    return 2 * acos (MAX (1 - FLATNESS / radius, G_SQRT2 / 2));
}

/* The angle of a round join's wedge on one side. It is negative where the bodies overlap. */
static double
wedge_angle (const segment_t *segment, int side)
{
    double turn = atan2 ((double) segment->turn[1], segment->turn[0]);
    return atan ((double) segment->taper) - atan ((double) segment->next_taper) - side * turn;
}

/* Whether the next body goes into the same polygon. Viewers show hairlines between two. */
static bool
runs_on (const tracer_t *tracer, const segment_t *segment)
{
    const segment_t *last = cg_stroke_segment (tracer->stroke, tracer->stroke->segments.len - 1);
    if (segment->ends[1] != CG_END_ROUND_JOIN)
        return segment->ends[1] == CG_END_SMOOTH;
    return segment < last && segment[1].run == segment->run && segment->length > 0 &&
           MAX (fabsf (segment->taper), fabsf (segment->next_taper)) < CG_STEEPEST_TAPER &&
           MAX (wedge_angle (segment, -1), wedge_angle (segment, 1)) <
               step_angle (segment->radii[1] + tracer->growth);
}

/* Forward on the left, and back on the right. The inner side of a join goes by way of its vertex.
 */
static void
add_bodies (tracer_t *tracer, const segment_t *first, const segment_t *last)
{
    for (int side = -1; side <= 1; side += 2) {
        const segment_t *from = side < 0 ? first : last, *to = side < 0 ? last : first;
        const int end = side < 0;
        for (const segment_t *segment = from;; segment -= side) {
            cg_end_t kind = segment->ends[!end];
            if (kind != CG_END_SMOOTH && kind != CG_END_FLAT_CAP &&
                (segment == from || wedge_angle (segment - end, side) < 0))
                add_corner (tracer, segment, end ? 0 : segment->length, 0);
            if (kind != CG_END_SMOOTH)
                add_body_corner (tracer, segment, !end, side);
            add_body_corner (tracer, segment, end, side);
            if (segment == to)
                break;
        }
    }
    end_polygon (tracer);
}

/* Round one end, between two angles from the segment's direction. */
static void
add_sector (tracer_t *tracer, const segment_t *segment, int end, double from, double to)
{
    double radius = segment->radii[end] + tracer->growth, u = end * segment->length;
    if (to <= from || radius == 0)
        return;
    int n = cg_count_parts (to - from, step_angle (radius));
    from -= OVERLAP / MAX (radius, 1);
    to += OVERLAP / MAX (radius, 1);
    double back = MIN (OVERLAP, radius), middle = (from + to) / 2;
    add_corner (tracer, segment, u - back * cos (middle), -back * sin (middle));
    for (int i = 0; i <= n; i++) {
        double angle = from + (to - from) * i / n;
        add_corner (tracer, segment, u + radius * cos (angle), radius * sin (angle));
    }
    end_polygon (tracer);
}

/* What lies past a body is within a quarter turn and its taper of its direction. The wedge is the
 * part of that which is also before the next body, on either side. */
static void
add_round_join (tracer_t *tracer, const segment_t *segment)
{
    double past = G_PI_2 + atan ((double) segment->taper),
           before = G_PI_2 - atan ((double) segment->next_taper);
    double turn = atan2 ((double) segment->turn[1], segment->turn[0]);
    for (int side = -1; side <= 1; side += 2) {
        double back = turn + side * G_PI;
        add_sector (tracer, segment, 1, MAX (-past, back - before), MIN (past, back + before));
    }
}

static void
add_angular_join (tracer_t *tracer, const segment_t *segment)
{
    double radius = segment->radii[1] + tracer->growth;
    double turn = atan2 ((double) segment->turn[1], segment->turn[0]), half = fabs (turn) / 2;
    double from = turn < 0 ? G_PI_2 + turn : -G_PI_2;

    /* How far each outer edge runs on. A bevel moves out by the growth too. */
    double run = segment->ends[1] == CG_END_MITER_JOIN ? radius * tan (half)
                                                       : tracer->growth * tan (half / 2);
    const double places[][2] = {
        { from, -OVERLAP }, { from, run }, { from + 2 * half, -run }, { from + 2 * half, OVERLAP }
    };
    add_corner (tracer, segment, segment->length - OVERLAP * cos (from + half),
                -OVERLAP * sin (from + half));
    for (int i = 0; i < 4; i++) {
        double c = cos (places[i][0]), s = sin (places[i][0]);
        if (i % 3 == 0 || run > 0)
            add_corner (tracer, segment, segment->length + radius * c - places[i][1] * s,
                        radius * s + places[i][1] * c);
    }
    end_polygon (tracer);
}

static bool
trace_shape (tracer_t *tracer, double budget)
{
    const segment_t *first = NULL;
    for (guint i = 0; i < tracer->stroke->segments.len; i++) {
        const segment_t *segment = cg_stroke_segment (tracer->stroke, i);
        if (tracer->path.points.len > budget)
            return false;
        if (segment->flags & CG_SEGMENT_HIDDEN)
            continue;
        first = first ? first : segment;
        double lean = atan ((double) segment->taper);
        if (segment->ends[0] == CG_END_ROUND_CAP)
            add_sector (tracer, segment, 0, G_PI_2 + lean, 3 * G_PI_2 - lean);
        if (runs_on (tracer, segment))
            continue;
        if (fabsf (segment->taper) != CG_STEEPEST_TAPER)
            add_bodies (tracer, first, segment);
        first = NULL;
        if (segment->ends[1] == CG_END_ROUND_CAP)
            add_sector (tracer, segment, 1, -G_PI_2 - lean, G_PI_2 + lean);
        else if (segment->ends[1] == CG_END_ROUND_JOIN)
            add_round_join (tracer, segment);
        else if (cg_end_is_join (segment->ends[1]))
            add_angular_join (tracer, segment);
    }
    cg_path_find_box (&tracer->path);
    return !tracer->path.points.has_failed && !tracer->path.contours.has_failed;
}

double
cg_stroke_count_points (const cg_stroke_t *stroke)
{
    double count = 0;
    for (guint i = 0; i < stroke->segments.len; i++) {
        const segment_t *segment = cg_stroke_segment (stroke, i);
        if (!(segment->flags & CG_SEGMENT_HIDDEN))
            count += segment->ends[1] == CG_END_SMOOTH ? 2 : POINTS_PER_ROUGH_END;
    }
    return count;
}

bool
cg_stroke_trace (const cg_stroke_t *stroke, double growth, cairo_t *cr, double *budget)
{
    g_auto (tracer_t) tracer = { .stroke = stroke, .growth = growth };
    if (!trace_shape (&tracer, *budget))
        return false;
    *budget -= tracer.path.points.len;
    cg_add_polygons (cr, &tracer.path);
    return true;
}

bool
cg_stroke_trace_boundary (const cg_stroke_t *stroke, double growth, cg_rect_t area, cairo_t *cr,
                          double *budget)
{
    g_auto (tracer_t) tracer = { .stroke = stroke, .growth = growth };
    g_auto (cg_boundary_t) boundary = { 0 };
    g_auto (cg_path_t) loops = { 0 };
    if (!trace_shape (&tracer, *budget))
        return false;

    /* Only the columns count, and the sweep's patience grows with the area. */
    cg_rect_t tall = { area.x0, 0, area.x1, SWEPT_PIXELS / cg_rect_width (area) + 1 };
    if (tracer.path.points.len > 0 &&
        (!cg_boundary_init (&boundary, &tracer.path, CAIRO_FILL_RULE_WINDING, tall) ||
         !cg_boundary_to_path (&boundary, &loops)))
        return false;
    if (loops.points.len > *budget)
        return false;
    *budget -= loops.points.len;
    cg_add_polygons (cr, &loops);
    return true;
}
