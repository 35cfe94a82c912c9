#include "area.h"

#include "gtk/palette.h"

/* Opacities, furthest from zero and at it. */
#define STRONG 0.45
#define WEAK 0.04
#define STACKED_STRONG 0.7
#define STACKED_WEAK 0.35

/* Straight pieces that follow a series' ramp. */
#define RAMP_PIECES 64

/* A path that is held within a box, since cairo's coordinates have a short range. */
typedef struct {
    cairo_t *cr;
    double left, top, right, bottom;
    cgrad_point_t last; /* Before it was held, or NaN. */
} outline_t;

static void
line_to_held (const outline_t *outline, double x, double y)
{
    cairo_line_to (outline->cr, CLAMP (x, outline->left, outline->right),
                   CLAMP (y, outline->top, outline->bottom));
}

/* Stops wherever it crosses the line of one of the box's sides, so that its slope within is true.
 */
static void
line_to (outline_t *outline, cgrad_point_t to)
{
    cgrad_point_t from = outline->last;
    double dx = to.x - from.x, dy = to.y - from.y;
    const double crossings[] = { (outline->left - from.x) / dx, (outline->right - from.x) / dx,
                                 (outline->top - from.y) / dy, (outline->bottom - from.y) / dy };
    for (double done = 0;;) {
        double next = 1;
        for (size_t i = 0; i < G_N_ELEMENTS (crossings); i++)
            next = crossings[i] > done && crossings[i] < next ? crossings[i] : next;
        if (next == 1)
            break;
        line_to_held (outline, from.x + next * dx, from.y + next * dy);
        done = next;
    }
    line_to_held (outline, to.x, to.y);
    outline->last = to;
}

/* Follows `n` points, `step` apart in memory. Those within one column of pixels give their mean,
 * which lies under the line that is drawn through them all. */
static void
follow (outline_t *outline, const cgrad_point_t *point, size_t n, int step, double pixels)
{
    line_to (outline, *point);
    for (size_t i = 1, count; i + 1 < n; i += count) {
        double column = floor (point[(ptrdiff_t) i * step].x * pixels);
        cgrad_point_t sum = { 0, 0 };
        for (count = 0; i + count + 1 < n; count++) {
            cgrad_point_t next = point[(ptrdiff_t) (i + count) * step];
            if (count > 0 && !(next.x * pixels >= column && next.x * pixels < column + 1))
                break;
            sum = (cgrad_point_t){ sum.x + next.x, sum.y + next.y };
        }
        line_to (outline, (cgrad_point_t){ sum.x / (double) count, sum.y / (double) count });
    }
    line_to (outline, point[(ptrdiff_t) (n - 1) * step]);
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
    outline_t outline = { frame->cr, clip.x, clip.y, clip.x + clip.width,
                          .bottom = clip.y + clip.height };
    for (;;) {
        cg_marks_t upper = take_run (&top), lower = take_run (&base);
        if (upper.n == 0 || lower.n == 0)
            break;
        cairo_new_sub_path (frame->cr);
        outline.last = (cgrad_point_t){ NAN, NAN };
        follow (&outline, upper.points, upper.n, 1, frame->pixels);
        follow (&outline, lower.points + lower.n - 1, lower.n, -1, frame->pixels);
        cairo_close_path (frame->cr);
    }

    /* The fade spans the axis, so that it holds still as the data change. */
    zero = CLAMP (zero, outline.top, outline.bottom);
    g_autoptr (cgrad_ramp_t) fade =
        create_fade (line->coloring, outline.top, outline.bottom, zero, is_stacked);
    cg_paint_shape (frame, (cg_coloring_t){ .ramp = fade, outline.top, outline.bottom });
}
