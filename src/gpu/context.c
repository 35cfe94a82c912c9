/* Making an OpenGL ES 3.1 context on the best EGL device that works.
 *
 * No display is ever terminated, even one that proves useless: EGL gives the same one to the host
 * and does not count its users. */
#include "gpu/context.h"

#include "gpu/candidates.h"
#include "gpu/exit.h"

#include <string.h>

/* GL has no query for this, and some drivers keep sizes and offsets in 32 signed bits. */
#define MAX_BUFFER_SIZE ((size_t) 2047 << 20)

static EGLContext
create_context (EGLDisplay display, cg_error_t *error)
{
    static const EGLint wanted[] = { EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT, EGL_SURFACE_TYPE, 0,
                                     EGL_NONE };
    /* clang-format off */
    static const EGLint plain[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3,
        EGL_CONTEXT_MINOR_VERSION, 1,
        EGL_NONE,
    };
    static const EGLint robust[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3,
        EGL_CONTEXT_MINOR_VERSION, 1,
        EGL_CONTEXT_OPENGL_ROBUST_ACCESS_EXT, EGL_TRUE,
        EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT, EGL_LOSE_CONTEXT_ON_RESET_EXT,
        EGL_NONE,
    };
    /* clang-format on */

    EGLConfig config;
    EGLint n_configs;
    if (!CG_EGL (error, BindAPI, EGL_OPENGL_ES_API) ||
        !CG_EGL (error, ChooseConfig, display, wanted, &config, 1, &n_configs))
        return EGL_NO_CONTEXT;
    if (n_configs == 0) {
        cg_error_set (error, CGRAD_STATUS_NO_DEVICE, "eglChooseConfig found no OpenGL ES 3");
        return EGL_NO_CONTEXT;
    }

    EGLContext context = EGL_NO_CONTEXT;
    if (cg_has_extension (cg_egl.QueryString (display, EGL_EXTENSIONS),
                          "EGL_EXT_create_context_robustness"))
        context = cg_egl.CreateContext (display, config, EGL_NO_CONTEXT, robust);
    if (!context)
        context = cg_egl.CreateContext (display, config, EGL_NO_CONTEXT, plain);
    if (!context)
        cg_egl_fail (error, "eglCreateContext for OpenGL ES 3.1");
    return context;
}

static const char *
get_string (GLenum name)
{
    const char *text = (const char *) cg_gl.GetString (name);
    return text ? text : "unknown";
}

/* Mesa also puts these behind a device that it has no driver for, with no mark in EGL. */
static bool
renderer_is_software (void)
{
    const char *renderer = get_string (GL_RENDERER);
    return strstr (renderer, "llvmpipe") || strstr (renderer, "softpipe") ||
           strstr (renderer, "SwiftShader");
}

static bool
is_es_3_2 (void)
{
    return !g_str_has_prefix (get_string (GL_VERSION), "OpenGL ES 3.1");
}

static bool
has_border_clamp (void)
{
    const char *extensions = get_string (GL_EXTENSIONS);
    return is_es_3_2 () || cg_has_extension (extensions, "GL_EXT_texture_border_clamp") ||
           cg_has_extension (extensions, "GL_OES_texture_border_clamp");
}

static bool
read_traits (const cg_candidate_t *candidate, cg_gpu_traits_t *traits, cg_error_t *error)
{
    GLint blocks, fragment_blocks, bindings, alignment, groups_x, groups_y, lanes, texture,
        viewport[2];
    GLint64 block_size;
    if (!CG_GL (error, GetIntegerv, GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS, &blocks) ||
        !CG_GL (error, GetIntegerv, GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS, &fragment_blocks) ||
        !CG_GL (error, GetIntegerv, GL_MAX_TEXTURE_SIZE, &texture) ||
        !CG_GL (error, GetIntegerv, GL_MAX_VIEWPORT_DIMS, viewport) ||
        !CG_GL (error, GetIntegerv, GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, &bindings) ||
        !CG_GL (error, GetIntegerv, GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT, &alignment) ||
        !CG_GL (error, GetIntegerv, GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS, &lanes) ||
        !CG_GL (error, GetInteger64v, GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &block_size) ||
        !CG_GL (error, GetIntegeri_v, GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0, &groups_x) ||
        !CG_GL (error, GetIntegeri_v, GL_MAX_COMPUTE_WORK_GROUP_COUNT, 1, &groups_y))
        return false;

    *traits = (cg_gpu_traits_t){
        .is_software = (candidate->device && candidate->may_be_software) || renderer_is_software (),
        .has_buffer_storage = cg_gl.BufferStorageEXT != NULL,
        .has_border_clamp = has_border_clamp (),
        .has_compute_quads = is_es_3_2 () && cg_has_extension (get_string (GL_EXTENSIONS),
                                                               "GL_NV_compute_shader_derivatives"),
        .max_storage_blocks = MIN (blocks, bindings),
        .max_fragment_blocks = MIN (fragment_blocks, bindings),
        .max_texture_side = texture,
        .max_viewport_side = MIN (viewport[0], viewport[1]),
        .max_groups_x = groups_x,
        .max_groups_y = groups_y,
        .max_lanes = lanes,
        .max_block_size = MIN ((guint64) block_size, MAX_BUFFER_SIZE),
        .max_buffer_size = MAX_BUFFER_SIZE,
        .offset_alignment = MAX (alignment, 1),
    };
    return candidate->may_be_software || !traits->is_software ||
           cg_error_set (error, CGRAD_STATUS_NO_DEVICE, "it has no hardware driver");
}

static bool has_started_driver;

bool
cg_context_has_started_driver (void)
{
    return has_started_driver;
}

static bool
try_candidate (cg_candidate_t *candidate, cg_gpu_traits_t *traits)
{
    cg_error_t *error = &candidate->failure;
    EGLDisplay display =
        cg_egl.GetPlatformDisplayEXT (candidate->platform, candidate->device, NULL);
    if (!display)
        return cg_egl_fail (error, "eglGetPlatformDisplayEXT");
    has_started_driver = true;
    if (!CG_EGL (error, Initialize, display, NULL, NULL))
        return false;

    /* In a forked child, NVIDIA's exit handlers destroy the parent's context, and the parent's next
     * call never returns. If the parent has gone, the child hangs in them. */
    if (g_strcmp0 (cg_egl.QueryString (display, EGL_VENDOR), "NVIDIA") == 0)
        cg_exit_stop_children_short ();
    cg_exit_take_lead ();

    EGLContext context = create_context (display, error);
    if (!context)
        return false;
    if (CG_EGL (error, MakeCurrent, display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) &&
        cg_gl_load (display, context, error) && read_traits (candidate, traits, error))
        return true;

    cg_egl.MakeCurrent (display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    cg_egl.DestroyContext (display, context);
    return false;
}

static const cg_candidate_t *
try_in_order (cg_candidate_t *candidates, int count, bool is_needed, cg_gpu_traits_t *traits)
{
    for (cg_rank_t rank = 0; rank <= (is_needed ? CG_RANK_SOFTWARE : CG_RANK_AWAKE); rank++)
        for (cg_candidate_t *candidate = candidates; candidate < candidates + count; candidate++)
            if (candidate->rank == rank && (is_needed || !candidate->may_be_software) &&
                try_candidate (candidate, traits))
                return candidate;
    return NULL;
}

static char *
describe (const cg_candidate_t *candidates, int count, const cg_candidate_t *chosen,
          const cg_gpu_traits_t *traits)
{
    GString *text = g_string_new (NULL);
    g_string_append_printf (text, "%s, in use\n", chosen->name);
    g_string_append_printf (text, "  renderer: %s\n", get_string (GL_RENDERER));
    g_string_append_printf (text, "  version: %s\n", get_string (GL_VERSION));
    g_string_append_printf (text, "  software: %s\n", traits->is_software ? "yes" : "no");
    g_string_append_printf (text, "  derivatives: in %s shaders\n",
                            traits->has_compute_quads ? "compute" : "fragment");
    g_string_append_printf (text, "  zero-copy: %s", traits->has_buffer_storage ? "yes" : "no");

    for (const cg_candidate_t *other = candidates; other < candidates + count; other++)
        if (other->failure.status)
            g_string_append_printf (text, "\n%s: %s", other->name, other->failure.message);
        else if (other != chosen && other->device)
            g_string_append_printf (text, "\n%s, not in use", other->name);
    return g_string_free (text, false);
}

static void
explain (const cg_candidate_t *candidates, int count, const char *choice, const cg_error_t *listing,
         cg_error_t *error)
{
    g_autoptr (GString) text =
        g_string_new (count ? "no usable EGL device" : "no EGL device found");
    if (choice)
        g_string_append_printf (text, " for CGRAD_DEVICE=%s", choice);
    if (listing->status)
        g_string_append_printf (text, "; %s", listing->message);
    for (int i = 0; i < count; i++)
        if (candidates[i].failure.status)
            g_string_append_printf (text, "; %s: %s", candidates[i].name,
                                    candidates[i].failure.message);
        else if (candidates[i].rank == CG_RANK_PASSED_OVER)
            g_string_append_printf (text, "; there is %s", candidates[i].name);
    cg_error_set (error, CGRAD_STATUS_NO_DEVICE, "%s", text->str);
}

char *
cg_context_create (bool is_needed, cg_gpu_traits_t *traits, cg_error_t *error)
{
    const char *choice = g_getenv ("CGRAD_DEVICE");
    choice = choice && *choice ? choice : NULL;
    g_auto (cg_sleepers_t) sleepers = cg_sleepers_find ();
    if (sleepers.has_nvidia && !is_needed && !choice) {
        cg_error_set (error, CGRAD_STATUS_NO_DEVICE, "EGL would wake a sleeping GPU");
        return NULL;
    }
    if (!cg_egl_load (error))
        return NULL;

    cg_candidate_t candidates[CG_MAX_DEVICES + 1];
    cg_error_t listing = { 0 };
    int count = cg_candidates_find (candidates, choice, &sleepers, &listing);
    cg_exit_take_lead ();
    const cg_candidate_t *chosen = try_in_order (candidates, count, is_needed, traits);

    char *description = NULL;
    if (chosen)
        description = describe (candidates, count, chosen, traits);
    else
        explain (candidates, count, choice, &listing, error);

    for (int i = 0; i < count; i++)
        cg_error_clear (&candidates[i].failure);
    cg_error_clear (&listing);
    return description;
}
