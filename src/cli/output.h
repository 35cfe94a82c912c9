/* Where --output leads. */
#pragma once

#include "cli/failure.h"

/* Writes `file` as cg_file_write() does, or to standard output for "-". Refuses a terminal. */
bool cg_output_write (const char *path, const GByteArray *file, GError **error);

/* Whether `path` is standard output, under any name. */
bool cg_output_is_standard (const char *path);
