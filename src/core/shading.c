#include "core/shading.h"

/* Any pixel's offset from an anchor within this distance of the origin fits an int. */
#define MAX_ANCHOR (CG_MAX_COORDINATE / 2.0)

cg_vector_t
cg_shading_corner (const cgrad_source_t *source, const cg_view_t *view)
{
    return cg_point_transform (&view->to_pixels, (cg_vector_t){ 0, source->box.y });
}

/* A source with no box has one unit square, with y as cairo has it. */
static void
place_box (cg_shading_t *shading, const cgrad_source_t *source, const cg_view_t *view)
{
    const cairo_matrix_t *m = &view->to_pixels, *inverse = &view->to_source;
    double scale_x = hypot (m->xx, m->yx), scale_y = hypot (m->xy, m->yy);
    shading->resolution = source->shader
                              ? (cg_vector_t){ source->box.x * scale_x, source->box.y * scale_y }
                              : (cg_vector_t){ scale_x, scale_y };

    scale_y = source->shader ? -scale_y : scale_y;
    cairo_matrix_init (&shading->from_box, m->xx / scale_x, m->yx / scale_x, m->xy / scale_y,
                       m->yy / scale_y, 0, 0);
    cairo_matrix_init (&shading->to_box, inverse->xx * scale_x, inverse->yx * scale_y,
                       inverse->xy * scale_x, inverse->yy * scale_y, 0, 0);

    cg_vector_t corner = cg_shading_corner (source, view);
    shading->anchor_x = (int) floor (fmax (-MAX_ANCHOR, fmin (corner.x, MAX_ANCHOR)));
    shading->anchor_y = (int) floor (fmax (-MAX_ANCHOR, fmin (corner.y, MAX_ANCHOR)));
    cg_vector_t center = { shading->anchor_x + 0.5, shading->anchor_y + 0.5 };
    shading->origin = cg_vector_transform (&shading->to_box, cg_vector_subtract (center, corner));
}

void
cg_job_add_shading (cg_job_t *job, const cgrad_source_t *source, const cg_view_t *view)
{
    job->shading = g_new (cg_shading_t, 1);
    *job->shading = (cg_shading_t){
        .shader = cg_glsl_reference (source->shader),
        .shade = cg_glsl_reference (source->shade),
        .uniforms = source->uniforms,
    };
    place_box (job->shading, source, view);
    job->opaque = false;
}

void
cg_shading_destroy (cg_shading_t *shading)
{
    cg_glsl_destroy (shading->shader);
    cg_glsl_destroy (shading->shade);
    g_free (shading);
}

void
cgrad_source_set_shade (cgrad_source_t *source, const char *glsl)
{
    if (!source || source->error.status)
        return;
    cg_glsl_destroy (source->shade);
    cg_glsl_supplies_t supplies = (source->class->owns_points ? CG_GLSL_VERTEX_COLOR : 0) |
                                  (source->class->has_point_coord ? CG_GLSL_POINT_COORD : 0);
    source->shade =
        glsl ? cg_glsl_create (glsl, CG_GLSL_SHADE, supplies, source->shader, &source->error)
             : NULL;
}
