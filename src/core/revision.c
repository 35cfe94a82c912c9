#include "core/revision.h"

static _Atomic cg_revision_t latest;
static void (*_Atomic watcher) (cg_revision_t revision);

void
cg_revision_advance (cg_revision_t *revision)
{
    cg_revision_end (*revision);
    *revision = ++latest;
}

void
cg_revision_end (cg_revision_t revision)
{
    void (*forget) (cg_revision_t) = watcher;
    if (forget && revision)
        forget (revision);
}

void
cg_revision_watch (void (*forget) (cg_revision_t revision))
{
    watcher = forget;
}
