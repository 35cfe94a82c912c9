/* Memory whose size the user controls. GLib aborts when there is none; these report it. */
#pragma once

#include "base/error.h"

#include <string.h>

/* Sets the error for `n` of `items`, such as "points". Returns false. */
bool cg_error_set_no_memory (cg_error_t *error, size_t n, const char *items);

/* Room for `n` items and one more, to be freed with g_free. NULL means failure, and sets `error`.
 */
void *cg_allocate (size_t n, size_t item_size, const char *items, cg_error_t *error);
void *cg_allocate_zeros (size_t n, size_t item_size, const char *items, cg_error_t *error);

/* Whether `size` bytes can be had just now: a check before work that cannot report a failure. */
bool cg_has_room (size_t size);

/* A growing array. One that runs out of memory keeps its items, drops later ones and says so.
 * g_array_index reads it. */
typedef struct {
    char *data;
    guint len, capacity;
    bool has_failed;
} cg_array_t;

/* Makes room for at least `capacity` items. */
bool cg_array_reserve (cg_array_t *array, size_t capacity, size_t item_size);

/* Makes room for `more` items than it has, and grows by doubling. */
static inline bool
cg_array_make_room (cg_array_t *array, size_t more, size_t item_size)
{
    size_t needed = array->len + more;
    return needed <= array->capacity ||
           cg_array_reserve (array, MAX (needed, 2 * (size_t) array->len), item_size);
}

void cg_array_clear (cg_array_t *array);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_array_t, cg_array_clear)

static inline bool
cg_array_append (cg_array_t *array, const void *item, size_t item_size)
{
    if (array->len == array->capacity &&
        !cg_array_reserve (array, MAX (2 * (size_t) array->len, 8), item_size))
        return false;
    memcpy (array->data + array->len++ * item_size, item, item_size);
    return true;
}

/* Returns whether the array has dropped nothing, and otherwise sets `error`. */
bool cg_array_check (const cg_array_t *array, const char *items, cg_error_t *error);
