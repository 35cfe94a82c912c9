/* GLSL in the user's files. */
#pragma once

#include "cli/value.h"

/* Returns the text of `path`, or of standard input for "-", or NULL. */
char *cg_glsl_read (const char *path, GError **error);

/* Compiles the GLSL of `source`. Each line of the error names `path`, where it came from. */
bool cg_glsl_compile (cgrad_source_t *source, const char *path, GError **error);
