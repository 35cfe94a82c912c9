/* For each square of a grid, the items that reach into it, in the order that they were added. */
#pragma once

#include "base/error.h"
#include "base/vector.h"
#include "cpu/coverage.h"

typedef struct {
    int x, y;  /* The first bin's corner. */
    int shift; /* A bin's side is 1 << shift. */
    int columns, rows;
    guint *starts; /* Each bin's first place in `items`, and then their end. */
    guint *items;
    guint longest;
} cg_bins_t;

/* The pixels whose centres lie within `reach` of a line segment. */
typedef struct {
    cg_vector_t from, to;
    double reach;
} cg_capsule_t;

typedef cg_capsule_t (*cg_capsule_func_t) (const void *closure, guint item);

/* Bins `n` items over `area`, on the job's grid. Call cg_bins_clear whether or not it succeeds. */
bool cg_bins_init (cg_bins_t *bins, const cg_job_t *job, cg_rect_t area, int shift, guint n,
                   cg_capsule_func_t capsule_of, const void *closure, cg_error_t *error);
void cg_bins_clear (cg_bins_t *bins);

/* Returns the items of the bin that holds a pixel, which may lie anywhere. */
static inline const guint *
cg_bins_at (const cg_bins_t *bins, int x, int y, guint *n)
{
    int column = (x - bins->x) >> bins->shift, row = (y - bins->y) >> bins->shift;
    *n = 0;
    if (column < 0 || column >= bins->columns || row < 0 || row >= bins->rows)
        return NULL;
    const guint *start = &bins->starts[row * bins->columns + column];
    *n = start[1] - start[0];
    return bins->items + start[0];
}

/* The cells of `area` that have items. Bins must be at least as wide as a cell. Free with g_free.
 */
cg_coverage_t *cg_bins_cover (const cg_bins_t *bins, const cg_job_t *job, cg_rect_t area);
