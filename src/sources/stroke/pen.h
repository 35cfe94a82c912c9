/* cairo's stroke style, in pen space: user space scaled so that no unit is longer than a pixel. */
#pragma once

#include "base/error.h"

/* Pixels beyond a stroke's outline that are still shaded as part of it. cairo's own outline strays
 * from the true one by its tolerance, and antialiasing spreads it. */
#define CG_PEN_FRINGE 1.5

typedef struct {
    double unit;  /* Pen units in a user unit. */
    double pixel; /* The most pen units in a pixel: 1 unless the matrix scales unevenly. */
    cairo_matrix_t to_pixels, from_pixels;
    cairo_matrix_t to_device; /* Where cairo measures its tolerance. */

    double radius; /* Half the line's width. */
    double blur;   /* The length over which arc length is averaged: the radius, or a pixel. */
    cairo_line_cap_t cap;
    cairo_line_join_t join;
    double miter_limit, tolerance;

    /* An even number of lengths, on first. None if the pattern is finer than a pixel. */
    double *dashes, dash_offset, dash_period;
    double *dash_starts; /* Where in the period each length that is on begins. */
    int n_dashes;
} cg_pen_t;

/* Call cg_pen_clear whether or not this succeeds. */
bool cg_pen_init (cg_pen_t *pen, cairo_t *cr, const cairo_matrix_t *user_to_pixels,
                  cg_error_t *error);
void cg_pen_clear (cg_pen_t *pen);

/* The index of a length that is on, before which all end before `phase` in the period. */
int cg_pen_find_dash (const cg_pen_t *pen, double phase);
