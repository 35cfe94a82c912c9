/* Cutting a spine into links: dashed, short, and only where they can be seen. */
#include "sources/stroke/cutter.h"

/* Float places a pixel on a link this long to within a ten-thousandth of a unit. */
#define MAX_LINK_LENGTH 1024.0

/* A dash has a link of its own, and one that continues it past each end. */
#define LINKS_PER_DASH 3

/* The back ends shade whole tiles, and must find the same links in them whatever the area. */
#define TILE_MARGIN 16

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
visible_part (const cg_cutter_t *cutter, const cg_leg_t *leg)
{
    const cg_pen_t *pen = &cutter->chain->pen;
    double join = MAX (leg->join_reach, cg_cutter_neighbor (cutter, leg, -1)->join_reach);
    double margin =
        cutter->chain->reach + cg_pen_extension_length (pen) + join * pen->radius + TILE_MARGIN;
    cg_rect_t area = cutter->chain->area;
    cg_vector_t start = cg_point_transform (&pen->to_pixels, leg->start);
    cg_vector_t step = cg_vector_transform (&pen->to_pixels, leg->direction);
    cg_range_t range = { 0, leg->length };
    clip_axis (&range, start.x, step.x, area.x0 - margin, area.x1 + margin);
    clip_axis (&range, start.y, step.y, area.y0 - margin, area.y1 + margin);
    return range;
}

static bool
has_room (const cg_chain_t *chain)
{
    return chain->links.len < CG_MAX_SEGMENTS && !chain->links.has_failed;
}

/* The arc length of a lengthened leg is a little more than its own length. */
static double
end_arc (const cg_cutter_t *cutter, const cg_leg_t *leg)
{
    return leg + 1 < cutter->legs + cutter->subpath->n_legs ? leg[1].arc : cutter->subpath->length;
}

/* Cuts fall at fixed places on the leg, so the area has no say in the links that it gets. */
static void
cut_run (cg_cutter_t *cutter, const cg_run_t *run, const cg_leg_t *leg, cg_range_t visible)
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
        cg_cutter_append_link (cutter, run, leg, part, has_first && part.low == from,
                               has_last && part.high == to);
        cut = part.high;
    } while (cut < to && cut <= visible.high && has_room (cutter->chain));
}

/* `last` is the dash that the leg before ended in, which keeps its number on this one. */
static void
cut_dashes (cg_cutter_t *cutter, const cg_leg_t *leg, cg_range_t visible, cg_run_t *last)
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
                *last = (cg_run_t){ .arc = dash, .number = ++cutter->n_runs };
            cut_run (cutter, last, leg, visible);
        }
    }
}

static void
cut_subpath (cg_cutter_t *cutter, bool is_dashed)
{
    const cg_subpath_t *subpath = cutter->subpath;
    cg_run_t dash = { 0 };
    cg_run_t whole = {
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
aim_at_subpath (cg_cutter_t *cutter, const cg_spine_t *spine, guint index)
{
    cutter->subpath = &g_array_index (&spine->subpaths, cg_subpath_t, index);
    cutter->legs = &g_array_index (&spine->legs, cg_leg_t, cutter->subpath->first_leg);
}

/* About how many links the dashes in view will take, so that too many are refused at once. */
static double
count_dash_links (cg_chain_t *chain, const cg_spine_t *spine)
{
    cg_cutter_t cutter = { .chain = chain };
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
bool
cg_chain_cut (cg_chain_t *chain, const cg_stroke_t *stroke, const cg_spine_t *spine,
              cg_error_t *error)
{
    cg_cutter_t cutter = { .chain = chain, .is_ruled = stroke->owner.source.shade != NULL };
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
    return cg_array_check (&chain->links, "stroke's segments and dashes", error) &&
           cg_array_check (&chain->ruler, "stroke's distances", error);
}
