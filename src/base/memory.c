#include "base/memory.h"

/* A process that lacks this much cannot go on anyway. */
#define SMALL_BYTES (256 << 10)

bool
cg_error_set_no_memory (cg_error_t *error, size_t n, const char *items)
{
    return cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for %zu %s", n, items);
}

void *
cg_allocate (size_t n, size_t item_size, const char *items, cg_error_t *error)
{
    void *memory = g_try_malloc_n (n + 1, item_size);
    if (!memory)
        cg_error_set_no_memory (error, n, items);
    return memory;
}

void *
cg_allocate_zeros (size_t n, size_t item_size, const char *items, cg_error_t *error)
{
    void *memory = g_try_malloc0_n (n + 1, item_size);
    if (!memory)
        cg_error_set_no_memory (error, n, items);
    return memory;
}

bool
cg_has_room (size_t size)
{
    if (size < SMALL_BYTES)
        return true;
    void *memory = g_try_malloc (size);
    bool has_room = memory != NULL;
    g_free (memory);
    return has_room;
}

bool
cg_array_reserve (cg_array_t *array, size_t capacity, size_t item_size)
{
    if (array->has_failed || capacity <= array->capacity)
        return !array->has_failed;
    char *data = capacity <= G_MAXUINT ? g_try_realloc_n (array->data, capacity, item_size) : NULL;
    if (data) {
        array->data = data;
        array->capacity = (guint) capacity;
    }
    array->has_failed = !data;
    return !array->has_failed;
}

void
cg_array_clear (cg_array_t *array)
{
    g_free (array->data);
    *array = (cg_array_t){ 0 };
}

bool
cg_array_check (const cg_array_t *array, const char *items, cg_error_t *error)
{
    return !array->has_failed ||
           cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for the %s", items);
}
