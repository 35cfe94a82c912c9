/* A status with the sentence that explains it. */
#pragma once

#include <cgrad.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* All zeros is success. */
typedef struct {
    cgrad_status_t status;
    char *message;
} cg_error_t;

/* Keeps an earlier error. Returns false, so that a failing function can end with it. */
bool cg_error_set (cg_error_t *error, cgrad_status_t status, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Passes `cause` on, if it is an error. Returns whether it was none. */
bool cg_error_inherit (cg_error_t *error, const cg_error_t *cause);

/* Returns whether `value` is finite, and otherwise sets an error that calls it `name`. */
bool cg_error_check_finite (cg_error_t *error, const char *name, double value);

const char *cg_error_message (const cg_error_t *error);
void cg_error_clear (cg_error_t *error);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_error_t, cg_error_clear)
