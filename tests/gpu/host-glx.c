/* A host's current GLX context is undisturbed. Runs on an X server of its own. */
#include "fixture.h"

#if __has_include(<GL/glx.h>) && __has_include(<X11/Xlib.h>)

#include <GL/glx.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>

/* Found at run time, so that the test can skip on a machine without X. libGL brings in Xlib. */
static void *library;
#define CALL(name) ((__typeof__ (&(name))) dlsym (library, #name))

static void
end_with_parent (void *unused G_GNUC_UNUSED)
{
    prctl (PR_SET_PDEATHSIG, SIGTERM);
}

/* Xvfb picks a free display, and prints its number when ready. */
static Display *
start_server (GPid *server)
{
    g_auto (GStrv) command =
        g_strsplit ("Xvfb -displayfd 1 -nolisten tcp -screen 0 64x64x24", " ", 0);
    int output;
    if (!g_spawn_async_with_pipes (NULL, command, NULL,
                                   G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                       G_SPAWN_STDERR_TO_DEV_NULL,
                                   end_with_parent, NULL, server, NULL, &output, NULL, NULL))
        return NULL;

    char name[16] = ":";
    FILE *stream = fdopen (output, "r");
    bool is_ready = fgets (name + 1, sizeof name - 1, stream) != NULL;
    fclose (stream);
    return is_ready ? CALL (XOpenDisplay) (g_strchomp (name)) : NULL;
}

static void
check_context (Display *display, GLXFBConfig config)
{
    static const int size[] = { GLX_PBUFFER_WIDTH, 4, GLX_PBUFFER_HEIGHT, 4, None };
    GLXPbuffer surface = CALL (glXCreatePbuffer) (display, config, size);
    GLXContext context = CALL (glXCreateNewContext) (display, config, GLX_RGBA_TYPE, NULL, True);
    g_assert_true (CALL (glXMakeContextCurrent) (display, surface, surface, context));
    CALL (glClearColor) (1, 0, 1, 1);

    fixture_draw_all ();

    g_assert_true (CALL (glXGetCurrentDisplay) () == display);
    g_assert_true (CALL (glXGetCurrentContext) () == context);
    g_assert_true (CALL (glXGetCurrentDrawable) () == surface);
    g_assert_true (CALL (glXGetCurrentReadDrawable) () == surface);

    GLubyte pixel[4] = { 0 };
    CALL (glClear) (GL_COLOR_BUFFER_BIT);
    CALL (glReadPixels) (0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    g_assert_cmpmem (pixel, 4, "\xff\x00\xff\xff", 4);
    g_assert_cmphex (CALL (glGetError) (), ==, GL_NO_ERROR);

    CALL (glXMakeContextCurrent) (display, None, None, NULL);
    CALL (glXDestroyContext) (display, context);
    CALL (glXDestroyPbuffer) (display, surface);
    fixture_draw_all ();
}

static void
check_display (Display *display)
{
    static const int wanted[] = { GLX_DRAWABLE_TYPE, GLX_PBUFFER_BIT, GLX_RED_SIZE, 8,
                                  GLX_DOUBLEBUFFER,  False,           None };
    int count = 0;
    GLXFBConfig *configs = CALL (glXChooseFBConfig) (display, 0, wanted, &count);
    if (count > 0)
        check_context (display, configs[0]);
    else
        g_test_skip ("Xvfb has no GLX driver");
    CALL (XFree) (configs);
}

static void
test_host_context (void)
{
    GPid server = 0;
    library = dlopen ("libGL.so.1", RTLD_LAZY);
    Display *display = library ? start_server (&server) : NULL;
    if (display) {
        check_display (display);
        CALL (XCloseDisplay) (display);
    } else {
        g_test_skip (library ? "Xvfb is missing or did not start" : "libGL is missing");
    }
    if (server) {
        kill (server, SIGTERM);
        waitpid (server, NULL, 0);
    }
}

#else

static void
test_host_context (void)
{
    g_test_skip ("built without the GLX headers");
}

#endif

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/host/glx", test_host_context);
    return g_test_run ();
}
