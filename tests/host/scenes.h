/* A source of every kind, and every way to draw one, through the public API. */
#pragma once

#include "support/pixels.h"

#define SCENE_RAMP "in oklch, red, #0f08 40%, blue 40%, gold"

/* A picture this large is shared among the pool's threads, or is the GPU's own buffer. */
#define THREADED_SIZE 640

typedef enum {
    SCENE_SWEEP,
    SCENE_LINEAR,
    SCENE_RADIAL,
    SCENE_STROKE,
    SCENE_POLYLINE,
    SCENE_TRIANGLES,
    SCENE_MARKERS,
    SCENE_SHADER, /* These two have GLSL. */
    SCENE_SHADED,
    N_SCENES
} scene_t;

typedef enum {
    WAY_VERB,
    WAY_PATTERN,
    WAY_LAZY_PATTERN,
    WAY_VECTORS,
    N_WAYS
} way_t;

static inline bool
scene_has_glsl (scene_t scene)
{
    return scene >= SCENE_SHADER;
}

/* Fills a square of `size` pixels. The larger that is, the more points it has. */
cgrad_source_t *scene_create (scene_t scene, const cgrad_ramp_t *ramp, int size);

/* Draws on a new image. The context that it returns has the picture and cgrad's report. */
cairo_t *scene_draw (scene_t scene, const cgrad_source_t *source, way_t way,
                     cgrad_backend_t backend, int size);

/* Checks that the drawing succeeded, and painted something. */
void assert_drawn (cairo_t *cr);

/* Checks that both drawings succeeded, with the very same pixels. */
void assert_same_picture (cairo_t *cr, cairo_t *expected);

/* Checks that the drawing painted nothing, left `cr` usable, and has a message like `glob`. */
void assert_refused (cairo_t *cr, cgrad_status_t status, const char *glob);
