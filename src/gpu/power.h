/* Which discrete GPUs are asleep, as Linux tells without waking them. Other systems show none. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Tests replace it. */
extern const char *cg_pci_folder;

typedef struct {
    GPtrArray *nodes; /* The names of their files in /dev/dri. */
    bool has_nvidia;  /* One has NVIDIA's own driver, which wakes it just to list it. */
} cg_sleepers_t;

cg_sleepers_t cg_sleepers_find (void);
void cg_sleepers_clear (cg_sleepers_t *sleepers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_sleepers_t, cg_sleepers_clear)

/* Whether `path`, which may be NULL, is one's DRM file. */
bool cg_sleepers_own (const cg_sleepers_t *sleepers, const char *path);
