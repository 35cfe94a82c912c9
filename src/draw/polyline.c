#include "draw/polyline.h"

typedef cg_stroke_segment_t segment_t;

static void
trace_segments (cairo_t *cr, const segment_t *first, const segment_t *end, double unit,
                bool continues)
{
    for (const segment_t *segment = first; segment < end; segment++) {
        cg_vector_t to = cg_segment_end (segment);
        if (segment == first ? !continues : segment->run != segment[-1].run)
            cairo_move_to (cr, segment->start.x / unit, segment->start.y / unit);
        cairo_line_to (cr, to.x / unit, to.y / unit);
    }
}

/* A closed contour that is broken starts after its first break, so that its closing join stays. */
static void
trace_contour (cairo_t *cr, const segment_t *first, const segment_t *end, double unit)
{
    bool is_closed = cg_end_is_join (end[-1].ends[1]);
    const segment_t *start = first;
    while (is_closed && start < end && start->run == first->run)
        start++;
    trace_segments (cr, start, end, unit, false);
    trace_segments (cr, first, start, unit, start < end);
    if (start == end)
        cairo_close_path (cr);
}

void
cg_polyline_set_path (cairo_t *cr, const cg_stroke_t *stroke)
{
    /* Hidden segments are the line without its dashes. */
    const unsigned wanted = stroke->is_dashed && !stroke->is_cropped ? CG_SEGMENT_HIDDEN : 0;
    cairo_new_path (cr);
    for (guint i = 0, end; i < stroke->segments.len; i = end) {
        const segment_t *first = cg_stroke_segment (stroke, i);
        for (end = i + 1; end < stroke->segments.len; end++) {
            const segment_t *next = cg_stroke_segment (stroke, end);
            if (next->contour != first->contour || (next->flags ^ first->flags) & CG_SEGMENT_HIDDEN)
                break;
        }
        if ((first->flags & CG_SEGMENT_HIDDEN) == wanted)
            trace_contour (cr, first, first + (end - i), stroke->pen.unit);
    }
    if (!wanted)
        cairo_set_dash (cr, NULL, 0, 0);
}
