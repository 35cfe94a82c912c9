/* A plot's layout, axes, colour bar and tooltips. */
#include "numbers.h"
#include "paint.h"
#include "plot.h"

/* In ems. */
#define TICK_SIZE 0.85
#define LINE_HEIGHT 1.5
#define SPACE 0.5
#define BAR_GAP 1.2
#define BAR_WIDTH 0.8
#define TICK_PITCH_X 3.6
#define TICK_PITCH_Y 2.4
#define TOOLTIP_REACH 2

/* In ems. Below this there is no room for axes, and the data fill the widget. */
#define MIN_WIDTH_FOR_AXES 12
#define MIN_HEIGHT_FOR_AXES 6

#define AXIS_OPACITY 0.4

typedef struct {
    cg_box_t area, bar;
    cg_ticks_t ticks[CG_AXES];
    bool has_axes;
} layout_t;

static cg_text_style_t
tick_style (const cg_chart_frame_t *frame, double align_x, double align_y)
{
    return (cg_text_style_t){ TICK_SIZE * frame->em, 0, align_x, align_y, .is_dim = true };
}

static double
widest_tick (const cg_chart_frame_t *frame, const cg_ticks_t *ticks)
{
    double widest = 0;
    for (int i = 0; i < ticks->n; i++)
        widest =
            fmax (widest, cg_frame_measure_text (frame, ticks->text[i], tick_style (frame, 0, 0)));
    return widest;
}

static double
label_room (const cg_chart_frame_t *frame, const cg_axis_t *axis)
{
    return cg_has_text (axis->label) ? LINE_HEIGHT * frame->em : 0;
}

static cg_ticks_t
choose_ticks (const cg_axis_t *axis, double parts)
{
    return cg_ticks_choose (axis->range, parts, axis->is_whole);
}

static layout_t
lay_out (const CgradGtkPlot *self, const cg_chart_frame_t *frame)
{
    cg_box_t box = frame->box;
    double em = frame->em;
    layout_t layout = { .area = box };
    if (box.width < MIN_WIDTH_FOR_AXES * em || box.height < MIN_HEIGHT_FOR_AXES * em)
        return layout;

    const cg_axis_t *axes = self->axes;
    double top = round (box.y + SPACE * em);
    double bottom = round (box.y + box.height - LINE_HEIGHT * em - label_room (frame, &axes[CG_X]));
    for (int axis = CG_Y; axis < CG_AXES; axis++)
        layout.ticks[axis] = choose_ticks (&axes[axis], (bottom - top) / (TICK_PITCH_Y * em));

    double left = round (box.x + label_room (frame, &axes[CG_Y]) +
                         widest_tick (frame, &layout.ticks[CG_Y]) + SPACE * em);
    double right = round (box.x + box.width - BAR_GAP * em);
    double bar = round (box.x + box.width - label_room (frame, &axes[CG_VALUE]) -
                        widest_tick (frame, &layout.ticks[CG_VALUE]) - (SPACE + BAR_WIDTH) * em);
    double least = MIN_WIDTH_FOR_AXES * em / 2;
    if (self->show_color_bar && bar - BAR_GAP * em - left >= least) {
        layout.bar = (cg_box_t){ bar, top, round (BAR_WIDTH * em), bottom - top };
        right = round (bar - BAR_GAP * em);
    }
    if (right - left < least)
        return (layout_t){ .area = box };

    /* Long numbers need more room than the usual pitch. */
    cg_ticks_t usual = choose_ticks (&axes[CG_X], (right - left) / (TICK_PITCH_X * em));
    double pitch = fmax (TICK_PITCH_X * em, widest_tick (frame, &usual) + BAR_GAP * em);
    layout.ticks[CG_X] = choose_ticks (&axes[CG_X], (right - left) / pitch);
    layout.area = (cg_box_t){ left, top, right - left, bottom - top };
    layout.has_axes = true;
    return layout;
}

/* Lines are filled boxes on whole units, so that they are crisp. */
static void
fill_rule (const cg_chart_frame_t *frame, double x, double y, double width, double height,
           double opacity)
{
    cg_frame_set_color (frame, opacity);
    cairo_rectangle (frame->cr, floor (x), floor (y), width, height);
    cairo_fill (frame->cr);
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
draw_x_axis (const CgradGtkPlot *self, const cg_chart_frame_t *frame, const layout_t *layout)
{
    cg_box_t area = layout->area, box = frame->box;
    const cg_ticks_t *ticks = &layout->ticks[CG_X];
    double bottom = area.y + area.height, half = widest_tick (frame, ticks) / 2, last = INFINITY;
    for (int i = 0; i < ticks->n; i++) {
        double x = area.x + ticks->fraction[i] * area.width;
        fill_rule (frame, x, area.y, 1, area.height, CG_FAINT / 2);
        if (fabs (x - last) < 2 * half + SPACE * frame->em || x < half ||
            x + half > box.width + 2 * box.x)
            continue;
        cg_frame_draw_text (frame, ticks->text[i], x, bottom + SPACE * frame->em * 0.7,
                            tick_style (frame, 0.5, 0));
        last = x;
    }
    fill_rule (frame, area.x, bottom, area.width + 1, 1, AXIS_OPACITY);
    cg_frame_draw_text (frame, self->axes[CG_X].label, area.x + area.width / 2, box.y + box.height,
                        (cg_text_style_t){ 0, area.width, 0.5, 1, .is_dim = true });
}

static void
draw_y_axis (const CgradGtkPlot *self, const cg_chart_frame_t *frame, const layout_t *layout)
{
    cg_box_t area = layout->area;
    const cg_ticks_t *ticks = &layout->ticks[CG_Y];
    for (int i = 0; i < ticks->n; i++) {
        double y = area.y + (1 - ticks->fraction[i]) * area.height;
        fill_rule (frame, area.x, y, area.width + 1, 1, CG_FAINT);
        cg_frame_draw_text (frame, ticks->text[i], area.x - SPACE * frame->em, y,
                            tick_style (frame, 1, 0.5));
    }
    draw_upright_label (frame, self->axes[CG_Y].label, area, frame->box.x, 0);
}

static void
draw_color_bar (const CgradGtkPlot *self, cg_chart_frame_t *frame, const layout_t *layout)
{
    cg_box_t bar = layout->bar;
    g_autoptr (cgrad_source_t) colors =
        cgrad_source_create_linear (0, bar.y + bar.height, 0, bar.y, frame->ramp);
    cairo_rectangle (frame->cr, bar.x, bar.y, bar.width, bar.height);
    cg_paint_fill (frame, colors);

    const cg_ticks_t *ticks = &layout->ticks[CG_VALUE];
    double right = bar.x + bar.width, space = SPACE * frame->em;
    for (int i = 0; i < ticks->n; i++) {
        double y = bar.y + (1 - ticks->fraction[i]) * bar.height;
        fill_rule (frame, right, fmin (y, bar.y + bar.height - 1), round (space / 2), 1,
                   AXIS_OPACITY);
        cg_frame_draw_text (frame, ticks->text[i], right + space, y, tick_style (frame, 0, 0.5));
    }
    draw_upright_label (frame, self->axes[CG_VALUE].label, bar, frame->box.x + frame->box.width, 1);
}

void
cg_plot_draw (cg_chart_frame_t *frame)
{
    const CgradGtkPlot *self = CGRAD_GTK_PLOT (frame->widget);
    layout_t layout = lay_out (self, frame);
    if (layout.has_axes) {
        draw_x_axis (self, frame, &layout);
        draw_y_axis (self, frame, &layout);
    }
    if (layout.bar.width > 0)
        draw_color_bar (self, frame, &layout);
    cg_plot_draw_marks (self, frame, layout.area);
}

char *
cg_plot_explain (const cg_chart_frame_t *frame, double x, double y)
{
    const CgradGtkPlot *self = CGRAD_GTK_PLOT (frame->widget);
    cg_box_t area = lay_out (self, frame).area;
    const double *nearest = NULL;
    double least = fmax (TOOLTIP_REACH * frame->em, self->point_size / 2);
    for (size_t i = 0; i < self->n; i++) {
        double place[CG_AXES];
        cg_plot_place (self, i, place);
        cgrad_point_t point = cg_plot_locate (area, place);
        double distance = hypot (point.x - x, point.y - y);
        if (distance <= least && cg_plot_is_in_view (place)) {
            least = distance;
            nearest = self->data[i];
        }
    }
    if (!nearest)
        return NULL;

    GString *text = g_string_new (NULL);
    for (int axis = 0; axis < (self->has_values ? CG_AXES : CG_VALUE); axis++) {
        g_autofree char *number = cg_number_format (nearest[axis], -1);
        g_string_append_printf (text, "%s%s: %s", axis ? "\n" : "", cg_plot_axis_name (self, axis),
                                number);
    }
    return g_string_free (text, FALSE);
}
