/* What cairo programs do to a pattern after making it. */
#pragma once

#include "support/backends.h"
#include "support/pixels.h"

/* The side of the square surfaces that the moves are for. */
#define MOVES_SIZE 150

typedef struct {
    const char *name;
    cairo_matrix_t made;  /* The context's matrix when the pattern is made, */
    cairo_matrix_t used;  /* and when it is used. */
    bool sets_own_matrix; /* `used` goes to cairo_pattern_set_matrix() instead. */
} move_t;

extern const move_t moves[];
extern const size_t n_moves;

typedef enum {
    MOVED_SWEEP,
    MOVED_TRANSLUCENT_SWEEP,
    MOVED_LINEAR,
    MOVED_RADIAL,
    MOVED_TRIANGLE,
    MOVED_MARKERS,
    MOVED_SHADER
} moved_source_t;

#define N_MOVED_SOURCES (can_test_gpu () ? MOVED_SHADER + 1u : MOVED_SHADER)

/* Each lies round the origin. */
cgrad_source_t *moved_source_create (moved_source_t which);

/* Makes a pattern on `maker`, which may be NULL or `cr`, and fills a disc on `cr` with it. */
void move_draw (const move_t *move, const cgrad_source_t *source, cairo_t *maker, cairo_t *cr);

/* The same disc, from an image of the source under the final matrix. */
cairo_surface_t *move_expect (const move_t *move, const cgrad_source_t *source);

/* Fails the test if two pictures differ by more than `mean` levels over white, or if any block of
 * 5 by 5 pixels is far off, as at a hole or a seam. */
void assert_looks_like (cairo_surface_t *picture, cairo_surface_t *expected, double mean,
                        const char *label);
