/* A cache of one large array. malloc maps large blocks afresh, and faulting their pages in takes
 * longer than filling them, so the last one that was freed is kept for the next frame. */
#pragma once

#include "base/memory.h"

/* Each use has a static one, so that arrays of unlike sizes do not evict one another. It takes no
 * lock, which a fork could leave held. */
typedef struct {
    size_t item_size;
    cg_array_t *_Atomic array;
} cg_spare_t;

/* Returns an empty array with room for `n` items and not many more, or NULL if there is no memory.
 * The items are not cleared. */
cg_array_t *cg_spare_take (cg_spare_t *spare, size_t n);

/* For an array that will grow: returns an empty one with whatever room it has. */
cg_array_t *cg_spare_take_any (cg_spare_t *spare);

/* Keeps or frees an array that was taken, which may be NULL. */
void cg_spare_release (cg_spare_t *spare, cg_array_t *array);
