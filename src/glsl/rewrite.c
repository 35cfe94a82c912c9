#include "glsl/rewrite.h"

#include "glsl/outline.h"

#include <string.h>

#define OUTPUT "cgrad_as_gl_FragColor"

/* Free for names in WebGL 1 or 2, but not in GLSL ES 3.10. */
static const char newer_keywords[] =
    " active atomic_uint buffer centroid coherent common filter flat image2D image3D noperspective "
    "partition patch precise readonly resource restrict sample shared smooth subroutine writeonly "
    "main ";

/* Built in since GLSL ES 1.00, so that older shaders may define their own. */
static const char newer_functions[] =
    " acosh asinh atanh barrier bitCount bitfieldExtract bitfieldInsert bitfieldReverse cosh "
    "determinant findLSB findMSB floatBitsToInt floatBitsToUint fma frexp imageSize intBitsToFloat "
    "inverse isinf isnan ldexp modf outerProduct packHalf2x16 packSnorm2x16 packSnorm4x8 "
    "packUnorm2x16 packUnorm4x8 round roundEven sinh tanh texelFetch texture textureGather "
    "textureGrad textureLod textureOffset textureProj textureSize transpose trunc uintBitsToFloat "
    "unpackHalf2x16 unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8 ";

/* Extensions of WebGL 1 that are now part of the language. */
static const char core_extensions[] = " GL_OES_standard_derivatives GL_EXT_shader_texture_lod ";

static const struct {
    const char *word, *stand_in;
} stand_ins[] = {
    { "mediump", "highp" },
    { "lowp", "highp" },
    { "discard", "cgrad_discarded = true" },
    { "gl_FragColor", OUTPUT },
    { "gl_FragCoord", "cgrad_as_gl_FragCoord" },
    { "gl_FragData", "cgrad_as_gl_FragData" },
    { "gl_FrontFacing", "true" },
    { "gl_PointCoord", "cgrad_point_coord" },
    { "dFdx", "cgrad_as_dFdx" },
    { "dFdy", "cgrad_as_dFdy" },
    { "fwidth", "cgrad_as_fwidth" },
    { "texture", "cgrad_as_texture" },
    { "texture2D", "cgrad_as_texture2D" },
    { "texture2DLod", "textureLod" },
    { "texture2DLodEXT", "textureLod" },
    { "texture2DGradEXT", "textureGrad" },
    { "texture2DProj", "textureProj" },
    { "GL_OES_standard_derivatives", "GL_ES" },
    { "GL_EXT_shader_texture_lod", "GL_ES" },
};

/* Declared for a text that uses them and does not. */
static const struct {
    const char *type, *name, *rest;
} givens[] = {
    { "const float", "PI", " = 3.14159265358979" },
    { "uniform vec2", "u_resolution", "" },
    { "uniform vec2", "u_mouse", "" },
    { "uniform float", "u_time", "" },
    { "uniform vec3", "iResolution", "" },
    { "uniform vec4", "iMouse", "" },
    { "uniform vec4", "iDate", "" },
    { "uniform float", "iTime", "" },
    { "uniform float", "iGlobalTime", "" },
    { "uniform float", "iTimeDelta", "" },
    { "uniform float", "iFrameRate", "" },
    { "uniform float", "iSampleRate", "" },
    { "uniform int", "iFrame", "" },
    { "uniform float", "iChannelTime", "[4]" },
    { "uniform vec3", "iChannelResolution", "[4]" },
    { "uniform sampler2D", "iChannel0", "" },
    { "uniform sampler2D", "iChannel1", "" },
    { "uniform sampler2D", "iChannel2", "" },
    { "uniform sampler2D", "iChannel3", "" },
};

typedef struct {
    cg_tokens_t tokens;
    cg_outline_t outline;
    GHashTable *renames;
    GString *code, *extensions;
} rewriter_t;

static bool
begin (rewriter_t *rewriter, const char *text, cg_error_t *error)
{
    if (!cg_tokens_init (&rewriter->tokens, text, error)) {
        cg_tokens_clear (&rewriter->tokens);
        return false;
    }
    cg_outline_init (&rewriter->outline, &rewriter->tokens);
    rewriter->renames = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    rewriter->code = g_string_new (NULL);
    rewriter->extensions = g_string_new (NULL);
    return true;
}

static void
end (rewriter_t *rewriter)
{
    cg_outline_clear (&rewriter->outline);
    cg_tokens_clear (&rewriter->tokens);
    g_hash_table_unref (rewriter->renames);
    g_string_free (rewriter->code, TRUE);
    g_string_free (rewriter->extensions, TRUE);
}

static void
rename_word (rewriter_t *rewriter, const char *word, const char *prefix, const char *name)
{
    g_hash_table_replace (rewriter->renames, g_strdup (word), g_strconcat (prefix, name, NULL));
}

static const char *
name_for (const rewriter_t *rewriter, const char *word)
{
    const char *name = g_hash_table_lookup (rewriter->renames, word);
    return name ? name : word;
}

static bool
uses (const rewriter_t *rewriter, const char *word)
{
    return g_hash_table_contains (rewriter->outline.words, word);
}

static bool
declares (const rewriter_t *rewriter, const char *word)
{
    return g_hash_table_contains (rewriter->outline.globals, word);
}

static bool
is_listed (const char *word, const char *list)
{
    return cg_token_is_among (&(cg_token_t){ .text = word }, list);
}

static void
choose_names (rewriter_t *rewriter, const cg_glsl_t *earlier)
{
    for (size_t i = 0; i < G_N_ELEMENTS (stand_ins); i++)
        rename_word (rewriter, stand_ins[i].word, "", stand_ins[i].stand_in);

    GHashTableIter iter;
    g_hash_table_iter_init (&iter, rewriter->outline.words);
    for (void *word; g_hash_table_iter_next (&iter, &word, NULL);) {
        bool is_built_in =
            is_listed (word, newer_functions) || g_hash_table_contains (rewriter->renames, word);
        bool is_global = declares (rewriter, word);
        if (is_global && earlier && g_hash_table_contains (earlier->globals, word))
            rename_word (rewriter, word, "cgrad_shade_", word);
        else if (is_listed (word, newer_keywords) || (is_global && is_built_in))
            rename_word (rewriter, word, "cgrad_user_", word);
    }
}

static void
declare_givens (rewriter_t *rewriter, const cg_glsl_t *earlier, GHashTable *globals)
{
    for (size_t i = 0; i < G_N_ELEMENTS (givens); i++) {
        const char *name = givens[i].name;
        if (!uses (rewriter, name) || declares (rewriter, name))
            continue;
        if (earlier && g_hash_table_contains (earlier->globals, name))
            rename_word (rewriter, name, "cgrad_shade_", name);
        g_hash_table_add (globals, g_strdup (name));
        g_string_append_printf (rewriter->code, "%s %s%s;\n", givens[i].type,
                                name_for (rewriter, name), givens[i].rest);
    }
}

/* There is no other stage. A vec4 output is the colour, and a vec2 input is the place in the box.
 * Any other is left undeclared, which the compiler reports if it is used. */
static void
remove_port (rewriter_t *rewriter, cg_port_t port)
{
    bool is_known = false;
    for (cg_token_t *token = port.first; token <= port.last; token++) {
        if (token->in_directive || token->kind == CG_TOKEN_NEWLINE)
            continue;
        if (is_known && token->kind == CG_TOKEN_WORD)
            rename_word (rewriter, token->text, "", port.is_output ? OUTPUT : "cgrad_box_coord");
        is_known |= cg_token_is (token, port.is_output ? "vec4" : "vec2");
        token->text = "";
    }
}

/* A compute shader cannot discard, so the function sets a flag and returns. */
static void
replace_discard (rewriter_t *rewriter, cg_discard_t discard)
{
    /* The type is copied for each discard, so a very long one must do without the return. */
    const size_t max_type_length = 64;
    cg_token_t *semicolon = discard.token + 1;
    if (!discard.type || strnlen (discard.type, max_type_length) == max_type_length ||
        !cg_token_is (semicolon, ";"))
        return;

    g_autofree char *text =
        g_str_equal (discard.type, "void")
            ? g_strdup ("{ cgrad_discarded = true; return; }")
            : g_strdup_printf ("{ cgrad_discarded = true; %s cgrad_none; return cgrad_none; }",
                               name_for (rewriter, discard.type));
    discard.token->text = g_string_chunk_insert_const (rewriter->tokens.texts, text);
    semicolon->text = "";
}

/* Shadertoy's shaders often add to their output, which WebGL has cleared. */
static void
keep_cleared_output (rewriter_t *rewriter)
{
    cg_token_t *end = cg_tokens_end (&rewriter->tokens);
    for (cg_token_t *token = cg_tokens_first (&rewriter->tokens); token + 2 < end; token++)
        if (cg_token_is (token, "mainImage") && cg_token_is (token + 1, "(") &&
            cg_token_is (token + 2, "out"))
            token[2].text = "inout";
}

/* Returns whether the directive that begins with `word` is to be left out of the code. */
static bool
take_directive (rewriter_t *rewriter, const cg_token_t *word)
{
    if (cg_token_is (word, "extension") && word[1].kind == CG_TOKEN_WORD &&
        !cg_token_is (word + 1, "all") && !cg_token_is_among (word + 1, core_extensions))
        g_string_append_printf (rewriter->extensions, "#ifdef %s\n#extension %s : enable\n#endif\n",
                                word[1].text, word[1].text);

    /* Desktop GLSL turns integers into floats. */
    if (cg_token_is (word, "version") && word[1].kind == CG_TOKEN_NUMBER &&
        !cg_token_is (word + 1, "100") && !cg_token_is (word + 2, "es"))
        g_string_append (rewriter->extensions, "#ifdef GL_EXT_shader_implicit_conversions\n"
                                               "#extension GL_EXT_shader_implicit_conversions : "
                                               "enable\n#endif\n");
    return cg_token_is_among (word, " version extension ");
}

static void
write_tokens (rewriter_t *rewriter)
{
    const cg_token_t *end = cg_tokens_end (&rewriter->tokens), *previous = NULL;
    for (const cg_token_t *token = cg_tokens_first (&rewriter->tokens); token < end; token++) {
        bool begins_directive = token->in_directive && !(previous && previous->in_directive);
        if (begins_directive && take_directive (rewriter, token + 1))
            while (token->in_directive)
                token++;

        const char *text =
            token->kind == CG_TOKEN_WORD ? name_for (rewriter, token->text) : token->text;
        if (cg_token_is (previous, ".") && g_str_has_prefix (text, "cgrad_shade_") &&
            !is_listed (token->text, newer_keywords))
            text = token->text;
        if (token->is_spaced && token->kind != CG_TOKEN_NEWLINE)
            g_string_append_c (rewriter->code, ' ');
        g_string_append (rewriter->code, text);
        previous = token;
    }
}

static void
undefine_macros (rewriter_t *rewriter)
{
    GHashTableIter iter;
    g_hash_table_iter_init (&iter, rewriter->outline.macros);
    for (void *word; g_hash_table_iter_next (&iter, &word, NULL);) {
        const char *name = name_for (rewriter, word);
        if (!g_str_has_prefix (name, "GL_") && !g_str_has_prefix (name, "__") &&
            !strchr (name, ' '))
            g_string_append_printf (rewriter->code, "#undef %s\n", name);
    }
}

static bool
write_entry (rewriter_t *rewriter, cg_glsl_role_t role, cg_error_t *error)
{
    GString *code = rewriter->code;
    if (role == CG_GLSL_SHADE && uses (rewriter, "shade"))
        g_string_append_printf (
            code, "vec4 cgrad_run_shade (vec4 cgrad_color) { return %s (cgrad_color); }\n",
            name_for (rewriter, "shade"));
    else if (role == CG_GLSL_SHADE)
        return cg_error_set (error, CGRAD_STATUS_COMPILE_ERROR,
                             "the GLSL does not define vec4 shade (vec4 color)");
    else if (uses (rewriter, "mainImage") && !declares (rewriter, "main"))
        g_string_append (code, "vec4 cgrad_run_shader () { mainImage (" OUTPUT
                               ", cgrad_frag_xy ()); return cgrad_opaque (" OUTPUT "); }\n");
    else if (uses (rewriter, "main"))
        g_string_append_printf (
            code, "vec4 cgrad_run_shader () { cgrad_user_main (); return %s; }\n",
            uses (rewriter, "gl_FragData") ? "cgrad_as_gl_FragData[0]" : OUTPUT);
    else
        return cg_error_set (error, CGRAD_STATUS_COMPILE_ERROR,
                             "the shader defines neither main nor mainImage");
    return true;
}

static bool
rewrite (rewriter_t *rewriter, cg_glsl_role_t role, const cg_glsl_t *earlier, cg_glsl_t *glsl,
         cg_error_t *error)
{
    const cg_outline_t *outline = &rewriter->outline;
    GHashTableIter iter;
    g_hash_table_iter_init (&iter, outline->globals);
    for (void *word; g_hash_table_iter_next (&iter, &word, NULL);)
        g_hash_table_add (glsl->globals, g_strdup (word));

    choose_names (rewriter, earlier);
    declare_givens (rewriter, earlier, glsl->globals);
    const cg_token_t *removed = NULL;
    for (guint i = 0; i < outline->ports->len; i++) {
        cg_port_t port = g_array_index (outline->ports, cg_port_t, i);
        if (!removed || port.first > removed)
            remove_port (rewriter, port);
        removed = port.last;
    }
    for (guint i = 0; i < outline->discards->len; i++)
        replace_discard (rewriter, g_array_index (outline->discards, cg_discard_t, i));
    keep_cleared_output (rewriter);

    /* A fault that shows only in what follows, such as an open brace, is put on the last line. */
    g_string_append_printf (rewriter->code, "#line 1 %d\n", role);
    write_tokens (rewriter);
    g_string_append_printf (rewriter->code, "#line %d %d\n", rewriter->tokens.n_lines, role);
    if (!write_entry (rewriter, role, error))
        return false;
    undefine_macros (rewriter);

    glsl->code = g_strdup (rewriter->code->str);
    glsl->extensions = g_strdup (rewriter->extensions->str);
    glsl->has_derivatives =
        uses (rewriter, "dFdx") || uses (rewriter, "dFdy") || uses (rewriter, "fwidth");
    return true;
}

cg_glsl_t *
cg_glsl_create (const char *text, cg_glsl_role_t role, const cg_glsl_t *earlier, cg_error_t *error)
{
    if (strnlen (text, CG_GLSL_MAX_BYTES + 1) > CG_GLSL_MAX_BYTES) {
        cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "the GLSL is past the limit of %d bytes",
                      CG_GLSL_MAX_BYTES);
        return NULL;
    }
    rewriter_t rewriter;
    if (!begin (&rewriter, text, error))
        return NULL;

    cg_glsl_t *glsl = g_atomic_rc_box_new0 (cg_glsl_t);
    glsl->globals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    if (!rewrite (&rewriter, role, earlier, glsl, error))
        g_clear_pointer (&glsl, cg_glsl_destroy);
    end (&rewriter);
    return glsl;
}

cg_glsl_t *
cg_glsl_reference (cg_glsl_t *glsl)
{
    return glsl ? g_atomic_rc_box_acquire (glsl) : NULL;
}

static void
finalize (void *data)
{
    cg_glsl_t *glsl = data;
    g_free (glsl->extensions);
    g_free (glsl->code);
    g_hash_table_unref (glsl->globals);
}

void
cg_glsl_destroy (cg_glsl_t *glsl)
{
    if (glsl)
        g_atomic_rc_box_release_full (glsl, finalize);
}

char *
cg_glsl_isolate (const char *text)
{
    rewriter_t rewriter;
    cg_error_t error = { 0 };
    if (!begin (&rewriter, text, &error))
        g_error ("a built-in program is malformed: %s", error.message);

    GHashTableIter iter;
    g_hash_table_iter_init (&iter, rewriter.outline.globals);
    for (void *word; g_hash_table_iter_next (&iter, &word, NULL);)
        if (!g_str_equal (word, "main") && !g_str_has_prefix (word, "cgrad_"))
            rename_word (&rewriter, word, CG_GLSL_OWN_PREFIX, word);
    write_tokens (&rewriter);
    undefine_macros (&rewriter);

    char *isolated = g_strdup (rewriter.code->str);
    end (&rewriter);
    return isolated;
}
