#include "composite/canvas.h"

#include <string.h>

cg_canvas_t
cg_image_canvas (cairo_surface_t *image, int x, int y, cg_write_t write)
{
    cg_canvas_t canvas = {
        .pixels = (uint32_t *) cairo_image_surface_get_data (image),
        .stride = cairo_image_surface_get_stride (image) / (int) sizeof (uint32_t),
        .x = x,
        .y = y,
        .write = write,
    };
    cg_pixel_format_from_cairo (cairo_image_surface_get_format (image), &canvas.format);
    return canvas;
}

void
cg_canvas_clear (const cg_canvas_t *canvas, cg_rect_t area)
{
    if (canvas->write == CG_WRITE_OVER)
        return;
    size_t size = sizeof (uint32_t) * cg_pixel_words (canvas->format) * cg_rect_width (area);
    for (int y = area.y0; y < area.y1; y++)
        memset (cg_canvas_at (canvas, area.x0, y), 0, size);
}
