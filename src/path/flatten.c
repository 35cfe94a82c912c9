#include "path/flatten.h"

/* cairo's coordinates are whole multiples of this. */
#define CAIRO_GRAIN (1.0 / 256)

/* Adding this and taking it off again rounds a coordinate to the grain: a double has 52 bits of
 * fraction, and the half keeps the exponent the same for negative numbers. */
#define GRAIN_ROUNDER (0x1.8p52 * CAIRO_GRAIN)

/* Each halving brings a curve four times nearer its chords, so no finite one needs more. */
#define MAX_HALVINGS 26

/* A shorter line has no direction worth refining. */
#define MIN_END_LENGTH (1.0 / 64)

/* The tangent of the widest angle between a curve and its chord for which the chord's normal will
 * do as the curve's. */
#define GENTLE_SLOPE 0.45

/* Parts of a path whose directions differ by less than this many radians meet without a corner. */
#define MAX_KINK 4e-3

/* Which corners of the path a part of a curve has at its ends. */
enum {
    HAS_START = 1,
    HAS_END = 2
};

/* Both coordinates in one register. */
typedef double pair_t __attribute__ ((vector_size (2 * sizeof (double))));

typedef struct {
    cg_path_t *path;
    const cg_flattening_t *how;
    double rounder;   /* GRAIN_ROUNDER, or 0 to keep every bit. */
    double down_bias; /* Makes the middle of two grains round down, as cairo's shifts do. */
    double tolerance_squared;
    cg_contour_t contour;
    pair_t start, current;
    pair_t heading; /* At the current point, or 0 at a contour's start. */
} flattener_t;

static inline bool
is_full (const flattener_t *flattener)
{
    const cg_array_t *points = &flattener->path->points;
    return points->len > flattener->how->max_points || points->has_failed;
}

static inline void
add_marked_point (flattener_t *flattener, pair_t point, bool in_curve)
{
    cg_array_append (&flattener->path->points, &point, sizeof point);
    if (flattener->how->marks_curves)
        cg_array_append (&flattener->path->in_curve, &in_curve, sizeof in_curve);
    flattener->current = point;
}

static inline void
add_point (flattener_t *flattener, pair_t point)
{
    add_marked_point (flattener, point, false);
}

static void
end_contour (flattener_t *flattener, bool is_closed)
{
    cg_contour_t *contour = &flattener->contour;
    contour->n = flattener->path->points.len - contour->first;
    contour->is_closed = is_closed;
    if (contour->n > 0)
        cg_array_append (&flattener->path->contours, contour, sizeof *contour);
    contour->first += contour->n;
    flattener->heading = (pair_t){ 0 };
}

static inline double
dot (pair_t a, pair_t b)
{
    pair_t products = a * b;
    return products[0] + products[1];
}

static inline double
cross (pair_t a, pair_t b)
{
    return a[0] * b[1] - a[1] * b[0];
}

/* Whether two points are both within tolerance of the line from the origin to `chord`. Lengths are
 * multiplied by the chord's, which saves a division. */
static inline bool
are_near_chord (const flattener_t *flattener, pair_t first, pair_t second, pair_t chord)
{
    const double square = dot (chord, chord);
    if (G_UNLIKELY (square == 0))
        return MAX (dot (first, first), dot (second, second)) < flattener->tolerance_squared;
    const pair_t x = { first[0], second[0] }, y = { first[1], second[1] };
    const pair_t along = x * chord[0] + y * chord[1], across = x * chord[1] - y * chord[0];
    const pair_t aside = across * across;
    const double limit = flattener->tolerance_squared * square;
    if (MAX (aside[0], aside[1]) >= limit)
        return false;
    if (G_LIKELY (MIN (along[0], along[1]) >= 0 && MAX (along[0], along[1]) <= square))
        return true;
    const pair_t past =
        along - (pair_t){ CLAMP (along[0], 0, square), CLAMP (along[1], 0, square) };
    const pair_t away = aside + past * past;
    return MAX (away[0], away[1]) < limit;
}

/* At the end `a` of a curve. */
static bool
follows_tangent (const flattener_t *flattener, pair_t a, pair_t b, pair_t c, pair_t d, bool is_end)
{
    const cg_flattening_t *how = flattener->how;
    pair_t chord = d - a, tangent = dot (b - a, b - a) > 0 ? b - a : c - a;
    double square = dot (chord, chord), along = dot (tangent, chord);
    double across = fabs (cross (tangent, chord));
    if (square < MIN_END_LENGTH * MIN_END_LENGTH)
        return true;
    if (is_end && how->end_angle > 0 && across > how->end_angle * along)
        return false;

    /* An arc's chord is twice its radius times its angle with the tangent. */
    double turned = 2 * how->tight_radius * across;
    double angle = square * along * along < turned * turned ? how->tight_angle : how->wide_angle;
    return angle == 0 || across <= angle * along;
}

static inline bool
is_flat (const flattener_t *flattener, pair_t a, pair_t b, pair_t c, pair_t d, unsigned ends)
{
    return are_near_chord (flattener, b - a, c - a, d - a) &&
           (flattener->how->tight_radius == 0 ||
            (follows_tangent (flattener, a, b, c, d, ends & HAS_START) &&
             follows_tangent (flattener, d, c, b, a, ends & HAS_END)));
}

static inline pair_t
halfway (const flattener_t *flattener, pair_t a, pair_t b)
{
    return ((a + b) * 0.5 - flattener->down_bias + flattener->rounder) - flattener->rounder;
}

/* Cuts a gentle curve evenly, into as few chords as will do once they are lifted. Halving would
 * give half as many again. Returns whether it was gentle. */
static bool
add_gentle_curve (flattener_t *flattener, pair_t a, pair_t b, pair_t c, pair_t d, unsigned ends)
{
    const cg_flattening_t *how = flattener->how;
    const pair_t chord = d - a, first = b - a, last = d - c;
    const double square = dot (chord, chord), rise = cross (chord, first),
                 fall = cross (last, chord);
    const double run = MIN (dot (first, chord), dot (last, chord));
    if ((ends && how->end_angle > 0) || run < square / 4 ||
        dot (first + last, chord) > square * 3 / 4 ||
        MAX (fabs (rise), fabs (fall)) > GENTLE_SLOPE * run)
        return false;

    /* The second derivative across the chord is greatest at an end. A chord sags by an eighth of
     * it. */
    const double bend = 6 * MAX (fabs (fall - 2 * rise), fabs (rise - 2 * fall)) / sqrt (square);
    double n = ceil (sqrt (bend / 12 / how->tolerance));
    if (how->wide_angle > 0 && bend * how->tight_radius < square)
        n = MAX (n, ceil (bend / (2 * how->wide_angle * sqrt (square))));
    if (!(n < how->max_points) ||
        (2 * bend * how->tight_radius > square &&
         bend * bend > n * n * square * how->tight_angle * how->tight_angle))
        return false;

    const pair_t second = 3 * (c - b - first), third = chord - 3 * (c - b);
    for (int i = 1; i < (int) n; i++) {
        double t = i / n;
        add_marked_point (flattener, a + t * (3 * first + t * (second + t * third)), true);
    }
    return true;
}

/* De Casteljau's halving. A curve lies within the hull of its control points, so it is flat enough
 * once they are. */
static void
add_curve (flattener_t *flattener, pair_t a, pair_t b, pair_t c, pair_t d, int halvings,
           unsigned ends)
{
    while (halvings++ < MAX_HALVINGS && !is_full (flattener) &&
           !(flattener->how->lift > 0 && add_gentle_curve (flattener, a, b, c, d, ends)) &&
           !is_flat (flattener, a, b, c, d, ends)) {
        pair_t ab = halfway (flattener, a, b), bc = halfway (flattener, b, c);
        c = halfway (flattener, c, d);
        pair_t before = halfway (flattener, ab, bc);
        b = halfway (flattener, bc, c);
        pair_t middle = halfway (flattener, before, b);
        add_curve (flattener, a, ab, before, middle, halvings, ends & HAS_START);
        a = middle;
        ends &= HAS_END;
    }
    add_marked_point (flattener, d, !(ends & HAS_END));
}

static bool
is_hidden (const cg_rect_t *visible, const pair_t controls[4])
{
    unsigned sides = visible ? ~0u : 0;
    for (int i = 0; i < 4 && sides; i++) {
        pair_t at = controls[i];
        sides &= (at[0] <= visible->x0) | (at[0] >= visible->x1) << 1 |
                 (at[1] <= visible->y0) << 2 | (at[1] >= visible->y1) << 3;
    }
    return sides != 0;
}

static inline pair_t
read_point (const flattener_t *flattener, const cairo_path_data_t *data)
{
    cg_vector_t point =
        cg_point_transform (&flattener->how->matrix, (cg_vector_t){ data->point.x, data->point.y });
    return ((pair_t){ point.x, point.y } + flattener->rounder) - flattener->rounder;
}

static bool
goes_straight_on (pair_t before, pair_t after)
{
    return fabs (cross (before, after)) < MAX_KINK * dot (before, after);
}

/* `next` is the element after the curve, or NULL. */
static unsigned
find_corners (const flattener_t *flattener, const pair_t controls[4], const cairo_path_data_t *next)
{
    if (flattener->how->lift == 0)
        return HAS_START | HAS_END;
    bool runs_on =
        next &&
        (next->header.type == CAIRO_PATH_LINE_TO || next->header.type == CAIRO_PATH_CURVE_TO) &&
        goes_straight_on (controls[3] - controls[2],
                          read_point (flattener, next + 1) - controls[3]);
    return (goes_straight_on (flattener->heading, controls[1] - controls[0]) ? 0 : HAS_START) |
           (runs_on ? 0 : HAS_END);
}

static void
add_element (flattener_t *flattener, const cairo_path_data_t *data, const cairo_path_data_t *next)
{
    const cg_path_t *path = flattener->path;
    cairo_path_data_type_t type = data->header.type;
    if (type == CAIRO_PATH_CLOSE_PATH) {
        end_contour (flattener, true);
        return;
    }
    if (type == CAIRO_PATH_MOVE_TO)
        end_contour (flattener, false);

    /* As in cairo, a line or curve starts at its own first point if there is none before it, and
     * after a close, where the closed contour did. */
    pair_t point = read_point (flattener, data + 1);
    if (type == CAIRO_PATH_MOVE_TO || path->points.len == 0)
        flattener->start = point;
    if (path->points.len == flattener->contour.first)
        add_point (flattener, flattener->start);

    if (type == CAIRO_PATH_LINE_TO) {
        flattener->heading = point - flattener->current;
        add_point (flattener, point);
    } else if (type == CAIRO_PATH_CURVE_TO) {
        const pair_t controls[] = { flattener->current, point, read_point (flattener, data + 2),
                                    read_point (flattener, data + 3) };
        if (is_hidden (flattener->how->visible, controls))
            add_point (flattener, controls[3]);
        else
            add_curve (flattener, controls[0], controls[1], controls[2], controls[3], 0,
                       find_corners (flattener, controls, next));
        flattener->heading = controls[3] - controls[2];
    }
}

/* On an arc, a vertex lies four sags from the chord between its neighbours. No contour starts or
 * ends inside a curve. */
static void
lift_chords (cg_path_t *path, const cg_flattening_t *how)
{
    cg_vector_t *points = (cg_vector_t *) path->points.data, before = { 0 };
    for (guint i = 0; i + 1 < path->points.len; i++) {
        const cg_vector_t point = points[i], chord = cg_vector_subtract (points[i + 1], before);
        const cg_vector_t step = cg_vector_subtract (point, before);
        before = point;
        const double square = cg_vector_dot (chord, chord), along = cg_vector_dot (step, chord);
        if (!g_array_index (&path->in_curve, bool, i) || !(along > 0 && along < square))
            continue;
        const double rise = how->lift / 4 * cg_vector_cross (chord, step) / square;
        if (rise * rise * square < 2 * how->tolerance * how->tolerance)
            points[i] = cg_vector_add_scaled (point, rise, (cg_vector_t){ -chord.y, chord.x });
    }
}

void
cg_path_find_box (cg_path_t *path)
{
    cg_vector_t low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };
    for (guint i = 0; i < path->points.len; i++) {
        cg_vector_t point = g_array_index (&path->points, cg_vector_t, i);
        low = (cg_vector_t){ MIN (low.x, point.x), MIN (low.y, point.y) };
        high = (cg_vector_t){ MAX (high.x, point.x), MAX (high.y, point.y) };
    }
    path->low = low;
    path->high = high;
}

bool
cg_path_flatten (cg_path_t *path, const cairo_path_t *curves, const cg_flattening_t *how)
{
    flattener_t flattener = {
        .path = path,
        .how = how,
        .rounder = how->matches_cairo ? GRAIN_ROUNDER : 0,
        .down_bias = how->matches_cairo ? CAIRO_GRAIN / 4 : 0,
        .tolerance_squared = how->tolerance * how->tolerance,
    };
    *path = (cg_path_t){ 0 };

    /* Room for every line, or for a small curved shape. */
    cg_array_reserve (&path->points, MAX (curves->num_data / 2, 64), sizeof (cg_vector_t));
    cg_array_reserve (&path->in_curve, how->marks_curves ? path->points.capacity : 0,
                      sizeof (bool));
    for (int i = 0, next; i < curves->num_data && !is_full (&flattener); i = next) {
        next = i + curves->data[i].header.length;
        add_element (&flattener, &curves->data[i],
                     next < curves->num_data ? &curves->data[next] : NULL);
    }
    end_contour (&flattener, false);
    if (how->lift > 0 && !is_full (&flattener) && !path->in_curve.has_failed)
        lift_chords (path, how);
    cg_path_find_box (path);
    return !is_full (&flattener) && !path->contours.has_failed && !path->in_curve.has_failed;
}

void
cg_path_clear (cg_path_t *path)
{
    cg_array_clear (&path->points);
    cg_array_clear (&path->contours);
    cg_array_clear (&path->in_curve);
}

cg_rect_t
cg_path_bounds (const cg_path_t *path, double margin, cg_rect_t within)
{
    return (cg_rect_t){
        (int) floor (CLAMP (path->low.x - margin, within.x0, within.x1)),
        (int) floor (CLAMP (path->low.y - margin, within.y0, within.y1)),
        (int) ceil (CLAMP (path->high.x + margin, within.x0, within.x1)),
        (int) ceil (CLAMP (path->high.y + margin, within.y0, within.y1)),
    };
}

bool
cg_path_is_pixel_box (const cg_path_t *path)
{
    /* cairo follows a close with a move, which is a contour of one point. */
    guint n = path->points.len;
    if (n < 4 || n > 5 || cg_path_contour (path, 0)->n < 4)
        return false;
    const cg_vector_t *p = cg_path_points (path, cg_path_contour (path, 0));
    if (n == 5 && (p[4].x != p[0].x || p[4].y != p[0].y))
        return false;
    return p[0].x == floor (p[0].x) && p[0].y == floor (p[0].y) && p[2].x == floor (p[2].x) &&
           p[2].y == floor (p[2].y) &&
           ((p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x) ||
            (p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y));
}
