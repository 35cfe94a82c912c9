#include "gpu/uniforms.h"

#include "glsl/log.h"
#include "gpu/textures.h"

#include <float.h>
#include <string.h>

#define N_CHANNELS 4

typedef struct {
    const char *name;
    GLenum code, scalar;
    int columns, rows;
} type_t;

static const type_t types[] = {
    { "float", GL_FLOAT, GL_FLOAT, 1, 1 },
    { "vec2", GL_FLOAT_VEC2, GL_FLOAT, 1, 2 },
    { "vec3", GL_FLOAT_VEC3, GL_FLOAT, 1, 3 },
    { "vec4", GL_FLOAT_VEC4, GL_FLOAT, 1, 4 },
    { "int", GL_INT, GL_INT, 1, 1 },
    { "ivec2", GL_INT_VEC2, GL_INT, 1, 2 },
    { "ivec3", GL_INT_VEC3, GL_INT, 1, 3 },
    { "ivec4", GL_INT_VEC4, GL_INT, 1, 4 },
    { "uint", GL_UNSIGNED_INT, GL_UNSIGNED_INT, 1, 1 },
    { "uvec2", GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT, 1, 2 },
    { "uvec3", GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT, 1, 3 },
    { "uvec4", GL_UNSIGNED_INT_VEC4, GL_UNSIGNED_INT, 1, 4 },
    { "bool", GL_BOOL, GL_BOOL, 1, 1 },
    { "bvec2", GL_BOOL_VEC2, GL_BOOL, 1, 2 },
    { "bvec3", GL_BOOL_VEC3, GL_BOOL, 1, 3 },
    { "bvec4", GL_BOOL_VEC4, GL_BOOL, 1, 4 },
    { "mat2", GL_FLOAT_MAT2, GL_FLOAT, 2, 2 },
    { "mat2x3", GL_FLOAT_MAT2x3, GL_FLOAT, 2, 3 },
    { "mat2x4", GL_FLOAT_MAT2x4, GL_FLOAT, 2, 4 },
    { "mat3x2", GL_FLOAT_MAT3x2, GL_FLOAT, 3, 2 },
    { "mat3", GL_FLOAT_MAT3, GL_FLOAT, 3, 3 },
    { "mat3x4", GL_FLOAT_MAT3x4, GL_FLOAT, 3, 4 },
    { "mat4x2", GL_FLOAT_MAT4x2, GL_FLOAT, 4, 2 },
    { "mat4x3", GL_FLOAT_MAT4x3, GL_FLOAT, 4, 3 },
    { "mat4", GL_FLOAT_MAT4, GL_FLOAT, 4, 4 },
    { "sampler2D", GL_SAMPLER_2D, GL_SAMPLER_2D, 1, 1 },
};

/* Each stands in for the other when only one is set. */
static const char *const synonyms[][2] = {
    { "iTime", "u_time" },      { "u_time", "iTime" },   { "iGlobalTime", "u_time" },
    { "iGlobalTime", "iTime" }, { "iMouse", "u_mouse" }, { "u_mouse", "iMouse" },
};

typedef struct {
    char *name; /* The user's, without an array's "[0]". */
    const type_t *type;
    GLint location, count;
    bool is_array;
} slot_t;

typedef union {
    GLfloat as_float;
    GLint as_int;
    GLuint as_uint;
} word_t;

static void
clear_slot (void *slot)
{
    g_free (((slot_t *) slot)->name);
}

static bool
add_slot (GArray *list, GLuint program, const char *name, GLenum code, GLint count,
          cg_error_t *error)
{
    slot_t slot = { .name = cg_glsl_restore_names (name),
                    .location = cg_gl.GetUniformLocation (program, name),
                    .count = count,
                    .is_array = g_str_has_suffix (name, "[0]") };
    if (slot.is_array)
        *strrchr (slot.name, '[') = '\0';
    for (size_t i = 0; i < G_N_ELEMENTS (types); i++)
        slot.type = types[i].code == code ? &types[i] : slot.type;
    g_array_append_val (list, slot);

    return (slot.type && slot.location >= 0) ||
           cg_error_set (error, CGRAD_STATUS_COMPILE_ERROR,
                         "the uniform %s cannot be set: only numbers and sampler2D can, outside "
                         "any uniform block",
                         slot.name);
}

GArray *
cg_uniforms_list (GLuint program, cg_error_t *error)
{
    GLint n = 0, max_length = 0;
    if (!CG_GL (error, GetProgramiv, program, GL_ACTIVE_UNIFORMS, &n) ||
        !CG_GL (error, GetProgramiv, program, GL_ACTIVE_UNIFORM_MAX_LENGTH, &max_length))
        return NULL;

    g_autofree char *name = g_strnfill (max_length, 0);
    g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (slot_t));
    g_array_set_clear_func (list, clear_slot);
    for (GLint i = 0; i < n; i++) {
        GLint count;
        GLenum code;
        if (!CG_GL (error, GetActiveUniform, program, i, max_length + 1, NULL, &count, &code, name))
            return NULL;
        bool is_ours =
            g_str_has_prefix (name, CG_GLSL_OWN_PREFIX) || g_str_has_prefix (name, "gl_");
        if (!is_ours && !add_slot (list, program, name, code, count, error))
            return NULL;
    }
    return g_steal_pointer (&list);
}

static size_t
size_of (const slot_t *slot)
{
    return (size_t) slot->type->columns * slot->type->rows;
}

static const cg_uniform_t *
find (const cg_shading_t *shading, const char *name)
{
    if (!shading->uniforms)
        return NULL;
    const cg_uniform_t *uniform = g_hash_table_lookup (shading->uniforms, name);
    for (size_t i = 0; i < G_N_ELEMENTS (synonyms) && !uniform; i++)
        if (g_str_equal (name, synonyms[i][0]))
            uniform = g_hash_table_lookup (shading->uniforms, synonyms[i][1]);
    return uniform;
}

static const cg_uniform_t *
find_element (const cg_shading_t *shading, const slot_t *slot, int index)
{
    g_autofree char *name = g_strdup_printf ("%s[%d]", slot->name, index);
    return find (shading, name);
}

/* Stores as many of the numbers as the slot has room for. */
static void
store (const slot_t *slot, word_t *words, size_t first, const double *numbers, size_t n)
{
    for (size_t i = first; i < MIN (first + n, size_of (slot) * slot->count); i++) {
        double number = numbers[i - first];
        if (slot->type->scalar == GL_FLOAT)
            words[i].as_float = (GLfloat) CLAMP (number, -FLT_MAX, FLT_MAX);
        else if (slot->type->scalar == GL_INT)
            words[i].as_int = (GLint) CLAMP (number, G_MININT32, G_MAXINT32);
        else if (slot->type->scalar == GL_UNSIGNED_INT)
            words[i].as_uint = (GLuint) CLAMP (number, 0, G_MAXUINT32);
        else
            words[i].as_int = number != 0;
    }
}

static void
store_channel_sizes (const slot_t *slot, word_t *words, const cg_shading_t *shading)
{
    for (int i = 0; i < N_CHANNELS; i++) {
        char name[] = "iChannel0";
        name[strlen (name) - 1] = (char) ('0' + i);
        const cg_uniform_t *channel = find (shading, name);
        if (channel)
            store (slot, words, i * size_of (slot),
                   (double[]){ channel->texture.width, channel->texture.height, 1 },
                   MIN (size_of (slot), 3));
    }
}

/* Returns whether the uniform is one whose value comes from the drawing. */
static bool
store_automatic (const slot_t *slot, word_t *words, const cg_shading_t *shading, int x, int y)
{
    const char *name = slot->name;
    cairo_matrix_t to = shading->to_box, from = shading->from_box;
    if (g_str_equal (name, "cgrad_to_box"))
        store (slot, words, 0, (double[]){ to.xx, to.yx, to.xy, to.yy }, 4);
    else if (g_str_equal (name, "cgrad_from_box"))
        store (slot, words, 0, (double[]){ from.xx, from.yx, from.xy, from.yy }, 4);
    else if (g_str_equal (name, "cgrad_anchor"))
        store (slot, words, 0, (double[]){ shading->anchor_x - x, shading->anchor_y - y }, 2);
    else if (g_str_equal (name, "cgrad_origin"))
        store (slot, words, 0, (double[]){ shading->origin.x, shading->origin.y }, 2);
    else if (g_str_equal (name, "cgrad_resolution") || g_str_equal (name, "u_resolution") ||
             g_str_equal (name, "iResolution"))
        store (slot, words, 0, (double[]){ shading->resolution.x, shading->resolution.y, 1 }, 3);
    else if (g_str_equal (name, "iChannelResolution"))
        store_channel_sizes (slot, words, shading);
    else
        return false;
    return true;
}

/* A compiler may shorten an array to the part that is used, so any number of elements will do. */
static bool
store_given (const slot_t *slot, word_t *words, int element, const cg_uniform_t *uniform,
             cg_error_t *error)
{
    if (!uniform)
        return true;
    size_t size = size_of (slot);
    bool is_mouse = g_str_equal (slot->name, "iMouse") || g_str_equal (slot->name, "u_mouse");
    if (uniform->n == 0)
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                             "the uniform %s is of type %s, but is given a surface or ramp",
                             slot->name, slot->type->name);
    if (uniform->n != size && !(slot->is_array && uniform->n % size == 0) &&
        !(is_mouse && (uniform->n == 2 || uniform->n == 4)))
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                             "the uniform %s is of type %s, which takes %zu number%s, but is given "
                             "%zu",
                             slot->name, slot->type->name, size, size == 1 ? "" : "s", uniform->n);
    store (slot, words, element * size, uniform->numbers, uniform->n);
    return true;
}

static bool
store_numbers (const slot_t *slot, word_t *words, const cg_shading_t *shading, cg_error_t *error)
{
    bool succeeded = store_given (slot, words, 0, find (shading, slot->name), error);
    for (int i = 0; slot->is_array && i < slot->count && succeeded; i++)
        succeeded = store_given (slot, words, i, find_element (shading, slot, i), error);
    return succeeded;
}

static bool
bind_samplers (const slot_t *slot, word_t *words, const cg_shading_t *shading, int *next_unit,
               cg_error_t *error)
{
    for (int i = 0; i < slot->count; i++) {
        const cg_uniform_t *uniform = slot->is_array ? find_element (shading, slot, i) : NULL;
        uniform = uniform || i > 0 ? uniform : find (shading, slot->name);
        if (uniform && uniform->n > 0)
            return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                 "the uniform %s is a sampler2D, but is given numbers", slot->name);
        words[i].as_int = (*next_unit)++;
        if (!cg_texture_bind (uniform ? &uniform->texture : NULL, words[i].as_int, error))
            return false;
    }
    return true;
}

static bool
send (const slot_t *slot, const word_t *words, cg_error_t *error)
{
    const PFNGLUNIFORM1FVPROC floats[] = { cg_gl.Uniform1fv, cg_gl.Uniform2fv, cg_gl.Uniform3fv,
                                           cg_gl.Uniform4fv };
    const PFNGLUNIFORM1IVPROC ints[] = { cg_gl.Uniform1iv, cg_gl.Uniform2iv, cg_gl.Uniform3iv,
                                         cg_gl.Uniform4iv };
    const PFNGLUNIFORM1UIVPROC uints[] = { cg_gl.Uniform1uiv, cg_gl.Uniform2uiv, cg_gl.Uniform3uiv,
                                           cg_gl.Uniform4uiv };
    const PFNGLUNIFORMMATRIX2FVPROC matrices[][3] = {
        { cg_gl.UniformMatrix2fv, cg_gl.UniformMatrix2x3fv, cg_gl.UniformMatrix2x4fv },
        { cg_gl.UniformMatrix3x2fv, cg_gl.UniformMatrix3fv, cg_gl.UniformMatrix3x4fv },
        { cg_gl.UniformMatrix4x2fv, cg_gl.UniformMatrix4x3fv, cg_gl.UniformMatrix4fv },
    };
    const type_t *type = slot->type;
    if (type->columns > 1)
        matrices[type->columns - 2][type->rows - 2](slot->location, slot->count, GL_FALSE,
                                                    &words->as_float);
    else if (type->scalar == GL_FLOAT)
        floats[type->rows - 1](slot->location, slot->count, &words->as_float);
    else if (type->scalar == GL_UNSIGNED_INT)
        uints[type->rows - 1](slot->location, slot->count, &words->as_uint);
    else
        ints[type->rows - 1](slot->location, slot->count, &words->as_int);
    return cg_gl_check (error, "glUniform");
}

bool
cg_uniforms_set (const GArray *list, const cg_shading_t *shading, int x, int y, cg_error_t *error)
{
    int next_unit = 0;
    cg_textures_trim ();
    for (guint i = 0; i < list->len; i++) {
        const slot_t *slot = &g_array_index (list, slot_t, i);
        word_t *words = g_new0 (word_t, size_of (slot) * slot->count);
        bool is_stored = slot->type->code == GL_SAMPLER_2D
                             ? bind_samplers (slot, words, shading, &next_unit, error)
                             : store_automatic (slot, words, shading, x, y) ||
                                   store_numbers (slot, words, shading, error);
        bool is_sent = is_stored && send (slot, words, error);
        g_free (words);
        if (!is_sent)
            return false;
    }
    return true;
}
