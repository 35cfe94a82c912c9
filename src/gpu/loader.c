/* EGL and OpenGL ES entry points, found at run time, and their errors. */
#include "gpu/loader.h"

#include "base/os.h"

#include <stdatomic.h>

/* A driver may hold one flag for each error code, and a lost context may never run out of them. */
#define MAX_ERROR_FLAGS 8

const char *cg_egl_library = cg_os_egl_library;
cg_egl_t cg_egl;
cg_gl_t cg_gl;

static PFNEGLGETPROCADDRESSPROC get_proc_address;
static EGLDisplay our_display;
static EGLContext our_context;
static atomic_bool is_lost;

static cg_function_t
require (const char *name, const char **missing)
{
    cg_function_t function = get_proc_address (name);
    if (!function)
        *missing = name;
    return function;
}

static bool
check_none_missing (const char *missing, cg_error_t *error)
{
    return !missing ||
           cg_error_set (error, CGRAD_STATUS_NO_DEVICE, "%s has no %s", cg_egl_library, missing);
}

bool
cg_egl_load (cg_error_t *error)
{
    g_autofree char *cause = NULL;
    get_proc_address = (PFNEGLGETPROCADDRESSPROC) cg_os_load_function (cg_egl_library,
                                                                       "eglGetProcAddress", &cause);
    if (!get_proc_address)
        return cg_error_set (error, CGRAD_STATUS_NO_DEVICE, "cannot load EGL: %s", cause);

    const char *missing = NULL;
#define LOAD(type, name) cg_egl.name = (type) require ("egl" #name, &missing);
    CG_EGL_FUNCTIONS (LOAD)
#undef LOAD
#define LOAD(type, name) cg_egl.name = (type) get_proc_address ("egl" #name);
    CG_EGL_EXTENSION_FUNCTIONS (LOAD)
#undef LOAD
    return check_none_missing (missing, error);
}

static cg_function_t
find_in_extension (const char *extension, const char *name)
{
    const char *extensions = (const char *) cg_gl.GetString (GL_EXTENSIONS);
    return cg_has_extension (extensions, extension) ? get_proc_address (name) : NULL;
}

bool
cg_gl_load (EGLDisplay display, EGLContext context, cg_error_t *error)
{
    const char *missing = NULL;
#define LOAD(type, name) cg_gl.name = (type) require ("gl" #name, &missing);
    CG_GL_FUNCTIONS (LOAD)
#undef LOAD
    if (!check_none_missing (missing, error))
        return false;

    cg_function_t storage = find_in_extension ("GL_EXT_buffer_storage", "glBufferStorageEXT");
    cg_function_t reset = find_in_extension ("GL_KHR_robustness", "glGetGraphicsResetStatusKHR");
    if (!reset)
        reset = find_in_extension ("GL_EXT_robustness", "glGetGraphicsResetStatusEXT");
    cg_gl.BufferStorageEXT = (PFNGLBUFFERSTORAGEEXTPROC) storage;
    cg_gl.GetGraphicsResetStatus = (PFNGLGETGRAPHICSRESETSTATUSEXTPROC) reset;
    our_display = display;
    our_context = context;
    is_lost = false;
    return true;
}

bool
cg_has_extension (const char *extensions, const char *name)
{
    g_auto (GStrv) names = g_strsplit (extensions ? extensions : "", " ", -1);
    return g_strv_contains ((const char *const *) names, name);
}

/* EGL's and GL's codes do not overlap. */
static const char *
name_of_code (unsigned code)
{
#define NAME(constant)                                                                             \
    case constant:                                                                                 \
        return #constant
    switch (code) {
        NAME (EGL_SUCCESS);
        NAME (EGL_NOT_INITIALIZED);
        NAME (EGL_BAD_ACCESS);
        NAME (EGL_BAD_ALLOC);
        NAME (EGL_BAD_ATTRIBUTE);
        NAME (EGL_BAD_CONFIG);
        NAME (EGL_BAD_CONTEXT);
        NAME (EGL_BAD_CURRENT_SURFACE);
        NAME (EGL_BAD_DEVICE_EXT);
        NAME (EGL_BAD_DISPLAY);
        NAME (EGL_BAD_MATCH);
        NAME (EGL_BAD_PARAMETER);
        NAME (EGL_BAD_SURFACE);
        NAME (EGL_CONTEXT_LOST);
        NAME (GL_INVALID_ENUM);
        NAME (GL_INVALID_VALUE);
        NAME (GL_INVALID_OPERATION);
        NAME (GL_INVALID_FRAMEBUFFER_OPERATION);
        NAME (GL_OUT_OF_MEMORY);
        NAME (GL_CONTEXT_LOST_KHR);
        NAME (GL_GUILTY_CONTEXT_RESET_KHR);
        NAME (GL_INNOCENT_CONTEXT_RESET_KHR);
        NAME (GL_UNKNOWN_CONTEXT_RESET_KHR);
    default:
        return "an unknown error";
    }
#undef NAME
}

static bool
fail (cg_error_t *error, const char *call, unsigned code)
{
    return cg_error_set (error, CGRAD_STATUS_DEVICE_ERROR, "%s failed with %s (0x%04X)", call,
                         name_of_code (code), code);
}

bool
cg_egl_fail (cg_error_t *error, const char *call)
{
    return fail (error, call, cg_egl.GetError ());
}

bool
cg_gl_check (cg_error_t *error, const char *call)
{
    GLenum first = cg_gl.GetError ();
    if (first == GL_NO_ERROR)
        return true;

    /* Clear every flag, or the next call would take the blame. */
    GLenum code = first;
    for (int i = 0; i < MAX_ERROR_FLAGS && code != GL_NO_ERROR; i++, code = cg_gl.GetError ())
        if (code == GL_CONTEXT_LOST_KHR)
            is_lost = true;
    fail (error, call, first);
    cg_gl_check_reset (error);
    return false;
}

/* After the host's eglTerminate, GL may go on with no error and undefined results (EGL 1.5, 3.2).
 * The context's handle is then invalid, even if the display is initialised again. */
static bool
check_display (cg_error_t *error)
{
    EGLint config;
    if (cg_egl.QueryContext (our_display, our_context, EGL_CONFIG_ID, &config))
        return true;
    is_lost = true;
    return cg_error_set (error, CGRAD_STATUS_DEVICE_ERROR,
                         "the GL context was lost, as after eglTerminate: eglQueryContext gave %s",
                         name_of_code (cg_egl.GetError ()));
}

bool
cg_gl_check_reset (cg_error_t *error)
{
    GLenum status = cg_gl.GetGraphicsResetStatus ? cg_gl.GetGraphicsResetStatus () : GL_NO_ERROR;
    if (status == GL_NO_ERROR)
        return check_display (error);
    is_lost = true;
    return cg_error_set (error, CGRAD_STATUS_DEVICE_ERROR,
                         "the GL context was lost: glGetGraphicsResetStatus gave %s",
                         name_of_code (status));
}

bool
cg_gl_is_lost (void)
{
    return is_lost;
}
