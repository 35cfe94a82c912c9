#include "core/job.h"

#include "core/points.h"
#include "core/shading.h"

cg_job_t *
cg_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    cg_job_t *job = source->class->prepare (source, view, error);
    if (job && cg_source_has_glsl (source))
        cg_job_add_shading (job, source, view);
    return job;
}

cg_job_t *
cg_job_complete (const cg_job_t *job, const cg_rect_t *area, cg_error_t *error)
{
    if (!cg_job_is_deferred (job))
        return cg_job_reference ((cg_job_t *) (guintptr) job);
    cg_view_t view = job->view;
    view.may_defer = false;
    view.area = area ? *area : view.area;
    return cg_job_create (job->source, &view, error);
}

/* Pixels whose centres are at or past `position` lie past the grid line. */
static int
grid_line (double position)
{
    double line = ceil (position - 0.5);
    return (int) (line - CG_GRID_PERIOD * floor (line / CG_GRID_PERIOD));
}

void *
cg_job_allocate (size_t size, const cgrad_source_t *source, const cg_view_t *view, double x,
                 double y)
{
    cg_job_t *job = g_atomic_rc_box_alloc0 (size);
    job->class = source->class;
    job->dither = source->dither;
    job->is_shaded = source->shade != NULL;
    job->antialias = view->antialias;
    job->depth = view->depth;
    job->bounds = CG_EVERYWHERE;
    if (source->class->owns_points)
        job->n_points = ((const cg_points_t *) source)->n;
    job->grid_x = grid_line (x);
    job->grid_y = grid_line (y);
    return job;
}

cg_job_t *
cg_job_reference (cg_job_t *job)
{
    return g_atomic_rc_box_acquire (job);
}

static void
finalize (void *data)
{
    cg_job_t *job = data;
    if (job->finalize)
        job->finalize (job);
    g_clear_pointer (&job->shading, cg_shading_destroy);
}

void
cg_job_destroy (cg_job_t *job)
{
    if (job)
        g_atomic_rc_box_release_full (job, finalize);
}

bool
cg_job_check_place (cg_vector_t place, const char *name, cg_error_t *error)
{
    return (fabs (place.x) <= CG_MAX_PLACE && fabs (place.y) <= CG_MAX_PLACE) ||
           cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                         "%s is at pixel (%g, %g), past the limit of %g", name, place.x, place.y,
                         CG_MAX_PLACE);
}

cg_ramp_table_t *
cg_job_fit_table (const cg_job_t *job, cg_ramp_table_t *table)
{
    if (!table || job->depth == CG_DEPTH_8)
        return table;
    cg_ramp_table_t *fine = cg_ramp_table_reference (cg_ramp_table_refine (table));
    cg_ramp_table_destroy (table);
    return fine;
}
