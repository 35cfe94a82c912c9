/* How far a viewer's picture is from ours, when both lie on a white page. */
#pragma once

#include "support/pixels.h"

typedef struct expectation expectation_t;

/* In levels of 255. */
typedef struct {
    double mean;        /* Inside the eroded shape, over the colour channels. */
    double smooth_mean; /* The same, away from hard edges. */
    int worst;          /* Away from hard edges, beyond our colours within a pixel of the place. */
    int worst_x, worst_y;
    double
        far_share; /* Of the pixels inside: those over 24 levels from our colours within a pixel. */
    double fringe; /* The mean over the shape's outermost pixels. */
    size_t n_inside;
    int outside; /* The most paint away from the shape. */
} errors_t;

/* `ours` is ARGB32, and clear outside the shape. */
expectation_t *expectation_create (cairo_surface_t *ours);
void expectation_destroy (expectation_t *expectation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (expectation_t, expectation_destroy)

/* `picture` is of the same size. */
errors_t expectation_compare (const expectation_t *expectation, cairo_surface_t *picture);
