/* Pixels that are already shaded, onto a canvas. */
#include "cpu/write.h"

INLINE void
copy_some (uint32_t *to, const uint32_t *from, int n, cg_write_t write)
{
    uint32_t lanes[LANES] = { 0 };
    copy_few (lanes, from, n);
    pixels values;
    memcpy (&values, lanes, sizeof values);
    write_lanes (to, values, 0, n, write);
}

void
CG_THIS_BUILD_OF (cg_copy_row) (uint32_t *to, const uint32_t *from, int n, cg_write_t write)
{
    int head = MIN ((int) (-((uintptr_t) to / sizeof *to) % LANES), n), i = head;
    if (head > 0)
        copy_some (to, from, head, write);
    for (; i + LANES <= n; i += LANES) {
        pixels values;
        memcpy (&values, from + i, sizeof values);
        bool is_opaque = !any ((ints) (values < 0xff000000));
        if (write == CG_WRITE_STREAM)
            stream (to + i, values);
        else
            write_vector (to + i, values, is_opaque ? CG_WRITE_COPY : write);
    }
    if (i < n)
        copy_some (to + i, from + i, n - i, write);
}
