#include "gpu/shading.h"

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
    bool is_fragment = shader->has_derivatives || shade->has_derivatives;
    char *text = g_strconcat ("#version 310 es\n", shader->extensions, shade->extensions,
                              "#define USER_GLSL\n", shading->shade ? "#define SHADED\n" : "",
                              is_fragment ? "#define FRAGMENT\n" : "", isolate (host),
                              "#undef USER_GLSL\n#undef SHADED\n#undef FRAGMENT\n", shader->code,
                              shade->code, NULL);

    dispatch->glsl = text;
    dispatch->stage = is_fragment ? CG_STAGE_USER_FRAGMENT : CG_STAGE_USER_COMPUTE;
    dispatch->shading = shading;
    dispatch->block_height = CG_SHADING_BLOCK_HEIGHT;
    return text;
}
