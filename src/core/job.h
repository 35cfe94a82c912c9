/* A source prepared for one grid of pixels. Both back ends shade from it. */
#pragma once

#include "base/rect.h"
#include "color/ramp-table.h"
#include "core/source.h"

#include <stdint.h>

/* The dither pattern and every size of tile repeat within this many pixels. */
#define CG_GRID_PERIOD 65536

/* Immutable, and independent of the source that it was made from, unless it is deferred. Then it
 * has done no work for each point, and has loose bounds. The GPU does that work itself, and the CPU
 * needs cg_job_complete. */
struct cg_job {
    const cg_source_class_t *class;
    void (*finalize) (cg_job_t *job);
    bool opaque; /* If it follows a pen, only within the stroke's shape. */
    bool dither, antialias;
    cg_depth_t depth; /* How exact its colours must be. */
    bool is_shaded;   /* The source has a shade function, so its program is compiled with SHADED. */
    struct cg_shading *shading; /* Set if it has users' GLSL, which only the GPU can draw. */

    /* A corner of the back ends' tiles. It moves with the source, not with the area drawn, so that
     * a pixel is computed in the same way whichever part of the picture is asked for. */
    int grid_x, grid_y;

    size_t n_points;  /* Or segments: what its cost follows, besides pixels. */
    cg_rect_t bounds; /* It is clear outside these. */

    const cgrad_source_t *source; /* Borrowed if it is deferred, and otherwise NULL. */
    cg_view_t view;               /* Set with it. */
};

/* Returns NULL on failure. */
cg_job_t *cg_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error);
cg_job_t *cg_job_reference (cg_job_t *job);
void cg_job_destroy (cg_job_t *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cg_job_t, cg_job_destroy)

static inline bool
cg_job_is_deferred (const cg_job_t *job)
{
    return job->source != NULL;
}

/* Returns a reference to a job like `job` that is not deferred, or NULL on failure. If `area` is
 * given, only those pixels will be asked of it. */
cg_job_t *cg_job_complete (const cg_job_t *job, const cg_rect_t *area, cg_error_t *error);

/* For each kind's constructor: a zeroed job of `size` bytes with its grid at (x, y). */
void *cg_job_allocate (size_t size, const cgrad_source_t *source, const cg_view_t *view, double x,
                       double y);

/* Past this many pixels from the origin, a double cannot tell one pixel from the next. */
#define CG_MAX_PLACE 1e15

/* Fails, calling it `name`, for a place in pixels past that. */
bool cg_job_check_place (cgrad_point_t place, const char *name, cg_error_t *error);

/* Takes over `table`, which may be NULL, and returns one that is fine enough for the job's depth.
 */
cg_ramp_table_t *cg_job_fit_table (const cg_job_t *job, cg_ramp_table_t *table);

/* For a canvas that the job is shaded onto. */
static inline cg_dither_t
cg_job_dither (const cg_job_t *job)
{
    return (cg_dither_t){ job->dither, job->grid_x, job->grid_y };
}
