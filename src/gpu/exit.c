/* Keeping the driver's exit handlers from running while a thread is using the driver, or in a
 * forked child.
 *
 * exit() runs the newest handler first, and drivers register theirs all through their start and
 * their first compiles, so no handler of ours can be sure to precede them. But before any handler,
 * exit() runs the calling thread's thread_local destructors, and those can. */
#include "gpu/exit.h"

#include "base/os.h"
#include "base/process.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

/* Far longer than any start or compile, yet a hung device cannot keep the process alive. */
#define MAX_WAIT (20 * G_TIME_SPAN_SECOND)
#define POLL_INTERVAL G_TIME_SPAN_MILLISECOND

static atomic_bool is_exiting, stops_children;
static atomic_int holds;
static _Thread_local int own_holds;

/* Takes no lock and ignores this thread's holds, since exit() may come from anywhere. */
static void
wait_for_holds (void)
{
    if (atomic_exchange (&is_exiting, true))
        return;
    gint64 deadline = g_get_monotonic_time () + MAX_WAIT;
    while (holds > own_holds && cg_process_owns_threads (CG_THREADS_GPU) &&
           g_get_monotonic_time () < deadline)
        g_usleep (POLL_INTERVAL);
}

bool
cg_exit_hold (cg_error_t *error)
{
    /* Counting before looking means that either we see the flag or the waiter sees the count. */
    own_holds++;
    holds++;
    if (!is_exiting)
        return true;
    cg_exit_release ();
    return cg_error_set (error, CGRAD_STATUS_NO_DEVICE, "the process is exiting");
}

void
cg_exit_release (void)
{
    holds--;
    own_holds--;
}

/* No one handler can be taken off the list, so all that are older are left out. */
static void
stop_child (int status, void *unused G_GNUC_UNUSED)
{
    if (cg_process_owns_threads (CG_THREADS_GPU))
        return;
    fflush (NULL);
    _Exit (status);
}

void
cg_exit_take_lead (void)
{
    cg_os_at_exit (wait_for_holds);
    if (stops_children)
        cg_os_at_exit_with_status (stop_child);
}

void
cg_exit_stop_children_short (void)
{
    stops_children = true;
}

/* Only the main thread's end is sure to be the process's. Another may just be returning. */
static void
on_thread_end (bool is_main_thread)
{
    if (is_main_thread)
        wait_for_holds ();
    else
        cg_exit_take_lead ();
}

/* A constructor too, to reach the main thread of a program that draws only on others. */
__attribute__ ((constructor)) void
cg_exit_watch_thread (void)
{
    static _Thread_local bool is_watched;
    if (!is_watched)
        cg_os_at_thread_end (on_thread_end);
    is_watched = true;
}
