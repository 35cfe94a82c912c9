/* Users' textures on the device, kept between frames. For the GPU thread. */
#pragma once

#include "gpu/loader.h"
#include "source/shader-uniforms.h"

/* Puts `texture`, or with NULL none, on a texture unit. */
bool cg_texture_bind (const cg_texture_t *texture, int unit, cg_error_t *error);

/* Frees the least recently used, down to the bounds. Call it before a dispatch binds its own. */
void cg_textures_trim (void);
