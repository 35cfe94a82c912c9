#include "base/process.h"

#include <glib.h>
#include <stdatomic.h>
#include <unistd.h>

bool
cg_process_owns_threads (void)
{
    static _Atomic pid_t owner;
    pid_t self = getpid (), first = 0;
    return atomic_compare_exchange_strong (&owner, &first, self) || first == self;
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
