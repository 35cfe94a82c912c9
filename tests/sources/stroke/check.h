/* Short ways to draw strokes and to check them, through the public API alone. */
#pragma once

#include "support/backends.h"
#include "support/pixels.h"

#include <math.h>

/* Each expands to an array and its length. */
#define ARRAY(type, ...)                                                                           \
    (const type[]){ __VA_ARGS__ }, sizeof ((type[]){ __VA_ARGS__ }) / sizeof (type)
#define POINTS(...) ARRAY (cgrad_point_t, __VA_ARGS__)
#define NUMBERS(...) ARRAY (double, __VA_ARGS__)
#define COLORS(...) ARRAY (cgrad_color_t, __VA_ARGS__)

/* A context with this line width, butt caps and miter joins. */
cairo_t *create_pen (int width, int height, double line_width);

void set_round (cairo_t *cr);

/* Adds a subpath. */
void add_lines (cairo_t *cr, const cgrad_point_t *points, size_t n);

/* From the texts of the ramps. Either may be NULL. */
cgrad_source_t *create_stroke (const char *along, const char *across);

/* Strokes with `source`, which must succeed. Returns the target, which `cr` owns. */
cairo_surface_t *draw (cairo_t *cr, const cgrad_source_t *source);
cairo_surface_t *draw_ramps (cairo_t *cr, const char *along, const char *across);

/* The pixel is `t` of the way from red to blue, where `t` is clamped. */
void assert_red_to_blue (cairo_surface_t *image, int x, int y, double t);

void assert_clear (cairo_surface_t *image, int x, int y);
void assert_same_alpha (cairo_surface_t *image, cairo_surface_t *expected);

/* For a shape of our own: cairo flattens round parts to a tenth of a pixel. */
void assert_alpha_near (cairo_surface_t *image, cairo_surface_t *expected, int levels);

/* Errors against a supersampled truth, in levels. */
typedef struct {
    int n_edges;
    double edge_error, worst;
    int worst_x, worst_y;
    double ink, true_ink;
} tally_t;

void tally_pixel (tally_t *tally, int x, int y, double error, bool is_edge);

/* The stated accuracy: a mean of 6 levels on edges, 80 at worst, and 3% of the ink. A shape of very
 * few pixels may be off by half a pixel more. */
void assert_accurate (const tally_t *tally);
