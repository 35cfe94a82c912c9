#include "job/stroke.h"

/* Bins grow with the pen, so that a link is in few of them however wide it is. */
#define MIN_BIN_SHIFT 4
#define MAX_BIN_SHIFT 12

static void
finalize (cg_job_t *job)
{
    cg_stroke_job_t *stroke = (cg_stroke_job_t *) job;
    cg_chain_destroy (stroke->chain);
    cg_bins_clear (&stroke->bins);
}

static cg_coverage_t *
cover (const cg_job_t *job, cg_rect_t area)
{
    return cg_bins_cover (&((const cg_stroke_job_t *) job)->bins, job, area);
}

/* No pen unit is longer than a pixel, so the link's reach is enough in pixels too. */
static cg_capsule_t
capsule_of (const void *closure, guint index)
{
    const cg_chain_t *chain = closure;
    const cg_link_t *link = cg_chain_link (chain, index);
    return (cg_capsule_t){ cg_point_transform (&chain->pen.to_pixels, link->start),
                           cg_point_transform (&chain->pen.to_pixels, cg_link_end (link)),
                           link->reach };
}

static cg_rect_t
find_bounds (const cg_chain_t *chain)
{
    cg_rect_t area = chain->area;
    double x0 = area.x1, y0 = area.y1, x1 = area.x0, y1 = area.y0;
    for (guint i = 0; i < chain->links->len; i++) {
        cg_capsule_t capsule = capsule_of (chain, i);
        double cover = cg_chain_link (chain, i)->cover;
        x0 = MIN (x0, MIN (capsule.from.x, capsule.to.x) - cover);
        y0 = MIN (y0, MIN (capsule.from.y, capsule.to.y) - cover);
        x1 = MAX (x1, MAX (capsule.from.x, capsule.to.x) + cover);
        y1 = MAX (y1, MAX (capsule.from.y, capsule.to.y) + cover);
    }
    return (cg_rect_t){ (int) floor (MAX (x0, area.x0)), (int) floor (MAX (y0, area.y0)),
                        (int) ceil (MIN (x1, area.x1)), (int) ceil (MIN (y1, area.y1)) };
}

cg_job_t *
cg_stroke_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    cg_chain_t *chain = view->chain;
    if (!chain) {
        cg_error_set (error, CGRAD_STATUS_WRONG_SOURCE,
                      "a %s needs the pen of a cairo context: draw it with cgrad_stroke",
                      source->class->name);
        return NULL;
    }
    cg_stroke_job_t *stroke =
        cg_job_allocate (sizeof *stroke, source, view, chain->origin.x, chain->origin.y);
    cg_job_t *job = &stroke->job;
    stroke->chain = cg_chain_reference (chain);
    job->finalize = finalize;
    job->cover = cover;
    job->bounds = find_bounds (chain);
    job->opaque =
        (!chain->along || chain->along->opaque) && (!chain->across || chain->across->opaque);

    int shift = CLAMP ((int) log2 (chain->reach), MIN_BIN_SHIFT, MAX_BIN_SHIFT);
    if (!cg_bins_init (&stroke->bins, job, job->bounds, shift, chain->links->len, capsule_of, chain,
                       error))
        g_clear_pointer (&job, cg_job_destroy);
    return job;
}
