#include "source/shader.h"

static bool
check_side (cg_error_t *error, const char *name, double length)
{
    return cg_error_check_finite (error, name, length) &&
           (length > 0 || cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                        "%s is %g, but must be positive", name, length));
}

cgrad_source_t *
cgrad_source_create_shader (const char *glsl, double width, double height)
{
    static const cg_source_class_t class = {
        .name = "shader",
        .kind = CG_KIND_SHADER,
        .size = sizeof (cg_shader_t),
    };
    cg_shader_t *shader = cg_source_create (&class);
    cg_error_t *error = &shader->source.error;
    shader->width = width;
    shader->height = height;

    if (!glsl)
        cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "the shader's text is NULL");
    else if (check_side (error, "the width", width) && check_side (error, "the height", height))
        shader->source.shader = cg_glsl_create (glsl, CG_GLSL_SHADER, NULL, error);
    return &shader->source;
}

void
cgrad_source_set_shade (cgrad_source_t *source, const char *glsl)
{
    if (!source || source->error.status)
        return;
    cg_glsl_destroy (source->shade);
    source->shade =
        glsl ? cg_glsl_create (glsl, CG_GLSL_SHADE, source->shader, &source->error) : NULL;
}
