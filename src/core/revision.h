/* Numbers that tell a source's data from what it held before, so that copies of it can be kept. */
#pragma once

#include <stdint.h>

/* No two in a process are equal, except for 0, which is that of no data. */
typedef uint64_t cg_revision_t;

/* For data that has changed. */
void cg_revision_advance (cg_revision_t *revision);

/* For data that is being freed. */
void cg_revision_end (cg_revision_t revision);

/* Has `forget` told of each revision that ends from now on, in any thread. There is one watcher. */
void cg_revision_watch (void (*forget) (cg_revision_t revision));
