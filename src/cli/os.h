/* What the command needs of an operating system. Each system has its file. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* Makes the standard streams carry bytes as they are, and returns the arguments, in GLib's encoding
 * for file names. Free them with g_strfreev. */
char **cg_os_start_command (char **argv);

bool cg_os_is_terminal (FILE *stream);
bool cg_os_names_terminal (const char *path);
bool cg_os_names_stdout (const char *path);

/* Returns text that is the same for every path to one file, or NULL with errno set. */
char *cg_os_identify_file (const char *path);
