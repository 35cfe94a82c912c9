/* Linux, macOS and the BSDs. */
#define _GNU_SOURCE
#include "base/os.h"

#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define MIN_STACK_BYTES ((size_t) 1 << 20)

#ifndef __APPLE__
const char cg_os_egl_library[] = "libEGL.so.1";
#endif

int
cg_os_process_id (void)
{
    return getpid ();
}

#ifdef __linux__

/* Kernels need more stack than the 128 KiB that musl gives a thread, and so do GLSL compilers. GLib
 * takes no size, so the default is raised meanwhile. */
static void *
start_with_room (GThreadFunc start, void *data)
{
    pthread_attr_t attributes;
    size_t usual;
    if (pthread_getattr_default_np (&attributes) != 0)
        return start (data);
    pthread_attr_getstacksize (&attributes, &usual);
    pthread_attr_setstacksize (&attributes, MAX (usual, MIN_STACK_BYTES));
    pthread_setattr_default_np (&attributes);

    void *result = start (data);
    pthread_attr_setstacksize (&attributes, usual);
    pthread_setattr_default_np (&attributes);
    pthread_attr_destroy (&attributes);
    return result;
}

#else
#define start_with_room(start, data) start (data)
#endif

/* A new thread inherits its parent's mask. */
void *
cg_os_start_threads (GThreadFunc start, void *data)
{
    static const int faults[] = { SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP };
    sigset_t blocked, previous;
    sigfillset (&blocked);
    for (size_t i = 0; i < G_N_ELEMENTS (faults); i++)
        sigdelset (&blocked, faults[i]);

    pthread_sigmask (SIG_SETMASK, &blocked, &previous);
    void *result = start_with_room (start, data);
    pthread_sigmask (SIG_SETMASK, &previous, NULL);
    return result;
}

cg_function_t
cg_os_load_function (const char *library, const char *name, char **cause)
{
    void *handle = dlopen (library, RTLD_LAZY | RTLD_LOCAL);
    void *function = handle ? dlsym (handle, name) : NULL;
    if (!function)
        *cause = g_strdup (dlerror ());
    return (cg_function_t) function;
}

void
cg_os_at_fork (cg_function_t handler)
{
    pthread_atfork (NULL, NULL, handler);
}

void
cg_os_at_exit (cg_function_t handler)
{
    atexit (handler);
}

#ifdef __GLIBC__

/* What C++ compilers call for a thread_local object. */
extern int add_thread_destructor (void (*destructor) (void *), void *object,
                                  void *address_in_library) __asm__("__cxa_thread_atexit_impl");

void
cg_os_at_exit_with_status (void (*handler) (int status, void *unused))
{
    on_exit (handler, NULL);
}

static void
end_thread (void *handler)
{
    ((void (*) (bool)) handler) (gettid () == getpid ());
}

void
cg_os_at_thread_end (void (*handler) (bool is_main_thread))
{
    static char in_library;
    add_thread_destructor (end_thread, (void *) handler, &in_library);
}

#else

void
cg_os_at_exit_with_status (G_GNUC_UNUSED void (*handler) (int status, void *unused))
{
}

void
cg_os_at_thread_end (G_GNUC_UNUSED void (*handler) (bool is_main_thread))
{
}

#endif
