/* Tells ThreadSanitizer the order that GLib's locks, counts and queues promise. They are built on
 * futexes and atomics in a library that it cannot see into. The linker sends our calls here. */
#include <glib.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(name)                                                                                 \
    extern __typeof__ (name) real_##name __asm__("__real_" #name);                                 \
    extern __typeof__ (name) wrap_##name __asm__("__wrap_" #name)

WRAP (g_atomic_rc_box_release);
WRAP (g_atomic_rc_box_release_full);
WRAP (g_atomic_ref_count_dec);
WRAP (g_cond_wait);
WRAP (g_cond_wait_until);
WRAP (g_mutex_lock);
WRAP (g_mutex_unlock);
WRAP (g_once_init_enter);
WRAP (g_once_init_leave);
WRAP (g_thread_pool_new);
WRAP (g_thread_pool_push);

/* These go only round calls in which none of our code runs, but GLib allocates list nodes that
 * another thread frees under GLib's own lock. */
void AnnotateIgnoreWritesBegin (const char *file, int line);
void AnnotateIgnoreWritesEnd (const char *file, int line);

void
wrap_g_mutex_lock (GMutex *mutex)
{
    real_g_mutex_lock (mutex);
    __tsan_acquire (mutex);
}

void
wrap_g_mutex_unlock (GMutex *mutex)
{
    __tsan_release (mutex);
    real_g_mutex_unlock (mutex);
}

void
wrap_g_cond_wait (GCond *cond, GMutex *mutex)
{
    __tsan_release (mutex);
    real_g_cond_wait (cond, mutex);
    __tsan_acquire (mutex);
}

gboolean
wrap_g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 time)
{
    __tsan_release (mutex);
    gboolean was_signalled = real_g_cond_wait_until (cond, mutex, time);
    __tsan_acquire (mutex);
    return was_signalled;
}

gboolean
wrap_g_once_init_enter (volatile void *location)
{
    gboolean is_first = real_g_once_init_enter (location);
    __tsan_acquire ((void *) (guintptr) location);
    return is_first;
}

void
wrap_g_once_init_leave (volatile void *location, gsize result)
{
    __tsan_release ((void *) (guintptr) location);
    real_g_once_init_leave (location, result);
}

/* Only the owner of the last reference is ordered after the others. */
gboolean
wrap_g_atomic_ref_count_dec (gatomicrefcount *count)
{
    __tsan_release (count);
    gboolean was_last = real_g_atomic_ref_count_dec (count);
    if (was_last)
        __tsan_acquire (count);
    return was_last;
}

static _Thread_local GDestroyNotify box_finalizer;

static void
finalize_box (void *box)
{
    __tsan_acquire (box);
    if (box_finalizer)
        box_finalizer (box);
}

void
wrap_g_atomic_rc_box_release_full (void *box, GDestroyNotify finalize)
{
    box_finalizer = finalize;
    __tsan_release (box);
    real_g_atomic_rc_box_release_full (box, finalize_box);
}

void
wrap_g_atomic_rc_box_release (void *box)
{
    wrap_g_atomic_rc_box_release_full (box, NULL);
}

/* cgrad has one pool. */
static GFunc pool_func;

static void
run_task (void *task, void *pool_data)
{
    __tsan_acquire (task);
    pool_func (task, pool_data);
}

GThreadPool *
wrap_g_thread_pool_new (GFunc func, void *data, int n_threads, gboolean is_exclusive,
                        GError **error)
{
    g_assert_null (pool_func);
    pool_func = func;
    return real_g_thread_pool_new (run_task, data, n_threads, is_exclusive, error);
}

gboolean
wrap_g_thread_pool_push (GThreadPool *pool, void *task, GError **error)
{
    __tsan_release (task);
    AnnotateIgnoreWritesBegin (__FILE__, __LINE__);
    gboolean is_pushed = real_g_thread_pool_push (pool, task, error);
    AnnotateIgnoreWritesEnd (__FILE__, __LINE__);
    return is_pushed;
}
