#include "sources/grid/job.h"

#include "gpu/items.h"

/* Kernels finish whole patches, which may reach this many pixels past the area. */
#define PIXEL_MARGIN 8

/* A pixel reads the next sample, whose slopes come from the one after, which may be filled in. */
#define SAMPLE_MARGIN (2 + CG_GRID_FILL_RINGS)

/* Keeps a fringe finite, however flat the matrix is. */
#define MIN_SINE 1e-6

/* The device copies all of a deferred grid for each drawing. This many controls are 64 MB. */
#define MAX_DEFERRED_CONTROLS (1 << 22)

static void
finalize (cg_job_t *job)
{
    cg_grid_job_t *self = (cg_grid_job_t *) job;
    cg_ramp_table_destroy (self->ramp);
    cg_grid_job_free_samples (self);
    g_free (self->palette.pixels);
    g_free (self->palette.samples);
    g_free (self->palette.fractions);
}

static int
within (double whole, int low, int high)
{
    return (int) CLAMP (whole, low, MAX (low, high));
}

/* The pixels of `area` that a box touches once it is grown by `margin`. */
static cg_rect_t
round_out (cg_range_t across, cg_range_t down, cg_vector_t margin, cg_rect_t area)
{
    return (cg_rect_t){ within (floor (across.low - margin.x), area.x0, area.x1),
                        within (floor (down.low - margin.y), area.y0, area.y1),
                        within (ceil (across.high + margin.x), area.x0, area.x1),
                        within (ceil (down.high + margin.y), area.y0, area.y1) };
}

/* How far half a footprint along both axes reaches in pixels. It is long if the grid is sheared. */
static cg_vector_t
find_fringe (const cg_grid_axis_t axes[2])
{
    cg_vector_t u = cg_vector_scale (axes[0].position.slope, 1 / axes[0].footprint);
    cg_vector_t v = cg_vector_scale (axes[1].position.slope, 1 / axes[1].footprint);
    double scale = 0.5 / fmax (fabs (cg_vector_cross (u, v)), MIN_SINE);
    return (cg_vector_t){ scale * (fabs (u.y) + fabs (v.y)) - 0.5,
                          scale * (fabs (u.x) + fabs (v.x)) - 0.5 };
}

static cg_rect_t
find_samples (const cg_grid_axis_t axes[2], cg_rect_t pixels)
{
    cg_range_t ranges[2] = { { INFINITY, -INFINITY }, { INFINITY, -INFINITY } };
    for (int i = 0; i < 8; i++)
        ranges[i % 2] = cg_range_include (
            ranges[i % 2],
            cg_grid_position (&axes[i % 2],
                              i & 2 ? pixels.x1 + PIXEL_MARGIN : pixels.x0 - PIXEL_MARGIN,
                              i & 4 ? pixels.y1 + PIXEL_MARGIN : pixels.y0 - PIXEL_MARGIN));
    return round_out (ranges[0], ranges[1], (cg_vector_t){ SAMPLE_MARGIN, SAMPLE_MARGIN },
                      (cg_rect_t){ 0, 0, axes[0].n_samples, axes[1].n_samples });
}

/* Where each sample is one cell, the samples are the same under every matrix, and the device can
 * keep them all. Returns whether they can wait for that. */
static bool
defer (cg_grid_job_t *self, const cgrad_source_t *source, const cg_view_t *view)
{
    const cg_rect_t all = { 0, 0, self->axes[0].n_cells, self->axes[1].n_cells };
    const size_t n = cg_rect_area (all), each = cg_grid_controls_each (self);
    for (int i = 0; i < 2; i++)
        if (self->axes[i].cells_each != 1 || self->axes[i].first_cell != 0)
            return false;
    if (!view->may_defer || n < cg_min_deferred_items || n * each * each > MAX_DEFERRED_CONTROLS)
        return false;
    self->job.source = source;
    self->job.view = *view;
    self->kept = all;
    return true;
}

cg_job_t *
cg_grid_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    const cg_grid_t *grid = (const cg_grid_t *) source;
    const cg_points_t *owner = &grid->lattice.owner;
    if (!cg_lattice_check_colors (&grid->lattice, error))
        return NULL;
    cg_vector_t corners[4];
    cg_range_t across = { INFINITY, -INFINITY }, down = across;
    source->class->find_corners (source, corners);
    for (int i = 0; i < 4; i++) {
        corners[i] = cg_point_transform (&view->to_pixels, corners[i]);
        if (!cg_job_check_place (corners[i], "a corner of the grid", error))
            return NULL;
        across = cg_range_include (across, corners[i].x);
        down = cg_range_include (down, corners[i].y);
    }

    cg_grid_job_t *self = cg_job_allocate (sizeof *self, source, view, corners[0].x, corners[0].y);
    cg_job_t *job = &self->job;
    job->finalize = finalize;
    job->bounds = (cg_rect_t){ 0 };
    if (!cg_grid_place (grid, view, self->axes))
        return job;
    cg_rect_t bounds = round_out (across, down, find_fringe (self->axes),
                                  cg_rect_intersect (view->area, CG_EVERYWHERE));
    self->kept = find_samples (self->axes, bounds);
    if (cg_rect_is_empty (bounds) || cg_rect_is_empty (self->kept))
        return job;

    job->bounds = bounds;
    self->interpolation = grid->lattice.interpolation;
    self->is_upright = self->axes[0].position.slope.y == 0 && self->axes[1].position.slope.x == 0;
    bool has_values = owner->values && self->interpolation != CGRAD_INTERPOLATION_NEAREST;
    self->n_channels = has_values ? 1 : CG_CHANNELS;
    self->ramp = has_values ? cg_job_fit_table (job, cg_ramp_table_reference (owner->ramp)) : NULL;
    self->steepest_slope = has_values ? cg_ramp_table_steepest_slope (self->ramp) : 0;
    self->nan_color = owner->nan_color;
    if (defer (self, source, view))
        return job;
    if (!cg_grid_job_sample (self, owner, error))
        g_clear_pointer (&job, cg_job_destroy);
    else
        cg_grid_job_add_palette (self, across, down);
    return job;
}
