/* GL buffers, pooled because making one costs far more than a dispatch. For the GPU thread. */
#pragma once

#include "gpu/loader.h"

/* Idle buffers are freed when they have outlasted any gap between frames, or pass a bound. The
 * largest is left out of the bytes, so that frames of any one size are recycled. */
#define CG_BUFFER_IDLE_TIME (2 * G_TIME_SPAN_SECOND)
#define CG_MAX_IDLE_BUFFERS 32
#define CG_MAX_IDLE_BYTES ((size_t) 128 << 20)

typedef enum {
    CG_BUFFER_INPUT,   /* In the device's memory, where shaders read fastest. */
    CG_BUFFER_SHARED,  /* In the host's memory, always mapped. Needs GL_EXT_buffer_storage. */
    CG_BUFFER_READBACK /* Mapped only from cg_buffer_expose() until it is next used. */
} cg_buffer_kind_t;

typedef struct {
    GLuint name;
    cg_buffer_kind_t kind;
    size_t capacity;
    void *data; /* The mapping, which any thread may use, or NULL. */
    gint64 idle_since;
    GList link;
} cg_buffer_t;

/* Returns a buffer of at least `size` bytes with undefined contents, or NULL. */
cg_buffer_t *cg_buffer_take (cg_buffer_kind_t kind, size_t size, cg_error_t *error);

/* The same for an input, for which idle buffers are freed if need be. */
cg_buffer_t *cg_buffer_take_input (size_t size, cg_error_t *error);

/* Returns NULL where there is none to be had. */
cg_buffer_t *cg_buffer_try_shared (size_t size);

/* Sets `buffer` to a shared one, or else to one for reading back. */
bool cg_buffer_take_output (cg_buffer_t **buffer, size_t size, cg_error_t *error);

/* For any thread, but not in a forked child. `buffer` may be NULL. */
void cg_buffer_release (cg_buffer_t *buffer);

void cg_buffer_free_idle (void);

/* Fills the start of an input. */
bool cg_buffer_upload (cg_buffer_t *buffer, const void *data, size_t size, cg_error_t *error);

/* The same with what `write` makes, which returns false if memory ran out. */
typedef bool cg_write_func_t (const void *closure, void *to, size_t size);
bool cg_buffer_fill (cg_buffer_t *buffer, size_t size, cg_write_func_t *write, const void *closure,
                     cg_error_t *error);

/* Copies the start of `from`. */
bool cg_buffer_copy (cg_buffer_t *to, size_t offset, const cg_buffer_t *from, size_t size,
                     cg_error_t *error);

/* Waits for all shaders, after which their writes can be met in any way. */
bool cg_buffer_wait_for_writes (cg_error_t *error);

/* Zeroes the start of an output. */
bool cg_buffer_clear (cg_buffer_t *buffer, size_t size, cg_error_t *error);

/* Makes a range of `buffer` the shader's storage block `index`. */
bool cg_buffer_bind (cg_buffer_t *buffer, GLuint index, size_t offset, size_t size,
                     cg_error_t *error);

/* Makes the first `size` bytes of a finished output readable at `data`. */
bool cg_buffer_expose (cg_buffer_t *buffer, size_t size, cg_error_t *error);
