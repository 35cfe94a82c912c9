/* A host's current EGL context is undisturbed, on the very display that cgrad uses. */
#include "fixture.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <dlfcn.h>

/* Found at run time, as cgrad does, so that the test builds with headers alone. */
static PFNEGLGETPROCADDRESSPROC get_proc_address;
#define CALL(name) ((__typeof__ (&(name))) get_proc_address (#name))
#define CALL_EXTENSION(type, name) ((type) get_proc_address (#name))

static EGLDisplay
open_display (void)
{
    void *library = dlopen ("libEGL.so.1", RTLD_LAZY);
    g_assert_nonnull (library);
    get_proc_address = (PFNEGLGETPROCADDRESSPROC) dlsym (library, "eglGetProcAddress");

    EGLDeviceEXT devices[64];
    EGLint count = 0;
    CALL_EXTENSION (PFNEGLQUERYDEVICESEXTPROC, eglQueryDevicesEXT) (64, devices, &count);
    for (int i = 0; i < count; i++) {
        EGLDisplay display =
            CALL_EXTENSION (PFNEGLGETPLATFORMDISPLAYEXTPROC,
                            eglGetPlatformDisplayEXT) (EGL_PLATFORM_DEVICE_EXT, devices[i], NULL);
        if (CALL (eglInitialize) (display, NULL, NULL))
            return display;
    }
    g_error ("no EGL device starts");
}

static EGLSurface
create_surface (EGLDisplay display, EGLConfig config)
{
    static const EGLint size[] = { EGL_WIDTH, 4, EGL_HEIGHT, 4, EGL_NONE };
    return CALL (eglCreatePbufferSurface) (display, config, size);
}

static void
test_host_context (void)
{
    static const EGLint wanted[] = { EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                     EGL_OPENGL_BIT,   EGL_RED_SIZE,    8,
                                     EGL_NONE };
    EGLDisplay display = open_display ();
    EGLConfig config;
    EGLint count;
    g_assert_true (CALL (eglChooseConfig) (display, wanted, &config, 1, &count) && count == 1);

    /* Desktop GL, where cgrad binds ES. */
    g_assert_true (CALL (eglBindAPI) (EGL_OPENGL_API));
    EGLContext context = CALL (eglCreateContext) (display, config, EGL_NO_CONTEXT, NULL);
    EGLSurface draw = create_surface (display, config), read = create_surface (display, config);
    g_assert_true (CALL (eglMakeCurrent) (display, draw, read, context));
    CALL (glClearColor) (1, 0, 1, 1);

    fixture_draw_all ();

    g_assert_cmphex (CALL (eglQueryAPI) (), ==, EGL_OPENGL_API);
    g_assert_true (CALL (eglGetCurrentDisplay) () == display);
    g_assert_true (CALL (eglGetCurrentContext) () == context);
    g_assert_true (CALL (eglGetCurrentSurface) (EGL_DRAW) == draw);
    g_assert_true (CALL (eglGetCurrentSurface) (EGL_READ) == read);

    GLubyte pixel[4] = { 0 };
    CALL (glClear) (GL_COLOR_BUFFER_BIT);
    g_assert_true (CALL (eglMakeCurrent) (display, draw, draw, context));
    CALL (glReadPixels) (0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    g_assert_cmpmem (pixel, 4, "\xff\x00\xff\xff", 4);
    g_assert_cmphex (CALL (glGetError) (), ==, GL_NO_ERROR);

    CALL (eglMakeCurrent) (display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    CALL (eglDestroyContext) (display, context);
    fixture_draw_all ();
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/host/egl", test_host_context);
    return g_test_run ();
}
