/* What each instruction set's build of kernels.c provides. */
#pragma once

#include "job/job.h"

/* Kernels work in bands of this many rows on the job's grid. */
#define CG_BAND_HEIGHT 32

typedef enum {
    CG_WRITE_COPY,
    CG_WRITE_STREAM, /* Copy past the caches, which saves reading memory that is overwritten. */
    CG_WRITE_OVER
} cg_write_t;

/* Where shaded pixels go. */
typedef struct {
    uint32_t *pixels; /* The one at (x, y). */
    ptrdiff_t stride; /* In pixels. */
    int x, y;
    cg_write_t write;
} cg_canvas_t;

static inline uint32_t *
cg_canvas_at (const cg_canvas_t *canvas, int x, int y)
{
    return canvas->pixels + (y - canvas->y) * canvas->stride + (x - canvas->x);
}

/* Shades `window`, which lies within one band. */
typedef void (*cg_kernel_t) (const cg_job_t *job, cg_rect_t window, const cg_canvas_t *canvas);

typedef struct {
    const char *name;
    cg_kernel_t shade[CG_N_KINDS];
    void (*copy) (uint32_t *to, const uint32_t *from, int n, cg_write_t write);
    void (*flush) (void); /* Lets other threads see this one's streamed pixels. */
} cg_kernels_t;

/* The instruction sets that this processor runs, the best last. */
const cg_kernels_t *const *cg_kernels_list (int *n);

const cg_kernels_t *cg_kernels_get (void);

/* For tests: use these in place of the best. NULL undoes it. */
void cg_kernels_force (const cg_kernels_t *kernels);
