/* Users' fragment shaders and shade functions, rewritten as parts of a GLSL ES 3.10 program of any
 * stage. shaders/user.glsl declares what they use and calls what they define. */
#pragma once

#include "base/error.h"

#define CG_GLSL_MAX_BYTES (1 << 20)

/* The values are the source string numbers of their #line directives. */
typedef enum {
    CG_GLSL_SHADER = 1, /* Becomes `vec4 cgrad_run_shader ()`. */
    CG_GLSL_SHADE = 2   /* Becomes `vec4 cgrad_run_shade (vec4)`. */
} cg_glsl_role_t;

/* What a source has for a text's inputs, beyond the pixel's place. */
typedef enum {
    CG_GLSL_PLACE_ONLY = 0,
    CG_GLSL_VERTEX_COLOR = 1 << 0,
    CG_GLSL_POINT_COORD = 1 << 1
} cg_glsl_supplies_t;

/* Immutable. */
typedef struct {
    char *extensions; /* Directives that must come before any code. */
    char *code;       /* It leaves no macro defined. */
    GHashTable *globals;
    bool has_derivatives;
} cg_glsl_t;

/* Returns NULL on failure. The result avoids the names of `earlier`, which may be NULL. */
cg_glsl_t *cg_glsl_create (const char *text, cg_glsl_role_t role, cg_glsl_supplies_t supplies,
                           const cg_glsl_t *earlier, cg_error_t *error);

/* Both take NULL. */
cg_glsl_t *cg_glsl_reference (cg_glsl_t *glsl);
void cg_glsl_destroy (cg_glsl_t *glsl);

/* Returns one of our own programs without its #version, and with no name that a user's text could
 * meet: all but `main` and those that begin with "cgrad_" get CG_GLSL_OWN_PREFIX. */
char *cg_glsl_isolate (const char *text);

#define CG_GLSL_OWN_PREFIX "cgrad_own_"

/* Goes before the name of an input that is not supplied, by which its error is known. */
#define CG_GLSL_ABSENT_PREFIX "cgrad_absent_"
