#include "tracer.h"

cg_plot_tracer_t
cg_plot_tracer_begin (cairo_t *cr, cg_box_t box)
{
    cairo_new_sub_path (cr);
    return (
        cg_plot_tracer_t){ cr, box.x, box.y, box.x + box.width, box.y + box.height, { NAN, NAN } };
}

static void
line_to_held (const cg_plot_tracer_t *tracer, double x, double y)
{
    cairo_line_to (tracer->cr, CLAMP (x, tracer->left, tracer->right),
                   CLAMP (y, tracer->top, tracer->bottom));
}

/* Stops wherever it crosses the line of one of the box's sides, so that its slope within is true.
 */
void
cg_plot_tracer_line_to (cg_plot_tracer_t *tracer, cgrad_point_t to)
{
    cgrad_point_t from = tracer->last;
    double dx = to.x - from.x, dy = to.y - from.y;
    const double crossings[] = { (tracer->left - from.x) / dx, (tracer->right - from.x) / dx,
                                 (tracer->top - from.y) / dy, (tracer->bottom - from.y) / dy };
    for (double done = 0;;) {
        double next = 1;
        for (size_t i = 0; i < G_N_ELEMENTS (crossings); i++)
            next = crossings[i] > done && crossings[i] < next ? crossings[i] : next;
        if (next == 1)
            break;
        line_to_held (tracer, from.x + next * dx, from.y + next * dy);
        done = next;
    }
    line_to_held (tracer, to.x, to.y);
    tracer->last = to;
}
