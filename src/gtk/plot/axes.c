/* A plot's layout, axes and colour bar. */
#include "view.h"

/* In ems. */
#define TICK_SIZE 0.85
#define LINE_HEIGHT 1.5
#define SPACE 0.5
#define BAR_GAP 1.2
#define BAR_WIDTH 0.8
#define TICK_PITCH_X 3.6
#define TICK_PITCH_Y 2.4

/* In ems. Where y ends on a tick, long steps would leave much of the plot empty. */
#define ROUNDED_TICK_PITCH 1.9

/* In ems. A longer category is cut short before its neighbours are left out. */
#define CATEGORY_WIDTH 4.5

/* In ems. Below this there is no room for axes, and the data fill the widget. */
#define MIN_WIDTH_FOR_AXES 12
#define MIN_HEIGHT_FOR_AXES 6

/* The share of the width that the labels of y may take. */
#define MAX_LABEL_SHARE 0.35

#define AXIS_OPACITY 0.4

static cg_text_style_t
tick_style (const cg_chart_frame_t *frame, double align_x, double align_y)
{
    return (cg_text_style_t){ TICK_SIZE * frame->em, 0, align_x, align_y, .is_dim = true };
}

static double
widest_tick (const cg_chart_frame_t *frame, const cg_ticks_t *ticks)
{
    return cg_ticks_measure (ticks, frame, tick_style (frame, 0, 0));
}

static double
label_room (const cg_chart_frame_t *frame, const cg_axis_t *axis)
{
    return cg_has_text (axis->label) ? LINE_HEIGHT * frame->em : 0;
}

static void
choose_ticks (cg_plot_view_t *view, int axis, double parts)
{
    cg_ticks_clear (&view->ticks[axis]);
    view->ticks[axis] = cg_ticks_choose (&view->plot->axes[axis], view->at.scales[axis], parts);
}

static void
choose_upright_ticks (cg_plot_view_t *view, int axis, double ems)
{
    const cg_axis_t *settings = &view->plot->axes[axis];
    double parts = ems / (settings->n_categories > 0 ? TICK_SIZE * LINE_HEIGHT : TICK_PITCH_Y);
    if (axis == CG_Y && view->rounds_y) {
        parts = ems / ROUNDED_TICK_PITCH;
        cg_ticks_round_out (settings, &view->at.scales[CG_Y], view->y_limits, parts);
        view->at.whole[CG_Y] = view->at.scales[CG_Y];
    }
    choose_ticks (view, axis, parts);
}

/* Long labels need more room than the usual pitch, and short categories less. */
static void
choose_x_ticks (cg_plot_view_t *view, const cg_chart_frame_t *frame, double width)
{
    double em = frame->em;
    choose_ticks (view, CG_X, width / (TICK_PITCH_X * em));
    double widest = widest_tick (frame, &view->ticks[CG_X]);
    double pitch = view->plot->axes[CG_X].n_categories > 0
                       ? fmin (widest, CATEGORY_WIDTH * em) + SPACE * em
                       : fmax (TICK_PITCH_X * em, widest + BAR_GAP * em);
    choose_ticks (view, CG_X, width / pitch);
}

static bool
has_color_bar (const CgradGtkPlot *plot)
{
    return plot->show_color_bar && (plot->series->len == 0 || cg_plot_has_values (plot));
}

void
cg_plot_lay_out (cg_plot_view_t *view, const cg_chart_frame_t *frame)
{
    cg_box_t box = view->at.area = frame->box;
    double em = frame->em;
    if (box.width < MIN_WIDTH_FOR_AXES * em || box.height < MIN_HEIGHT_FOR_AXES * em)
        return;

    const cg_axis_t *axes = view->plot->axes;
    cg_box_t spare = { box.x, box.y + MIN_HEIGHT_FOR_AXES * em, box.width,
                       box.height - MIN_HEIGHT_FOR_AXES * em };
    box.height -= cg_legend_lay_out (view, frame, spare);
    double top = round (box.y + SPACE * em);
    double bottom = round (box.y + box.height - LINE_HEIGHT * em - label_room (frame, &axes[CG_X]));
    choose_upright_ticks (view, CG_Y, (bottom - top) / em);

    double labels = widest_tick (frame, &view->ticks[CG_Y]);
    if (axes[CG_Y].n_categories > 0)
        labels = fmin (labels, MAX_LABEL_SHARE * box.width);
    double left = round (box.x + label_room (frame, &axes[CG_Y]) + labels + SPACE * em);
    double right = round (box.x + box.width - BAR_GAP * em), least = MIN_WIDTH_FOR_AXES * em / 2;
    if (has_color_bar (view->plot)) {
        choose_upright_ticks (view, CG_VALUE, (bottom - top) / em);
        double bar = round (box.x + box.width - label_room (frame, &axes[CG_VALUE]) -
                            widest_tick (frame, &view->ticks[CG_VALUE]) - (SPACE + BAR_WIDTH) * em);
        if (bar - BAR_GAP * em - left >= least) {
            view->color_bar = (cg_box_t){ bar, top, round (BAR_WIDTH * em), bottom - top };
            right = round (bar - BAR_GAP * em);
        }
    }
    view->has_axes = right - left >= least;
    view->at.area = view->has_axes ? (cg_box_t){ left, top, right - left, bottom - top } : box;
    if (view->has_axes)
        choose_x_ticks (view, frame, right - left);
}

/* Reads upwards, with the top of the text at `x` if `align` is 0, or its bottom if that is 1. */
static void
draw_upright_label (const cg_chart_frame_t *frame, const char *text, cg_box_t area, double x,
                    double align)
{
    cairo_save (frame->cr);
    cairo_translate (frame->cr, round (x), round (area.y + area.height / 2));
    cairo_transform (frame->cr, &(cairo_matrix_t){ .yx = -1, .xy = 1 });
    cg_frame_draw_text (frame, text, 0, 0,
                        (cg_text_style_t){ 0, area.height, 0.5, align, .is_dim = true });
    cairo_restore (frame->cr);
}

static void
draw_x_axis (const cg_plot_view_t *view, const cg_chart_frame_t *frame)
{
    cg_box_t area = view->at.area, box = frame->box;
    const cg_axis_t *axis = &view->plot->axes[CG_X];
    const cg_ticks_t *ticks = &view->ticks[CG_X];
    double em = frame->em, bottom = area.y + area.height, last = INFINITY, last_half = 0;
    cg_text_style_t style = tick_style (frame, 0.5, 0);
    if (axis->n_categories > 0) {
        double pitch = ticks->n > 1 ? fabs (ticks->fraction[1] - ticks->fraction[0]) : 1;
        style.width = fmax (pitch * area.width - SPACE * em - 1, em);
    }
    for (int i = 0; i < ticks->n; i++) {
        double x = area.x + ticks->fraction[i] * area.width;
        if (axis->n_categories == 0)
            cg_frame_draw_rule (frame, (cg_box_t){ x - 0.5, area.y, 1, area.height }, CG_FAINT / 2);
        double half = cg_frame_measure_text (frame, ticks->text[i], style) / 2;
        if (fabs (x - last) < half + last_half + SPACE * em / 2 || x < half ||
            x + half > box.width + 2 * box.x)
            continue;
        cg_frame_draw_text (frame, ticks->text[i], x, bottom + SPACE * em * 0.7, style);
        last = x;
        last_half = half;
    }
    cg_frame_draw_rule (frame, (cg_box_t){ area.x, bottom, area.width, 1 }, AXIS_OPACITY);
    cg_frame_draw_text (frame, axis->label, area.x + area.width / 2, bottom + 2 * LINE_HEIGHT * em,
                        (cg_text_style_t){ 0, area.width, 0.5, 1, .is_dim = true });
}

/* Labels ticks down the side of `box`, leaving out any that would touch the one before. */
static void
draw_upright_ticks (const cg_chart_frame_t *frame, const cg_ticks_t *ticks, cg_box_t box, double x,
                    cg_text_style_t style)
{
    double last = INFINITY;
    for (int i = 0; i < ticks->n; i++) {
        double y = box.y + (1 - ticks->fraction[i]) * box.height;
        if (fabs (y - last) < style.size)
            continue;
        cg_frame_draw_text (frame, ticks->text[i], x, y, style);
        last = y;
    }
}

static void
draw_y_axis (const cg_plot_view_t *view, const cg_chart_frame_t *frame)
{
    cg_box_t area = view->at.area;
    const cg_axis_t *axis = &view->plot->axes[CG_Y];
    const cg_ticks_t *ticks = &view->ticks[CG_Y];
    for (int i = 0; i < ticks->n; i++) {
        double y = area.y + (1 - ticks->fraction[i]) * area.height;
        if (ticks->fraction[i] > 0)
            cg_frame_draw_rule (frame, (cg_box_t){ area.x, y - 0.5, area.width, 1 }, CG_FAINT);
    }
    cg_text_style_t style = tick_style (frame, 1, 0.5);
    style.width = axis->n_categories > 0 ? MAX_LABEL_SHARE * frame->box.width : 0;
    draw_upright_ticks (frame, ticks, area, area.x - SPACE * frame->em, style);
    draw_upright_label (frame, axis->label, area, frame->box.x, 0);
}

static void
draw_color_bar (const cg_plot_view_t *view, cg_chart_frame_t *frame)
{
    cg_box_t bar = view->color_bar;
    cairo_rectangle (frame->cr, bar.x, bar.y, bar.width, bar.height);
    cg_paint_shape (frame, (cg_coloring_t){ .ramp = frame->ramp, bar.y + bar.height, bar.y });

    const cg_ticks_t *ticks = &view->ticks[CG_VALUE];
    double right = bar.x + bar.width, space = SPACE * frame->em;
    for (int i = 0; i < ticks->n; i++) {
        double y = bar.y + (1 - ticks->fraction[i]) * (bar.height - 1);
        cg_frame_draw_rule (frame, (cg_box_t){ right, y, space / 2, 1 }, AXIS_OPACITY);
    }
    draw_upright_ticks (frame, ticks, bar, right + space, tick_style (frame, 0, 0.5));
    draw_upright_label (frame, view->plot->axes[CG_VALUE].label, bar,
                        frame->box.x + frame->box.width, 1);
}

void
cg_plot_draw_axes (const cg_plot_view_t *view, cg_chart_frame_t *frame)
{
    if (!view->has_axes)
        return;
    draw_x_axis (view, frame);
    draw_y_axis (view, frame);
    if (view->color_bar.width > 0)
        draw_color_bar (view, frame);
}
