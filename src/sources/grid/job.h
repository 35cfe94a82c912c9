/* The samples in view, ready to be interpolated. sources/grid/grid.h has the definition. */
#pragma once

#include "core/job.h"
#include "sources/grid/grid.h"

/* A gentle, opaque ramp is so many even chords, each of so many steps. */
#define CG_CHORDS 128
#define CG_CHORD_BITS 5

/* A register holds this many chords, and is loaded from half as many before the one that is wanted.
 */
#define CG_CHORDS_AT_ONCE 8

/* Red, green and blue as 8.8 numbers. Chord i is in place i + CG_CHORDS_AT_ONCE / 2. */
typedef struct {
    uint16_t starts[CG_ALPHA][CG_CHORDS + CG_CHORDS_AT_ONCE];
    int16_t changes[CG_ALPHA][CG_CHORDS + CG_CHORDS_AT_ONCE];
} cg_chords_t;

/* For the commonest grid, which is upright, 8-bit and has values without hard edges or NaN. */
typedef struct {
    cg_rect_t area; /* The pixels that it serves: those that the grid covers whole. */
    int n_steps;
    uint32_t *pixels; /* Finished, for values evenly spread from 0 to 1. */
    bool has_chords;  /* They give the very same pixels, by arithmetic. */
    cg_chords_t chords;

    /* For each column of the area, and a vector more: the sample whose centre is before it, and how
     * far it lies towards the next. Neighbours are at most one sample apart. */
    int32_t *samples;
    float *fractions;
} cg_grid_palette_t;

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
    cg_array_t *memory; /* Theirs. */

    /* The rest is for values. */
    cg_ramp_table_t *ramp;
    double steepest_slope;
    cg_rgba_t nan_color;
    float *presences;   /* The share of each sample that is not NaN. NULL if no cell is. */
    cg_range_t *ranges; /* Of the nine samples round each. NULL unless edges are antialiased. */

    cg_grid_palette_t palette; /* Its area is empty if there is none. */
} cg_grid_job_t;

/* Controls for each sample, along one axis. */
static inline int
cg_grid_controls_each (const cg_grid_job_t *job)
{
    return job->interpolation == CGRAD_INTERPOLATION_SMOOTH ? 2 : 1;
}

/* Fills in the job's arrays for the samples that it keeps. */
bool cg_grid_job_sample (cg_grid_job_t *job, const cg_points_t *owner, cg_error_t *error);
void cg_grid_job_free_samples (cg_grid_job_t *job);

/* Gives the job a palette if one suits it. The ranges are those of its box, in pixels. */
void cg_grid_job_add_palette (cg_grid_job_t *job, cg_range_t across, cg_range_t down);
