#include "sources/markers/job.h"

#include "base/matrix.h"
#include "gpu/items.h"

/* In pixels. Chords stray by two thirds of this on average, which is a third of a level of 255. */
#define FLATNESS (1.0 / 512)

/* The same for the rim of a path, whose bands cross one another many times. */
#define RIM_FLATNESS (1.0 / 256)

/* The closed form for an upright ellipse subtracts areas as large as the whole. Up to this reach,
 * float keeps a pixel's coverage within a third of a level of 255. The error grows as its square.
 */
#define MAX_DISC_REACH 48

/* An ellipse that leans by less than this many radians is upright but for rounding. */
#define MAX_LEAN 1e-9

/* In pixels: more than the device's rounding changes a reach. */
#define REACH_ERROR 1e-3

static void
finalize (cg_job_t *base)
{
    cg_markers_job_t *job = (cg_markers_job_t *) base;
    for (int i = 0; i < CG_MARKER_DETAILS; i++)
        g_clear_pointer (&job->outlines[i], cg_marker_outline_destroy);
    for (int i = 0; i < CG_MARKER_RIMS; i++)
        g_clear_pointer (&job->rim.outlines[i], cg_marker_outline_destroy);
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
        job->outlines[i] =
            cg_marker_shape_trace (shape, matrix, 0, ldexp (flatness, -2 * i), error);
        if (!job->outlines[i])
            return false;
    }
    return true;
}

static void
measure_rim (cg_marker_rim_t *rim, const cg_markers_t *markers, const cg_view_t *view, double scale)
{
    const cg_marker_shape_t *shape = &markers->shape;
    rim->box = cg_markers_bound_rim (markers, &view->to_pixels);
    rim->width =
        scale * cg_markers_rim (markers) / (shape->inradius > 0 ? shape->inradius : shape->radius);
    rim->growth = shape->inradius > 0 ? rim->width : 0;
    for (int i = 0; i < CG_CHANNELS; i++)
        rim->color[i] = (float) (255 * markers->owner.source.outline.color.channel[i]);
}

static bool
trace_rims (cg_markers_job_t *job, const cg_marker_shape_t *shape, const cairo_matrix_t *matrix,
            double greatest_reach, cg_error_t *error)
{
    cg_marker_rim_t *rim = &job->rim;
    if (rim->width == 0 || job->max_reach == 0 ||
        cg_marker_is_disc (job, job->max_reach + rim->width + 1))
        return true;
    rim->n_outlines = rim->growth > 0 ? 1 : CG_MARKER_RIMS;
    rim->n_outlines = cg_marker_rim_index (job, job->min_reach) + 1;
    double flatness =
        (rim->growth > 0 ? FLATNESS : RIM_FLATNESS) * cg_depth_edge_level (job->job.depth);

    /* Unseen markers count too, so that every tile of a picture has the same curves. */
    double top = rim->growth > 0 ? MAX (job->max_reach, MIN (greatest_reach, CG_MAX_FLOAT_REACH))
                                 : job->max_reach;
    for (int i = 0; i < rim->n_outlines; i++) {
        double reach = top * exp2 ((double) -i / CG_RIM_STEPS) + rim->growth;
        double growth = rim->growth > 0 ? 0 : shape->radius * rim->width / reach;
        rim->outlines[i] = cg_marker_shape_trace (shape, matrix, growth, flatness / reach, error);
        if (!rim->outlines[i])
            return false;
    }
    return true;
}

/* As cg_stamps_init, if the stamps can wait. Returns whether they can. */
static bool
defer (cg_markers_job_t *job, const cg_markers_t *markers, const cg_view_t *view, double scale,
       unsigned *details)
{
    double reach = scale * markers->size, high = reach + REACH_ERROR, outer = high + job->rim.width;

    /* The rims of a path are traced for the sizes that are in view. */
    bool needs_sizes = markers->sizes && job->rim.width > job->rim.growth;
    if (needs_sizes ||
        !(reach > 0 && outer < CG_MAX_FLOAT_REACH * cg_depth_edge_level (view->depth)) ||
        !cg_job_defer_points (&job->job, &markers->owner, view, markers->owner.n, outer))
        return false;

    job->min_reach = job->max_reach = reach;
    int first = cg_marker_detail (job, markers->sizes ? job->max_disc_reach : reach - REACH_ERROR);
    if (!cg_marker_is_disc (job, high))
        *details = (2u << cg_marker_detail (job, high)) - (1u << first);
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

    measure_rim (&job->rim, markers, view, scale);
    job->n_markers = markers->owner.n;
    if (!markers->sizes && job->rim.width == 0 && view->antialias && view->depth == CG_DEPTH_8)
        job->atlas = g_new0 (void *, 1);

    cg_markers_t fitted = *markers;
    if (fitted.owner.ramp && view->depth != CG_DEPTH_8)
        fitted.owner.ramp = cg_ramp_table_refine (fitted.owner.ramp);

    unsigned details = 0;
    if ((defer (job, markers, view, scale, &details) ||
         cg_stamps_init (job, &fitted, view, scale, &details, error)) &&
        trace_outlines (job, shape, &from_shape, details, error) &&
        trace_rims (job, shape, &from_shape, scale * markers->size, error))
        return &job->job;
    cg_job_destroy (&job->job);
    return NULL;
}
