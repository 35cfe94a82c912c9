#include "gpu/shading.h"

#include "gpu/device.h"

/* What comes before and after the #extension lines of users' GLSL. */
static const struct {
    const char *start, *declarations;
} stages[] = {
    [CG_STAGE_USER_COMPUTE] = { "#version 310 es\n", "" },
    [CG_STAGE_USER_QUADS] = { "#version 320 es\n"
                              "#extension GL_NV_compute_shader_derivatives : require\n",
                              "layout (derivative_group_quadsNV) in;\n#define QUADS\n" },
    [CG_STAGE_USER_FRAGMENT] = { "#version 310 es\n", "#define QUADS\n#define FRAGMENT\n" },
};

/* There are few hosts, so each one's text is kept for good. */
static const char *
isolate (const char *host)
{
    static GMutex mutex;
    static GHashTable *texts;
    g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
    texts = texts ? texts : g_hash_table_new (NULL, NULL);
    if (!g_hash_table_contains (texts, host))
        g_hash_table_insert (texts, (gpointer) (guintptr) host, cg_glsl_isolate (host));
    return g_hash_table_lookup (texts, host);
}

char *
cg_shading_attach (cg_dispatch_t *dispatch, const char *host, const cg_shading_t *shading)
{
    static char nothing[] = "";
    static const cg_glsl_t absent = { .extensions = nothing, .code = nothing };
    const cg_glsl_t *shader = shading->shader ? shading->shader : &absent;
    const cg_glsl_t *shade = shading->shade ? shading->shade : &absent;
    cg_stage_kind_t stage = CG_STAGE_USER_COMPUTE;
    if (shader->has_derivatives || shade->has_derivatives)
        stage = cg_gpu_traits ()->has_compute_quads ? CG_STAGE_USER_QUADS : CG_STAGE_USER_FRAGMENT;
    char *text = g_strconcat (stages[stage].start, shader->extensions, shade->extensions,
                              stages[stage].declarations, "#define USER_GLSL\n",
                              shading->shade ? "#define SHADED\n" : "", isolate (host),
                              "#undef USER_GLSL\n#undef SHADED\n#undef QUADS\n#undef FRAGMENT\n",
                              shader->code, shade->code, NULL);

    dispatch->glsl = text;
    dispatch->stage = stage;
    dispatch->shading = shading;
    dispatch->block_height = CG_SHADING_BLOCK_HEIGHT;
    return text;
}
