/* The process's one GPU device: starting it, and asking how it is. */
#pragma once

#include "base/error.h"
#include "gpu/traits.h"

/* Starts the device, a software one if there is no other, and waits for it. */
bool cg_gpu_start (cg_error_t *error);

/* The same, but only if there is hardware that auto would start. */
void cg_gpu_start_for_auto (void);

/* Starts the device, and returns lines on it and the others found, or on why there is none. The
 * text has no final newline and lasts as long as the process. */
const char *cg_gpu_describe (void);

/* Whether the device has started and still works. Never starts it, and never waits. */
bool cg_gpu_is_running (void);

/* Whether a hardware device is running, or has yet to be looked for. Never waits. */
bool cg_gpu_may_be_hardware (void);

/* Fails in a child that was forked after EGL started. Comes before any lock. */
bool cg_gpu_check_process (cg_error_t *error);

/* On the GPU thread: starts the device if need be, and returns whether it works. Unless one
 * `is_needed`, software and sleeping devices are left alone. */
bool cg_gpu_open (bool is_needed, cg_error_t *error);

/* Valid once the device has started. */
const cg_gpu_traits_t *cg_gpu_traits (void);

/* For tests, between dispatches: passes the running device off as another. NULL ends that. */
void cg_gpu_override_traits (const cg_gpu_traits_t *traits);
