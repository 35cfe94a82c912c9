/* Keeping the driver's exit handlers from running when they would do harm. */
#pragma once

#include "base/error.h"

/* Makes exit() wait until cg_exit_release() on this thread. Fails once exit() has begun. */
bool cg_exit_hold (cg_error_t *error);
void cg_exit_release (void);

/* Puts the wait ahead of the exit handlers that the driver has registered so far. Each call costs
 * a few bytes for good. */
void cg_exit_take_lead (void);

/* Makes each later lead also end a forked child's exit(), with its status and its streams flushed.
 */
void cg_exit_stop_children_short (void);

/* Puts the wait first if this thread is the one to call exit(), whatever is registered later. */
void cg_exit_watch_thread (void);
