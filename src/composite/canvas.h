/* Memory that pixels are written to. */
#pragma once

#include "base/rect.h"
#include "composite/format.h"
#include "simd/isa.h"

#include <stddef.h>
#include <stdint.h>

/* The dither threshold is the top byte of x * CG_DITHER_X + y * CG_DITHER_Y in 16 bits. These are
 * the inverse powers of the plastic number, whose multiples fill a square most evenly. */
#define CG_DITHER_X 49471
#define CG_DITHER_Y 37345

typedef struct {
    bool is_on;
    int x, y; /* Where the pattern starts. */
} cg_dither_t;

typedef enum {
    CG_WRITE_COPY,
    CG_WRITE_STREAM, /* A copy that may bypass the caches, and so not read what it overwrites. */
    CG_WRITE_OVER
} cg_write_t;

typedef struct cg_canvas {
    uint32_t *pixels; /* The one at (x, y). */
    ptrdiff_t stride; /* In words. */
    int x, y;
    cg_write_t write;
    cg_pixel_format_t format;
    cg_dither_t dither; /* Float is never dithered. */
} cg_canvas_t;

static inline uint32_t *
cg_canvas_at (const cg_canvas_t *canvas, int x, int y)
{
    return canvas->pixels + (y - canvas->y) * canvas->stride +
           (ptrdiff_t) (x - canvas->x) * cg_pixel_words (canvas->format);
}

/* A canvas without dither, on which the first pixel of `image` is at (x, y). */
cg_canvas_t cg_image_canvas (cairo_surface_t *image, int x, int y, cg_write_t write);

/* Writes clear pixels. */
void cg_canvas_clear (const cg_canvas_t *canvas, cg_rect_t area);

/* Writes pixels that are already shaded, from a canvas of any format. */
typedef void cg_copy_func_t (const cg_canvas_t *from, cg_rect_t area, const cg_canvas_t *to);
cg_copy_func_t CG_BUILDS_OF (cg_canvas_copy);

struct cg_mask;

/* The same through a mask, for a `window` within one row of its cells. A copy replaces the share of
 * each pixel that the mask covers. */
typedef void cg_blend_func_t (const cg_canvas_t *from, const struct cg_mask *mask, cg_rect_t window,
                              const cg_canvas_t *to);
cg_blend_func_t CG_BUILDS_OF (cg_canvas_blend);
