/* A plot's legend: rows of labelled swatches under the axes. */
#include "view.h"

/* In ems. */
#define TEXT_SIZE 0.9
#define ROW_HEIGHT 1.6
#define SPACE 0.45
#define PADDING 0.55

/* The share of the plot's height that the legend may take. */
#define MAX_SHARE 0.3

#define HIDDEN_OPACITY 0.5F

static cg_text_style_t
label_style (const cg_chart_frame_t *frame, double width)
{
    return (cg_text_style_t){ TEXT_SIZE * frame->em, width, .align_y = 0.5 };
}

/* What an item has besides its text. */
static double
trimmings (const cg_chart_frame_t *frame)
{
    return (2 * PADDING + CG_SWATCH + SPACE) * frame->em;
}

static cg_legend_item_t *
item_at (const cg_plot_view_t *view, guint i)
{
    return &g_array_index (view->at.legend, cg_legend_item_t, i);
}

static guint
count_labels (const CgradGtkPlot *plot)
{
    guint n = 0;
    for (guint i = 0; i < plot->series->len; i++)
        n += cg_has_text (cg_plot_series (plot, i)->label);
    return n;
}

double
cg_legend_lay_out (cg_plot_view_t *view, const cg_chart_frame_t *frame, cg_box_t box)
{
    const CgradGtkPlot *plot = view->plot;
    GArray *items = view->at.legend;
    double row = ROW_HEIGHT * frame->em, room = fmin (box.height, MAX_SHARE * frame->box.height);
    double x = 0, y = 0, widest = 0;
    guint n_left = plot->show_legend && room >= row ? count_labels (plot) : 0;
    for (guint i = 0; n_left > 0; i++) {
        const char *label = cg_plot_series (plot, i)->label;
        if (!cg_has_text (label))
            continue;
        /* The last row keeps room to say how many more there are. */
        double more = --n_left > 0 ? 2.5 * frame->em : 0;
        double width =
            fmin (cg_frame_measure_text (frame, label, label_style (frame, 0)) + trimmings (frame),
                  box.width - more);
        bool is_last_row = y + 2 * row > room;
        if (x > 0 && x + width + (is_last_row ? more : 0) > box.width) {
            if (is_last_row) {
                widest = box.width;
                break;
            }
            x = 0;
            y += row;
        }
        cg_legend_item_t item = { i, { x, y, width, row } };
        g_array_append_val (items, item);
        x += width;
        widest = fmax (widest, x);
    }

    for (guint i = 0; i < items->len; i++) {
        item_at (view, i)->box.x += box.x + (box.width - widest) / 2;
        item_at (view, i)->box.y += box.y + box.height - (y + row);
    }
    return items->len > 0 ? y + row + SPACE * frame->em / 2 : 0;
}

void
cg_legend_draw_swatch (cg_chart_frame_t *frame, cg_coloring_t coloring, double x, double y)
{
    double radius = CG_SWATCH * frame->em / 2;
    coloring.y0 = y + radius;
    coloring.y1 = y - radius;
    cairo_arc (frame->cr, x + radius, y, radius, 0, CG_TURN);
    cg_paint_shape (frame, coloring);
}

/* A hidden series has a ring in place of its disc, so that colour is not the only sign. */
static void
draw_item (const cg_plot_view_t *view, cg_chart_frame_t *frame, const cg_legend_item_t *item)
{
    const CgradGtkSeries *series = cg_plot_series (view->plot, item->index);
    cg_box_t box = item->box;
    double em = frame->em, x = box.x + PADDING * em, y = box.y + box.height / 2;
    if (frame->is_on_screen &&
        cg_box_contains (box, view->plot->pointer.x, view->plot->pointer.y)) {
        cg_frame_trace_rounded_box (frame, box, SPACE * em);
        cg_frame_set_color (frame, CG_FAINT * 0.7);
        cairo_fill (frame->cr);
    }

    cg_chart_frame_t faded = *frame;
    if (series->is_visible) {
        cg_legend_draw_swatch (frame, cg_plot_coloring (view, series), x, y);
    } else {
        faded.color.alpha *= HIDDEN_OPACITY;
        cairo_arc (frame->cr, x + CG_SWATCH * em / 2, y, CG_SWATCH * em / 2 - 0.75, 0, CG_TURN);
        cairo_set_line_width (frame->cr, 1.5);
        cg_frame_set_color (&faded, 1);
        cairo_stroke (frame->cr);
    }
    cg_frame_draw_text (&faded, series->label, x + (CG_SWATCH + SPACE) * em, y,
                        label_style (frame, box.width - trimmings (frame) + 1));
}

void
cg_legend_draw (const cg_plot_view_t *view, cg_chart_frame_t *frame)
{
    guint n = view->at.legend->len, n_more = count_labels (view->plot) - n;
    for (guint i = 0; i < n; i++)
        draw_item (view, frame, item_at (view, i));
    if (n == 0 || n_more == 0)
        return;

    cg_box_t last = item_at (view, n - 1)->box;
    g_autofree char *more = g_strdup_printf ("+%u", n_more);
    cg_text_style_t style = label_style (frame, 0);
    style.is_dim = true;
    cg_frame_draw_text (frame, more, last.x + last.width, last.y + last.height / 2, style);
}
