/* Our threads in the host's process: whether it may have them, and keeping its signals from them.
 */
#pragma once

#include <signal.h>
#include <stdbool.h>

/* Whether this process may start or use cgrad's threads. The first process to ask may. Its forked
 * children may not, since they inherit its locks without the threads that hold them. Takes no
 * lock, so call it before taking one. */
bool cg_process_owns_threads (void);

/* Comes before starting a thread, which inherits the mask: the host's signals are for its own
 * threads. Pass the result to cg_process_restore_signals() afterwards. */
sigset_t cg_process_block_signals (void);
void cg_process_restore_signals (const sigset_t *previous);
