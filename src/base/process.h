/* Telling a forked child from the process that started our threads. */
#pragma once

#include <stdbool.h>

/* Whether this process may start or use cgrad's threads. The first process to ask may. Its forked
 * children may not, since they inherit its locks without the threads that hold them. Takes no
 * lock, so call it before taking one. */
bool cg_process_owns_threads (void);
