/* Linux, macOS and the BSDs. */
#define _GNU_SOURCE
#include "base/os.h"

#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#ifndef __APPLE__
const char cg_os_egl_library[] = "libEGL.so.1";
#endif

int
cg_os_process_id (void)
{
    return getpid ();
}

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
    void *result = start (data);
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
