#include "base/process.h"

#include "base/os.h"

#include <stdatomic.h>

static atomic_int owners[CG_N_THREAD_KINDS];

bool
cg_process_owns_threads (cg_threads_t threads)
{
    int self = cg_os_process_id (), first = 0;
    return atomic_compare_exchange_strong (&owners[threads], &first, self) || first == self;
}

void
cg_process_disown_threads (cg_threads_t threads)
{
    owners[threads] = 0;
}
