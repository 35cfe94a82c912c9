/* Reading the user's text files. */
#pragma once

#include "cli/failure.h"

/* What messages call `path`, of which "-" is standard input. */
const char *cg_input_name (const char *path);

/* Returns the text of `path`, or NULL. `kind` is what it should hold, such as "shader". The limit
 * stops at a video or a device that was named by mistake. */
char *cg_input_read (const char *path, const char *kind, size_t max_mebibytes, GError **error);
