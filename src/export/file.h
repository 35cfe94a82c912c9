/* Putting a finished file where the user asked for it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Writes `data` to `path`. A regular file is replaced whole or not at all, and outside Windows an
 * interrupt leaves no temporary file. An old file keeps its permissions and a new one follows the
 * umask. Links are followed and stay links. Pipes, devices and open descriptors are appended to.
 *
 * The error is a G_FILE_ERROR that names `path`. */
bool cg_file_write (const char *path, const void *data, size_t size, GError **error);

/* Whether `path` leads to an open descriptor, as /dev/stdout and /dev/fd/3 do. */
bool cg_file_is_descriptor (const char *path);
