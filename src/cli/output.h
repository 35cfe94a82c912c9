/* Putting a finished file where the user asked for it. */
#pragma once

#include "cli/failure.h"

/* Writes `file` to `path`, or to standard output for "-". A regular file is replaced whole or not
 * at all, and keeps its permissions. Links are followed and stay links. */
bool cg_output_write (const char *path, const GByteArray *file, GError **error);

/* Whether `path` is standard output, under any name. */
bool cg_output_is_standard (const char *path);
