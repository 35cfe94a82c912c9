/* A series as bars, with their edges on whole pixels. */
#include "view.h"

/* The share of the step between two x that the bars there take. */
#define GROUP_SHARE 0.75

/* In ems. */
#define MAX_GROUP_WIDTH 8

/* In units: the gap between bars that stand side by side, if they are several times as wide. */
#define GAP 1.0

typedef struct {
    double left, right, top, bottom;
} bar_t;

static void
trace_bar (cairo_t *cr, bar_t bar)
{
    if (bar.right > bar.left && bar.bottom > bar.top)
        cairo_rectangle (cr, bar.left, bar.top, bar.right - bar.left, bar.bottom - bar.top);
}

void
cg_plot_draw_bars (const cg_plot_view_t *view, cg_chart_frame_t *frame,
                   const cg_plot_layer_t *layer)
{
    cg_box_t area = view->at.area;
    cg_axis_range_t range = view->at.scales[CG_X].range;
    double pixel = 1 / frame->pixels, right = area.x + area.width, bottom = area.y + area.height;
    double step = view->bar_pitch / 2 / fabs (range.max / 2 - range.min / 2) * area.width;
    double slot = fmin (GROUP_SHARE * step, MAX_GROUP_WIDTH * frame->em) / view->n_slots;
    double gap = view->n_slots > 1 && slot > 4 * GAP ? GAP : 0;
    double width = fmax (floor ((slot - gap) / pixel), 1) * pixel;
    /* Each group moves as one, so that its gaps stay even. */
    double pitch = width + cg_frame_snap (frame, gap), lead = pitch * view->n_slots / 2 - gap / 2;

    /* Bars that fall on the same pixels become one that covers them all. */
    bar_t held = { 0 };
    for (size_t i = 0; i < layer->n; i++) {
        double x = cg_frame_snap (frame, cg_plot_locate_x (view, layer->points[i].x) - lead) +
                   layer->slot * pitch;
        double end = cg_plot_locate_y (view, cg_plot_layer_top (layer, i));
        double foot = cg_plot_locate_base (view, cg_plot_layer_base (layer, i));
        if (isnan (x + end + foot))
            continue;
        bar_t bar = { fmax (x, area.x), fmin (x + width, right), fmin (end, foot),
                      fmax (end, foot) };
        bar.top = cg_frame_snap (frame, CLAMP (bar.top, area.y, bottom));
        bar.bottom = cg_frame_snap (frame, CLAMP (bar.bottom, area.y, bottom));
        if (bar.left == held.left && bar.right == held.right) {
            bar.top = fmin (bar.top, held.top);
            bar.bottom = fmax (bar.bottom, held.bottom);
        } else {
            trace_bar (frame->cr, held);
        }
        held = bar;
    }
    trace_bar (frame->cr, held);
    cg_paint_shape (frame, cg_plot_coloring (view, layer->series));
}
