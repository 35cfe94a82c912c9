/* A gauge's layout, ticks and text. */
#include "gauge.h"
#include "gtk/plot/ticks.h"
#include "numbers.h"

/* Shares of the radius of the hole. */
#define VALUE_SIZE 0.56
#define VALUE_WIDTH 1.6
#define UNIT_SIZE 0.2

/* In units. Smaller text cannot be read, and is left out. */
#define MIN_TEXT_SIZE 6

/* In ems: the room for the range's ends, and the least radius at which they are shown. */
#define ENDS_HEIGHT 1.4
#define MIN_RADIUS_FOR_ENDS 4

/* In ems. */
#define LABEL_SIZE 0.85
#define TICK_GAP 0.25
#define TICK_LENGTH 0.35
#define TICK_PITCH 3

static cg_text_style_t
label_style (const cg_chart_frame_t *frame)
{
    return (cg_text_style_t){ LABEL_SIZE * frame->em, 0, 0.5, 0.5, .is_dim = true };
}

/* Ticks for a track of that length, at least `pitch` apart. */
static cg_ticks_t
choose_ticks (const CgradGtkGauge *self, double length, double pitch)
{
    const cg_axis_t plain = { 0 };
    cg_axis_range_t range = { self->min, self->max };
    if (!isfinite (range.min) || !isfinite (range.max) || cg_axis_range_is_flat (range))
        return (cg_ticks_t){ 0 };
    return cg_ticks_choose (&plain, (cg_scale_t){ .range = range }, fmin (length / pitch, 12));
}

/* Takes the room for ticks out of `box`, and for their labels if the dial stays large enough. */
static cg_box_t
make_room_for_ticks (const CgradGtkGauge *self, const cg_chart_frame_t *frame, cg_box_t box,
                     cg_dial_t *dial)
{
    g_auto (cg_ticks_t) ticks = choose_ticks (self, INFINITY, 1);
    double em = frame->em, marks = (TICK_GAP + TICK_LENGTH) * em;
    double x = marks + TICK_GAP * em + cg_ticks_measure (&ticks, frame, label_style (frame));
    double y = marks + (TICK_GAP + LABEL_SIZE) * em;
    dial->shows_ticks = fmin (box.width, box.height) >= MIN_RADIUS_FOR_ENDS * em;
    dial->labels_ticks =
        fmin (box.width - 2 * x, box.height - 2 * y) >= 1.5 * MIN_RADIUS_FOR_ENDS * em;
    if (!dial->labels_ticks)
        x = y = dial->shows_ticks ? marks : 0;
    double below = self->sweep > 240 ? y : y / 3;
    return (cg_box_t){ box.x + x, box.y + y, box.width - 2 * x, box.height - y - below };
}

static cg_dial_t
lay_out (const CgradGtkGauge *self, const cg_chart_frame_t *frame)
{
    cg_box_t box = frame->box;
    cg_dial_t dial = { .sweep = self->sweep / 360 * CG_TURN };
    if (self->show_ticks)
        box = make_room_for_ticks (self, frame, box, &dial);
    bool is_ring = self->sweep == 360;
    dial.start = -CG_TURN / 4 - (is_ring ? 0 : dial.sweep / 2);

    /* How far the arc, or the text, reaches below the centre, in outer radii. */
    double half = self->thickness / 2;
    double drop = fmax ((1 - half) * -cos (dial.sweep / 2) + half, 0.3);
    double ends = ENDS_HEIGHT * frame->em;
    double outer = fmin (box.width / 2, (box.height - ends) / (1 + drop));
    dial.shows_ends = !dial.labels_ticks && self->sweep >= 180 && self->sweep <= 300 &&
                      outer >= MIN_RADIUS_FOR_ENDS * frame->em;
    if (!dial.shows_ends) {
        ends = 0;
        outer = fmin (box.width / 2, box.height / (1 + drop));
    }
    dial.x = box.x + box.width / 2;
    dial.y = box.y + (box.height - ends - outer * (1 + drop)) / 2 + outer;
    dial.pen = outer * self->thickness;
    dial.radius = outer - dial.pen / 2;
    return dial;
}

/* A line across the track's direction, between two radii. */
static void
draw_mark (const cg_chart_frame_t *frame, const cg_dial_t *dial, double place, double inner,
           double outer, double opacity)
{
    double angle = dial->start + place * dial->sweep;
    cairo_move_to (frame->cr, dial->x + inner * cos (angle), dial->y + inner * sin (angle));
    cairo_line_to (frame->cr, dial->x + outer * cos (angle), dial->y + outer * sin (angle));
    cairo_set_line_width (frame->cr, 1.25);
    cairo_set_line_cap (frame->cr, CAIRO_LINE_CAP_BUTT);
    cg_frame_set_color (frame, opacity);
    cairo_stroke (frame->cr);
}

static void
draw_ticks (const CgradGtkGauge *self, const cg_chart_frame_t *frame, const cg_dial_t *dial)
{
    double em = frame->em, inner = dial->radius + dial->pen / 2 + TICK_GAP * em;
    double outer = inner + TICK_LENGTH * em, length = outer * dial->sweep;
    cg_text_style_t style = label_style (frame);
    g_auto (cg_ticks_t) usual = choose_ticks (self, length, TICK_PITCH * em);
    double pitch = fmax (TICK_PITCH * em, cg_ticks_measure (&usual, frame, style) + em);
    g_auto (cg_ticks_t) ticks = choose_ticks (self, length, pitch);

    double first = NAN, last = NAN;
    for (int i = 0; i < ticks.n; i++) {
        double place = ticks.fraction[i], angle = dial->start + place * dial->sweep;
        draw_mark (frame, dial, place, inner, outer, CG_DIM / 2);
        /* A short arc has more ticks than room, and a ring's last tick meets its first. */
        if (!dial->labels_ticks || fabs (angle - last) * outer < 0.99 * pitch ||
            (CG_TURN - fabs (angle - first)) * outer < pitch / 2)
            continue;
        double width = cg_frame_measure_text (frame, ticks.text[i], style);
        /* On a diagonal it is the label's corner that comes near. */
        double radius = outer + TICK_GAP * em * (1 + fabs (sin (2 * angle)));
        cg_frame_draw_text (frame, ticks.text[i], dial->x + (radius + width / 2) * cos (angle),
                            dial->y + (radius + style.size / 2) * sin (angle), style);
        first = isnan (first) ? angle : first;
        last = angle;
    }
}

static void
draw_value (const CgradGtkGauge *self, const cg_chart_frame_t *frame, const cg_dial_t *dial)
{
    double hole = dial->radius - dial->pen / 2, room = VALUE_WIDTH * hole;
    g_autofree char *number = cg_number_format (self->value, self->digits);
    cg_text_style_t style = { VALUE_SIZE * hole, .align_x = 0.5, .align_y = 0.5, .is_bold = true };
    if (style.size < MIN_TEXT_SIZE)
        return;
    style.size *= fmin (1, room / cg_frame_measure_text (frame, number, style));

    cg_text_style_t unit = { fmax (UNIT_SIZE * hole, 0.8 * frame->em), 0.8 * room, 0.5,
                             .is_dim = true };
    bool has_unit = cg_has_text (self->unit) && unit.size < hole / 2;
    /* In an arc of half a turn or less, the text sits above the centre. */
    double y = dial->y - hole * 0.3 * CLAMP (cos (dial->sweep / 2) * 2 + 1, 0, 1) -
               (has_unit ? unit.size * 0.4 : 0);
    cg_frame_draw_text (frame, number, dial->x, y, style);
    if (has_unit)
        cg_frame_draw_text (frame, self->unit, dial->x, y + style.size * 0.5, unit);
}

static void
draw_end (const cg_chart_frame_t *frame, const cg_dial_t *dial, double value, double angle)
{
    g_autofree char *text = cg_number_format (value, -1);
    cgrad_point_t end = cg_dial_point (dial, angle);
    cg_text_style_t style = { LABEL_SIZE * frame->em, dial->radius, 0.5, .is_dim = true };
    double half = cg_frame_measure_text (frame, text, style) / 2;
    cg_frame_draw_text (frame, text,
                        CLAMP (end.x, frame->box.x + half, frame->box.x + frame->box.width - half),
                        end.y + dial->pen / 2 + 0.3 * frame->em, style);
}

void
cg_gauge_draw (cg_chart_frame_t *frame)
{
    const CgradGtkGauge *self = CGRAD_GTK_GAUGE (frame->widget);
    cg_dial_t dial = lay_out (self, frame);
    cg_gauge_draw_arcs (frame, &dial);
    double origin = cg_gauge_origin_place (self);
    if (origin > 0 && origin < 1)
        draw_mark (frame, &dial, origin, dial.radius - dial.pen / 2, dial.radius + dial.pen / 2,
                   CG_DIM);
    if (dial.shows_ticks)
        draw_ticks (self, frame, &dial);

    draw_value (self, frame, &dial);
    if (dial.shows_ends) {
        draw_end (frame, &dial, self->min, dial.start);
        draw_end (frame, &dial, self->max, dial.start + dial.sweep);
    }
}

char *
cg_gauge_explain (const cg_chart_frame_t *frame, double x, double y)
{
    const CgradGtkGauge *self = CGRAD_GTK_GAUGE (frame->widget);
    cg_dial_t dial = lay_out (self, frame);
    return hypot (x - dial.x, y - dial.y) <= dial.radius + dial.pen / 2 ? cg_gauge_describe (self)
                                                                        : NULL;
}
