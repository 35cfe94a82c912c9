/* Users' GLSL, placed on a grid of pixels. */
#pragma once

#include "base/vector.h"
#include "core/job.h"

/* gl_FragCoord is `origin` at the centre of the anchor pixel. That moves with the source, so that
 * float rounds in the same way whichever part of the picture is asked for. */
typedef struct cg_shading {
    cg_glsl_t *shader, *shade; /* Either may be NULL. */
    GHashTable *uniforms; /* The source's own, or NULL: the job must not outlast the drawing. */
    int anchor_x, anchor_y;
    cg_vector_t origin, resolution;
    cairo_matrix_t to_box, from_box; /* For steps in pixels and in gl_FragCoord. */
} cg_shading_t;

/* Where gl_FragCoord is 0, in pixels. */
cg_vector_t cg_shading_corner (const cgrad_source_t *source, const cg_view_t *view);

/* Gives a new job the GLSL of its source. */
void cg_job_add_shading (cg_job_t *job, const cgrad_source_t *source, const cg_view_t *view);
void cg_shading_destroy (cg_shading_t *shading);
