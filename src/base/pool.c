#include "base/pool.h"

#include "base/os.h"
#include "base/process.h"

#include <glib.h>
#include <stdatomic.h>
#include <string.h>

/* Memory cannot take pixels any faster from more threads than this. */
#define DEFAULT_MAX_THREADS 16
#define MAX_THREADS 256

/* Counted, because a thread may wake up after the caller has done everything and left. */
typedef struct {
    void (*work) (void *closure, int index);
    void *closure;
    int count;
    atomic_int next, n_done;
} task_t;

static atomic_int n_allowed;

static int
default_threads (void)
{
    const char *text = g_getenv ("CGRAD_THREADS");
    gint64 n;
    if (text && *text) {
        if (g_ascii_string_to_signed (text, 10, 1, MAX_THREADS, &n, NULL))
            return (int) n;
        g_warning ("CGRAD_THREADS is \"%s\", but must be a number from 1 to %d", text, MAX_THREADS);
    }
    return (int) MIN (g_get_num_processors (), DEFAULT_MAX_THREADS);
}

int
cg_pool_threads (void)
{
    if (n_allowed == 0)
        n_allowed = default_threads ();
    return n_allowed;
}

void
cg_pool_set_threads (int n)
{
    n_allowed = n;
}

static void
work_on (task_t *task)
{
    for (int index; (index = task->next++) < task->count; task->n_done++)
        task->work (task->closure, index);
}

static void
help (void *task, G_GNUC_UNUSED void *pool_data)
{
    work_on (task);
    g_atomic_rc_box_release (task);
}

/* Its threads are its own: GLib would otherwise retire and recreate them between frames. Returns
 * NULL if they cannot all be started. */
static void *
create_pool (G_GNUC_UNUSED void *data)
{
    GThreadPool *pool = g_thread_pool_new (help, NULL, cg_pool_threads () - 1, TRUE, NULL);

    /* GLib returns the pool all the same, and each push would try again from the host's thread. */
    if (pool && (int) g_thread_pool_get_num_threads (pool) < g_thread_pool_get_max_threads (pool)) {
        g_thread_pool_free (pool, TRUE, FALSE);
        return NULL;
    }
    return pool;
}

static void *
start_pool (void *data)
{
    return cg_os_start_threads (create_pool, data);
}

void
cg_pool_run (int n_threads, int count, void (*work) (void *closure, int index), void *closure)
{
    static GOnce once = G_ONCE_INIT;
    int n_helpers = MIN (MIN (n_threads, count), cg_pool_threads ()) - 1;
    bool wants_pool = n_helpers > 0 && cg_process_owns_threads (CG_THREADS_POOL);
    GThreadPool *pool = wants_pool ? g_once (&once, start_pool, NULL) : NULL;
    if (!pool) {
        for (int index = 0; index < count; index++)
            work (closure, index);
        return;
    }

    task_t *task = g_atomic_rc_box_new (task_t);
    *task = (task_t){ .work = work, .closure = closure, .count = count };
    for (int i = 0; i < n_helpers; i++)
        g_thread_pool_push (pool, g_atomic_rc_box_acquire (task), NULL);
    work_on (task);

    /* Each other thread has at most one band left, which takes less time than sleeping would. */
    while (task->n_done < count)
        g_thread_yield ();
    g_atomic_rc_box_release (task);
}

#define BYTES_PER_COPY ((size_t) 1 << 20)

typedef struct {
    char *to;
    const char *from;
    size_t size;
} copy_t;

static void
copy_part (void *closure, int index)
{
    const copy_t *copy = closure;
    size_t first = index * BYTES_PER_COPY;
    memcpy (copy->to + first, copy->from + first, MIN (BYTES_PER_COPY, copy->size - first));
}

void
cg_pool_copy (void *to, const void *from, size_t size)
{
    int n = (int) ((size + BYTES_PER_COPY - 1) / BYTES_PER_COPY);
    cg_pool_run (n, n, copy_part, &(copy_t){ to, from, size });
}
