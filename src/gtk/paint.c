#include "paint.h"

static void
keep_first_error (cg_chart_frame_t *frame, cgrad_status_t status)
{
    if (status != CGRAD_STATUS_SUCCESS && !frame->error)
        frame->error = g_error_new_literal (CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_DRAW,
                                            cgrad_get_last_message (frame->cr));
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

void
cg_paint_line (cg_chart_frame_t *frame, cg_marks_t marks)
{
    g_autoptr (cgrad_source_t) line = cgrad_source_create_polyline (marks.points, marks.n, FALSE);
    cgrad_source_set_values (line, marks.values, marks.n, 0, 1, frame->ramp);
    keep_first_error (frame, cgrad_stroke (frame->cr, line));
}

void
cg_paint_discs (cg_chart_frame_t *frame, cg_marks_t marks, double diameter)
{
    g_autoptr (cgrad_source_t) discs =
        cgrad_source_create_markers (marks.points, marks.n, CGRAD_MARKER_CIRCLE, diameter);
    cgrad_source_set_values (discs, marks.values, marks.n, 0, 1, frame->ramp);
    keep_first_error (frame, cgrad_paint (frame->cr, discs));
}
