/* Making an OpenGL ES 3.1 context on the best EGL device that works. For the GPU thread. */
#pragma once

#include "base/error.h"
#include "gpu/traits.h"

/* Makes a context current for good. A software or sleeping device is tried only if one
 * `is_needed`. Returns lines that describe it and the other devices, or NULL with an error that
 * says what was wrong with each. */
char *cg_context_create (bool is_needed, cg_gpu_traits_t *traits, cg_error_t *error);

/* Whether any display has been initialised, which loads a driver and may start its threads. */
bool cg_context_has_started_driver (void);
