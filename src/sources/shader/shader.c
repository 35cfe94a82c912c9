/* A source that is a user's fragment shader. */
#include "core/shading.h"
#include "gpu/scene.h"

#include "shader.glsl.h"

static bool
check_side (cg_error_t *error, const char *name, double length)
{
    return cg_error_check_finite (error, name, length) &&
           (length > 0 || cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                        "%s is %g, but must be positive", name, length));
}

static cg_job_t *
prepare (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    cg_vector_t corner = cg_shading_corner (source, view);
    return cg_job_check_place (corner, "the shader's box", error)
               ? cg_job_allocate (sizeof (cg_job_t), source, view, corner.x, corner.y)
               : NULL;
}

/* A user's shader needs only the header. */
static void
pack (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene)
{
    cg_scene_begin (scene, job, &area, 1);
}

cgrad_source_t *
cgrad_source_create_shader (const char *glsl, double width, double height)
{
    static const cg_source_class_t class = {
        .name = "shader",
        .size = sizeof (cgrad_source_t),
        .prepare = prepare,
        .glsl = shader_glsl,
        .pack = pack,
    };
    cgrad_source_t *source = cg_source_create (&class);
    cg_error_t *error = &source->error;
    source->box = (cg_vector_t){ width, height };

    if (!glsl)
        cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "the shader's text is NULL");
    else if (check_side (error, "the width", width) && check_side (error, "the height", height))
        source->shader = cg_glsl_create (glsl, CG_GLSL_SHADER, CG_GLSL_PLACE_ONLY, NULL, error);
    return source;
}
