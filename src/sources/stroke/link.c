/* The shape of each link: its joins and caps, and how far it reaches. */
#include "sources/stroke/cutter.h"

/* Arc lengths stay this far inside a run, so that a cap takes the colour before an edge that lies
 * at the run's very end, as a repeating ramp's does. */
#define END_INSET 2e-3

/* Where a leg points further from its heading than this cosine, it is jitter. */
#define STEADY 0.85

/* A shorter heading is rounding. */
#define MIN_HEADING 1e-6

static double
cap_reach (const cg_pen_t *pen)
{
    return pen->cap == CAIRO_LINE_CAP_SQUARE ? G_SQRT2 : 1;
}

static cg_link_t
plain_link (const cg_cutter_t *cutter, const cg_run_t *run, const cg_leg_t *leg, cg_range_t part)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    cg_vector_t overall = cg_vector_add_scaled (leg->headings[0], 1, leg->headings[1]);
    bool is_backwards = leg->length < pen->blur / 2 && cg_vector_dot (overall, leg->direction) < 0;
    cg_vector_t heading = { is_backwards ? -1 : 1, 0 };
    double inset = MIN (END_INSET, (run->arc.high - run->arc.low) / 2);
    const cg_leg_t *last = &cutter->legs[cutter->subpath->n_legs - 1];
    return (cg_link_t){
        .start = cg_vector_add_scaled (leg->start, part.low, leg->direction),
        .direction = leg->direction,
        .length = part.high - part.low,
        .next = { 1, 0 },
        .tangents = { heading, heading, heading },
        .flags = run->is_ghost ? CG_LINK_GHOST : 0,
        .run = run->number,
        .travel = leg->travel + leg->pace * part.low,
        .pace = leg->pace,
        .lap = run->is_closed ? last->travel + last->pace * last->length : 0,
        .arc = leg->arc + part.low,
        .min_arc = run->arc.low + inset,
        .max_arc = run->arc.high - inset,
        .cover = pen->radius * (run->is_ghost ? cap_reach (pen) : 1) + cg_pen_fringe (pen),
    };
}

static void
widen (const cg_cutter_t *cutter, cg_link_t *link, double radii)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    link->cover = MAX (link->cover, pen->radius * radii + cg_pen_fringe (pen));
}

static void
append (cg_cutter_t *cutter, cg_link_t link)
{
    link.key = cutter->keying.key + cutter->keying.rate * link.arc;
    link.rate = cutter->keying.rate;
    link.reach = MAX (link.cover, cutter->chain->reach);
    if (!cg_array_append (&cutter->chain->links, &link, sizeof link) || !cutter->is_ruled)
        return;
    double pace = 1 / cutter->chain->pen.unit;
    cg_notch_t notch = { .distance = (float) (pace * (cutter->ruled_from + link.arc)),
                         .length = (float) (pace * cutter->ruled_length),
                         .pace = (float) pace };
    cg_array_append (&cutter->chain->ruler, &notch, sizeof notch);
}

/* An extension's travel runs so fast that it is remote from just past the cap. Otherwise it would
 * colour other parts of a tight curve. */
static double
extension_pace (const cg_pen_t *pen)
{
    double cap = pen->cap == CAIRO_LINE_CAP_BUTT ? 0 : pen->radius;
    return CG_NEAR * pen->blur / MAX (cap + cg_pen_fringe (pen), pen->blur / 2);
}

/* Continues the run from `end`, forwards or backwards. */
static void
append_extension (cg_cutter_t *cutter, const cg_leg_t *leg, const cg_link_t *end, bool forwards)
{
    double length = cg_pen_extension_length (&cutter->chain->pen),
           shift = forwards ? end->length : 0;
    cg_vector_t heading = cg_vector_unit (leg->headings[forwards], leg->direction);
    bool is_steady = leg->length >= cutter->chain->pen.blur / 2 ||
                     cg_vector_dot (leg->direction, heading) > STEADY;
    cg_link_t link = *end;
    link.direction = is_steady ? leg->direction : heading;
    link.start = cg_vector_add_scaled (cg_vector_add_scaled (end->start, shift, end->direction),
                                       forwards ? 0 : -length, link.direction);
    link.length = length;
    link.next = link.tangents[0] = link.tangents[1] = link.tangents[2] = (cg_vector_t){ 1, 0 };
    link.flags = CG_LINK_GHOST;
    link.pace = extension_pace (&cutter->chain->pen);
    link.travel += forwards ? end->pace * end->length : -link.pace * length;
    link.arc += forwards ? end->length : -length;
    link.cover = 0;
    append (cutter, link);
}

/* Where the path turns straight back it has no heading, and the leg's own direction will do. */
static cg_vector_t
tangent_at (const cg_leg_t *leg, int end)
{
    cg_vector_t heading = cg_vector_relative_to (leg->headings[end], leg->direction);
    bool has_heading = fabs (heading.x) + fabs (heading.y) > MIN_HEADING;
    return has_heading ? heading : (cg_vector_t){ 1, 0 };
}

/* As cairo's stroker for images, which takes the angle on the device unless there are dashes. */
static bool
miter_fits (const cg_pen_t *pen, cg_vector_t in, cg_vector_t out)
{
    if (pen->pixel > 1 && !pen->dashes) {
        in = cg_vector_unit (cg_vector_transform (&pen->to_pixels, in), in);
        out = cg_vector_unit (cg_vector_transform (&pen->to_pixels, out), out);
    }
    return pen->miter_limit * pen->miter_limit * (1 + cg_vector_dot (in, out)) >= 2;
}

static void
end_in_join (const cg_cutter_t *cutter, const cg_leg_t *leg, cg_link_t *link)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    const cg_leg_t *next = cg_cutter_neighbor (cutter, leg, 1);
    link->next = cg_vector_relative_to (next->direction, leg->direction);
    if (leg->ends_in_corner && pen->join != CAIRO_LINE_JOIN_ROUND) {
        bool fits = miter_fits (pen, leg->direction, next->direction);
        link->flags |= pen->join == CAIRO_LINE_JOIN_MITER && fits ? CG_LINK_MITER : CG_LINK_BEVEL;
    }
}

/* The start of a closed run owns the half of the closing join that the seam cuts from its end. */
static void
append_closing_join (cg_cutter_t *cutter, const cg_run_t *run)
{
    const cg_leg_t *last = cg_cutter_neighbor (cutter, cutter->legs, -1);
    cg_link_t link = plain_link (cutter, run, last, (cg_range_t){ last->length, last->length });
    link.arc = link.travel = 0;
    link.tangents[2] = tangent_at (last, 1);
    end_in_join (cutter, last, &link);
    widen (cutter, &link, last->join_reach);
    append (cutter, link);
}

void
cg_cutter_append_link (cg_cutter_t *cutter, const cg_run_t *run, const cg_leg_t *leg,
                       cg_range_t part, bool is_first, bool is_last)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    const cg_leg_t *previous = cg_cutter_neighbor (cutter, leg, -1);
    bool is_round = pen->cap == CAIRO_LINE_CAP_ROUND;
    cg_link_t link = plain_link (cutter, run, leg, part);

    if (part.low == 0) {
        widen (cutter, &link, previous->join_reach);
        link.tangents[0] = tangent_at (leg, 0);
    }
    if (part.high == leg->length)
        link.tangents[2] = tangent_at (leg, 1);
    /* A leg that was lengthened keeps the reach of the corners that it swallowed. */
    widen (cutter, &link, part.high == leg->length ? leg->join_reach : 1);
    if (part.high == leg->length && (!is_last || run->is_closed))
        end_in_join (cutter, leg, &link);

    if (run->is_closed) {
        link.flags |= is_last ? CG_LINK_SEAM : 0;
    } else if (is_first || is_last) {
        widen (cutter, &link, cap_reach (pen));
        link.flags |= !is_first ? 0 : is_round ? CG_LINK_ROUND_START : CG_LINK_FLAT_START;
        link.flags |= is_last && !is_round ? CG_LINK_FLAT_END : 0;
        link.next = is_last ? (cg_vector_t){ -1, 0 } : link.next;
    }

    if (is_first)
        append_extension (cutter, leg, &link, false);
    if (is_first && run->is_closed)
        append_closing_join (cutter, run);
    append (cutter, link);
    if (is_last)
        append_extension (cutter, leg, &link, true);
}
