/* The one thread that calls EGL and GL, and the hand-over of tasks to it. */
#include "gpu/thread.h"

#include "base/os.h"
#include "base/process.h"
#include "gpu/exit.h"

/* Waking a thread takes longer than a small job, so each side polls for a while before it sleeps:
 * the caller for the time of a 4K frame, the GPU thread for the gap between draws of one frame. */
#define CALLER_SPIN_MICROSECONDS 1000
#define THREAD_SPIN_MICROSECONDS 200

/* Drivers register exit handlers as each of their parts is first used. */
#define TASKS_THAT_MAY_ADD_EXIT_HANDLERS 32

#define NEVER G_MAXINT64

static struct shared {
    GMutex lock;
    GCond work_came, work_done;
    GThread *thread;
    GQueue tasks;
    bool thread_sleeps, is_roused;
    int sleeping_callers;
    cg_gpu_func_t alarm;
    gint64 alarm_time;
} shared = { .alarm_time = NEVER };

/* A hint that ends the thread's spin. It is raised after unlocking, so the lock is then free. */
static atomic_bool has_news;

static cg_gpu_task_t posted_task;
static atomic_bool is_posted;

/* Yields, because the other side may have been woken on this very core. */
static bool
spin_until (const atomic_bool *flag, gint64 microseconds)
{
    gint64 deadline = g_get_monotonic_time () + microseconds;
    while (!*flag) {
        if (g_get_monotonic_time () > deadline)
            return false;
        g_thread_yield ();
    }
    return true;
}

static bool
run (cg_gpu_func_t func, void *data, cg_error_t *error)
{
    static int early_tasks;

    if (!cg_exit_hold (error))
        return false;
    bool succeeded = func (data, error);
    if (early_tasks < TASKS_THAT_MAY_ADD_EXIT_HANDLERS) {
        early_tasks++;
        cg_exit_take_lead ();
    }
    cg_exit_release ();
    return succeeded;
}

static void
run_unheard (cg_gpu_func_t func, void *data)
{
    cg_error_t ignored = { 0 };
    run (func, data, &ignored);
    cg_error_clear (&ignored);
}

static void
end_posted_task (void)
{
    g_clear_pointer (&posted_task.data, g_free);
    is_posted = false;
}

/* Rings the alarm if it falls due first. */
static cg_gpu_task_t *
wait_for_task (void)
{
    spin_until (&has_news, THREAD_SPIN_MICROSECONDS);

    g_mutex_lock (&shared.lock);
    for (;;) {
        if (shared.alarm_time <= g_get_monotonic_time ()) {
            cg_gpu_func_t alarm = shared.alarm;
            shared.alarm_time = NEVER;
            g_mutex_unlock (&shared.lock);
            run_unheard (alarm, NULL);
            g_mutex_lock (&shared.lock);
        }
        if (!g_queue_is_empty (&shared.tasks))
            break;

        shared.thread_sleeps = true;
        if (shared.alarm_time == NEVER)
            g_cond_wait (&shared.work_came, &shared.lock);
        else
            g_cond_wait_until (&shared.work_came, &shared.lock, shared.alarm_time);
        shared.thread_sleeps = false;

        if (shared.is_roused) {
            shared.is_roused = false;
            g_mutex_unlock (&shared.lock);
            spin_until (&has_news, THREAD_SPIN_MICROSECONDS);
            g_mutex_lock (&shared.lock);
        }
    }
    cg_gpu_task_t *task = g_queue_pop_head_link (&shared.tasks)->data;
    has_news = !g_queue_is_empty (&shared.tasks);
    g_mutex_unlock (&shared.lock);
    return task;
}

static void
announce_done (cg_gpu_task_t *task)
{
    /* From here on the task may be gone. A caller that missed this is asleep once we can lock. */
    task->is_done = true;

    g_mutex_lock (&shared.lock);
    bool must_wake = shared.sleeping_callers > 0;
    g_mutex_unlock (&shared.lock);
    if (must_wake)
        g_cond_broadcast (&shared.work_done);
}

static void *
serve (void *unused G_GNUC_UNUSED)
{
    for (;;) {
        cg_gpu_task_t *task = wait_for_task ();
        if (task == &posted_task) {
            run_unheard (task->func, task->data);
            end_posted_task ();
        } else {
            task->succeeded = run (task->func, task->data, task->error);
            announce_done (task);
        }
    }
    return NULL;
}

static void *
create_thread (void *cause)
{
    return g_thread_try_new ("cgrad-gpu", serve, NULL, cause);
}

/* The driver's threads inherit its signal mask in turn. */
static bool
start_thread (cg_error_t *error)
{
    cg_exit_watch_thread ();
    cg_exit_take_lead ();

    g_autoptr (GError) cause = NULL;
    shared.thread = cg_os_start_threads (create_thread, &cause);
    return shared.thread || cg_error_set (error, CGRAD_STATUS_NO_DEVICE,
                                          "cannot start the GPU thread: %s", cause->message);
}

static bool
enqueue (cg_gpu_task_t *task, cg_error_t *error)
{
    task->link = (GList){ .data = task };

    g_mutex_lock (&shared.lock);
    bool has_thread = shared.thread || start_thread (error);
    if (has_thread)
        g_queue_push_tail_link (&shared.tasks, &task->link);
    bool must_wake = shared.thread_sleeps;
    g_mutex_unlock (&shared.lock);

    has_news = true;
    if (must_wake)
        g_cond_signal (&shared.work_came);
    return has_thread;
}

void
cg_gpu_rouse (void)
{
    g_mutex_lock (&shared.lock);
    shared.is_roused = shared.thread_sleeps;
    g_mutex_unlock (&shared.lock);
    g_cond_signal (&shared.work_came);
}

void
cg_gpu_submit (cg_gpu_task_t *task, cg_gpu_func_t func, void *data, cg_error_t *error)
{
    *task = (cg_gpu_task_t){ .func = func, .data = data, .error = error };
    if (!enqueue (task, error))
        task->is_done = true;
}

bool
cg_gpu_await (cg_gpu_task_t *task)
{
    if (!spin_until (&task->is_done, CALLER_SPIN_MICROSECONDS)) {
        g_mutex_lock (&shared.lock);
        shared.sleeping_callers++;
        while (!task->is_done)
            g_cond_wait (&shared.work_done, &shared.lock);
        shared.sleeping_callers--;
        g_mutex_unlock (&shared.lock);
    }
    return task->succeeded;
}

bool
cg_gpu_call (cg_gpu_func_t func, void *data, cg_error_t *error)
{
    cg_gpu_task_t task;
    cg_gpu_submit (&task, func, data, error);
    return cg_gpu_await (&task);
}

void
cg_gpu_post (cg_gpu_func_t func, void *data)
{
    if (atomic_exchange (&is_posted, true)) {
        g_free (data);
        return;
    }
    cg_exit_watch_thread ();

    cg_error_t ignored = { 0 };
    posted_task = (cg_gpu_task_t){ .func = func, .data = data };
    if (!enqueue (&posted_task, &ignored))
        end_posted_task ();
    cg_error_clear (&ignored);
}

bool
cg_gpu_has_posted_task (void)
{
    return is_posted;
}

void
cg_gpu_set_alarm (cg_gpu_func_t func, gint64 time)
{
    g_mutex_lock (&shared.lock);
    if (time < shared.alarm_time) {
        shared.alarm = func;
        shared.alarm_time = time;
        if (shared.thread_sleeps)
            g_cond_signal (&shared.work_came);
    }
    g_mutex_unlock (&shared.lock);
}

void
cg_gpu_forget_thread (void)
{
    if (is_posted)
        return;
    shared = (struct shared){ .alarm_time = NEVER };
    cg_process_disown_threads (CG_THREADS_GPU);
}
