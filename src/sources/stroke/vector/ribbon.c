#include "sources/stroke/vector/ribbon.h"

/* A turn of less than this is part of a curve, and gets one rib along its bisector. */
#define GENTLE_TURN (G_PI / 12)

/* In radii. Ribs start to swing this far before the inner edges meet, as pixels' means do. */
#define SWING_REACH 0.5

/* A mitre that turns by more than the angle of this cosine is long enough to need its exact legs.
 */
#define SHARP_COSINE 0.5

/* In pen units: between runs, and the least of a run. */
#define RUN_GAP 1.0
#define MIN_RUN 1e-3

/* What each segment adds to the budget for colours, so that long tracks are never refused. */
#define COST_PER_SEGMENT 200

typedef struct {
    cg_vector_t point;
    double place;
    cg_vector_t direction; /* To the next node. */
    double trend;          /* Of the values from here on. */
    double length;
    double radius; /* With the excess. */
} node_t;

typedef struct {
    cg_ribbon_t *ribbon;
    cg_ribbon_style_t style;
    double round_step; /* The angle between the ribs of a round join. */
    GArray *nodes;
} builder_t;

static cg_vector_t
left_of (cg_vector_t direction, double length)
{
    return (cg_vector_t){ length * direction.y, -length * direction.x };
}

static cg_vector_t
rotate (cg_vector_t v, double angle)
{
    return cg_vector_relative_to (v, (cg_vector_t){ cos (angle), -sin (angle) });
}

static void
add_rib (builder_t *builder, cg_vector_t center, double place, cg_vector_t left, cg_vector_t right)
{
    cg_rib_t rib = { center, { left, right }, place, false };
    g_array_append_val (builder->ribbon->ribs, rib);
}

/* A rib at right angles to `direction`, `distance` along it from a node. */
static void
add_square_rib (builder_t *builder, const node_t *node, cg_vector_t direction, double distance,
                double place)
{
    double radius = node->radius;
    add_rib (builder, cg_vector_add_scaled (node->point, distance, direction), place,
             left_of (direction, radius), left_of (direction, -radius));
}

/* `way` is -1 at a run's start, and 1 at its end. */
static void
add_cap (builder_t *builder, const node_t *node, cg_vector_t direction, int way)
{
    const cg_stroke_t *stroke = builder->ribbon->stroke;
    if (way > 0)
        add_square_rib (builder, node, direction, 0, node->place);
    if (stroke->pen.cap == CAIRO_LINE_CAP_ROUND) {
        cg_vector_t left = left_of (direction, node->radius);
        for (int i = 0, n = cg_count_parts (G_PI_2, builder->round_step); i < n; i++) {
            double angle = G_PI_2 * (way > 0 ? i + 1 : i - n) / n;
            add_rib (builder, node->point, node->place, rotate (left, angle),
                     rotate (cg_vector_scale (left, -1), -angle));
        }
    } else {
        add_square_rib (builder, node, direction,
                        way * (builder->style.excess + (stroke->pen.cap == CAIRO_LINE_CAP_SQUARE
                                                            ? node->radius - builder->style.excess
                                                            : 0)),
                        node->place);
    }
    if (way < 0)
        add_square_rib (builder, node, direction, 0, node->place);
}

typedef struct {
    double turn;       /* To the right. */
    cg_vector_t miter; /* To where the outer edges meet. */
    cairo_line_join_t style;
    int n_steps;
} join_t;

static join_t
plan_join (const builder_t *builder, cg_vector_t in, cg_vector_t out, double radius, bool is_halved)
{
    const cg_pen_t *pen = &builder->ribbon->stroke->pen;
    double cosine = cg_vector_dot (in, out);
    join_t join = { .turn = atan2 (cg_vector_cross (in, out), cosine), .style = pen->join };
    join.miter =
        left_of (cg_vector_add_scaled (in, 1, out), copysign (radius, join.turn) / (1 + cosine));
    if (join.style == CAIRO_LINE_JOIN_MITER &&
        pen->miter_limit * pen->miter_limit * (1 + cosine) < 2)
        join.style = CAIRO_LINE_JOIN_BEVEL;
    if (join.style == CAIRO_LINE_JOIN_BEVEL && builder->style.is_loose)
        join.style = CAIRO_LINE_JOIN_ROUND;
    join.n_steps = join.style == CAIRO_LINE_JOIN_ROUND
                       ? cg_count_parts (fabs (join.turn), builder->round_step)
                       : 1 + (join.style == CAIRO_LINE_JOIN_MITER);
    join.n_steps += is_halved && join.n_steps % 2;
    return join;
}

static cg_vector_t
outer_side (const join_t *join, cg_vector_t first, int step)
{
    double share = (double) step / join->n_steps;
    if (join->style == CAIRO_LINE_JOIN_BEVEL)
        return cg_vector_mix (first, rotate (first, join->turn), share);
    return join->style == CAIRO_LINE_JOIN_MITER && step == 1 ? join->miter
                                                             : rotate (first, join->turn * share);
}

static void
add_bent_rib (builder_t *builder, const node_t *node, const join_t *join, cg_vector_t outer,
              cg_vector_t inner)
{
    bool is_left = !signbit (join->turn);
    add_rib (builder, node->point, node->place, is_left ? outer : inner, is_left ? inner : outer);
}

/* A square rib on a leg of `length`, whose far end has `radius`. */
static void
add_lead_rib (builder_t *builder, const node_t *node, cg_vector_t direction, double lead,
              double radius, double length)
{
    node_t at = *node;
    at.radius += lead != 0 ? (radius - node->radius) * fabs (lead) / length : 0;
    add_square_rib (builder, &at, direction, lead, node->place + lead);
}

/* Where the inner edges meet within both legs, the ribs swing round to that point, and colour has
 * no jump. Where the values turn back they stop at the bisector instead, or a streak would show.
 * Legs that are too short for either overlap. A closed run has half of its first join at each end.
 */
static void
add_join (builder_t *builder, const node_t *before, const node_t *node, bool has_entry,
          bool has_exit)
{
    cg_vector_t in = before->direction, out = node->direction;
    join_t join = plan_join (builder, in, out, node->radius, !has_entry || !has_exit);
    double radius = node->radius, swing = 2 * radius * tan (fabs (join.turn) / 2);
    bool meets = swing <= MIN (before->length, node->length);
    bool is_gentle = meets && fabs (join.turn) < GENTLE_TURN;
    bool turns_back = !is_gentle && before->trend * node->trend < 0;
    double lead = meets ? swing / 2 + fmin (swing / 2, SWING_REACH * radius) * !turns_back : 0;

    if (has_entry && !is_gentle && 2 * lead <= before->length)
        add_lead_rib (builder, node, in, -lead, before->radius, before->length);
    cg_vector_t inner =
        meets && !turns_back ? cg_vector_scale (join.miter, -1) : (cg_vector_t){ 0, 0 };
    if (is_gentle) {
        add_bent_rib (builder, node, &join, join.miter, inner);
    } else {
        cg_vector_t first = left_of (in, copysign (radius, join.turn));
        int last = has_exit ? join.n_steps : join.n_steps / 2;
        for (int step = has_entry ? 0 : join.n_steps / 2; step <= last; step++)
            add_bent_rib (builder, node, &join, outer_side (&join, first, step), inner);
    }
    if (has_exit && !is_gentle && 2 * lead <= node->length)
        add_lead_rib (builder, node, out, lead, node[1].radius, node->length);
}

static bool
is_sharp_miter (const cg_stroke_segment_t *segment)
{
    return segment->ends[1] == CG_END_MITER_JOIN && segment->turn[0] < SHARP_COSINE;
}

/* Whether the segment keeps both of its ends: caps and long mitres depend on its very direction. */
static bool
is_pinned (const builder_t *builder, const cg_stroke_segment_t *segment,
           const cg_stroke_segment_t *first, const cg_stroke_segment_t *last)
{
    return !builder->style.is_loose && (segment == first || segment == last ||
                                        is_sharp_miter (segment) || is_sharp_miter (segment - 1));
}

static void
add_node (builder_t *builder, cg_vector_t point, double place, cg_vector_t direction, double radius)
{
    GArray *nodes = builder->nodes;
    if (nodes->len > 0) {
        node_t *previous = &g_array_index (nodes, node_t, nodes->len - 1);
        cg_vector_t step = cg_vector_subtract (point, previous->point);
        previous->length = fmin (cg_vector_length (step), place - previous->place);
        previous->direction = cg_vector_unit (step, previous->direction);
    }
    node_t node = { point, place, direction, 0, 0, MAX (radius, MIN_RUN) + builder->style.excess };
    g_array_append_val (nodes, node);
}

static void
find_nodes (builder_t *builder, const cg_stroke_segment_t *first, const cg_stroke_segment_t *last,
            cg_range_t places)
{
    g_array_set_size (builder->nodes, 0);
    cg_simplifier_t simplifier = { 0 };
    for (const cg_stroke_segment_t *segment = first; segment <= last; segment++) {
        cg_vector_t end = cg_segment_end (segment);
        const double start_values[CG_SIMPLIFIER_VALUES] = { segment->start.x, segment->start.y,
                                                            segment->radii[0] };
        const double end_values[CG_SIMPLIFIER_VALUES] = { end.x, end.y, segment->radii[1] };
        double end_arc = segment < last ? segment[1].distance : segment->distance + segment->length;
        if (segment == first || is_pinned (builder, segment, first, last) ||
            is_pinned (builder, segment - 1, first, last) ||
            !cg_simplifier_extend (&simplifier, end_arc, end_values, builder->style.flatness)) {
            add_node (builder, segment->start, places.low + (segment->distance - first->distance),
                      segment->direction, segment->radii[0]);
            g_array_index (builder->nodes, node_t, builder->nodes->len - 1).trend =
                segment->values[1] - segment->values[0];
            simplifier = cg_simplifier_start (segment->distance, start_values);
            cg_simplifier_extend (&simplifier, end_arc, end_values, builder->style.flatness);
        }
    }
    add_node (builder, cg_segment_end (last), places.high, last->direction, last->radii[1]);
}

static void
add_run (builder_t *builder, const cg_stroke_segment_t *first, const cg_stroke_segment_t *last,
         cg_range_t places)
{
    find_nodes (builder, first, last, places);
    node_t *nodes = (void *) builder->nodes->data, *end = nodes + builder->nodes->len - 1;
    bool is_closed = cg_end_is_join (first->ends[0]) && cg_end_is_join (last->ends[1]);

    if (is_closed)
        add_join (builder, end - 1, nodes, false, true);
    else
        add_cap (builder, nodes, nodes->direction, -1);
    for (const node_t *node = nodes + 1; node < end; node++)
        add_join (builder, node - 1, node, true, true);
    if (is_closed)
        add_join (builder, end - 1,
                  &(node_t){ end->point, end->place, nodes->direction, nodes->trend, nodes->length,
                             end->radius },
                  true, false);
    else
        add_cap (builder, end, end[-1].direction, 1);

    GArray *ribs = builder->ribbon->ribs;
    g_array_index (ribs, cg_rib_t, ribs->len - 1).is_last = true;
}

/* Leaves out the half of a closing join, which the ribbon makes itself. */
static bool
is_wanted (const cg_stroke_segment_t *segment, bool wants_hidden)
{
    return ((segment->flags & CG_SEGMENT_HIDDEN) != 0) == wants_hidden &&
           (segment->length > 0 || !(segment->flags & CG_SEGMENT_SEAM_START));
}

bool
cg_ribbon_init (cg_ribbon_t *ribbon, const cg_stroke_t *stroke, const cg_stroke_paint_t *paint,
                cg_ribbon_style_t style)
{
    double radius = MAX (stroke->max_radius, MIN_RUN) + style.excess;
    *ribbon = (cg_ribbon_t){ stroke,
                             paint,
                             radius,
                             style.tolerance,
                             g_array_new (FALSE, FALSE, sizeof (cg_rib_t)),
                             NULL,
                             cg_ribbon_colors_across (paint, 1 - style.excess / radius,
                                                      style.tolerance) };
    g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (node_t));
    builder_t builder = { ribbon, style, 2 * acos (fmax (1 - style.flatness / radius, 0.5)),
                          nodes };
    guint n = stroke->segments.len;
    cg_piece_merger_t merger =
        cg_piece_merger_start (style.tolerance, CG_MAX_PIECE_COST + (double) COST_PER_SEGMENT * n);

    bool wants_hidden = style.is_loose && stroke->is_dashed && stroke->is_for_cairo;
    double place = 0;
    for (guint i = 0; i < n && merger.budget >= 0; i++) {
        const cg_stroke_segment_t *first = cg_stroke_segment (stroke, i), *last = first;
        if (!is_wanted (first, wants_hidden))
            continue;
        for (; i + 1 < n && last[1].run == first->run; i++)
            last++;
        cg_range_t places = { place, place + fmax (last->distance + last->length - first->distance,
                                                   MIN_RUN) };
        add_run (&builder, first, last, places);
        cg_ribbon_add_colors (&merger, paint, first, last, places);
        place = places.high + RUN_GAP;
    }
    ribbon->along = cg_piece_merger_finish (&merger);
    return ribbon->along && ribbon->across;
}

void
cg_ribbon_clear (cg_ribbon_t *ribbon)
{
    g_clear_pointer (&ribbon->ribs, g_array_unref);
    g_clear_pointer (&ribbon->along, g_array_unref);
    g_clear_pointer (&ribbon->across, g_array_unref);
}

static void
append_between (GArray *slice, const cg_rib_t *after, double place)
{
    const cg_rib_t *before = after - 1;
    double share = (place - before->place) / (after->place - before->place);
    cg_rib_t rib = { .center = cg_vector_mix (before->center, after->center, share),
                     .place = place };
    for (int i = 0; i < 2; i++)
        rib.sides[i] = cg_vector_mix (before->sides[i], after->sides[i], share);
    g_array_append_val (slice, rib);
}

/* The ribs of a join or cap share a place. They go with the range that starts there. */
void
cg_ribbon_slice (const cg_ribbon_t *ribbon, cg_range_t range, GArray *slice)
{
    const cg_rib_t *ribs = (void *) ribbon->ribs->data, *rib = ribs;
    for (guint n = ribbon->ribs->len; n > 1; n -= n / 2)
        rib += rib[n / 2 - 1].place < range.low ? n / 2 : 0;
    if (rib->place > range.low && rib > ribs && !rib[-1].is_last)
        append_between (slice, rib, range.low);

    for (; rib->place < range.high && !rib->is_last; rib++)
        g_array_append_vals (slice, rib, 1);
    const cg_rib_t *last = rib;
    while (!last->is_last && last[1].place == rib->place)
        last++;
    if (rib->place > range.high && rib > ribs)
        append_between (slice, rib, range.high);
    else
        g_array_append_vals (slice, rib, last->is_last ? (guint) (last - rib + 1) : 1);
}
