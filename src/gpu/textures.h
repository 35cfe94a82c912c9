/* Users' textures on the device, kept between frames. For the GPU thread. */
#pragma once

#include "core/uniforms.h"
#include "gpu/loader.h"

/* Room for four 4K pictures, or for the ramps of many sources. */
#define CG_MAX_TEXTURES 64
#define CG_MAX_TEXELS ((size_t) 32 << 20)

/* Puts `texture`, or with NULL none, on a texture unit. */
bool cg_texture_bind (const cg_texture_t *texture, int unit, cg_error_t *error);

/* Frees the least recently used, down to the bounds. Call it before a dispatch binds its own. */
void cg_textures_trim (void);
