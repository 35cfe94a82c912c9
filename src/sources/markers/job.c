#include "sources/markers/job.h"

#include "base/matrix.h"

/* In pixels. Chords stray by two thirds of this on average, which is a third of a level of 255. */
#define FLATNESS (1.0 / 512)

/* The closed form for an upright ellipse subtracts areas as large as the whole. Up to this reach,
 * float keeps a pixel's coverage within a third of a level of 255. The error grows as its square.
 */
#define MAX_DISC_REACH 48

/* An ellipse that leans by less than this many radians is upright but for rounding. */
#define MAX_LEAN 1e-9

static void
finalize (cg_job_t *base)
{
    cg_markers_job_t *job = (cg_markers_job_t *) base;
    for (int i = 0; i < CG_MARKER_DETAILS; i++)
        g_clear_pointer (&job->outlines[i], cg_marker_outline_destroy);
    if (job->atlas)
        g_free (*job->atlas);
    g_free (job->atlas);
    cg_stamps_clear (job);
}

static bool
is_upright (const cairo_matrix_t *m)
{
    return fabs (m->xx * m->yx + m->xy * m->yy) <=
           MAX_LEAN * hypot (m->xx, m->xy) * hypot (m->yx, m->yy);
}

static bool
trace_outlines (cg_markers_job_t *job, const cg_marker_shape_t *shape, const cairo_matrix_t *matrix,
                unsigned details, cg_error_t *error)
{
    double flatness = FLATNESS * cg_depth_edge_level (job->job.depth);
    for (int i = 0; i < CG_MARKER_DETAILS; i++) {
        if (!(details >> i & 1))
            continue;
        job->outlines[i] = cg_marker_shape_trace (shape, matrix, ldexp (flatness, -2 * i), error);
        if (!job->outlines[i])
            return false;
    }
    return true;
}

cg_job_t *
cg_markers_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    const cg_markers_t *markers = (const cg_markers_t *) source;
    const cg_marker_shape_t *shape = &markers->shape;
    cg_markers_job_t *job =
        cg_job_allocate (sizeof *job, source, view, view->to_pixels.x0, view->to_pixels.y0);
    job->job.finalize = finalize;
    job->job.bounds = (cg_rect_t){ 0 };

    double least, greatest;
    cg_matrix_stretch (&view->to_pixels, &least, &greatest);
    double scale = greatest * shape->radius;
    if (!isnormal (scale))
        return &job->job;

    cairo_matrix_t from_shape = view->to_pixels;
    cairo_matrix_scale (&from_shape, 1 / scale, 1 / scale);
    job->to_shape = view->to_source;
    cairo_matrix_scale (&job->to_shape, scale, scale);
    job->box = cg_marker_shape_bound (shape, &from_shape);
    if (shape->is_circle && is_upright (&from_shape))
        job->max_disc_reach = (float) (MAX_DISC_REACH * sqrt (cg_depth_edge_level (view->depth)));
    job->last_detail = shape->is_curved ? CG_MARKER_DETAILS - 1 : 0;

    job->n_markers = markers->owner.n;
    if (!markers->sizes && view->antialias && view->depth == CG_DEPTH_8)
        job->atlas = g_new0 (void *, 1);

    cg_markers_t fitted = *markers;
    if (fitted.owner.ramp && view->depth != CG_DEPTH_8)
        fitted.owner.ramp = cg_ramp_table_refine (fitted.owner.ramp);

    unsigned details = 0;
    if (cg_stamps_init (job, &fitted, view, scale, &details, error) &&
        trace_outlines (job, shape, &from_shape, details, error))
        return &job->job;
    cg_job_destroy (&job->job);
    return NULL;
}
