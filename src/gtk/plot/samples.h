/* A queue of points that lie side by side in memory. Each x is finite, and a gap's y is NaN. */
#pragma once

#include "axis.h"

typedef struct {
    cgrad_point_t *points;
    size_t n;
    cgrad_point_t *memory; /* It holds `points`, with room for `n_free` more after them. */
    size_t n_free;
    size_t n_unsorted;     /* Without this many of the oldest, x never falls. */
    bool has_fractions[2]; /* Some x, or some y, was not a whole number. */
} cg_series_samples_t;

/* A point with no x is a gap after the last one, or nothing if there is none. */
void cg_samples_append (cg_series_samples_t *samples, double x, double y);

/* Drops the `n` oldest. */
void cg_samples_drop (cg_series_samples_t *samples, size_t n);

void cg_samples_clear (cg_series_samples_t *samples);

/* Of every x, gaps included, so that missing data at the ends show. */
cg_extent_t cg_samples_x_extent (const cg_series_samples_t *samples);
cg_extent_t cg_samples_y_extent (const cg_series_samples_t *samples);

/* How many of `n` sorted points have an x below `x`. */
size_t cg_points_count_before (const cgrad_point_t *points, size_t n, double x);
