/* Running a fragment shader over a piece. It stores its own pixels, as a compute shader does, and
 * differs only in having derivatives. For the GPU thread. */
#pragma once

#include "gpu/program.h"

/* The vertex shader of every such program. */
extern const char cg_raster_vertex_glsl[];

/* The program is in use. */
bool cg_raster_draw (const cg_program_t *program, int width, int height, cg_error_t *error);
