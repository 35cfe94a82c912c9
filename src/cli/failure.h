/* Why a run failed, and the exit status that goes with it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Each is the run's exit status. */
typedef enum {
    CG_FAILURE_RUN = 1,      /* Drawing or writing failed. */
    CG_FAILURE_USAGE = 2,    /* The command line is wrong. */
    CG_FAILURE_DEVIATION = 3 /* A check ran, and found wrong pixels. */
} cg_failure_t;

/* Sets `error`, with `failure` as its code. Returns false, so that a function can end with it. */
bool cg_fail (GError **error, cg_failure_t failure, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Prints `error` and returns the exit status for it. */
int cg_failure_report (const GError *error);
