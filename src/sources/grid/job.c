#include "sources/grid/job.h"

/* Kernels finish whole patches, which may reach this many pixels past the area. */
#define PIXEL_MARGIN 8

/* A pixel reads the next sample, whose slopes come from the one after, which may be filled in. */
#define SAMPLE_MARGIN (2 + CG_GRID_FILL_RINGS)

/* In levels: the most that the palette's steps may add to the errors of rounding and the table. */
#define PALETTE_ERROR 0.3

/* A longer palette would crowd the first cache. */
#define MAX_PALETTE_STEPS 4096

/* Making an entry takes about as long as this many pixels save by it. */
#define PIXELS_PER_ENTRY 4

/* In pixels. A box that ends this near to their edges covers them. */
#define ROUNDING 1e-6

static void
finalize (cg_job_t *job)
{
    cg_grid_job_t *self = (cg_grid_job_t *) job;
    cg_ramp_table_destroy (self->ramp);
    g_free (self->controls);
    g_free (self->presences);
    g_free (self->ranges);
    g_free (self->palette);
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
    double scale = 0.5 / fmax (fabs (cg_vector_cross (u, v)), ROUNDING);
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

static bool
suits_palette (const cg_grid_job_t *self)
{
    return self->ramp && self->is_upright && !self->presences && !self->ramp->has_edges &&
           self->ramp->period == 0 && self->job.depth == CG_DEPTH_8 && !self->job.dither;
}

static void
add_palette (cg_grid_job_t *self, cg_range_t across, cg_range_t down)
{
    double steps = ceil (255 * self->steepest_slope / (2 * PALETTE_ERROR));
    double n_pixels = (across.high - across.low) * (down.high - down.low);
    if (steps > MAX_PALETTE_STEPS || steps * PIXELS_PER_ENTRY > n_pixels)
        return;

    self->palette_steps = MAX ((int) steps, 1);
    self->palette = g_new (uint32_t, self->palette_steps + 1);
    for (int i = 0; i <= self->palette_steps; i++) {
        cg_rgba_t color = cg_ramp_table_color (self->ramp, (double) i / self->palette_steps);
        uint32_t levels[CG_CHANNELS];
        for (int channel = 0; channel < CG_CHANNELS; channel++)
            levels[channel] = (uint32_t) (255 * color.channel[channel] + 0.5);
        self->palette[i] =
            levels[CG_ALPHA] << 24 | levels[CG_RED] << 16 | levels[CG_GREEN] << 8 | levels[CG_BLUE];
    }
    self->palette_area =
        round_out (across, down, (cg_vector_t){ ROUNDING - 1, ROUNDING - 1 }, self->job.bounds);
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
    if (!cg_grid_job_sample (self, owner, error))
        g_clear_pointer (&job, cg_job_destroy);
    else if (suits_palette (self))
        add_palette (self, across, down);
    return job;
}
