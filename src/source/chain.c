/* Cutting a spine into links: dashed, short, and only where they can be seen. */
#include "source/chain.h"

#include "base/range.h"

/* Float places a pixel on a link this long to within a ten-thousandth of a unit. */
#define MAX_LINK_LENGTH 1024.0

/* A dash has a link of its own, and one that continues it past each end. */
#define LINKS_PER_DASH 3

/* Arc lengths stay this far inside a run, so that a cap takes the colour before an edge that lies
 * at the run's very end, as a repeating ramp's does. */
#define END_INSET 2e-3

/* Where a leg points further from its heading than this cosine, it is jitter. */
#define STEADY 0.85

/* A shorter heading is rounding. */
#define MIN_HEADING 1e-6

/* The back ends shade whole tiles, and must find the same links in them whatever the area. */
#define TILE_MARGIN 16

typedef struct {
    cg_chain_t *chain;
    unsigned n_runs;

    const cg_subpath_t *subpath;
    const cg_leg_t *legs;
    cg_keying_t keying;
    double ruled_from, ruled_length; /* For notches: the subpath's start, and the whole. */
} cutter_t;

/* A stretch of a subpath that is drawn without lifting the pen. */
typedef struct {
    cg_range_t arc;
    unsigned number;
    bool is_closed;
    bool is_ghost;
} run_t;

static const cg_leg_t *
neighbor (const cutter_t *cutter, const cg_leg_t *leg, int step)
{
    int n = (int) cutter->subpath->n_legs, index = (int) (leg - cutter->legs) + step;
    if (index >= 0 && index < n)
        return leg + step;
    return cutter->subpath->is_closed ? &cutter->legs[(index + n) % n] : leg;
}

static double
fringe (const cg_pen_t *pen)
{
    return CG_PEN_FRINGE * pen->pixel;
}

static double
cap_reach (const cg_pen_t *pen)
{
    return pen->cap == CAIRO_LINE_CAP_SQUARE ? G_SQRT2 : 1;
}

/* Within a run's straight continuation past each end, the mean sees no end. */
static double
extension_length (const cg_pen_t *pen)
{
    return pen->radius + fringe (pen) + pen->blur;
}

static void
clip_axis (cg_range_t *range, double start, double step, double low, double high)
{
    if (step == 0) {
        range->high = start < low || start > high ? -INFINITY : range->high;
        return;
    }
    double a = (low - start) / step, b = (high - start) / step;
    *range = (cg_range_t){ MAX (range->low, MIN (a, b)), MIN (range->high, MAX (a, b)) };
}

/* The part of a leg that can have a say in the area's pixels. No pen unit is longer than a pixel.
 */
static cg_range_t
visible_part (const cutter_t *cutter, const cg_leg_t *leg)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    double join = MAX (leg->join_reach, neighbor (cutter, leg, -1)->join_reach);
    double margin =
        cutter->chain->reach + extension_length (pen) + join * pen->radius + TILE_MARGIN;
    cg_rect_t area = cutter->chain->area;
    cg_vector_t start = cg_point_transform (&pen->to_pixels, leg->start);
    cg_vector_t step = cg_vector_transform (&pen->to_pixels, leg->direction);
    cg_range_t range = { 0, leg->length };
    clip_axis (&range, start.x, step.x, area.x0 - margin, area.x1 + margin);
    clip_axis (&range, start.y, step.y, area.y0 - margin, area.y1 + margin);
    return range;
}

static cg_link_t
plain_link (const cutter_t *cutter, const run_t *run, const cg_leg_t *leg, cg_range_t part)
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
        .cover = pen->radius * (run->is_ghost ? cap_reach (pen) : 1) + fringe (pen),
    };
}

static void
widen (const cutter_t *cutter, cg_link_t *link, double radii)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    link->cover = MAX (link->cover, pen->radius * radii + fringe (pen));
}

static bool
has_room (const cg_chain_t *chain)
{
    return chain->links.len < CG_MAX_SEGMENTS && !chain->links.has_failed;
}

static void
append (cutter_t *cutter, cg_link_t link)
{
    link.key = cutter->keying.key + cutter->keying.rate * link.arc;
    link.rate = cutter->keying.rate;
    link.reach = MAX (link.cover, cutter->chain->reach);
    if (!cg_array_append (&cutter->chain->links, &link, sizeof link) || !cutter->chain->ruler)
        return;
    double pace = 1 / cutter->chain->pen.unit;
    cg_notch_t notch = { .distance = (float) (pace * (cutter->ruled_from + link.arc)),
                         .length = (float) (pace * cutter->ruled_length),
                         .pace = (float) pace };
    g_array_append_val (cutter->chain->ruler, notch);
}

/* An extension's travel runs so fast that it is remote from just past the cap. Otherwise it would
 * colour other parts of a tight curve. */
static double
extension_pace (const cg_pen_t *pen)
{
    double cap = pen->cap == CAIRO_LINE_CAP_BUTT ? 0 : pen->radius;
    return CG_NEAR * pen->blur / MAX (cap + fringe (pen), pen->blur / 2);
}

/* Continues the run from `end`, forwards or backwards. */
static void
append_extension (cutter_t *cutter, const cg_leg_t *leg, const cg_link_t *end, bool forwards)
{
    double length = extension_length (&cutter->chain->pen), shift = forwards ? end->length : 0;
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
end_in_join (const cutter_t *cutter, const cg_leg_t *leg, cg_link_t *link)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    const cg_leg_t *next = neighbor (cutter, leg, 1);
    link->next = cg_vector_relative_to (next->direction, leg->direction);
    if (leg->ends_in_corner && pen->join != CAIRO_LINE_JOIN_ROUND) {
        bool fits = miter_fits (pen, leg->direction, next->direction);
        link->flags |= pen->join == CAIRO_LINE_JOIN_MITER && fits ? CG_LINK_MITER : CG_LINK_BEVEL;
    }
}

/* The start of a closed run owns the half of the closing join that the seam cuts from its end. */
static void
append_closing_join (cutter_t *cutter, const run_t *run)
{
    const cg_leg_t *last = neighbor (cutter, cutter->legs, -1);
    cg_link_t link = plain_link (cutter, run, last, (cg_range_t){ last->length, last->length });
    link.arc = link.travel = 0;
    link.tangents[2] = tangent_at (last, 1);
    end_in_join (cutter, last, &link);
    widen (cutter, &link, last->join_reach);
    append (cutter, link);
}

static void
append_link (cutter_t *cutter, const run_t *run, const cg_leg_t *leg, cg_range_t part,
             bool is_first, bool is_last)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    const cg_leg_t *previous = neighbor (cutter, leg, -1);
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

/* The arc length of a lengthened leg is a little more than its own length. */
static double
end_arc (const cutter_t *cutter, const cg_leg_t *leg)
{
    return leg + 1 < cutter->legs + cutter->subpath->n_legs ? leg[1].arc : cutter->subpath->length;
}

/* Cuts fall at fixed places on the leg, so the area has no say in the links that it gets. */
static void
cut_run (cutter_t *cutter, const run_t *run, const cg_leg_t *leg, cg_range_t visible)
{
    bool has_first = run->arc.low >= leg->arc, has_last = run->arc.high <= end_arc (cutter, leg);
    double from = has_first ? MIN (run->arc.low - leg->arc, leg->length) : 0;
    double to = run->arc.high < end_arc (cutter, leg) ? MIN (run->arc.high - leg->arc, leg->length)
                                                      : leg->length;
    if (from > visible.high || to < visible.low)
        return;

    double cut = MAX (from, floor (visible.low / MAX_LINK_LENGTH) * MAX_LINK_LENGTH);
    do {
        cg_range_t part = { cut, MIN (to, (floor (cut / MAX_LINK_LENGTH) + 1) * MAX_LINK_LENGTH) };
        append_link (cutter, run, leg, part, has_first && part.low == from,
                     has_last && part.high == to);
        cut = part.high;
    } while (cut < to && cut <= visible.high && has_room (cutter->chain));
}

/* `last` is the dash that the leg before ended in, which keeps its number on this one. */
static void
cut_dashes (cutter_t *cutter, const cg_leg_t *leg, cg_range_t visible, run_t *last)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    double length = cutter->subpath->length, end = end_arc (cutter, leg);
    double start = leg->arc + visible.low + pen->dash_offset;
    double lap = floor (start / pen->dash_period);

    for (int i = cg_pen_find_dash (pen, start - lap * pen->dash_period); has_room (cutter->chain);
         lap++, i = 0) {
        for (; i < pen->n_dashes; i += 2) {
            double arc = lap * pen->dash_period - pen->dash_offset + pen->dash_starts[i / 2];
            cg_range_t dash = { MAX (arc, 0), MIN (arc + pen->dashes[i], length) };
            if (arc > leg->arc + visible.high || (arc >= end && end < length))
                return;
            if (dash.high < leg->arc || (dash.high == leg->arc && dash.low < dash.high))
                continue;
            if (last->number == 0 || dash.low != last->arc.low || dash.high != last->arc.high)
                *last = (run_t){ .arc = dash, .number = ++cutter->n_runs };
            cut_run (cutter, last, leg, visible);
        }
    }
}

static void
cut_subpath (cutter_t *cutter, bool is_dashed)
{
    const cg_subpath_t *subpath = cutter->subpath;
    run_t dash = { 0 };
    run_t whole = {
        .arc = { 0, subpath->length },
        .number = ++cutter->n_runs,
        .is_closed = subpath->is_closed,
        .is_ghost = cutter->chain->pen.n_dashes > 0,
    };
    for (const cg_leg_t *leg = cutter->legs; leg < cutter->legs + subpath->n_legs; leg++) {
        cg_range_t visible = visible_part (cutter, leg);
        if (visible.low <= visible.high && is_dashed)
            cut_dashes (cutter, leg, visible, &dash);
        else if (visible.low <= visible.high)
            cut_run (cutter, &whole, leg, visible);
    }
}

static void
aim_at_subpath (cutter_t *cutter, const cg_spine_t *spine, guint index)
{
    cutter->subpath = &g_array_index (&spine->subpaths, cg_subpath_t, index);
    cutter->legs = &g_array_index (&spine->legs, cg_leg_t, cutter->subpath->first_leg);
}

/* About how many links the dashes in view will take, so that too many are refused at once. */
static double
count_dash_links (cg_chain_t *chain, const cg_spine_t *spine)
{
    cutter_t cutter = { .chain = chain };
    double length = 0;
    for (guint i = 0; i < spine->subpaths.len; i++) {
        aim_at_subpath (&cutter, spine, i);
        for (guint j = 0; j < cutter.subpath->n_legs; j++) {
            cg_range_t visible = visible_part (&cutter, &cutter.legs[j]);
            length += MAX (visible.high - visible.low, 0);
        }
    }
    return LINKS_PER_DASH * floor (length / chain->pen.dash_period) * chain->pen.n_dashes / 2;
}

/* Under dashes goes the whole path as a ghost, to colour any dash that cairo puts elsewhere. */
static bool
cut_spine (cg_chain_t *chain, const cg_stroke_t *stroke, const cg_spine_t *spine, cg_error_t *error)
{
    cutter_t cutter = { .chain = chain };
    bool fits = chain->pen.n_dashes == 0 || count_dash_links (chain, spine) < CG_MAX_SEGMENTS;
    for (int is_dashed = 0; fits && is_dashed <= (chain->pen.n_dashes > 0); is_dashed++)
        for (guint i = 0; i < spine->subpaths.len && has_room (chain); i++) {
            aim_at_subpath (&cutter, spine, i);
            cutter.keying = cg_chain_keying (stroke, spine, &chain->pen, i);
            cutter.ruled_from = stroke->restarts ? 0 : cutter.subpath->arc;
            cutter.ruled_length = stroke->restarts ? cutter.subpath->length : spine->length;
            cut_subpath (&cutter, is_dashed);
        }
    if (!fits || chain->links.len >= CG_MAX_SEGMENTS)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "the stroke has more than %d segments in view, counting %d a dash",
                             CG_MAX_SEGMENTS, LINKS_PER_DASH);
    return cg_array_check (&chain->links, "stroke's segments and dashes", error);
}

static bool
follow (cg_chain_t *chain, const cg_stroke_t *stroke, cairo_t *cr, cg_error_t *error)
{
    const cg_pen_t *pen = &chain->pen;
    chain->cap_length = pen->cap == CAIRO_LINE_CAP_SQUARE ? pen->radius : 0;
    chain->reach = hypot (pen->radius + fringe (pen), pen->blur);
    chain->blends = stroke->blends;

    cg_spine_t spine;
    cairo_path_t *path = stroke->owner.points ? NULL : cairo_copy_path (cr);
    bool succeeded = cg_spine_init (&spine, stroke, path, pen, error);
    cairo_path_destroy (path);

    if (stroke->owner.source.shade)
        chain->ruler = g_array_new (FALSE, FALSE, sizeof (cg_notch_t));
    cg_array_reserve (&chain->links, succeeded ? spine.legs.len + 3 : 1, sizeof (cg_link_t));
    if (succeeded && spine.legs.len > 0 && pen->radius > 0) {
        chain->origin =
            cg_point_transform (&pen->to_pixels, g_array_index (&spine.legs, cg_leg_t, 0).start);
        succeeded = cut_spine (chain, stroke, &spine, error);
        cg_array_clear (&spine.legs);
        succeeded = succeeded && cg_chain_set_tables (chain, stroke, &spine, error);
    }
    cg_spine_clear (&spine);
    return succeeded;
}

cg_chain_t *
cg_chain_create (const cg_stroke_t *stroke, cairo_t *cr, const cairo_matrix_t *user_to_pixels,
                 cg_rect_t area, cg_error_t *error)
{
    if (!stroke->owner.ramp && !stroke->owner.colors && !stroke->across &&
        !stroke->owner.source.shade) {
        cg_error_set (error, CGRAD_STATUS_INVALID_VALUE, "the %s has no ramp, values or colours",
                      stroke->owner.source.class->name);
        return NULL;
    }
    cg_chain_t *chain = g_atomic_rc_box_new0 (cg_chain_t);
    chain->area = area;
    if (!cg_pen_init (&chain->pen, cr, user_to_pixels, error) || !follow (chain, stroke, cr, error))
        g_clear_pointer (&chain, cg_chain_destroy);
    return chain;
}

cg_rect_t
cg_chain_bounds (const cg_chain_t *chain)
{
    cg_rect_t area = chain->area;
    double x0 = area.x1, y0 = area.y1, x1 = area.x0, y1 = area.y0;
    for (guint i = 0; i < chain->links.len; i++) {
        const cg_link_t *link = cg_chain_link (chain, i);
        cg_vector_t from = cg_point_transform (&chain->pen.to_pixels, link->start);
        cg_vector_t to = cg_point_transform (&chain->pen.to_pixels, cg_link_end (link));
        x0 = MIN (x0, MIN (from.x, to.x) - link->cover);
        y0 = MIN (y0, MIN (from.y, to.y) - link->cover);
        x1 = MAX (x1, MAX (from.x, to.x) + link->cover);
        y1 = MAX (y1, MAX (from.y, to.y) + link->cover);
    }
    return (cg_rect_t){ (int) floor (MAX (x0, area.x0)), (int) floor (MAX (y0, area.y0)),
                        (int) ceil (MIN (x1, area.x1)), (int) ceil (MIN (y1, area.y1)) };
}

cg_chain_t *
cg_chain_reference (cg_chain_t *chain)
{
    return g_atomic_rc_box_acquire (chain);
}

static void
finalize (void *data)
{
    cg_chain_t *chain = data;
    cg_pen_clear (&chain->pen);
    cg_array_clear (&chain->links);
    g_clear_pointer (&chain->ruler, g_array_unref);
    cg_ramp_table_destroy (chain->places);
    cg_ramp_table_destroy (chain->along);
    cg_ramp_table_destroy (chain->across);
}

void
cg_chain_destroy (cg_chain_t *chain)
{
    if (chain)
        g_atomic_rc_box_release_full (chain, finalize);
}
