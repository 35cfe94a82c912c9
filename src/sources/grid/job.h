/* The samples in view, ready to be interpolated. sources/grid/grid.h has the definition. */
#pragma once

#include "core/job.h"
#include "sources/grid/grid.h"

typedef struct {
    cg_job_t job;
    cg_grid_axis_t axes[2];
    cgrad_interpolation_t interpolation;
    bool is_upright; /* Columns run down the pixels, and rows across them. */

    cg_rect_t kept; /* The samples that the arrays hold, row by row. */
    int n_channels; /* 1 for values. */

    /* What a pixel is a weighted mean of. These are the samples, or if smooth, twice as many each
     * way: the four diagonal controls of each (core/lattice.h). */
    double *controls;

    /* The rest is for values. */
    cg_ramp_table_t *ramp;
    double steepest_slope;
    cg_rgba_t nan_color;
    float *presences;   /* The share of each sample that is not NaN. NULL if no cell is. */
    cg_range_t *ranges; /* Of the nine samples round each. NULL unless edges are antialiased. */

    /* Finished 8-bit pixels for values evenly spread from 0 to 1, and the pixels for which the
     * nearest of them is exact enough. */
    uint32_t *palette;
    int palette_steps;
    cg_rect_t palette_area;
} cg_grid_job_t;

/* Controls for each sample, along one axis. */
static inline int
cg_grid_controls_each (const cg_grid_job_t *job)
{
    return job->interpolation == CGRAD_INTERPOLATION_SMOOTH ? 2 : 1;
}

/* Fills in the job's arrays for the samples that it keeps. */
bool cg_grid_job_sample (cg_grid_job_t *job, const cg_points_t *owner, cg_error_t *error);
