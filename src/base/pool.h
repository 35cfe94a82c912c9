/* Sharing a large job among threads. */
#pragma once

/* How many threads may work on one job, the caller's included: CGRAD_THREADS, or one a core. */
int cg_pool_threads (void);

/* For tests and the benchmark. 0 goes back to the default. */
void cg_pool_set_threads (int n);

/* Calls `work` for each index below `count`, on up to `n_threads` threads, and returns when all are
 * done. The caller works too, so a busy pool delays nobody. */
void cg_pool_run (int n_threads, int count, void (*work) (void *closure, int index), void *closure);
