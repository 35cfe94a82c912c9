/* Any text is rewritten as a shader and as a shade function, or is an error with a message. */
#include "fuzz/target.h"
#include "glsl/log.h"
#include "glsl/rewrite.h"

#include <string.h>

/* Rewriting adds a fixed frame, and for each word a prefix or a few lines. */
#define FRAME_BYTES 4096
#define MAX_GROWTH 200

static cg_glsl_t *
rewrite (const char *text, cg_glsl_role_t role, const cg_glsl_t *earlier)
{
    cg_error_t error = { 0 };
    cg_glsl_t *glsl = cg_glsl_create (
        text, role, earlier ? CG_GLSL_VERTEX_COLOR | CG_GLSL_POINT_COORD : CG_GLSL_PLACE_ONLY,
        earlier, &error);
    check_message (error.status, cg_error_message (&error));
    g_assert_true (!glsl != !error.status);
    if (glsl)
        g_assert_cmpuint (strlen (glsl->code), <=, FRAME_BYTES + MAX_GROWTH * strlen (text));
    cg_error_clear (&error);
    return glsl;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
    g_autofree char *text = text_of (data, size);
    cg_glsl_t *shader = rewrite (text, CG_GLSL_SHADER, NULL);
    cg_glsl_destroy (rewrite (text, CG_GLSL_SHADE, shader));
    cg_glsl_destroy (shader);

    /* A driver's log quotes the text, so it may hold anything too. */
    g_free (cg_glsl_restore_log (text));
    return 0;
}
