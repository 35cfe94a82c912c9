/* A plot's line and points. */
#include "ink.h"
#include "plot.h"

/* A longer line is thinned: of each run of points within one narrow column, it keeps the ends and
 * the extremes of y and of value. That draws the same outline. */
#define MAX_WHOLE_LINE 32768
#define COLUMN_WIDTH 0.25

typedef struct {
    GArray *points, *values;
    cg_box_t area;
} builder_t;

static builder_t
begin_marks (cg_box_t area)
{
    return (builder_t){ g_array_new (FALSE, FALSE, sizeof (cgrad_point_t)),
                        g_array_new (FALSE, FALSE, sizeof (double)), area };
}

static void
add_mark (builder_t *builder, const double *place)
{
    cgrad_point_t point = cg_plot_locate (builder->area, place);
    g_array_append_val (builder->points, point);
    g_array_append_val (builder->values, place[CG_VALUE]);
}

static cg_marks_t
view_marks (const builder_t *builder)
{
    return (cg_marks_t){ (const cgrad_point_t *) builder->points->data,
                         (const double *) builder->values->data, builder->points->len };
}

static void
end_marks (builder_t *builder)
{
    g_array_unref (builder->points);
    g_array_unref (builder->values);
}

static double
column_of (const builder_t *builder, const double *place)
{
    return floor (place[CG_X] * builder->area.width / COLUMN_WIDTH);
}

/* Adds the run that starts at `first`, and returns the place after it. */
static const double *
add_column (builder_t *builder, const double *first, const double *end)
{
    const double *lowest[CG_AXES] = { first, first, first };
    const double *highest[CG_AXES] = { first, first, first };
    const double *after = first + CG_AXES;
    for (; after < end && column_of (builder, after) == column_of (builder, first);
         after += CG_AXES) {
        for (int axis = CG_Y; axis < CG_AXES; axis++) {
            lowest[axis] = after[axis] < lowest[axis][axis] ? after : lowest[axis];
            highest[axis] = after[axis] > highest[axis][axis] ? after : highest[axis];
        }
    }
    for (const double *at = first; at < after; at += CG_AXES) {
        if (at == first || at + CG_AXES == after || at == lowest[CG_Y] || at == highest[CG_Y] ||
            at == lowest[CG_VALUE] || at == highest[CG_VALUE])
            add_mark (builder, at);
    }
    return after;
}

static void
draw_line (const CgradGtkPlot *self, cg_chart_frame_t *frame, cg_box_t area)
{
    builder_t builder = begin_marks (area);
    const double *first = frame->places, *end = first + frame->n_places;
    for (const double *at = first; at < end;) {
        /* cgrad draws a point between two gaps only if it is repeated. */
        if (!isnan (*at) && (at == first || isnan (at[-CG_AXES])) &&
            (at + CG_AXES == end || isnan (at[CG_AXES])))
            add_mark (&builder, at);
        if (self->n > MAX_WHOLE_LINE) {
            at = add_column (&builder, at, end);
        } else {
            add_mark (&builder, at);
            at += CG_AXES;
        }
    }

    double reach = ceil (self->line_width / 2);
    cairo_save (frame->cr);
    cairo_rectangle (frame->cr, area.x - reach, area.y - reach, area.width + 2 * reach,
                     area.height + 2 * reach);
    cairo_clip (frame->cr);
    cairo_set_line_width (frame->cr, self->line_width);
    cg_ink_line (frame, view_marks (&builder));
    cairo_restore (frame->cr);
    end_marks (&builder);
}

static void
draw_points (const CgradGtkPlot *self, cg_chart_frame_t *frame, cg_box_t area)
{
    builder_t builder = begin_marks (area);
    for (size_t i = 0; i < frame->n_places; i += CG_AXES) {
        if (cg_plot_is_in_view (&frame->places[i]))
            add_mark (&builder, &frame->places[i]);
    }
    if (builder.points->len > 0)
        cg_ink_discs (frame, view_marks (&builder), self->point_size);
    end_marks (&builder);
}

void
cg_plot_draw_marks (const CgradGtkPlot *self, cg_chart_frame_t *frame, cg_box_t area)
{
    if (self->n > 0 && self->show_line && self->line_width > 0)
        draw_line (self, frame, area);
    if (self->show_points && self->point_size > 0)
        draw_points (self, frame, area);
}
