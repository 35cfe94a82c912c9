#include "base/process.h"

#include <stdatomic.h>
#include <unistd.h>

bool
cg_process_owns_threads (void)
{
    static _Atomic pid_t owner;
    pid_t self = getpid (), first = 0;
    return atomic_compare_exchange_strong (&owner, &first, self) || first == self;
}
