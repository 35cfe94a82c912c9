/* A pie's slices, legend and tooltips. */
#include "paint.h"
#include "palette.h"
#include "pie.h"

#define TOP (-CG_TURN / 4)

/* In turns. Slices are joined until they are this wide, which bounds the work for any data. */
#define MIN_SLICE (1.0 / 1024)

/* In units: half of the gap between slices. */
#define HALF_GAP 1.0

/* In ems. */
#define ROW_HEIGHT 1.55
#define SWATCH 0.75
#define SPACE 0.55
#define LEGEND_GAP 1.4
#define MIN_LEGEND_WIDTH 5

typedef struct {
    double x, y, radius;
    cg_box_t legend;
    size_t rows;
} layout_t;

static size_t
count_rows (const CgradGtkPie *self, const cg_chart_frame_t *frame, double height)
{
    size_t rows = (size_t) CLAMP (floor (height / (ROW_HEIGHT * frame->em)), 0, (double) self->n);
    /* A lone row would only say how many are left out. */
    return rows == 1 && self->n > 1 ? 0 : rows;
}

static double
measure_legend (const CgradGtkPie *self, const cg_chart_frame_t *frame, size_t rows)
{
    /* Room for "100%" keeps the layout still while whole percentages change. */
    const cg_text_style_t plain = { 0 };
    double labels = 0, percentages = cg_frame_measure_text (frame, "100%", plain);
    for (size_t i = 0; i < rows; i++) {
        g_autofree char *label = cg_pie_label (self, i);
        g_autofree char *percentage = cg_pie_percentage (self, i);
        labels = fmax (labels, cg_frame_measure_text (frame, label, plain));
        percentages = fmax (percentages, cg_frame_measure_text (frame, percentage, plain));
    }
    return labels + (SWATCH + 2 * SPACE) * frame->em + 1 + percentages;
}

/* The legend goes beside the pie or below it, whichever leaves the larger pie. */
static layout_t
lay_out (const CgradGtkPie *self, const cg_chart_frame_t *frame)
{
    cg_box_t box = frame->box;
    layout_t layout = { box.x + box.width / 2, box.y + box.height / 2,
                        .radius = fmin (box.width, box.height) / 2 };
    size_t rows_beside = self->show_legend ? count_rows (self, frame, box.height) : 0;
    if (rows_beside == 0)
        return layout;

    size_t rows_below = count_rows (self, frame, box.height / 2);
    double gap = LEGEND_GAP * frame->em, row = ROW_HEIGHT * frame->em;
    double wanted = measure_legend (self, frame, rows_beside);
    double width = fmin (wanted, box.width / 2), height = (double) rows_below * row;
    double beside = fmin (box.width - width - gap, box.height);
    double below = fmin (box.width, box.height - height - gap / 2);
    bool fits_beside = width >= fmin (wanted, (MIN_LEGEND_WIDTH + 2) * frame->em);

    if (fits_beside && (beside >= below || rows_below < rows_beside)) {
        height = (double) rows_beside * row;
        layout.x -= (width + gap) / 2;
        layout.legend =
            (cg_box_t){ layout.x + beside / 2 + gap, layout.y - height / 2, width, height };
        layout.radius = beside / 2;
        layout.rows = rows_beside;
    } else if (rows_below > 0 && box.width >= MIN_LEGEND_WIDTH * frame->em) {
        width = fmin (wanted, box.width);
        layout.y -= (height + gap / 2) / 2;
        layout.legend =
            (cg_box_t){ layout.x - width / 2, layout.y + (below + gap) / 2, width, height };
        layout.radius = below / 2;
        layout.rows = rows_below;
    }
    return layout;
}

static cgrad_color_t
color_of (const CgradGtkPie *self, const cg_palette_t *palette, size_t i)
{
    return i < self->colors->len ? g_array_index (self->colors, cgrad_color_t, i)
                                 : cg_palette_color (palette, i, self->n);
}

/* The sides are moved in parallel, so that a gap has one width all along. */
static void
trace_slice (cairo_t *cr, const layout_t *layout, double hole, double from, double to,
             bool has_gaps)
{
    double outer = layout->radius, half_angle = (to - from) * G_PI;
    double sine = sin (fmin (half_angle, G_PI / 2));
    double inset = has_gaps ? fmin (HALF_GAP, outer * sine / 4) : 0;
    double inner = fmax (outer * hole, inset / sine);
    double outer_trim = asin (inset / outer), inner_trim = inset > 0 ? asin (inset / inner) : 0;
    from = TOP + from * CG_TURN;
    to = TOP + to * CG_TURN;
    cairo_new_sub_path (cr);
    cairo_arc (cr, layout->x, layout->y, outer, from + outer_trim, to - outer_trim);
    cairo_arc_negative (cr, layout->x, layout->y, inner, fmax (to - inner_trim, from + inner_trim),
                        from + inner_trim);
    cairo_close_path (cr);
}

/* Draws the slices that are wide enough to have gaps, or else the others. Those share one sweep,
 * since separate fills would show seams. Returns whether the pie has any slice. */
static bool
draw_slices (const CgradGtkPie *self, cg_chart_frame_t *frame, const layout_t *layout,
             const cg_palette_t *palette, bool wide)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
    double from = 0, to = 0;
    size_t last = frame->n_places;
    while (last > 0 && frame->places[last - 1] <= 0)
        last--;

    for (size_t i = 0; i < last; i++) {
        to += frame->places[i];
        bool is_followed_by_wide = i + 1 == last || frame->places[i + 1] >= MIN_SLICE;
        if (to <= from || (to - from < MIN_SLICE && !is_followed_by_wide))
            continue;
        cgrad_color_t color = color_of (self, palette, i);
        if (wide && frame->places[i] >= MIN_SLICE) {
            trace_slice (frame->cr, layout, self->hole, from, to, to - from < 1);
            cg_paint_shape (frame, (cg_coloring_t){ .color = color });
        } else if (!wide && frame->places[i] < MIN_SLICE) {
            trace_slice (frame->cr, layout, self->hole, from, to, false);
            cg_ramp_add_stop (ramp, from, color);
            cg_ramp_add_stop (ramp, to, color);
        }
        from = to;
    }
    if (cairo_has_current_point (frame->cr)) {
        g_autoptr (cgrad_source_t) sweep =
            cgrad_source_create_sweep (layout->x, layout->y, TOP, TOP + CG_TURN, ramp);
        cg_paint_fill (frame, sweep);
    }
    return last > 0;
}

static bool
is_overflow_row (const CgradGtkPie *self, const layout_t *layout, size_t i)
{
    return i + 1 == layout->rows && self->n > layout->rows;
}

static void
draw_row (const CgradGtkPie *self, const cg_chart_frame_t *frame, const layout_t *layout, size_t i,
          cgrad_color_t color)
{
    double em = frame->em, left = layout->legend.x, right = left + layout->legend.width;
    double y = layout->legend.y + ((double) i + 0.5) * ROW_HEIGHT * em;
    double text = left + (SWATCH + SPACE) * em;
    if (is_overflow_row (self, layout, i)) {
        g_autofree char *rest = g_strdup_printf ("+%zu", self->n - i);
        cg_frame_draw_text (frame, rest, text, y,
                            (cg_text_style_t){ .align_y = 0.5, .is_dim = true });
        return;
    }

    cairo_set_source_rgba (frame->cr, color.red, color.green, color.blue, color.alpha);
    cairo_arc (frame->cr, left + SWATCH * em / 2, y, SWATCH * em / 2, 0, CG_TURN);
    cairo_fill (frame->cr);

    g_autofree char *label = cg_pie_label (self, i);
    g_autofree char *percentage = cg_pie_percentage (self, i);
    cg_text_style_t share = { .align_x = 1, .align_y = 0.5, .is_dim = true };
    double room = right - text - SPACE * em - cg_frame_measure_text (frame, percentage, share);
    cg_frame_draw_text (frame, label, text, y,
                        (cg_text_style_t){ .width = fmax (room, 1), .align_y = 0.5 });
    cg_frame_draw_text (frame, percentage, right, y, share);
}

void
cg_pie_draw (cg_chart_frame_t *frame)
{
    const CgradGtkPie *self = CGRAD_GTK_PIE (frame->widget);
    layout_t layout = lay_out (self, frame);
    cg_palette_t palette = cg_palette_from_ramp (frame->has_own_ramp ? frame->ramp : NULL);
    if (draw_slices (self, frame, &layout, &palette, true)) {
        draw_slices (self, frame, &layout, &palette, false);
    } else {
        trace_slice (frame->cr, &layout, self->hole, 0, 1, false);
        cg_paint_shape (frame,
                        (cg_coloring_t){ .color = cg_color_from_gdk (frame->color, CG_FAINT) });
    }
    for (size_t i = 0; i < layout.rows; i++)
        draw_row (self, frame, &layout, i, color_of (self, &palette, i));
}

char *
cg_pie_explain (const cg_chart_frame_t *frame, double x, double y)
{
    const CgradGtkPie *self = CGRAD_GTK_PIE (frame->widget);
    layout_t layout = lay_out (self, frame);
    cg_box_t legend = layout.legend;
    if (cg_box_contains (legend, x, y)) {
        size_t i = MIN ((size_t) ((y - legend.y) / (ROW_HEIGHT * frame->em)), layout.rows - 1);
        return is_overflow_row (self, &layout, i) ? NULL : cg_pie_describe (self, i);
    }

    double distance = hypot (x - layout.x, y - layout.y);
    if (distance > layout.radius || distance < layout.radius * self->hole)
        return NULL;
    double turns = fmod ((atan2 (y - layout.y, x - layout.x) - TOP) / CG_TURN + 1, 1);
    for (size_t i = 0; i < frame->n_places; i++) {
        turns -= frame->places[i];
        if (turns < 0)
            return cg_pie_describe (self, i);
    }
    return NULL;
}
