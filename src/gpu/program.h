/* Programs, compiled once and cached by their text. */
#pragma once

#include "gpu/dispatch.h"
#include "gpu/loader.h"

/* Several times what an application draws with. The least recently used one goes first. */
#define CG_MAX_PROGRAMS 64

typedef struct {
    GLuint name;
    GLint piece_location;  /* -1, which GL ignores, if the shader makes no use of `piece`. */
    GLint corner_location; /* Of a fragment shader. */
    GArray *uniforms;      /* Of users' GLSL, for gpu/uniforms.h. */
} cg_program_t;

typedef enum {
    CG_PROGRAM_UNKNOWN,
    CG_PROGRAM_READY,
    CG_PROGRAM_REJECTED
} cg_program_state_t;

/* On the GPU thread. The result lasts until the next call. A rejection carries the driver's log,
 * and is cached too. */
const cg_program_t *cg_program_get (const char *glsl, cg_stage_kind_t stage, cg_error_t *error);

/* For any thread. Neither waits for a compile. */
cg_program_state_t cg_program_peek (const char *glsl);
bool cg_program_is_compiling (void);
