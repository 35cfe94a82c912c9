/* The HTML canvas rule in long double, sharing no code with the library, and drawing to match. */
#pragma once

#include "support/backends.h"
#include "support/pixels.h"

#define WIDTH 64
#define HEIGHT 48

typedef struct {
    double x0, y0, r0, x1, y1, r1;
    bool is_linear;
} geometry_t;

#define RADIAL(x0, y0, r0, x1, y1, r1)                                                             \
    {                                                                                              \
        x0, y0, r0, x1, y1, r1, false                                                              \
    }
#define LINEAR(x0, y0, x1, y1)                                                                     \
    {                                                                                              \
        x0, y0, 0, x1, y1, 0, true                                                                 \
    }

/* Returns the t of a position in pixels, before `extend` folds it, or NaN where nothing is painted.
 * `matrix` maps the geometry to pixels. */
long double rule_at (const geometry_t *geometry, cairo_extend_t extend,
                     const cairo_matrix_t *matrix, long double x, long double y);

cgrad_source_t *create_gradient (const geometry_t *geometry, const cgrad_ramp_t *ramp);

/* Paints a new image. `matrix` may be NULL. */
cairo_surface_t *paint_image (const cgrad_source_t *source, const cairo_matrix_t *matrix,
                              cairo_antialias_t antialias, int width, int height);
