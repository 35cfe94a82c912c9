/* Choosing an EGL device and making an OpenGL ES 3.1 context on it. For the GPU thread. */
#pragma once

#include "base/error.h"
#include "gpu/traits.h"

/* Makes a context current for good, on the first device that works, hardware before software.
 * Returns lines that describe it and the other devices, or NULL with an error that says what was
 * wrong with each. */
char *cg_context_create (bool allow_software, cg_gpu_traits_t *traits, cg_error_t *error);

/* Whether any display has been initialised, which loads a driver and may start its threads. */
bool cg_context_has_started_driver (void);
