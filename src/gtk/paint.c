#include "paint.h"

static void
keep_first_error (cg_chart_frame_t *frame, cgrad_status_t status)
{
    if (status != CGRAD_STATUS_SUCCESS && !frame->error)
        frame->error = g_error_new_literal (CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_DRAW,
                                            cgrad_get_last_message (frame->cr));
}

void
cg_paint_source (cg_chart_frame_t *frame, const cgrad_source_t *source)
{
    keep_first_error (frame, cgrad_paint (frame->cr, source));
}

void
cg_paint_fill (cg_chart_frame_t *frame, const cgrad_source_t *source)
{
    keep_first_error (frame, cgrad_fill (frame->cr, source));
}

void
cg_paint_stroke (cg_chart_frame_t *frame, const cgrad_source_t *source)
{
    keep_first_error (frame, cgrad_stroke (frame->cr, source));
}

static cgrad_source_t *
create_source (cg_coloring_t coloring)
{
    if (coloring.ramp)
        return cgrad_source_create_linear (0, coloring.y0, 0, coloring.y1, coloring.ramp);
    g_autoptr (cgrad_ramp_t) flat = cgrad_ramp_create_from_colors (&coloring.color, 1);
    return cgrad_source_create_linear (0, 0, 0, 1, flat);
}

/* A document is best given one colour plainly. On pixels cgrad's coverage is faster than cairo's.
 */
static void
paint (cg_chart_frame_t *frame, cg_coloring_t coloring, bool is_stroke)
{
    cgrad_color_t color = coloring.color;
    if (!coloring.ramp && frame->is_document) {
        cairo_set_source_rgba (frame->cr, color.red, color.green, color.blue, color.alpha);
        (is_stroke ? cairo_stroke : cairo_fill) (frame->cr);
        return;
    }
    g_autoptr (cgrad_source_t) source = create_source (coloring);
    (is_stroke ? cg_paint_stroke : cg_paint_fill) (frame, source);
}

void
cg_paint_shape (cg_chart_frame_t *frame, cg_coloring_t coloring)
{
    paint (frame, coloring, false);
}

void
cg_paint_path (cg_chart_frame_t *frame, cg_coloring_t coloring)
{
    paint (frame, coloring, true);
}

static void
color_marks (cgrad_source_t *source, cg_marks_t marks, cg_coloring_t coloring)
{
    if (!coloring.ramp) {
        cgrad_source_set_colors (source, &coloring.color, 1);
        return;
    }
    double *heights = marks.values ? NULL : g_new (double, marks.n);
    for (size_t i = 0; heights && i < marks.n; i++)
        heights[i] = (marks.points[i].y - coloring.y0) / (coloring.y1 - coloring.y0);
    cgrad_source_set_values (source, heights ? heights : marks.values, marks.n, 0, 1,
                             coloring.ramp);
    g_free (heights);
}

void
cg_paint_line (cg_chart_frame_t *frame, cg_marks_t marks, cg_coloring_t coloring)
{
    g_autoptr (cgrad_source_t) line = cgrad_source_create_polyline (marks.points, marks.n, FALSE);
    color_marks (line, marks, coloring);
    keep_first_error (frame, cgrad_stroke (frame->cr, line));
}

void
cg_paint_discs (cg_chart_frame_t *frame, cg_marks_t marks, cg_coloring_t coloring, double diameter)
{
    g_autoptr (cgrad_source_t) discs =
        cgrad_source_create_markers (marks.points, marks.n, CGRAD_MARKER_CIRCLE, diameter);
    color_marks (discs, marks, coloring);
    cg_paint_source (frame, discs);
}
