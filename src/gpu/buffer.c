/* GL buffers, pooled because making one costs far more than a dispatch. */
#include "gpu/buffer.h"

#include "base/memory.h"
#include "base/pool.h"
#include "gpu/device.h"
#include "gpu/thread.h"

#include <string.h>

#define TARGET GL_SHADER_STORAGE_BUFFER
#define SHARED_ACCESS                                                                              \
    (GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT_EXT | GL_MAP_COHERENT_BIT_EXT)

/* Capacities double from a page up to a step, then grow by steps, so that near sizes share. */
#define MIN_CAPACITY ((size_t) 4096)
#define CAPACITY_STEP ((size_t) 1 << 20)

/* NVIDIA's glBufferSubData moves under 2 GB a second. From this size it is faster to fill mapped
 * memory with threads, and have the device copy that. */
#define MIN_STAGED_UPLOAD ((size_t) 1 << 20)

/* Newest first. */
static GQueue idle;
static GMutex lock;

static size_t
capacity_for (size_t size)
{
    if (size > CAPACITY_STEP)
        return (size + CAPACITY_STEP - 1) / CAPACITY_STEP * CAPACITY_STEP;
    return size > MIN_CAPACITY ? (size_t) 1 << g_bit_storage ((gulong) size - 1) : MIN_CAPACITY;
}

static bool
map (cg_buffer_t *buffer, size_t size, GLbitfield access, cg_error_t *error)
{
    if (!CG_GL (error, BindBuffer, TARGET, buffer->name))
        return false;
    buffer->data = cg_gl.MapBufferRange (TARGET, 0, size, access);
    return cg_gl_check (error, "glMapBufferRange") &&
           (buffer->data ||
            cg_error_set (error, CGRAD_STATUS_DEVICE_ERROR, "glMapBufferRange gave no mapping"));
}

/* GL may use a mapped buffer only if the mapping is persistent. */
static bool
end_passing_map (cg_buffer_t *buffer, cg_error_t *error)
{
    if (buffer->kind == CG_BUFFER_SHARED || !buffer->data)
        return true;
    buffer->data = NULL;
    if (!CG_GL (error, BindBuffer, TARGET, buffer->name))
        return false;
    bool is_intact = cg_gl.UnmapBuffer (TARGET);
    return cg_gl_check (error, "glUnmapBuffer") &&
           (is_intact ||
            cg_error_set (error, CGRAD_STATUS_DEVICE_ERROR, "glUnmapBuffer found the data lost"));
}

static bool
allocate (cg_buffer_t *buffer, cg_error_t *error)
{
    size_t size = buffer->capacity;
    if (!CG_GL (error, GenBuffers, 1, &buffer->name) ||
        !CG_GL (error, BindBuffer, TARGET, buffer->name))
        return false;

    if (buffer->kind == CG_BUFFER_READBACK)
        return CG_GL (error, BufferData, TARGET, size, NULL, GL_STREAM_READ);
    if (buffer->kind == CG_BUFFER_SHARED)
        return CG_GL (error, BufferStorageEXT, TARGET, size, NULL,
                      SHARED_ACCESS | GL_CLIENT_STORAGE_BIT_EXT) &&
               map (buffer, size, SHARED_ACCESS, error);

    /* Storage that can never be mapped gives the driver no reason to move it to the host. */
    cg_error_t ignored = { 0 };
    bool has_storage =
        cg_gpu_traits ()->has_buffer_storage &&
        CG_GL (&ignored, BufferStorageEXT, TARGET, size, NULL, GL_DYNAMIC_STORAGE_BIT_EXT);
    cg_error_clear (&ignored);
    return has_storage || CG_GL (error, BufferData, TARGET, size, NULL, GL_DYNAMIC_DRAW);
}

/* Deleting also unmaps and unbinds. */
static void
destroy (cg_buffer_t *buffer)
{
    cg_gl.DeleteBuffers (1, &buffer->name);
    g_free (buffer);
}

static cg_buffer_t *
take_idle (cg_buffer_kind_t kind, size_t capacity)
{
    cg_buffer_t *found = NULL;
    g_mutex_lock (&lock);
    for (GList *link = idle.head; link && !found; link = link->next) {
        cg_buffer_t *buffer = link->data;
        if (buffer->kind == kind && buffer->capacity == capacity)
            found = buffer;
    }
    if (found)
        g_queue_unlink (&idle, &found->link);
    g_mutex_unlock (&lock);
    return found;
}

cg_buffer_t *
cg_buffer_take (cg_buffer_kind_t kind, size_t size, cg_error_t *error)
{
    size_t limit = cg_gpu_traits ()->max_buffer_size;
    if (size > limit) {
        cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                      "a GL buffer of %zu bytes is past the limit of %zu", size, limit);
        return NULL;
    }

    size_t capacity = MIN (capacity_for (size), limit);
    cg_buffer_t *buffer = take_idle (kind, capacity);
    if (buffer)
        return buffer;

    buffer = g_new (cg_buffer_t, 1);
    *buffer = (cg_buffer_t){ .kind = kind, .capacity = capacity, .link.data = buffer };
    if (allocate (buffer, error))
        return buffer;
    destroy (buffer);
    return NULL;
}

static bool
is_overfull_locked (void)
{
    if (idle.length > CG_MAX_IDLE_BUFFERS)
        return true;

    size_t total = 0, largest = 0;
    for (const GList *link = idle.head; link; link = link->next) {
        const cg_buffer_t *buffer = link->data;
        total += buffer->capacity;
        largest = MAX (largest, buffer->capacity);
    }
    return total - largest > CG_MAX_IDLE_BYTES;
}

/* Frees what is past the bounds or has been idle since before `time`. Returns since when the
 * oldest of the rest has been, or 0. */
static gint64
free_idle_before (gint64 time)
{
    for (;;) {
        g_mutex_lock (&lock);
        cg_buffer_t *oldest = g_queue_peek_tail (&idle);
        gint64 since = oldest ? oldest->idle_since : 0;
        bool must_go = oldest && (since < time || is_overfull_locked ());
        if (must_go)
            g_queue_pop_tail_link (&idle);
        g_mutex_unlock (&lock);

        if (!must_go)
            return since;
        destroy (oldest);
    }
}

void
cg_buffer_free_idle (void)
{
    free_idle_before (G_MAXINT64);
}

static bool
trim (void *unused G_GNUC_UNUSED, cg_error_t *error)
{
    gint64 oldest = free_idle_before (g_get_monotonic_time () - CG_BUFFER_IDLE_TIME);
    if (oldest)
        cg_gpu_set_alarm (trim, oldest + CG_BUFFER_IDLE_TIME);

    /* A driver frees nothing until it has seen the commands before the deletion through. */
    return CG_GL (error, Finish);
}

void
cg_buffer_release (cg_buffer_t *buffer)
{
    if (!buffer)
        return;

    gint64 now = buffer->idle_since = g_get_monotonic_time ();
    g_mutex_lock (&lock);
    g_queue_push_head_link (&idle, &buffer->link);
    bool is_overfull = is_overfull_locked ();
    g_mutex_unlock (&lock);
    cg_gpu_set_alarm (trim, is_overfull ? now : now + CG_BUFFER_IDLE_TIME);
}

cg_buffer_t *
cg_buffer_try_shared (size_t size)
{
    cg_error_t ignored = { 0 };
    cg_buffer_t *buffer = NULL;
    if (cg_gpu_traits ()->has_buffer_storage)
        buffer = cg_buffer_take (CG_BUFFER_SHARED, size, &ignored);
    cg_error_clear (&ignored);
    return buffer;
}

bool
cg_buffer_take_output (cg_buffer_t **buffer, size_t size, cg_error_t *error)
{
    *buffer = cg_buffer_try_shared (size);
    if (!*buffer)
        *buffer = cg_buffer_take (CG_BUFFER_READBACK, size, error);
    return *buffer != NULL;
}

/* An input cannot be cut up, but idle buffers may be what stands in its way. */
cg_buffer_t *
cg_buffer_take_input (size_t size, cg_error_t *error)
{
    cg_error_t ignored = { 0 };
    cg_buffer_t *buffer = cg_buffer_take (CG_BUFFER_INPUT, size, &ignored);
    cg_error_clear (&ignored);
    if (buffer)
        return buffer;
    cg_buffer_free_idle ();
    return cg_buffer_take (CG_BUFFER_INPUT, size, error);
}

/* A shader's writes need a barrier before each way of meeting them: a later shader, a mapping, or
 * (EXT_buffer_storage) a persistent one. Even a coherent mapping shows them only after a wait. */
bool
cg_buffer_wait_for_writes (cg_error_t *error)
{
    GLbitfield barriers = GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT;
    if (cg_gpu_traits ()->has_buffer_storage)
        barriers |= GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT_EXT;
    return CG_GL (error, MemoryBarrier, barriers) && CG_GL (error, Finish) &&
           cg_gl_check_reset (error);
}

bool
cg_buffer_copy (cg_buffer_t *to, size_t offset, const cg_buffer_t *from, size_t size,
                cg_error_t *error)
{
    return CG_GL (error, BindBuffer, GL_COPY_READ_BUFFER, from->name) &&
           CG_GL (error, BindBuffer, TARGET, to->name) &&
           CG_GL (error, CopyBufferSubData, GL_COPY_READ_BUFFER, TARGET, 0, offset, size);
}

static cg_buffer_t *
try_staging (size_t size)
{
    return size >= MIN_STAGED_UPLOAD ? cg_buffer_try_shared (size) : NULL;
}

/* Releases `staging`. The wait is for its next user, which may write to it at once. */
static bool
upload_staged (cg_buffer_t *buffer, cg_buffer_t *staging, size_t size, cg_error_t *error)
{
    bool succeeded = cg_buffer_copy (buffer, 0, staging, size, error) && CG_GL (error, Finish);
    cg_buffer_release (staging);
    return succeeded;
}

bool
cg_buffer_upload (cg_buffer_t *buffer, const void *data, size_t size, cg_error_t *error)
{
    cg_buffer_t *staging = try_staging (size);
    if (!staging)
        return CG_GL (error, BindBuffer, TARGET, buffer->name) &&
               CG_GL (error, BufferSubData, TARGET, 0, size, data);
    cg_pool_copy (staging->data, data, size);
    return upload_staged (buffer, staging, size, error);
}

bool
cg_buffer_fill (cg_buffer_t *buffer, size_t size, cg_write_func_t *write, const void *closure,
                cg_error_t *error)
{
    cg_buffer_t *staging = try_staging (size);
    g_autofree void *memory = staging ? NULL : g_try_malloc (size);
    void *to = staging ? staging->data : memory;
    if (to && write (closure, to, size))
        return staging ? upload_staged (buffer, staging, size, error)
                       : cg_buffer_upload (buffer, memory, size, error);
    cg_buffer_release (staging);
    return cg_error_set_no_memory (error, size, "bytes of the GPU's copy of the source");
}

bool
cg_buffer_clear (cg_buffer_t *buffer, size_t size, cg_error_t *error)
{
    if (buffer->kind != CG_BUFFER_SHARED &&
        !(end_passing_map (buffer, error) &&
          map (buffer, size, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT, error)))
        return false;
    memset (buffer->data, 0, size);
    return true;
}

bool
cg_buffer_bind (cg_buffer_t *buffer, GLuint index, size_t offset, size_t size, cg_error_t *error)
{
    return end_passing_map (buffer, error) &&
           CG_GL (error, BindBufferRange, TARGET, index, buffer->name, offset, size);
}

bool
cg_buffer_expose (cg_buffer_t *buffer, size_t size, cg_error_t *error)
{
    return buffer->kind == CG_BUFFER_SHARED || map (buffer, size, GL_MAP_READ_BIT, error);
}
