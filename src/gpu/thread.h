/* The one thread that calls EGL and GL, so that the host's own contexts are never touched.
 *
 * Only for a process that owns CG_THREADS_GPU. The thread starts with the first task. */
#pragma once

#include "base/error.h"

#include <stdatomic.h>

typedef bool (*cg_gpu_func_t) (void *data, cg_error_t *error);

/* Private to thread.c, but lives in the submitter's memory. */
typedef struct {
    GList link;
    cg_gpu_func_t func;
    void *data;
    cg_error_t *error;
    bool succeeded;
    atomic_bool is_done;
} cg_gpu_task_t;

/* Queues `func`. `task`, `data` and `error` are the thread's until cg_gpu_await(), which must
 * follow and returns the result. */
void cg_gpu_submit (cg_gpu_task_t *task, cg_gpu_func_t func, void *data, cg_error_t *error);
bool cg_gpu_await (cg_gpu_task_t *task);

/* Says that a task is coming, so that the thread wakes while the caller prepares it. */
void cg_gpu_rouse (void);

/* Submits and awaits. */
bool cg_gpu_call (cg_gpu_func_t func, void *data, cg_error_t *error);

/* Queues `func` with nobody waiting, unless such a task is unfinished. Frees `data` in the end. */
void cg_gpu_post (cg_gpu_func_t func, void *data);
bool cg_gpu_has_posted_task (void);

/* Runs `func` once, between tasks, at the monotonic `time`. There is one alarm: the earliest. */
void cg_gpu_set_alarm (cg_gpu_func_t func, gint64 time);

/* In a forked child: forgets the parent's thread, so that the next task starts another. Does
 * nothing if that thread was in the midst of a posted task. */
void cg_gpu_forget_thread (void);
