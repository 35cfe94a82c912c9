/* Sources' arrays, kept on the device until they change or are freed. For the GPU thread. */
#pragma once

#include "gpu/buffer.h"
#include "gpu/items.h"

/* Past either bound, those drawn longest ago go first. */
#define CG_MAX_RESIDENT_BYTES ((size_t) 512 << 20)
#define CG_MAX_RESIDENT_ARRAYS 192

/* Borrows the array's buffer until the next trim, and uploads it if need be. NULL means failure. */
cg_buffer_t *cg_resident_get (const cg_gpu_array_t *array, const cg_job_t *job, cg_error_t *error);

/* Lets arrays go until the rest are within `max_bytes` and the bound on their number. */
void cg_resident_trim (size_t max_bytes);

typedef struct {
    size_t kept, uploaded;
} cg_resident_bytes_t;

/* For tests, in any thread: what is kept now, and what has ever been uploaded. */
cg_resident_bytes_t cg_resident_count_bytes (void);
