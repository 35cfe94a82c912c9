/* Placing a deferred job's items and sorting them into bins, in compute shaders. */
#pragma once

#include "gpu/buffer.h"
#include "gpu/items.h"

/* The sort takes this many bits of a bin's number at a time, and a group this many entries. */
#define CG_BINNER_DIGIT_BITS 8
#define CG_BINNER_CHUNK 2048

/* The sort takes 16 bytes for each entry. Counts stop at this, so that no sum overflows. */
#define CG_BINNER_TOO_MANY (1 << 25)

/* The uniforms of shaders/binner.glsl. Its places count 32-bit numbers from the scene's start. */
typedef struct {
    int32_t corner[2], shift[2];
    int32_t columns, n_bins, n_items, n_entries;
    int32_t boxes, offsets, starts, histogram;
    int32_t from, to, capacity, digit_shift; /* Each list has its items, and then their bins. */
    int32_t numbers, n_numbers, span, sums;  /* For a prefix sum. Each group takes a span. */
} cg_binner_uniforms_t;

/* On the GPU thread. Returns a buffer that holds `scene`, and then the records and bins that it is
 * changed to point to, or the job's array. Sets their size. Returns NULL on failure. */
cg_buffer_t *cg_binner_run (const cg_job_t *job, cg_scene_t *scene, size_t *size,
                            cg_error_t *error);

/* As cg_dispatch_is_warm, for all the programs that this needs. */
bool cg_binner_is_warm (const cg_job_t *job);
