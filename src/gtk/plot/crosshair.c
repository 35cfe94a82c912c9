/* What a plot has under the pointer. Series get a crosshair and a card with all their values. Other
 * data, and a card that does not fit, get GTK's tooltip. */
#include "format.h"
#include "view.h"

/* In ems. */
#define REACH 2
#define TEXT_SIZE 0.9
#define ROW_HEIGHT 1.45
#define PADDING 0.6
#define SPACE 0.45
#define OFFSET 0.9
#define MAX_NAME_WIDTH 14

/* In units. */
#define DOT_RADIUS 3.5
#define DOT_RIM 1.5

/* More rows than a screen is high. */
#define MAX_ROWS 64

typedef struct {
    const cg_plot_layer_t *layer;
    char *name, *value;
    cgrad_point_t point; /* In the widget, or NaN. */
} row_t;

typedef struct {
    double x; /* In the widget. */
    char *heading;
    row_t rows[MAX_ROWS];
    size_t n;
    cg_box_t card; /* Empty if it does not fit. */
} readout_t;

static void
readout_clear (readout_t *readout)
{
    g_free (readout->heading);
    for (size_t i = 0; i < readout->n; i++) {
        g_free (readout->rows[i].name);
        g_free (readout->rows[i].value);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (readout_t, readout_clear)

static char *
read_axis (const cg_plot_view_t *view, int axis, double value)
{
    cg_axis_range_t range = view->at.scales[axis].range;
    return cg_format_reading (&view->plot->axes[axis], value, fabs (range.max - range.min));
}

static cgrad_point_t
locate (const cg_plot_view_t *view, const cg_plot_layer_t *layer, size_t i)
{
    return (cgrad_point_t){ cg_plot_locate_x (view, layer->points[i].x),
                            cg_plot_locate_y (view, cg_plot_layer_top (layer, i)) };
}

/* The point in view that is nearest to `to`, or `layer->n`. Along a line or a row of bars only x
 * counts. */
static size_t
find_nearest (const cg_plot_view_t *view, const cg_plot_layer_t *layer, cgrad_point_t to,
              double *distance)
{
    cg_box_t area = view->at.area;
    bool is_cloud = !layer->is_sorted || layer->series->style == CGRAD_GTK_SERIES_STYLE_POINTS;
    size_t first = 0, end = layer->n, nearest = layer->n;
    if (!is_cloud) {
        double x = cg_scale_value (view->at.scales[CG_X], (to.x - area.x) / area.width);
        size_t after = cg_points_count_before (layer->points, layer->n, x);
        first = after - (after > 0);
        end = MIN (after + 1, layer->n);
    }
    *distance = INFINITY;
    for (size_t i = first; i < end; i++) {
        cgrad_point_t point = locate (view, layer, i);
        point.y = is_cloud ? point.y : to.y;
        double square = (point.x - to.x) * (point.x - to.x) + (point.y - to.y) * (point.y - to.y);
        if (square < *distance && cg_plot_is_in_view (view, point)) {
            *distance = square;
            nearest = i;
        }
    }
    return nearest;
}

/* A line gives its nearest point, if it passes `x` at all. Bars and points must be there. */
static size_t
find_at (const cg_plot_view_t *view, const cg_plot_layer_t *layer, double x, double pointer_y)
{
    double unused, at = cg_plot_locate_x (view, x);
    size_t i = find_nearest (view, layer, (cgrad_point_t){ at, pointer_y }, &unused);
    CgradGtkSeriesStyle style = layer->series->style;
    if (i == layer->n || fabs (locate (view, layer, i).x - at) <= 1)
        return i;
    if (style == CGRAD_GTK_SERIES_STYLE_POINTS || !layer->is_sorted) {
        for (i = 0; i < layer->n && layer->points[i].x != x;)
            i++;
        return i;
    }
    bool passes = layer->points[0].x <= x && x <= layer->points[layer->n - 1].x;
    return passes && style != CGRAD_GTK_SERIES_STYLE_BARS ? i : layer->n;
}

static cg_text_style_t
text_style (const cg_chart_frame_t *frame)
{
    return (cg_text_style_t){ TEXT_SIZE * frame->em, .align_y = 0.5 };
}

/* Beside the crosshair, on whichever side has room. */
static cg_box_t
place_card (const readout_t *readout, const cg_chart_frame_t *frame, double pointer_y)
{
    double em = frame->em, names = 0, values = 0;
    cg_text_style_t plain = text_style (frame), bold = plain;
    bold.is_bold = true;
    for (size_t i = 0; i < readout->n; i++) {
        names = fmax (names, cg_frame_measure_text (frame, readout->rows[i].name, plain));
        values = fmax (values, cg_frame_measure_text (frame, readout->rows[i].value, bold));
    }
    double rows = fmin (names, MAX_NAME_WIDTH * em) + values + (CG_SWATCH + 3 * SPACE) * em;
    double width = ceil (fmax (rows, cg_frame_measure_text (frame, readout->heading, plain)) +
                         2 * PADDING * em);
    double height = ceil (((double) (readout->n + 1) * ROW_HEIGHT + PADDING) * em);

    cg_box_t box = frame->box;
    double x = readout->x + OFFSET * em, bottom = box.y + box.height;
    if (x + width > box.x + box.width)
        x = readout->x - OFFSET * em - width;
    if (x < 1 || height > bottom - 1)
        return (cg_box_t){ 0 };
    return (cg_box_t){ cg_frame_snap (frame, x),
                       cg_frame_snap (frame,
                                      fmin (fmax (pointer_y - height / 2, box.y), bottom - height)),
                       width, height };
}

/* Reads every series at the x of the point that is nearest to the pointer. */
static bool
read_series (readout_t *readout, const cg_plot_view_t *view, const cg_chart_frame_t *frame,
             cgrad_point_t pointer)
{
    double x = NAN, least = INFINITY;
    for (size_t k = 0; k < view->n_layers && cg_plot_is_in_view (view, pointer); k++) {
        double distance;
        size_t i = find_nearest (view, &view->layers[k], pointer, &distance);
        if (distance < least) {
            least = distance;
            x = view->layers[k].points[i].x;
        }
    }
    if (isnan (x))
        return false;

    readout->x = cg_plot_locate_x (view, x);
    readout->heading = read_axis (view, CG_X, x);
    for (; readout->n < MIN (view->n_layers, MAX_ROWS); readout->n++) {
        const cg_plot_layer_t *layer = &view->layers[readout->n];
        size_t i = find_at (view, layer, x, pointer.y);
        readout->rows[readout->n] = (row_t){
            layer,
            cg_plot_series_name (view->plot, layer->index),
            read_axis (view, CG_Y, i < layer->n ? layer->points[i].y : NAN),
            i < layer->n ? locate (view, layer, i) : (cgrad_point_t){ NAN, NAN },
        };
    }
    readout->card = place_card (readout, frame, pointer.y);
    return true;
}

static void
draw_dot (const cg_plot_view_t *view, cg_chart_frame_t *frame, const row_t *row,
          cg_coloring_t paper)
{
    if (row->layer->series->style == CGRAD_GTK_SERIES_STYLE_BARS ||
        !cg_plot_is_in_view (view, row->point))
        return;
    cairo_arc (frame->cr, row->point.x, row->point.y, DOT_RADIUS + DOT_RIM, 0, CG_TURN);
    cg_paint_shape (frame, paper);
    cairo_arc (frame->cr, row->point.x, row->point.y, DOT_RADIUS, 0, CG_TURN);
    cg_paint_shape (frame, cg_plot_coloring (view, row->layer->series));
}

static void
draw_card (const readout_t *readout, const cg_plot_view_t *view, cg_chart_frame_t *frame,
           cg_coloring_t paper)
{
    cg_box_t card = readout->card;
    double em = frame->em, radius = PADDING * em;
    cg_frame_trace_rounded_box (
        frame, (cg_box_t){ card.x - 1, card.y - 1, card.width + 2, card.height + 2 }, radius + 1);
    cg_paint_shape (frame,
                    (cg_coloring_t){ .color = cg_color_from_gdk (frame->color, 2 * CG_FAINT) });
    cg_frame_trace_rounded_box (frame, card, radius);
    cg_paint_shape (frame, paper);

    double left = card.x + PADDING * em, right = card.x + card.width - PADDING * em;
    double y = card.y + (PADDING + ROW_HEIGHT) * em / 2;
    cg_text_style_t heading = text_style (frame), name = heading, value = heading;
    heading.is_dim = value.is_bold = true;
    name.width = MAX_NAME_WIDTH * em;
    value.align_x = 1;
    cg_frame_draw_text (frame, readout->heading, left, y, heading);
    for (const row_t *row = readout->rows; row < readout->rows + readout->n; row++) {
        y += ROW_HEIGHT * em;
        cg_legend_draw_swatch (frame, cg_plot_coloring (view, row->layer->series), left, y);
        cg_frame_draw_text (frame, row->name, left + (CG_SWATCH + SPACE) * em, y, name);
        cg_frame_draw_text (frame, row->value, right, y, value);
    }
}

void
cg_plot_draw_crosshair (const cg_plot_view_t *view, cg_chart_frame_t *frame)
{
    g_auto (readout_t) readout = { 0 };
    if (!gtk_widget_get_has_tooltip (frame->widget) ||
        gtk_widget_get_tooltip_text (frame->widget) ||
        !read_series (&readout, view, frame, view->plot->pointer))
        return;
    cg_box_t area = view->at.area;
    cg_coloring_t paper = { .color = cg_color_from_gdk (cg_theme_background (frame->widget), 1) };
    cg_frame_draw_rule (frame, (cg_box_t){ readout.x - 0.5, area.y, 1, area.height }, CG_DIM / 2);
    for (size_t i = 0; i < readout.n; i++)
        draw_dot (view, frame, &readout.rows[i], paper);
    if (readout.card.width > 0)
        draw_card (&readout, view, frame, paper);
}

/* The first `n` of a place's x, y and value, each on a line. */
static char *
write_place (const cg_plot_view_t *view, const double *place, int n)
{
    GString *text = g_string_new (NULL);
    for (int axis = 0; axis < n; axis++) {
        g_autofree char *number = read_axis (view, axis, place[axis]);
        g_string_append_printf (text, "%s%s: %s", axis ? "\n" : "",
                                cg_plot_axis_name (view->plot, axis), number);
    }
    return g_string_free (text, FALSE);
}

static char *
explain_values (const cg_plot_view_t *view, double em, double x, double y)
{
    const CgradGtkPlot *plot = view->plot;
    size_t nearest = plot->own.n;
    double least = fmax (REACH * em, plot->point_size / 2);
    for (size_t i = 0; i < plot->own.n; i++) {
        cgrad_point_t point = { cg_plot_locate_x (view, plot->own.points[i].x),
                                cg_plot_locate_y (view, plot->own.points[i].y) };
        double distance = hypot (point.x - x, point.y - y);
        if (distance <= least && cg_plot_is_in_view (view, point)) {
            least = distance;
            nearest = i;
        }
    }
    double cell[CG_AXES];
    if (nearest == plot->own.n)
        return cg_plot_find_cell (view, (cgrad_point_t){ x, y }, cell)
                   ? write_place (view, cell, CG_AXES)
                   : NULL;
    cgrad_point_t point = plot->own.points[nearest];
    return write_place (view,
                        (double[]){ point.x, point.y, plot->values ? plot->values[nearest] : NAN },
                        plot->values ? CG_AXES : CG_VALUE);
}

char *
cg_plot_explain (const cg_chart_frame_t *frame, double x, double y)
{
    g_auto (cg_plot_view_t) view = { 0 };
    g_auto (readout_t) readout = { 0 };
    cg_plot_view_init (&view, frame);
    if (!read_series (&readout, &view, frame, (cgrad_point_t){ x, y }) || readout.card.width > 0)
        return explain_values (&view, frame->em, x, y);

    GString *text = g_string_new (readout.heading);
    for (size_t i = 0; i < readout.n; i++)
        g_string_append_printf (text, "\n%s: %s", readout.rows[i].name, readout.rows[i].value);
    return g_string_free (text, FALSE);
}
