/* What each operating system does in its own way. Its file has cg_file_is_descriptor() too. */
#pragma once

#include "export/file.h"

/* As cg_file_write(), but returns 0 or an errno. */
int cg_os_write_file (const char *path, const void *data, size_t size);
