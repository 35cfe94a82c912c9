/* Users' GLSL, placed on a grid of pixels. */
#pragma once

#include "base/vector.h"
#include "job/job.h"

/* gl_FragCoord is `origin` at the centre of the anchor pixel. That moves with the source, so that
 * float rounds in the same way whichever part of the picture is asked for. */
typedef struct cg_shading {
    cg_glsl_t *shader, *shade; /* Either may be NULL. */
    GHashTable *uniforms; /* The source's own, or NULL: the job must not outlast the drawing. */
    int anchor_x, anchor_y;
    cg_vector_t origin, resolution;
    cairo_matrix_t to_box, from_box; /* For steps in pixels and in gl_FragCoord. */
} cg_shading_t;

cg_job_t *cg_shader_job_create (const cgrad_source_t *source, const cg_view_t *view,
                                cg_error_t *error);

/* Gives a new job the GLSL of its source. */
void cg_job_add_shading (cg_job_t *job, const cgrad_source_t *source, const cg_view_t *view);
void cg_shading_destroy (cg_shading_t *shading);

/* What a shade function is told of a pixel of a stroke. */
typedef struct {
    float distance, length, across;
} cg_stroke_place_t;

/* For the pixels that the GPU leaves: the nearest point of the topmost part of a stroke. */
cg_stroke_place_t cg_shading_find_place (const cg_job_t *stroke, int x, int y);
