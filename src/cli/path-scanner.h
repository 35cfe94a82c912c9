/* The words of SVG path data: letters, numbers, flags and what separates them. */
#pragma once

#include "cli/failure.h"

typedef struct {
    gunichar *text; /* Ends with 0. Characters, not bytes, so that an index gives a column. */
    size_t at;
} cg_path_scanner_t;

/* Starts at the first word of `text`, inside any d="...", path("...") or quotes. Clear the scanner
 * even if this fails. */
bool cg_path_scanner_init (cg_path_scanner_t *scanner, const char *text, GError **error);

void cg_path_scanner_clear (cg_path_scanner_t *scanner);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_path_scanner_t, cg_path_scanner_clear)

/* Returns the next character, or 0 at the end. */
gunichar cg_path_scanner_peek (const cg_path_scanner_t *scanner);

/* Whether the next character can start a number. */
bool cg_path_scanner_at_number (const cg_path_scanner_t *scanner);

/* Passes a command's letter, and the space after it. */
void cg_path_scanner_pass_letter (cg_path_scanner_t *scanner);

/* Each passes its word and one separator, or else returns false and stays. A number that is too
 * large is infinite. */
bool cg_path_scanner_number (cg_path_scanner_t *scanner, double *number);
bool cg_path_scanner_flag (cg_path_scanner_t *scanner, double *flag);

/* Fails with the place of the character at index `at`, and `cause`. */
bool cg_path_scanner_fail (const cg_path_scanner_t *scanner, size_t at, const char *cause,
                           GError **error);

/* Fails with the present place, what is `wanted` there and what was found. */
bool cg_path_scanner_expected (const cg_path_scanner_t *scanner, const char *wanted,
                               GError **error);
