/* Programs, compiled once and cached by their text. */
#include "gpu/program.h"

#include "glsl/log.h"
#include "gpu/device.h"
#include "gpu/raster.h"
#include "gpu/scene.h"
#include "gpu/uniforms.h"

#include <stdatomic.h>
#include <string.h>

/* Larger work groups leave each invocation too few registers. */
#define MAX_LANES 512

typedef struct {
    char *glsl;
    size_t length;
    cg_stage_kind_t stage;
    cg_program_t program;
    cg_error_t rejection;
} entry_t;

/* Most recently used first. Only the GPU thread adds and removes entries. */
static GQueue entries;
static GMutex lock;
static atomic_bool is_compiling;

/* A short list beats a hash table here: comparing a long text is far faster than hashing it. */
static entry_t *
find_locked (const char *glsl, size_t length)
{
    for (GList *link = entries.head; link; link = link->next) {
        entry_t *entry = link->data;
        if (entry->length == length && memcmp (entry->glsl, glsl, length) == 0) {
            g_queue_unlink (&entries, link);
            g_queue_push_head_link (&entries, link);
            return entry;
        }
    }
    return NULL;
}

static void
free_entry (entry_t *entry)
{
    cg_gl.DeleteProgram (entry->program.name);
    g_clear_pointer (&entry->program.uniforms, g_array_unref);
    cg_error_clear (&entry->rejection);
    g_free (entry->glsl);
    g_free (entry);
}

/* Shaders and programs are queried alike. Returns whether the step named `call` passed. */
static bool
check_step (const char *call, GLuint object, GLenum status, PFNGLGETSHADERIVPROC get,
            PFNGLGETSHADERINFOLOGPROC get_log, entry_t *entry)
{
    GLint passed = GL_FALSE, length = 0;
    get (object, status, &passed);
    if (passed)
        return true;

    get (object, GL_INFO_LOG_LENGTH, &length);
    g_autofree char *log = g_malloc0 (length + 1);
    get_log (object, length, NULL, log);
    if (entry->stage == CG_STAGE_COMPUTE)
        return cg_error_set (&entry->rejection, CGRAD_STATUS_DEVICE_ERROR, "%s failed: %s", call,
                             g_strchomp (log));
    g_autofree char *restored = cg_glsl_restore_log (log);
    return cg_error_set (&entry->rejection, CGRAD_STATUS_COMPILE_ERROR, "%s",
                         *restored ? restored : "the driver refused the GLSL, and gave no reason");
}

/* These steps return false if GL failed, which might not happen again. A bad text sets the
 * rejection. */
static bool
compile (entry_t *entry, GLuint shader, const char *glsl, cg_error_t *error)
{
    if (!CG_GL (error, ShaderSource, shader, 1, &glsl, NULL) ||
        !CG_GL (error, CompileShader, shader))
        return false;
    if (!check_step ("glCompileShader", shader, GL_COMPILE_STATUS, cg_gl.GetShaderiv,
                     cg_gl.GetShaderInfoLog, entry))
        return cg_gl_check (error, "glGetShaderiv");
    return CG_GL (error, AttachShader, entry->program.name, shader);
}

static bool
attach (entry_t *entry, GLenum type, const char *glsl, cg_error_t *error)
{
    GLuint shader = cg_gl.CreateShader (type);
    bool compiled = cg_gl_check (error, "glCreateShader") && compile (entry, shader, glsl, error);
    return CG_GL (error, DeleteShader, shader) && compiled;
}

static bool
find_uniforms (entry_t *entry, cg_error_t *error)
{
    cg_program_t *program = &entry->program;
    if (entry->stage == CG_STAGE_COMPUTE) {
        program->piece_location = cg_gl.GetUniformLocation (program->name, "piece");
        return cg_gl_check (error, "glGetUniformLocation");
    }
    program->piece_location = cg_gl.GetUniformLocation (program->name, CG_GLSL_OWN_PREFIX "piece");
    program->corner_location =
        cg_gl.GetUniformLocation (program->name, CG_GLSL_OWN_PREFIX "viewport_corner");
    program->uniforms = cg_uniforms_list (program->name, error);
    return program->uniforms != NULL;
}

/* Our own programs may ask for DEVICE_ROWS: the height of as large a work group as pays and the
 * device allows. GLSL 4.30 wants a literal there. */
static char *
fit_to_device (const entry_t *entry)
{
    GString *text = g_string_new (entry->glsl);
    g_autofree char *rows =
        g_strdup_printf ("%d", MIN (cg_gpu_traits ()->max_lanes, MAX_LANES) / CG_SCENE_BLOCK_WIDTH);
    if (entry->stage == CG_STAGE_COMPUTE)
        g_string_replace (text, "DEVICE_ROWS", rows, 0);
    return g_string_free (text, FALSE);
}

static bool
build (entry_t *entry, cg_error_t *error)
{
    bool is_fragment = entry->stage == CG_STAGE_USER_FRAGMENT;
    g_autofree char *glsl = fit_to_device (entry);
    GLuint program = entry->program.name = cg_gl.CreateProgram ();
    if (!cg_gl_check (error, "glCreateProgram") ||
        (is_fragment && !attach (entry, GL_VERTEX_SHADER, cg_raster_vertex_glsl, error)) ||
        !attach (entry, is_fragment ? GL_FRAGMENT_SHADER : GL_COMPUTE_SHADER, glsl, error))
        return false;
    if (entry->rejection.status)
        return true;

    if (!CG_GL (error, LinkProgram, program))
        return false;
    if (!check_step ("glLinkProgram", program, GL_LINK_STATUS, cg_gl.GetProgramiv,
                     cg_gl.GetProgramInfoLog, entry))
        return cg_gl_check (error, "glGetProgramiv");
    return find_uniforms (entry, error);
}

static entry_t *
add (const char *glsl, size_t length, cg_stage_kind_t stage, cg_error_t *error)
{
    entry_t *entry = g_new (entry_t, 1);
    *entry = (entry_t){ .glsl = g_strndup (glsl, length), .length = length, .stage = stage };

    is_compiling = true;
    bool built = build (entry, error);
    is_compiling = false;
    if (!built) {
        free_entry (entry);
        return NULL;
    }

    g_mutex_lock (&lock);
    g_queue_push_head (&entries, entry);
    entry_t *oldest = entries.length > CG_MAX_PROGRAMS ? g_queue_pop_tail (&entries) : NULL;
    g_mutex_unlock (&lock);
    if (oldest)
        free_entry (oldest);
    return entry;
}

const cg_program_t *
cg_program_get (const char *glsl, cg_stage_kind_t stage, cg_error_t *error)
{
    size_t length = strlen (glsl);
    g_mutex_lock (&lock);
    entry_t *entry = find_locked (glsl, length);
    g_mutex_unlock (&lock);

    if (!entry)
        entry = add (glsl, length, stage, error);
    return entry && cg_error_inherit (error, &entry->rejection) ? &entry->program : NULL;
}

cg_program_state_t
cg_program_peek (const char *glsl)
{
    size_t length = strlen (glsl);
    cg_program_state_t state = CG_PROGRAM_UNKNOWN;
    g_mutex_lock (&lock);
    const entry_t *entry = find_locked (glsl, length);
    if (entry)
        state = entry->rejection.status ? CG_PROGRAM_REJECTED : CG_PROGRAM_READY;
    g_mutex_unlock (&lock);
    return state;
}

bool
cg_program_is_compiling (void)
{
    return is_compiling;
}
