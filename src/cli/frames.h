/* A run of numbered pictures. */
#pragma once

#include "cli/failure.h"

/* Returns `pattern` with `number` in place of its one %d or %04d, and % for %%, or NULL. */
char *cg_frame_name (const char *pattern, int number, GError **error);

/* A bar on standard error, which shows only if that is a terminal. */
typedef struct {
    int total;
    gint64 start, shown_at; /* In microseconds. The second is 0 until the bar shows. */
} cg_progress_t;

cg_progress_t cg_progress_begin (int total);
void cg_progress_update (cg_progress_t *progress, int done);

/* Ends the bar's line, so that an error or the prompt has its own. */
void cg_progress_end (cg_progress_t *progress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_progress_t, cg_progress_end)
