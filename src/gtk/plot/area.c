#include "area.h"

#include "gtk/palette.h"
#include "tracer.h"

/* Opacities, furthest from zero and at it. */
#define STRONG 0.45
#define WEAK 0.04
#define STACKED_STRONG 0.7
#define STACKED_WEAK 0.35

/* Straight pieces that follow a series' ramp. */
#define RAMP_PIECES 64

/* Follows `n` points, `step` apart in memory. Those within one column of pixels give their mean,
 * which lies under the line that is drawn through them all. */
static void
follow (cg_plot_tracer_t *outline, const cgrad_point_t *point, size_t n, int step, double pixels)
{
    cg_plot_tracer_line_to (outline, *point);
    for (size_t i = 1, count; i + 1 < n; i += count) {
        double column = floor (point[(ptrdiff_t) i * step].x * pixels);
        cgrad_point_t sum = { 0, 0 };
        for (count = 0; i + count + 1 < n; count++) {
            cgrad_point_t next = point[(ptrdiff_t) (i + count) * step];
            if (count > 0 && !(next.x * pixels >= column && next.x * pixels < column + 1))
                break;
            sum = (cgrad_point_t){ sum.x + next.x, sum.y + next.y };
        }
        cg_plot_tracer_line_to (outline,
                                (cgrad_point_t){ sum.x / (double) count, sum.y / (double) count });
    }
    cg_plot_tracer_line_to (outline, point[(ptrdiff_t) (n - 1) * step]);
}

/* Takes the next run of points without a gap off the front of `marks`. */
static cg_marks_t
take_run (cg_marks_t *marks)
{
    for (; marks->n > 0 && isnan (marks->points->y); marks->n--)
        marks->points++;
    cg_marks_t run = { .points = marks->points };
    for (; marks->n > 0 && !isnan (marks->points->y); marks->n--, run.n++)
        marks->points++;
    return run;
}

/* The line's colours from the height `top` to `bottom`, with their opacities. */
static cgrad_ramp_t *
create_fade (cg_coloring_t coloring, double top, double bottom, double zero, bool is_stacked)
{
    double strong = is_stacked ? STACKED_STRONG : STRONG, weak = is_stacked ? STACKED_WEAK : WEAK;
    double reach = fmax (zero - top, bottom - zero);
    const double ends[] = { top, zero, bottom };
    int pieces = coloring.ramp ? RAMP_PIECES : 1;
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int side = 0; side < 2; side++) {
        for (int k = 0; k <= pieces && ends[side] < ends[side + 1]; k++) {
            double y = ends[side] + (ends[side + 1] - ends[side]) * k / pieces;
            cgrad_color_t color =
                coloring.ramp ? cgrad_ramp_sample (coloring.ramp,
                                                   (y - coloring.y0) / (coloring.y1 - coloring.y0))
                              : coloring.color;
            color.alpha *= weak + (strong - weak) * fabs (y - zero) / reach;
            cg_ramp_add_stop (ramp, (y - top) / (bottom - top), color);
        }
    }
    return ramp;
}

void
cg_area_draw (cg_chart_frame_t *frame, const cg_plot_line_t *line, cg_marks_t top, cg_marks_t base,
              double zero, bool is_stacked)
{
    cg_box_t clip = line->clip;
    for (;;) {
        cg_marks_t upper = take_run (&top), lower = take_run (&base);
        if (upper.n == 0 || lower.n == 0)
            break;
        cg_plot_tracer_t outline = cg_plot_tracer_begin (frame->cr, clip);
        follow (&outline, upper.points, upper.n, 1, frame->pixels);
        follow (&outline, lower.points + lower.n - 1, lower.n, -1, frame->pixels);
        cairo_close_path (frame->cr);
    }

    /* The fade spans the axis, so that it holds still as the data change. */
    double bottom = clip.y + clip.height;
    zero = CLAMP (zero, clip.y, bottom);
    g_autoptr (cgrad_ramp_t) fade = create_fade (line->coloring, clip.y, bottom, zero, is_stacked);
    cg_paint_shape (frame, (cg_coloring_t){ .ramp = fade, clip.y, bottom });
}
