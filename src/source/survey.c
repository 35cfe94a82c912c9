/* Seeing a subpath at the scale of its pen, in strides of half a radius or more.
 *
 * A jittery track piles up arc length and points every way without going anywhere. Which parts of
 * it are distant, and which side is left, are judged by strides instead. */
#include "source/spine.h"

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

void
cg_legs_survey (cg_leg_t *legs, guint n, const cg_pen_t *pen)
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

        /* What is left over at the end may be all jitter. */
        if (end == n && end - first > 1 && first > 0 && stride.length < min_length)
            stride.heading = cg_vector_unit (
                cg_vector_add_scaled (chord, min_length - stride.length, previous.heading),
                stride.heading);

        travel += travel_in_join (previous, stride, pen->blur);
        for (cg_leg_t *leg = legs + first; leg < legs + end; leg++) {
            leg->heading = stride.heading;
            leg->pace = arc > 0 ? stride.length / arc : 1;
            leg->travel = travel;
            travel += leg->pace * leg->length;
        }
        previous = stride;
    }
}
