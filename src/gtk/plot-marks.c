/* A plot's line and points. */
#include "line.h"
#include "paint.h"
#include "plot.h"

static void
draw_line (const CgradGtkPlot *self, cg_chart_frame_t *frame, cg_box_t area)
{
    cg_chart_line_t *line = cg_chart_line_begin (frame, area, self->line_width);
    for (size_t i = 0; i < self->n; i++) {
        double place[CG_AXES];
        cg_plot_place (self, i, place);
        cg_chart_line_add (line, cg_plot_locate (area, place), place[CG_VALUE]);
    }
    cg_chart_line_end (line);
}

static void
draw_points (const CgradGtkPlot *self, cg_chart_frame_t *frame, cg_box_t area)
{
    cgrad_point_t *points = g_new (cgrad_point_t, self->n);
    double *values = g_new (double, self->n);
    size_t n = 0;
    for (size_t i = 0; i < self->n; i++) {
        double place[CG_AXES];
        cg_plot_place (self, i, place);
        if (cg_plot_is_in_view (place)) {
            points[n] = cg_plot_locate (area, place);
            values[n++] = place[CG_VALUE];
        }
    }
    if (n > 0)
        cg_paint_discs (frame, (cg_marks_t){ points, values, n }, self->point_size);
    g_free (points);
    g_free (values);
}

void
cg_plot_draw_marks (const CgradGtkPlot *self, cg_chart_frame_t *frame, cg_box_t area)
{
    if (self->show_line && self->line_width > 0)
        draw_line (self, frame, area);
    if (self->show_points && self->point_size > 0)
        draw_points (self, frame, area);
}
