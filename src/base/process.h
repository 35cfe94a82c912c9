/* Our threads in the host's process: whether it may have them. */
#pragma once

#include <stdbool.h>

/* Each is owned separately, so a parent that used only the pool leaves the GPU to its children. */
typedef enum {
    CG_THREADS_POOL,
    CG_THREADS_GPU,
    CG_N_THREAD_KINDS
} cg_threads_t;

/* Whether this process may start or use `threads`. The first process to ask may. Its forked
 * children may not, since they inherit its locks without the threads that hold them. Takes no
 * lock, so call it before taking one. */
bool cg_process_owns_threads (cg_threads_t threads);

/* In a forked child that has reset all that `threads` use: lets it start its own. */
void cg_process_disown_threads (cg_threads_t threads);
