#include "gpu/shading.h"

char *
cg_shading_attach (cg_dispatch_t *dispatch, const char *host, char **isolated,
                   const cg_shading_t *shading)
{
    if (g_once_init_enter (isolated))
        g_once_init_leave (isolated, cg_glsl_isolate (host));

    static char nothing[] = "";
    static const cg_glsl_t absent = { .extensions = nothing, .code = nothing };
    const cg_glsl_t *shader = shading->shader ? shading->shader : &absent;
    const cg_glsl_t *shade = shading->shade ? shading->shade : &absent;
    bool is_fragment = shader->has_derivatives || shade->has_derivatives;
    char *text = g_strconcat ("#version 310 es\n", shader->extensions, shade->extensions,
                              "#define USER_GLSL\n", shading->shade ? "#define SHADED\n" : "",
                              is_fragment ? "#define FRAGMENT\n" : "", *isolated,
                              "#undef USER_GLSL\n#undef SHADED\n#undef FRAGMENT\n", shader->code,
                              shade->code, NULL);

    dispatch->glsl = text;
    dispatch->stage = is_fragment ? CG_STAGE_USER_FRAGMENT : CG_STAGE_USER_COMPUTE;
    dispatch->shading = shading;
    dispatch->block_height = CG_SHADING_BLOCK_HEIGHT;
    return text;
}
