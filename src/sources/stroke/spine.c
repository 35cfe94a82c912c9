#include "sources/stroke/spine.h"

/* How far, in pixels, legs may stray from the path. Facets this low do not show in a ramp across.
 */
#define FLATNESS 0.025

/* In radii. A wide curve may stray by this much, which moves a ramp across by a quarter of a level.
 */
#define WIDE_FLATNESS (1.0 / 380)

/* cairo keeps points to 1/256 of a pixel, so a short leg may point this far aside in its stroke. */
#define POINT_ROUNDING (1.0 / 128)

/* In pixels. Further out, a double no longer places a line within a fraction of one. */
#define MAX_COORDINATE 1e13

/* Each level quarters the error, and cairo's coordinates have 32 bits. */
#define MAX_CURVE_DEPTH 16

typedef struct {
    cg_vector_t direction;
    double doubt; /* In radians. */
} tangent_t;

typedef struct {
    cg_spine_t *spine;
    const cg_pen_t *pen;
    const cg_stroke_t *stroke;
    double tolerance;
    bool is_too_far;

    cg_subpath_t subpath;
    bool has_ink; /* Something has followed the move, so cairo may draw at least a dot. */
    cg_vector_t start, current;
    tangent_t first_tangent, last_tangent;
} builder_t;

static cg_leg_t *
last_leg (const builder_t *builder)
{
    cg_array_t *legs = &builder->spine->legs;
    return builder->subpath.n_legs > 0 ? &g_array_index (legs, cg_leg_t, legs->len - 1) : NULL;
}

/* A mitre is 1 / cos (turn / 2) radii long. This errs on the long side of what cairo may draw. */
static double
join_reach (const cg_pen_t *pen, tangent_t from, tangent_t to)
{
    if (pen->join != CAIRO_LINE_JOIN_MITER)
        return 1;
    double cosine = sqrt (MAX (0, 1 + cg_vector_dot (from.direction, to.direction)) / 2);
    double doubt = (from.doubt + to.doubt) / 2;

    /* Some of cairo's strokers hold the limit against the angle on the device, where an uneven
     * scale can make it this much blunter. */
    double limit = pen->miter_limit * pen->pixel;
    return (cosine + doubt) * limit < 1 ? 1 : MAX (1, 1 / MAX (cosine - doubt, 1 / limit));
}

static tangent_t
tangent_of (const builder_t *builder, cg_vector_t step)
{
    double inverse = 1 / cg_vector_length (step);
    return (tangent_t){ cg_vector_scale (step, inverse),
                        POINT_ROUNDING * builder->pen->pixel * inverse };
}

/* Notes the tangents of a line or curve that is about to be added. */
static void
turn_corner (builder_t *builder, tangent_t first, tangent_t last)
{
    cg_leg_t *leg = last_leg (builder);
    if (leg) {
        leg->ends_in_corner = true;
        leg->join_reach =
            MAX (leg->join_reach, join_reach (builder->pen, builder->last_tangent, first));
    } else {
        builder->first_tangent = first;
    }
    builder->last_tangent = last;
}

/* Lengthens the last leg instead of adding one, where that moves nothing visibly. A detour of d
 * over a length L strays by at most sqrt (L d / 2). Dense tracks would cost much more without. */
static bool
extend_last_leg (builder_t *builder, cg_vector_t to, cg_vector_t direction)
{
    cg_leg_t *leg = last_leg (builder);
    if (!leg || cg_vector_dot (leg->direction, direction) < 0.9)
        return false;
    cg_vector_t chord = cg_vector_subtract (to, leg->start);
    double length = cg_vector_length (chord);
    double detour = builder->subpath.length - leg->arc - length;
    if (detour > FLATNESS || length * detour > 2 * FLATNESS * FLATNESS)
        return false;

    leg->direction = cg_vector_scale (chord, 1 / length);
    leg->length = length;
    leg->ends_in_corner = false;
    return true;
}

static bool
is_full (const cg_spine_t *spine)
{
    return spine->legs.has_failed || spine->legs.len == CG_MAX_SEGMENTS;
}

static void
keep_leg (builder_t *builder, const cg_leg_t *leg)
{
    if (!is_full (builder->spine) && cg_array_append (&builder->spine->legs, leg, sizeof *leg))
        builder->subpath.n_legs++;
}

static void
add_leg (builder_t *builder, cg_vector_t to)
{
    cg_vector_t step = cg_vector_subtract (to, builder->current);
    double length = cg_vector_length (step);
    if (length == 0)
        return;
    cg_leg_t leg = {
        .start = builder->current,
        .direction = cg_vector_scale (step, 1 / length),
        .length = length,
        .arc = builder->subpath.length,
        .join_reach = 1,
    };
    builder->subpath.length += length;
    builder->current = to;
    if (!extend_last_leg (builder, to, leg.direction))
        keep_leg (builder, &leg);
}

static void
line_to (builder_t *builder, cg_vector_t to)
{
    cg_vector_t step = cg_vector_subtract (to, builder->current);
    builder->has_ink = true;
    if (cg_vector_dot (step, step) > 0) {
        tangent_t tangent = tangent_of (builder, step);
        turn_corner (builder, tangent, tangent);
        add_leg (builder, to);
    }
}

static bool
is_near_chord (const builder_t *builder, const cg_vector_t curve[4], int control)
{
    const cairo_matrix_t *m = &builder->pen->to_device;
    cg_vector_t chord = cg_vector_transform (m, cg_vector_subtract (curve[3], curve[0]));
    cg_vector_t offset = cg_vector_transform (m, cg_vector_subtract (curve[control], curve[0]));
    double along = cg_vector_dot (offset, chord), size = cg_vector_dot (chord, chord);
    offset = cg_vector_add_scaled (offset, along > 0 ? -MIN (along / size, 1) : 0, chord);
    return cg_vector_dot (offset, offset) < builder->tolerance * builder->tolerance;
}

/* Halves the curve by the rule that cairo does, so that dashes fall where cairo's fall. */
static void
flatten (builder_t *builder, const cg_vector_t curve[4], int depth)
{
    if (depth == MAX_CURVE_DEPTH ||
        (is_near_chord (builder, curve, 1) && is_near_chord (builder, curve, 2))) {
        add_leg (builder, curve[3]);
        return;
    }
    cg_vector_t halves[7] = { [0] = curve[0], [6] = curve[3] };
    cg_vector_t middle = cg_vector_mix (curve[1], curve[2], 0.5);
    halves[1] = cg_vector_mix (curve[0], curve[1], 0.5);
    halves[5] = cg_vector_mix (curve[2], curve[3], 0.5);
    halves[2] = cg_vector_mix (halves[1], middle, 0.5);
    halves[4] = cg_vector_mix (middle, halves[5], 0.5);
    halves[3] = cg_vector_mix (halves[2], halves[4], 0.5);
    flatten (builder, halves, depth + 1);
    flatten (builder, halves + 3, depth + 1);
}

static void
curve_to (builder_t *builder, const cg_vector_t curve[4])
{
    cg_vector_t first = { 0, 0 }, last = { 0, 0 };
    for (int i = 1; i < 4 && first.x == 0 && first.y == 0; i++)
        first = cg_vector_subtract (curve[i], curve[0]);
    for (int i = 2; i >= 0 && last.x == 0 && last.y == 0; i--)
        last = cg_vector_subtract (curve[3], curve[i]);
    builder->has_ink = true;
    if (cg_vector_dot (first, first) == 0)
        return;

    /* cairo joins a dashed curve by its chords, which may point anywhere near a tight end. */
    tangent_t ends[] = { tangent_of (builder, first), tangent_of (builder, last) };
    if (builder->pen->dashes)
        ends[0].doubt = ends[1].doubt = 1;
    turn_corner (builder, ends[0], ends[1]);
    flatten (builder, curve, 0);
}

static void
end_subpath (builder_t *builder)
{
    cg_spine_t *spine = builder->spine;
    cg_subpath_t *subpath = &builder->subpath;
    if (builder->has_ink && subpath->n_legs == 0) {
        cg_leg_t dot = { .start = builder->start, .direction = { 1, 0 }, .join_reach = 1 };
        keep_leg (builder, &dot);
        subpath->is_closed = false;
    }
    if (builder->has_ink && !is_full (spine)) {
        cg_legs_survey (&g_array_index (&spine->legs, cg_leg_t, subpath->first_leg),
                        subpath->n_legs, subpath->is_closed, builder->pen);
        cg_array_append (&spine->subpaths, subpath, sizeof *subpath);
        spine->length += subpath->length;
    }
    *subpath = (cg_subpath_t){ .first_leg = spine->legs.len, .arc = spine->length };
    builder->has_ink = false;
}

static void
move_to (builder_t *builder, cg_vector_t to)
{
    end_subpath (builder);
    builder->start = builder->current = to;
}

static void
close_path (builder_t *builder)
{
    line_to (builder, builder->start);
    turn_corner (builder, builder->first_tangent, builder->first_tangent);
    builder->subpath.is_closed = true;
}

static cg_vector_t
to_pen_space (builder_t *builder, cg_vector_t point)
{
    point = cg_vector_scale (point, builder->pen->unit);
    if (fabs (point.x) <= MAX_COORDINATE && fabs (point.y) <= MAX_COORDINATE)
        return point;
    builder->is_too_far = true;
    return (cg_vector_t){ 0, 0 };
}

/* cairo puts a move after every close. */
static void
add_path (builder_t *builder, const cairo_path_t *path)
{
    for (int i = 0; i < path->num_data && !is_full (builder->spine);
         i += path->data[i].header.length) {
        const cairo_path_data_t *data = &path->data[i];
        cg_vector_t points[4] = { builder->current };
        for (int j = 1; j < data->header.length; j++)
            points[j] = to_pen_space (builder, (cg_vector_t){ data[j].point.x, data[j].point.y });

        if (data->header.type == CAIRO_PATH_MOVE_TO)
            move_to (builder, points[1]);
        else if (data->header.type == CAIRO_PATH_LINE_TO)
            line_to (builder, points[1]);
        else if (data->header.type == CAIRO_PATH_CURVE_TO)
            curve_to (builder, points);
        else
            close_path (builder);
    }
}

static void
add_point (void *closure, cairo_path_data_type_t step, guint point)
{
    builder_t *builder = closure;
    const cg_points_t *owner = &builder->stroke->owner;
    cg_vector_t to =
        to_pen_space (builder, cg_point_transform (&owner->source.to_user, owner->points[point]));
    if (step == CAIRO_PATH_MOVE_TO)
        move_to (builder, to);
    else if (step == CAIRO_PATH_LINE_TO)
        line_to (builder, to);
    else
        close_path (builder);

    cg_station_t station = { point, builder->spine->subpaths.len, builder->subpath.length };
    cg_array_append (&builder->spine->stations, &station, sizeof station);
}

void
cg_polyline_trace (const cg_stroke_t *stroke, cg_polyline_func_t visit, void *closure)
{
    const cg_points_t *owner = &stroke->owner;
    guint n = (guint) owner->n;
    guint first = 0;
    if (stroke->is_closed) {
        /* It starts after its first gap, so that it keeps its join at the first point. */
        while (first < n && !cg_points_is_gap (owner, first))
            first++;
    }
    bool is_down = false;
    for (guint i = 0, point = first == n ? 0 : first, next; i < n; i++, point = next) {
        next = point + 1 < n ? point + 1 : 0;
        if (cg_points_is_gap (owner, point)) {
            is_down = false;
        } else if (is_down) {
            visit (closure, CAIRO_PATH_LINE_TO, point);
        } else if ((i + 1 < n || first == n) && !cg_points_is_gap (owner, next)) {
            visit (closure, CAIRO_PATH_MOVE_TO, point);
            is_down = true;
        }
    }
    if (is_down && first == n)
        visit (closure, CAIRO_PATH_CLOSE_PATH, 0);
}

bool
cg_spine_init (cg_spine_t *spine, const cg_stroke_t *stroke, const cairo_path_t *path,
               const cg_pen_t *pen, cg_error_t *error)
{
    guint n_points = (guint) stroke->owner.n;
    *spine = (cg_spine_t){ 0 };
    if (path && path->status == CAIRO_STATUS_NO_MEMORY)
        return cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for the path");
    cg_array_reserve (&spine->legs, path ? (guint) path->num_data / 2 : n_points,
                      sizeof (cg_leg_t));
    cg_array_reserve (&spine->stations, n_points + 1, sizeof (cg_station_t));
    builder_t builder = {
        .spine = spine,
        .pen = pen,
        .stroke = stroke,
        .tolerance = pen->n_dashes
                         ? pen->tolerance
                         : MIN (pen->tolerance, MAX (FLATNESS, WIDE_FLATNESS * pen->radius)),
    };
    /* A coarse tolerance moves cairo's outline, and the colours must go where that goes. */
    if (pen->tolerance > CG_PEN_FRINGE / 2)
        builder.tolerance = pen->tolerance;

    if (path)
        add_path (&builder, path);
    else
        cg_polyline_trace (stroke, add_point, &builder);
    end_subpath (&builder);
    if (builder.is_too_far)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "a point of the line lies more than %g pixels away", MAX_COORDINATE);
    if (spine->legs.len == CG_MAX_SEGMENTS)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "the path flattens to %d segments or more", CG_MAX_SEGMENTS);
    return cg_array_check (&spine->legs, "line's segments", error) &&
           cg_array_check (&spine->subpaths, "line's subpaths", error) &&
           cg_array_check (&spine->stations, "line's points", error);
}

void
cg_spine_clear (cg_spine_t *spine)
{
    cg_array_clear (&spine->legs);
    cg_array_clear (&spine->subpaths);
    cg_array_clear (&spine->stations);
}
