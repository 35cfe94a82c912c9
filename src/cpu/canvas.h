/* Where kernels put their pixels. */
#pragma once

#include "core/job.h"

/* Kernels work in bands of this many rows on the job's grid. */
#define CG_BAND_HEIGHT 32

typedef enum {
    CG_WRITE_COPY,
    CG_WRITE_STREAM, /* Copy past the caches, which saves reading memory that is overwritten. */
    CG_WRITE_OVER
} cg_write_t;

/* Where shaded pixels go. */
struct cg_canvas {
    uint32_t *pixels; /* The one at (x, y). */
    ptrdiff_t stride; /* In pixels. */
    int x, y;
    cg_write_t write;
};

static inline uint32_t *
cg_canvas_at (const cg_canvas_t *canvas, int x, int y)
{
    return canvas->pixels + (y - canvas->y) * canvas->stride + (x - canvas->x);
}

/* Copies `n` pixels that are already shaded. */
typedef void cg_copy_func_t (uint32_t *to, const uint32_t *from, int n, cg_write_t write);
cg_copy_func_t CG_BUILDS_OF (cg_copy_row);
