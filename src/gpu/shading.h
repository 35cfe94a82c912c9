/* Programs that have users' GLSL in them. */
#pragma once

#include "core/shading.h"
#include "gpu/dispatch.h"

/* One invocation a pixel, so that each starts with the user's globals as they were declared. */
#define CG_SHADING_BLOCK_HEIGHT 2

/* Gives `dispatch` one of our programs, `host`, joined with the GLSL of `shading`. Returns the text
 * to free. The device must have started. */
char *cg_shading_attach (cg_dispatch_t *dispatch, const char *host, const cg_shading_t *shading);
