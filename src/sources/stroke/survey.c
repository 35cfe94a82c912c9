/* Seeing a subpath at the scale of its pen, in strides of half a radius or more.
 *
 * A jittery track piles up arc length and points every way without going anywhere. Which parts of
 * it are distant, and which side is left, are judged by strides instead. */
#include "sources/stroke/spine.h"

/* Legs with a smaller angle between them, in degrees, start to count as the path doubling back,
 * and then do so fully. */
#define SHARPEST_JOIN 18
#define BLUNTEST_REVERSAL 10

/* In radii. With more taken off, the legs would be distant from each other at the corner itself. */
#define MAX_JOIN_OVERLAP 5.9

/* In radii. It brings the way back on top of the way out soon after the turn. */
#define REVERSAL_TRAVEL 4

typedef struct {
    cg_vector_t heading;
    double length;
} stride_t;

/* The two legs of a sharp join overlap for 2 r tan (turn / 2). Beyond a right angle's share, that
 * is taken off the travel, so that a join never counts as a crossing. */
static double
travel_in_join (stride_t from, stride_t to, double radius)
{
    double cosine = cg_vector_dot (from.heading, to.heading);
    if (cosine >= 0)
        return 0;
    double degrees = acos (MIN (-cosine, 1)) * 180 / G_PI;
    double overlap = 2 * radius * (1 / tan (MAX (degrees, SHARPEST_JOIN) * G_PI / 360) - 1);
    double reversal = CLAMP ((SHARPEST_JOIN - degrees) / (SHARPEST_JOIN - BLUNTEST_REVERSAL), 0, 1);
    return reversal * REVERSAL_TRAVEL * radius -
           (1 - reversal) *
               MIN (MIN (overlap, MAX_JOIN_OVERLAP * radius), MIN (from.length, to.length));
}

static cg_vector_t
end_of (const cg_leg_t *leg)
{
    return cg_vector_add_scaled (leg->start, leg->length, leg->direction);
}

static void
set_travel (cg_leg_t *legs, guint n, const cg_pen_t *pen)
{
    double min_length = pen->blur / 2, travel = 0;
    stride_t previous = { legs[0].direction, 0 };

    for (guint first = 0, end; first < n; first = end) {
        cg_vector_t chord;
        double arc = 0;
        end = first;
        do {
            arc += legs[end].length;
            chord = cg_vector_subtract (end_of (&legs[end++]), legs[first].start);
        } while (end < n && legs[end].length < min_length &&
                 cg_vector_dot (chord, chord) < min_length * min_length);

        stride_t stride = { cg_vector_unit (chord, legs[first].direction),
                            cg_vector_length (chord) };

        travel += travel_in_join (previous, stride, pen->blur);
        for (cg_leg_t *leg = legs + first; leg < legs + end; leg++) {
            leg->pace = arc > 0 ? stride.length / arc : 1;
            leg->travel = travel;
            travel += leg->pace * leg->length;
        }
        previous = stride;
    }
}

/* A place on the legs that only moves forwards. */
typedef struct {
    const cg_leg_t *leg, *last;
    double progress; /* At the leg's start: the travel, without what joins add or take. */
} walker_t;

static cg_vector_t
walk_to (walker_t *walker, double progress)
{
    const cg_leg_t *leg = walker->leg;
    for (; leg < walker->last && walker->progress + leg->pace * leg->length < progress; leg++)
        walker->progress += leg->pace * leg->length;
    walker->leg = leg;
    double along = progress > walker->progress ? (progress - walker->progress) / leg->pace : 0;
    return cg_vector_add_scaled (leg->start, MIN (along, leg->length), leg->direction);
}

/* The way between two places as a unit vector, or a shorter one if they are close. */
static cg_vector_t
way_between (cg_vector_t from, cg_vector_t to, double close)
{
    cg_vector_t way = cg_vector_subtract (to, from);
    return cg_vector_scale (way, 1 / MAX (cg_vector_length (way), close));
}

/* A heading bisects the ways from the place half a radius before, and to the one as far after. */
static void
set_headings (cg_leg_t *legs, guint n, const cg_pen_t *pen)
{
    walker_t behind = { legs, legs + n - 1, 0 }, ahead = behind;
    double half = pen->blur / 2, progress = 0;
    legs->headings[0] = way_between (legs->start, walk_to (&ahead, half), half / 2);
    for (cg_leg_t *leg = legs; leg < legs + n; leg++) {
        progress += leg->pace * leg->length;
        leg->headings[1] = cg_vector_add_scaled (
            way_between (walk_to (&behind, progress - half), end_of (leg), half / 2), 1,
            way_between (end_of (leg), walk_to (&ahead, progress + half), half / 2));
        if (leg + 1 < legs + n)
            leg[1].headings[0] = leg->headings[1];
    }
}

void
cg_legs_survey (cg_leg_t *legs, guint n, bool is_closed, const cg_pen_t *pen)
{
    set_travel (legs, n, pen);
    set_headings (legs, n, pen);
    if (is_closed)
        legs->headings[0] = legs[n - 1].headings[1] =
            cg_vector_add_scaled (legs->headings[0], 1, legs[n - 1].headings[1]);
}
