/* Which parts of an area a shape may touch, in coarse cells, so that the rest is not shaded. */
#pragma once

#include "core/job.h"
#include "raster/bins.h"

/* A cell is as wide as the widest vector and as high as a band of the CPU back end. */
#define CG_CELL_WIDTH 16
#define CG_CELL_HEIGHT 32

typedef struct cg_coverage {
    int x, y; /* The first cell's corner, on the job's grid. */
    int columns, rows;
    size_t n_covered;
    uint8_t cells[];
} cg_coverage_t;

/* Free with g_free. */
cg_coverage_t *cg_coverage_create_empty (const cg_job_t *job, cg_rect_t area);

/* The cells within `reach` pixels of a flat path, and if `fill_rule` is given, those inside it.
 * `matrix` takes the path to pixels. Free with g_free. */
cg_coverage_t *cg_coverage_create (const cg_job_t *job, cg_rect_t area, const cairo_path_t *path,
                                   const cairo_matrix_t *matrix, double reach,
                                   const cairo_fill_rule_t *fill_rule);

/* The cells that have items. Bins must be at least as wide as a cell. Free with g_free. */
cg_coverage_t *cg_coverage_from_bins (const cg_bins_t *bins, const cg_job_t *job, cg_rect_t area);

/* Narrows `run`, a part of one row of cells, to the first covered stretch in it. */
bool cg_coverage_find_run (const cg_coverage_t *coverage, cg_rect_t *run);

/* About how many pixels of `area` are covered. NULL covers them all. */
static inline size_t
cg_coverage_count_pixels (const cg_coverage_t *coverage, cg_rect_t area)
{
    return coverage
               ? MIN (coverage->n_covered * CG_CELL_WIDTH * CG_CELL_HEIGHT, cg_rect_area (area))
               : cg_rect_area (area);
}
