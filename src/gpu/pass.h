/* The GPU thread's side of a dispatch: cutting it into pieces, and shading each. */
#pragma once

#include "base/rect.h"
#include "gpu/buffer.h"
#include "gpu/dispatch.h"

typedef struct {
    cg_rect_t rect;
    cg_buffer_t *staging; /* Its pixels, unless they go straight into the whole. */
    cg_buffer_t *marks;
} cg_pass_piece_t;

/* Set the first two fields and zero the rest. A pass owns its buffers, so that the pieces of
 * several callers can interleave. */
typedef struct {
    const cg_dispatch_t *dispatch;
    bool wants_whole;

    cg_buffer_t *whole; /* The entire output, if it was wanted and the device can hold it. */
    cg_buffer_t *inputs[CG_GPU_MAX_INPUTS];
    size_t input_sizes[CG_GPU_MAX_INPUTS];
    int piece_width, piece_height;
    size_t n_pieces, n_shaded;
    cg_pass_piece_t
        pieces[2]; /* Piece i is in pieces[i % 2]: one is read while the next is shaded. */
} cg_pass_t;

/* A cg_gpu_func_t that shades the next piece of a cg_pass_t and waits for it. The first call
 * starts the device, compiles, uploads and allocates. */
bool cg_pass_shade_next (void *data, cg_error_t *error);

/* Releases the buffers. For any thread. */
void cg_pass_clear (cg_pass_t *pass);
