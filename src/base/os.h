/* What the library needs of an operating system and GLib does not give. Each system has its file.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef void (*cg_function_t) (void);

/* Never 0. */
int cg_os_process_id (void);

/* Calls `start`, which starts threads, so that they have stack enough and get none of the host's
 * signals. */
void *cg_os_start_threads (GThreadFunc start, void *data);

/* Loads a shared library for good, and finds a function in it. Returns NULL if either is missing,
 * with the system's words in `cause`, which the caller frees. */
cg_function_t cg_os_load_function (const char *library, const char *name, char **cause);

extern const char cg_os_egl_library[];

/* Each of these adds a handler, or does nothing on a system that has no such moment. */

/* For each forked child. */
void cg_os_at_fork (cg_function_t handler);

/* For exit(), while other threads still run. The newest handler of both kinds comes first. */
void cg_os_at_exit (cg_function_t handler);
void cg_os_at_exit_with_status (void (*handler) (int status, void *unused));

/* For the calling thread's end. If that is in exit(), it comes before the handlers above. */
void cg_os_at_thread_end (void (*handler) (bool is_main_thread));
