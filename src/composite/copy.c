/* Pixels that are already shaded, onto a canvas. */
#include "composite/write.h"

static void
copy_packed_row (uint32_t *to, const uint32_t *from, int n, cg_write_t write)
{
    int head = MIN ((int) (-((uintptr_t) to / sizeof *to) % LANES), n), i = head;
    if (head > 0)
        write_few (to, from, head, write);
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
        write_few (to + i, from + i, n - i, write);
}

INLINE void
convert_row (cg_pixel_format_t format, const uint32_t *from, const cg_canvas_t *to, int x, int end,
             int y)
{
    for (; x < end; x += LANES, from += (ptrdiff_t) LANES * cg_pixel_words (format)) {
        int n = MIN (LANES, end - x);
        write_colors (to, x, y, load_some_colors (format, from, n), 0, n);
    }
}

void
CG_THIS_BUILD_OF (cg_canvas_copy) (const cg_canvas_t *from, cg_rect_t area, const cg_canvas_t *to)
{
    for (int y = area.y0; y < area.y1; y++) {
        const uint32_t *row = cg_canvas_at (from, area.x0, y);
        if (from->format == CG_PIXEL_ARGB32 && to->format == CG_PIXEL_ARGB32)
            copy_packed_row (cg_canvas_at (to, area.x0, y), row, cg_rect_width (area), to->write);
        else if (from->format == to->format && to->write != CG_WRITE_OVER)
            copy_pixels (to->format, cg_canvas_at (to, area.x0, y), row, cg_rect_width (area));
        else if (from->format == CG_PIXEL_RGBA128F)
            convert_row (CG_PIXEL_RGBA128F, row, to, area.x0, area.x1, y);
        else
            convert_row (from->format, row, to, area.x0, area.x1, y);
    }
}
