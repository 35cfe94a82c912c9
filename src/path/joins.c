#include "path/joins.h"

#include "path/stubs.h"
#include "path/thresholds.h"

/* A curve is flattened by halving, so its neighbouring chords differ by less than this factor. */
#define MAX_CHORD_RATIO 2.5

/* In radians: how far a stretch of line must turn one way and back, within half a radius, to count
 * as jitter. */
#define JITTER_TURN 0.25

/* 1 plus the cosine of a turn that is so near a reversal that it has no outer side. */
#define REVERSAL 1e-6

/* In pixels: how far cairo's shape may lie outside ours, besides its tolerance. */
#define CAIRO_STRAY 1.5

/* In pixels. cairo rounds points to 1/256, so a short segment may point this far aside. */
#define CAIRO_ROUNDING (1.0 / 128)

typedef cg_stroke_segment_t segment_t;

typedef struct {
    const cg_stroke_t *stroke;
    segment_t *first, *last;
} contour_t;

/* A trapezoid's sides lean without a taper. */
static float
steepness (const segment_t *segment)
{
    return MAX (fabsf (segment->taper), fabsf (cg_segment_slope (segment)));
}

static bool
is_smooth (const cg_stroke_t *stroke, const segment_t *from, const segment_t *to, double skew)
{
    double radius = from->radii[1] + stroke->outline;
    double reach = (radius + CG_PIXEL_FRINGE * stroke->pen.pixel) / CG_MAX_SKEWED_SHARE;
    double taken = from->ends[0] == CG_END_SMOOTH ? fabsf (from->skews[0]) : 0;
    if (!(skew <= CG_MAX_SMOOTH_SKEW) || from->radii[1] != to->radii[0] ||
        !((taken + skew) * reach < from->length && skew * reach < to->length))
        return false;

    /* A miter is this much longer than the radius. */
    double stray = skew * skew / 2;
    if (from->radii[0] != from->radii[1] || to->radii[0] != to->radii[1]) {
        /* The edges also bend where the taper changes, and meet the bisector apart. */
        double before = from->taper, after = to->taper;
        double bend = skew + fabs (after - before) / 2;
        if (MAX (steepness (from), steepness (to)) > CG_MAX_SMOOTH_TAPER)
            return false;
        stray = bend * bend / 2 + fabs (after * after - before * before) / 2 +
                skew * fabsf (cg_segment_slope (from) + cg_segment_slope (to));

        /* A leaning edge touches a disc further along the line, as if that went straight on. Where
         * it curves, the whole inner edge is off, not only its joins, so that counts twice. */
        double curl = radius * 4 * skew / (from->length + to->length);
        stray = MAX (stray, before * after * curl / MAX (1 - curl, 1e-3));
    }
    return radius * stray <= CG_SMOOTH_STRAY;
}

static cg_end_t
style_of_join (const cg_pen_t *pen, const segment_t *from)
{
    if (!(from->flags & CG_SEGMENT_CORNER) || pen->join == CAIRO_LINE_JOIN_ROUND)
        return CG_END_ROUND_JOIN;
    bool fits = pen->miter_limit * pen->miter_limit * (1.0 + from->turn[0]) >= 2;
    return pen->join == CAIRO_LINE_JOIN_MITER && fits ? CG_END_MITER_JOIN : CG_END_BEVEL_JOIN;
}

static void
give_wedge (const cg_stroke_t *stroke, segment_t *from, segment_t *to)
{
    from->ends[1] = (guint8) style_of_join (&stroke->pen, from);
    to->ends[0] = CG_END_ROUND_JOIN;
}

/* On a curve, the longer of two chords takes more of the turn between them. The line between the
 * two bodies is then the curve's own normal, and the ramp along shows no facets. */
static void
follow_normal (segment_t *from, segment_t *to, cg_vector_t turn)
{
    double ratio = to->length / from->length;
    if (ratio < 1 / MAX_CHORD_RATIO || ratio > MAX_CHORD_RATIO)
        return;
    double skew = from->skews[1] * 2 / (1 + ratio);
    from->skews[1] = (float) skew;
    to->skews[0] = (float) ((turn.y - skew * turn.x) / (turn.x + skew * turn.y));
}

static void
join (const cg_stroke_t *stroke, segment_t *from, segment_t *to)
{
    cg_vector_t turn = cg_vector_relative_to (to->direction, from->direction);
    double skew = turn.y / MAX (1 + turn.x, 1e-12);
    from->turn[0] = (float) turn.x;
    from->turn[1] = (float) turn.y;
    from->angle =
        fabs (skew) < CG_MAX_SMOOTH_SKEW ? 2 * (float) skew : atan2f (from->turn[1], from->turn[0]);
    from->next_taper = to->taper;
    from->skews[1] = to->skews[0] = (float) skew;
    from->headings[1][0] = 1 + turn.x > REVERSAL ? 1 : -1;
    from->headings[1][1] = 1 + turn.x > REVERSAL ? (float) skew : 0;
    if (from->values[1] != to->values[0] || (from->flags ^ to->flags) & CG_SEGMENT_NO_VALUE)
        from->flags |= CG_SEGMENT_JUMPS;

    if (turn.x > 0 && is_smooth (stroke, from, to, fabs (skew))) {
        from->ends[1] = to->ends[0] = CG_END_SMOOTH;
        if (!(from->flags & CG_SEGMENT_CORNER))
            follow_normal (from, to, turn);
    } else {
        from->flags |= CG_SEGMENT_ROUGH;
        give_wedge (stroke, from, to);
    }
}

/* Walks away from the end of `segment` to the next that is drawn with it, or returns NULL. */
static segment_t *
step (const contour_t *contour, segment_t *segment, int way)
{
    bool is_at_end = segment == (way > 0 ? contour->last : contour->first);
    return !is_at_end && segment[way].run == segment->run ? segment + way : NULL;
}

/* A smooth join hands each pixel to one segment whole. Within a pixel of a cap or a wedge, that
 * segment would paint past it. `segment` is the first one on that side. */
static void
keep_clear_of_end (const contour_t *contour, segment_t *segment, int way)
{
    const cg_stroke_t *stroke = contour->stroke;
    double room = 0;
    for (segment_t *next; (next = step (contour, segment, way)); segment = next) {
        segment_t *from = MIN (segment, next);
        room += segment->length;
        double lean = fabsf (from->skews[1]) + fabsf (segment->taper);
        if (from->flags & CG_SEGMENT_ROUGH ||
            room >= CG_PIXEL_FRINGE * stroke->pen.pixel + lean * (from->radii[1] + stroke->outline))
            return;
        give_wedge (stroke, from, from + 1);
    }
}

/* Flags the segments that start within `extent`, or up to an end that has one of the flags `stop`.
 */
static void
flag_nearby (const contour_t *contour, segment_t *segment, int way, double extent, guint16 flag,
             unsigned stop)
{
    while (segment && extent > 0) {
        segment->flags |= flag;
        extent -= segment->length;
        segment_t *next = step (contour, segment, way);
        segment = next && !(MIN (segment, next)->flags & stop) ? next : NULL;
    }
}

static double
measure_leg (const contour_t *contour, segment_t *segment, int way, double enough)
{
    double length = segment->length;
    for (segment_t *next; length < enough && (next = step (contour, segment, way)) &&
                          MIN (segment, next)->turn[0] > CG_LEG_COSINE;
         segment = next)
        length += next->length;
    return length;
}

/* The legs of a sharp join overlap further than most, up to where their inner edges meet. A vertex
 * takes the most that any join asks for, so the order of the joins does not matter. */
static void
widen_overlap (const contour_t *contour, segment_t *from)
{
    double sine = sqrt (MAX (0, 1.0 + from->turn[0]) / 2);
    double scale = cg_stroke_scale (contour->stroke, from->radii[1]);
    double share = (sine - CG_BLUNTEST_REVERSAL) / (CG_SHARPEST_JOIN - CG_BLUNTEST_REVERSAL);
    double overlap = scale * MIN (share, 1) * (1 / MAX (sine, CG_SHARPEST_JOIN) + CG_LAYER_FADE);
    if (overlap <= CG_LEAST_OVERLAP * scale)
        return;
    overlap = MIN (overlap, scale + measure_leg (contour, from, -1, overlap));
    overlap = MIN (overlap, scale + measure_leg (contour, from + 1, 1, overlap));
    from->overlap = MAX (from->overlap, (float) overlap);

    for (int way = -1; way <= 1; way += 2) {
        segment_t *segment = way < 0 ? from : from + 1, *next;
        flag_nearby (contour, segment, way, overlap + 2 * scale, CG_SEGMENT_BLENDS, 0);
        for (double rest = overlap; (next = step (contour, segment, way)); segment = next) {
            segment_t *vertex = MIN (segment, next);
            rest -= segment->length;
            if (rest + scale <= CG_LEAST_OVERLAP * scale)
                break;
            vertex->overlap = MAX (vertex->overlap, (float) MIN (rest + scale, overlap));
        }
    }
}

/* A wide disc overlaps the thin parts beside it, and is one layer with them. */
static void
spread_overlaps (const contour_t *contour)
{
    for (segment_t *segment = contour->first; segment <= contour->last; segment++) {
        float before = step (contour, segment, -1) ? segment[-1].overlap
                                                   : (float) CG_LEAST_OVERLAP * segment->radii[0];
        segment->overlap = MAX (segment->overlap, before - (float) segment->length);
    }
    for (segment_t *segment = contour->last; segment > contour->first; segment--)
        if (step (contour, segment, -1))
            segment[-1].overlap =
                MAX (segment[-1].overlap, segment->overlap - (float) segment->length);
}

static void
surround_ends (const contour_t *contour)
{
    const double fringe = CG_PIXEL_FRINGE * contour->stroke->pen.pixel;
    for (segment_t *segment = contour->first; segment <= contour->last; segment++) {
        if (!step (contour, segment, -1)) {
            keep_clear_of_end (contour, segment, 1);
            flag_nearby (contour, segment, 1, fringe, CG_SEGMENT_NEAR_START, 0);
        }
        if (!step (contour, segment, 1)) {
            keep_clear_of_end (contour, segment, -1);
            flag_nearby (contour, segment, -1, fringe, CG_SEGMENT_NEAR_END, 0);
        } else if (segment->flags & CG_SEGMENT_ROUGH) {
            double extent =
                (CG_LEAST_OVERLAP + 2) * cg_stroke_scale (contour->stroke, segment->radii[1]);
            for (int way = -1; way <= 1; way += 2) {
                keep_clear_of_end (contour, segment + (way > 0), way);
                flag_nearby (contour, segment + (way > 0), way, extent, CG_SEGMENT_BLENDS,
                             CG_SEGMENT_ROUGH);
            }
            if (segment->turn[0] < 0)
                widen_overlap (contour, segment);
        }
    }
}

/* Returns whether both ends are long enough to stop at the bisector, and lose nothing by it. */
static bool
close_contour (const contour_t *contour)
{
    segment_t *first = contour->first, *last = contour->last;
    const cg_stroke_t *stroke = contour->stroke;
    join (stroke, last, first);
    give_wedge (stroke, last, first);
    double extent = CG_MAX_OVERLAP * cg_stroke_scale (stroke, last->radii[1]);
    extent = MIN (extent, (last->distance + last->length) / 4);
    flag_nearby (contour, first, 1, extent, CG_SEGMENT_NEAR_SEAM, 0);
    flag_nearby (contour, last, -1, extent, CG_SEGMENT_NEAR_SEAM, 0);

    /* A body that widens keeps the bisector inside it for longer, or for ever. */
    const double skew = fabsf (last->skews[1]);
    const double slope = MAX (fabsf (cg_segment_slope (first)), fabsf (cg_segment_slope (last)));
    const double depth = skew * (last->radii[1] + stroke->outline) / (1 - skew * slope);
    const double change = slope * depth + fabsf (first->radii[0] - last->radii[1]);
    if (last->turn[0] <= -1 || skew * slope >= 1 || depth > MIN (first->length, last->length) ||
        change > CG_SMOOTH_STRAY ||
        MAX (fabsf (first->taper), fabsf (last->taper)) > CG_MAX_SMOOTH_TAPER)
        return false;
    first->flags |= CG_SEGMENT_SEAM_START;
    last->flags |= CG_SEGMENT_SEAM_END;
    return true;
}

/* The first segment's half of the closing wedge. */
static segment_t
halve_closing_join (const segment_t *first, const segment_t *last)
{
    segment_t half = *last;
    half.start = first->start;
    half.length = 0;
    half.distance = first->distance;
    half.values[0] = half.values[1] = first->values[0];
    half.radii[0] = half.radii[1];
    half.skews[0] = -last->skews[1];
    half.run = first->run;
    half.ends[0] = CG_END_ROUND_JOIN;
    half.flags = (first->flags & (CG_SEGMENT_NO_VALUE | CG_SEGMENT_HIDDEN)) |
                 (last->flags & CG_SEGMENT_CORNER) | CG_SEGMENT_NEAR_SEAM | CG_SEGMENT_SEAM_START;
    return half;
}

/* A jittery track points every way without going anywhere. So it is seen in strides of half a
 * radius or more, and where one turns to and fro, its chord is the heading of all its segments. */
static void
set_headings (const contour_t *contour)
{
    cg_vector_t heading = { 1, 0 };
    bool jitters = false;
    for (segment_t *first = contour->first, *last, *next; first <= contour->last;
         first = last + 1) {
        double least = cg_stroke_scale (contour->stroke, first->radii[0]) / 2, wobble = 0;
        cg_vector_t chord = cg_vector_scale (first->direction, first->length);
        for (last = first; cg_vector_length (chord) < least && (next = step (contour, last, 1)) &&
                           next->length < least;
             last = next) {
            if (last > first && last->angle * last[-1].angle < 0)
                wobble += MIN (fabsf (last->angle), fabsf (last[-1].angle));
            chord = cg_vector_subtract (cg_segment_end (next), first->start);
        }

        /* What is left over at a run's end says less than the stride before it. */
        if (!(jitters && cg_vector_length (chord) < least && !step (contour, last, 1) &&
              step (contour, first, -1))) {
            heading = cg_vector_unit (chord, first->direction);
            jitters = wobble > JITTER_TURN;
        }
        for (segment_t *segment = first - (step (contour, first, -1) && first[-1].length < least);
             jitters && segment <= last; segment++) {
            cg_vector_t own = cg_vector_relative_to (heading, segment->direction);
            for (int i = segment < first; i < 2; i++) {
                segment->headings[i][0] = (float) own.x;
                segment->headings[i][1] = (float) own.y;
            }
        }
    }
}

/* In radii: the longest miter that cairo may draw at a corner. */
static double
longest_cairo_miter (const cg_stroke_t *stroke, const segment_t *from, const segment_t *to)
{
    /* It joins a dashed curve by its chords, which may point anywhere near a tight end. Some of its
     * strokers hold the limit against the angle on the device, which an uneven scale blunts. */
    const cg_pen_t *pen = &stroke->pen;
    double doubt = stroke->is_dashed ? 1
                                     : CG_SMOOTH_STRAY + CAIRO_ROUNDING * pen->pixel /
                                                             MIN (from->length, to->length);
    double cosine = sqrt (MAX (0, 1.0 + from->turn[0]) / 2), limit = pen->miter_limit * pen->pixel;
    return (cosine + doubt) * limit < 1 ? 1 : MAX (1, 1 / MAX (cosine - doubt, 1 / limit));
}

static void
set_reach (const contour_t *contour, segment_t *segment)
{
    const cg_stroke_t *stroke = contour->stroke;
    const cg_pen_t *pen = &stroke->pen;
    double radius = MAX (segment->radii[0], segment->radii[1]), radii = 1,
           outline = stroke->outline;
    if (segment->ends[1] == CG_END_MITER_JOIN || segment->ends[1] == CG_END_SMOOTH)
        radii = sqrt (1.0 + segment->skews[1] * segment->skews[1]);
    if (segment->ends[0] == CG_END_SMOOTH)
        radii = MAX (radii, 1 + segment->skews[0] * segment->skews[0]);
    if (segment->ends[0] == CG_END_FLAT_CAP || segment->ends[1] == CG_END_FLAT_CAP) {
        radii = MAX (radii, pen->cap == CAIRO_LINE_CAP_SQUARE || outline > 0 ? G_SQRT2 : 1);
        radii *= 1 + MIN (fabsf (cg_segment_slope (segment)), 1);
    }
    double fringe = cg_stroke_fringe (stroke, segment->flags & CG_SEGMENT_BLENDS ? radius : 0);
    if (stroke->is_for_cairo) {
        if (pen->join == CAIRO_LINE_JOIN_MITER && segment->flags & CG_SEGMENT_CORNER &&
            !cg_end_is_cap (segment->ends[1]))
            radii = MAX (radii, longest_cairo_miter (stroke, segment,
                                                     segment < contour->last ? segment + 1
                                                                             : contour->first));
        if (stroke->is_dashed && pen->cap == CAIRO_LINE_CAP_SQUARE)
            radii = MAX (radii, G_SQRT2);
        fringe = MAX (fringe, (CAIRO_STRAY + pen->tolerance) * pen->pixel);
    }
    if (segment->radii[0] != segment->radii[1])
        outline *= 2;
    segment->reach = (float) ((radius + outline) * radii + fringe);
}

/* Whether either end has a cap, on a stub or not. */
static bool
is_capped (const contour_t *contour, segment_t *segment, bool closes)
{
    for (int way = -1; way <= 1; way += 2) {
        const segment_t *next = step (contour, segment, way);
        if (next ? next->flags & CG_SEGMENT_STUB
                 : !(closes && segment == (way > 0 ? contour->last : contour->first)))
            return true;
    }
    return false;
}

/* With round joins the shape is what the discs sweep, whose edges lean by the slope's arcsine. */
static void
set_taper (const cg_stroke_t *stroke, segment_t *segment, bool has_flat_cap)
{
    double change = segment->radii[1] - segment->radii[0];
    double square = segment->length * segment->length - change * change;
    if (segment->length == 0 || (stroke->pen.join == CAIRO_LINE_JOIN_ROUND && !has_flat_cap))
        segment->taper = square > 1e-6 * change * change
                             ? (float) (change / sqrt (square))
                             : copysignf (CG_STEEPEST_TAPER, (float) change);
}

void
cg_stroke_join (cg_stroke_t *stroke, guint first, bool closes, bool needs_headings)
{
    closes &= stroke->segments.len - first > 1;
    cg_stroke_add_stubs (stroke, first, closes);

    /* Room for half of the closing join. */
    const guint n = stroke->segments.len - first;
    if (n == 0 || !cg_array_make_room (&stroke->segments, closes, sizeof (segment_t)))
        return;
    contour_t contour = { stroke, cg_stroke_segment (stroke, first),
                          cg_stroke_segment (stroke, first + n - 1) };

    bool is_flat = stroke->pen.cap != CAIRO_LINE_CAP_ROUND;
    for (segment_t *segment = contour.first; segment <= contour.last; segment++) {
        segment->ends[0] = segment->ends[1] = is_flat ? CG_END_FLAT_CAP : CG_END_ROUND_CAP;
        segment->overlap = (float) (CG_LEAST_OVERLAP * cg_stroke_scale (stroke, segment->radii[1]));
        if (segment->radii[0] != segment->radii[1])
            set_taper (stroke, segment, is_flat && is_capped (&contour, segment, closes));
        if (step (&contour, segment, -1))
            join (stroke, segment - 1, segment);
    }
    bool splits_join = closes && close_contour (&contour);
    surround_ends (&contour);
    if (stroke->has_widths)
        spread_overlaps (&contour);
    if (needs_headings)
        set_headings (&contour);
    for (segment_t *segment = contour.first; segment <= contour.last; segment++)
        set_reach (&contour, segment);

    if (splits_join) {
        segment_t half = halve_closing_join (contour.first, contour.last);
        memmove (contour.first + 1, contour.first, n * sizeof half);
        *contour.first = half;
        stroke->segments.len++;
    }
}
