/* Tests that run in a process of their own, under caps on memory and processor time. */
#pragma once

#include <cgrad.h>
#include <glib.h>
#include <stdbool.h>

#define MEBIBYTE ((size_t) 1 << 20)

/* A sanitizer reserves terabytes of address space, and aborts when it gets no more. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CAN_CAP_MEMORY false
#elif defined(__has_feature)
#define CAN_CAP_MEMORY !(__has_feature (address_sanitizer) || __has_feature (thread_sanitizer))
#else
#define CAN_CAP_MEMORY true
#endif

/* Returns true in the subprocess, which has the CPU back end, one thread and a cap on its time.
 * In the parent it waits for that to pass, and returns false. */
bool enter_subprocess (void);

/* Lets the address space grow by `bytes` from its present size. */
void cap_memory (size_t bytes);

/* A context on a new image. */
cairo_t *create_context (int width, int height);

/* "red, blue" */
const cgrad_ramp_t *plain_ramp (void);
