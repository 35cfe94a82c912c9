#include "gpu/resident.h"

#include "base/process.h"

typedef struct {
    cg_gpu_array_t array;
    cg_buffer_t *buffer;
} resident_t;

/* Most recently drawn first. */
static GQueue residents;
static cg_resident_bytes_t bytes;
static GMutex lock;

static void
remove_locked (GList *link)
{
    resident_t *resident = link->data;
    g_queue_delete_link (&residents, link);
    bytes.kept -= resident->buffer->capacity;
    cg_buffer_release (resident->buffer);
    g_free (resident);
}

/* Nobody is drawing a source while it changes, so its buffers are not in use. */
static void
forget (cg_revision_t revision)
{
    if (!cg_process_owns_threads (CG_THREADS_GPU))
        return;
    g_mutex_lock (&lock);
    for (GList *link = residents.head, *next; link; link = next) {
        next = link->next;
        if (((resident_t *) link->data)->array.revision == revision)
            remove_locked (link);
    }
    g_mutex_unlock (&lock);
}

static cg_buffer_t *
find (const cg_gpu_array_t *array)
{
    g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&lock);
    for (GList *link = residents.head; link; link = link->next) {
        const resident_t *resident = link->data;
        if (resident->array.revision != array->revision || resident->array.fill != array->fill)
            continue;
        if (!cg_gpu_variants_match (resident->array.variant, array->variant)) {
            remove_locked (link);
            return NULL;
        }
        g_queue_unlink (&residents, link);
        g_queue_push_head_link (&residents, link);
        return resident->buffer;
    }
    return NULL;
}

typedef struct {
    const cg_gpu_array_t *array;
    const cg_job_t *job;
} upload_t;

static bool
write_array (const void *closure, void *to, size_t size G_GNUC_UNUSED)
{
    const upload_t *upload = closure;
    return upload->array->fill (upload->job, to);
}

cg_buffer_t *
cg_resident_get (const cg_gpu_array_t *array, const cg_job_t *job, cg_error_t *error)
{
    g_assert (array->revision != 0);
    cg_buffer_t *buffer = find (array);
    if (buffer)
        return buffer;

    size_t size = array->length * CG_SCENE_WORD;
    buffer = cg_buffer_take_input (size, error);
    if (!buffer || !cg_buffer_fill (buffer, size, write_array, &(upload_t){ array, job }, error)) {
        cg_buffer_release (buffer);
        return NULL;
    }

    cg_revision_watch (forget);
    g_mutex_lock (&lock);
    g_queue_push_head (&residents,
                       g_memdup2 (&(resident_t){ *array, buffer }, sizeof (resident_t)));
    bytes.kept += buffer->capacity;
    bytes.uploaded += size;
    g_mutex_unlock (&lock);
    return buffer;
}

void
cg_resident_trim (size_t max_bytes)
{
    g_mutex_lock (&lock);
    while (bytes.kept > max_bytes || residents.length > CG_MAX_RESIDENT_ARRAYS)
        remove_locked (residents.tail);
    g_mutex_unlock (&lock);
}

cg_resident_bytes_t
cg_resident_count_bytes (void)
{
    g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&lock);
    return bytes;
}
