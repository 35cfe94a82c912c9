#include "base/process.h"

#include <glib.h>
#include <stdatomic.h>
#include <unistd.h>

static _Atomic pid_t owners[CG_N_THREAD_KINDS];

bool
cg_process_owns_threads (cg_threads_t threads)
{
    pid_t self = getpid (), first = 0;
    return atomic_compare_exchange_strong (&owners[threads], &first, self) || first == self;
}

void
cg_process_disown_threads (cg_threads_t threads)
{
    owners[threads] = 0;
}

sigset_t
cg_process_block_signals (void)
{
    static const int faults[] = { SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP };
    sigset_t blocked, previous;
    sigfillset (&blocked);
    for (size_t i = 0; i < G_N_ELEMENTS (faults); i++)
        sigdelset (&blocked, faults[i]);
    pthread_sigmask (SIG_SETMASK, &blocked, &previous);
    return previous;
}

void
cg_process_restore_signals (const sigset_t *previous)
{
    pthread_sigmask (SIG_SETMASK, previous, NULL);
}
