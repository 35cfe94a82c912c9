#include "draw/polyline.h"

/* In pixels from the area. cairo's arithmetic overflows on lines some ten times this long, and it
 * steps through every dash, in view or not. */
#define MAX_OVERHANG 16384

typedef struct {
    cairo_t *cr;
    const cg_points_t *owner;
} tracer_t;

static bool
is_within_reach (const cg_points_t *owner, const cg_chain_t *chain)
{
    cairo_matrix_t matrix = chain->pen.to_pixels;
    cairo_matrix_scale (&matrix, chain->pen.unit, chain->pen.unit);
    cairo_matrix_multiply (&matrix, &owner->source.to_user, &matrix);
    cg_rect_t area = chain->area;
    for (size_t i = 0; i < owner->n; i++) {
        cg_vector_t point = cg_point_transform (&matrix, owner->points[i]);
        if (point.x < area.x0 - MAX_OVERHANG || point.x > area.x1 + MAX_OVERHANG ||
            point.y < area.y0 - MAX_OVERHANG || point.y > area.y1 + MAX_OVERHANG)
            return false;
    }
    return true;
}

static void
trace_point (void *closure, cairo_path_data_type_t step, guint index)
{
    const tracer_t *tracer = closure;
    cg_vector_t point =
        cg_point_transform (&tracer->owner->source.to_user, tracer->owner->points[index]);
    if (step == CAIRO_PATH_MOVE_TO)
        cairo_move_to (tracer->cr, point.x, point.y);
    else if (step == CAIRO_PATH_LINE_TO)
        cairo_line_to (tracer->cr, point.x, point.y);
    else
        cairo_close_path (tracer->cr);
}

/* A closed run that leaves the view starts where it comes back, so that its closing join stays. */
static void
trace_run (cairo_t *cr, const cg_link_t *links, guint n, double unit)
{
    guint first = 0;
    while (links->lap > 0 && first < n &&
           cg_link_follows (&links[first], &links[(first + n - 1) % n]))
        first++;

    for (guint i = 0; i < n; i++) {
        const cg_link_t *link = &links[(first + i) % n];
        cg_vector_t end = cg_link_end (link);
        if (i == 0 || !cg_link_follows (link, &links[(first + i - 1) % n]))
            cairo_move_to (cr, link->start.x / unit, link->start.y / unit);
        cairo_line_to (cr, end.x / unit, end.y / unit);
    }
    if (first == n)
        cairo_close_path (cr);
}

static void
trace_chain (cairo_t *cr, const cg_chain_t *chain)
{
    for (guint first = 0, end; first < chain->links.len; first = end) {
        const cg_link_t *link = cg_chain_link (chain, first);
        end = first + 1;
        if (link->flags & CG_LINK_GHOST)
            continue;
        while (end < chain->links.len && cg_chain_link (chain, end)->run == link->run &&
               !(cg_chain_link (chain, end)->flags & CG_LINK_GHOST))
            end++;
        trace_run (cr, link, end - first, chain->pen.unit);
    }
    if (chain->pen.n_dashes > 0)
        cairo_set_dash (cr, NULL, 0, 0);
}

void
cg_polyline_set_path (cairo_t *cr, const cg_stroke_t *stroke, const cg_chain_t *chain)
{
    cairo_new_path (cr);
    if (is_within_reach (&stroke->owner, chain))
        cg_polyline_trace (stroke, trace_point, &(tracer_t){ cr, &stroke->owner });
    else
        trace_chain (cr, chain);
}
