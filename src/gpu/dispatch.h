/* Running one compute shader over a rectangle of pixels, on the GPU thread. */
#pragma once

#include "base/memory.h"
#include "composite/format.h"

#include <stdint.h>

#define CG_GPU_MAX_INPUTS 6

typedef enum {
    CG_STAGE_COMPUTE,
    CG_STAGE_USER_COMPUTE, /* With users' GLSL, whose faults are reported in their terms. */
    CG_STAGE_USER_QUADS,   /* The same with derivatives, for which it may start a pixel early. */
    CG_STAGE_USER_FRAGMENT /* The same as a fragment shader: see gpu/raster.h. */
} cg_stage_kind_t;

/* A compute shader that writes one pixel an invocation, or several.
 *
 * The shader sees the pixels of a piece as `uint[]` in storage block 0, row after row without
 * padding; the marks as `uint[]` in block 1; and input i in block 2 + i. Its uniform `ivec4 piece`,
 * if it has one, holds the piece's x, y, width and height within the whole output. Work group
 * (i, j) shades the block of pixels whose corner is (i * block_width, j * block_height) in the
 * piece. Pieces start on block boundaries.
 *
 * There is one mark for each block of the piece, row after row, zero at the start. A shader sets
 * the marks of the blocks that the CPU must finish. */
typedef struct {
    const char *glsl; /* Complete text. Programs are cached by it. */
    cg_stage_kind_t stage;
    const struct cg_shading *shading; /* For the uniforms of users' GLSL. */
    int x, y;                         /* The pixel at the output's corner. */
    int block_width, block_height;
    int width, height;
    cg_pixel_format_t format; /* What the shader writes. */
    struct {
        const void *data;
        size_t size;
    } inputs[CG_GPU_MAX_INPUTS]; /* Ends at the first with no data. */

    /* If not NULL, the one input is this job's `scene`, which gpu/binner.h must complete. */
    const struct cg_job *deferred_job;
    cg_array_t *scene;

    /* If not NULL, gets a cg_rect_t for each marked block, cut to the output. */
    GArray *marked_blocks;
} cg_dispatch_t;

static inline size_t
cg_dispatch_pixel_size (const cg_dispatch_t *dispatch)
{
    return sizeof (uint32_t) * cg_pixel_words (dispatch->format);
}

/* Shades into the caller's memory. `stride` counts words. A failure may leave some pieces
 * written. */
bool cg_dispatch_into (const cg_dispatch_t *dispatch, uint32_t *pixels, ptrdiff_t stride,
                       cg_error_t *error);

/* Shades into a new image surface, which is the GPU's own buffer where that saves a large copy.
 * `format` has the dispatch's layout. Returns NULL on failure. */
cairo_surface_t *cg_dispatch_to_surface (const cg_dispatch_t *dispatch, cairo_format_t format,
                                         cg_error_t *error);

/* Whether it is such a buffer, which a forked child cannot read and a lost context may take away.
 */
bool cg_surface_is_driver_memory (cairo_surface_t *surface);

/* Compiles the shader, and runs nothing. */
bool cg_dispatch_compile (const cg_dispatch_t *dispatch, cg_error_t *error);

/* Whether a dispatch of this shader would run at once on real hardware. If not, the device starts
 * and compiles it in the background. Never waits, and never starts a software renderer. */
bool cg_dispatch_is_warm (const char *glsl);
