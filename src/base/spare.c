#include "base/spare.h"

#include <stdatomic.h>

/* malloc reuses smaller blocks by itself. */
#define MIN_BYTES (128 << 10)

/* An image of 4096 by 4096 pixels, and room to align it. */
#define MAX_BYTES ((64 << 20) + 64)

static void
destroy (cg_array_t *array)
{
    if (array)
        cg_array_clear (array);
    g_free (array);
}

cg_array_t *
cg_spare_take_any (cg_spare_t *spare)
{
    cg_array_t *array = atomic_exchange (&spare->array, NULL);
    return array ? array : g_new0 (cg_array_t, 1);
}

cg_array_t *
cg_spare_take (cg_spare_t *spare, size_t n)
{
    bool is_large = n >= MIN_BYTES / spare->item_size;
    cg_array_t *array = is_large ? cg_spare_take_any (spare) : g_new0 (cg_array_t, 1);
    if (array->capacity < n || array->capacity / 2 > n) {
        /* With room for the next frame to need a little more. */
        size_t roomy = MIN (n + n / 16 + 1, MAX_BYTES / spare->item_size);
        cg_array_clear (array);
        if (!cg_array_reserve (array, MAX (n, roomy), spare->item_size))
            g_clear_pointer (&array, destroy);
    }
    return array;
}

void
cg_spare_release (cg_spare_t *spare, cg_array_t *array)
{
    size_t size = array && !array->has_failed ? array->capacity * spare->item_size : 0;
    if (size >= MIN_BYTES && size <= MAX_BYTES) {
        array->len = 0;
        array = atomic_exchange (&spare->array, array);
    }
    destroy (array);
}
