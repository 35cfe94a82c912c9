#include "glsl/rewrite.h"

#include "base/memory.h"
#include "glsl/lists.h"
#include "glsl/loops.h"
#include "glsl/overloads.h"
#include "glsl/ports.h"
#include "glsl/words.h"
#include "glsl/zeros.h"

#include <string.h>

/* Each byte may be a token, and each word a global with a function to set it. */
#define MEMORY_PER_BYTE 128

/* As in desktop GLSL, integers turn into floats. No text that is valid without it changes. */
#define CONVERSIONS "GL_EXT_shader_implicit_conversions"

static bool
begin (cg_rewriter_t *rewriter, const char *text, cg_error_t *error)
{
    if (!cg_tokens_init (&rewriter->tokens, text, error)) {
        cg_tokens_clear (&rewriter->tokens);
        return false;
    }
    cg_replace_lists (&rewriter->tokens);
    cg_outline_init (&rewriter->outline, &rewriter->tokens);
    rewriter->renames = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    rewriter->code = g_string_new (NULL);
    rewriter->calls = g_string_new (NULL);
    rewriter->extensions = g_string_new (NULL);
    return true;
}

static void
end (cg_rewriter_t *rewriter)
{
    cg_outline_clear (&rewriter->outline);
    cg_tokens_clear (&rewriter->tokens);
    g_hash_table_unref (rewriter->renames);
    g_string_free (rewriter->code, TRUE);
    g_string_free (rewriter->calls, TRUE);
    g_string_free (rewriter->extensions, TRUE);
}

static bool
uses (const cg_rewriter_t *rewriter, const char *word)
{
    return g_hash_table_contains (rewriter->outline.words, word);
}

static bool
declares (const cg_rewriter_t *rewriter, const char *word)
{
    return g_hash_table_contains (rewriter->outline.globals, word);
}

static bool
is_listed (const char *word, const char *list)
{
    return cg_token_is_among (&(cg_token_t){ .text = word }, list);
}

static void
choose_names (cg_rewriter_t *rewriter, const cg_glsl_t *earlier)
{
    for (size_t i = 0; i < G_N_ELEMENTS (stand_ins); i++)
        cg_rename (rewriter, stand_ins[i].word, "", stand_ins[i].stand_in);

    GHashTableIter iter;
    g_hash_table_iter_init (&iter, rewriter->outline.words);
    for (void *word; g_hash_table_iter_next (&iter, &word, NULL);) {
        bool is_built_in =
            is_listed (word, newer_functions) || g_hash_table_contains (rewriter->renames, word);
        bool is_global = declares (rewriter, word);
        if (is_global && earlier && g_hash_table_contains (earlier->globals, word))
            cg_rename (rewriter, word, "cgrad_shade_", word);
        else if (is_listed (word, newer_keywords) || (is_global && is_built_in))
            cg_rename (rewriter, word, "cgrad_user_", word);
    }
}

static void
declare_givens (cg_rewriter_t *rewriter, const cg_glsl_t *earlier, GHashTable *globals)
{
    if (uses (rewriter, SHADERTOY_MACRO) &&
        !g_hash_table_contains (rewriter->outline.macros, SHADERTOY_MACRO))
        g_string_append (rewriter->code, "#define " SHADERTOY_MACRO " 1\n");
    for (size_t i = 0; i < G_N_ELEMENTS (givens); i++) {
        const char *name = givens[i].name;
        if (!uses (rewriter, name) || declares (rewriter, name))
            continue;
        if (earlier && g_hash_table_contains (earlier->globals, name))
            cg_rename (rewriter, name, "cgrad_shade_", name);
        g_hash_table_add (globals, g_strdup (name));
        g_string_append_printf (rewriter->code, "%s %s%s;\n", givens[i].type,
                                cg_name_for (rewriter, name), givens[i].rest);
    }
}

/* Takes `text`. */
static void
replace_token (cg_rewriter_t *rewriter, cg_token_t *token, char *text)
{
    token->text = g_string_chunk_insert (rewriter->tokens.texts, text);
    g_free (text);
}

/* Returns the name of a function that is called at the start, if `branch` is compiled. */
static char *
add_call (cg_rewriter_t *rewriter, const cg_token_t *branch)
{
    char *function = g_strdup_printf ("cgrad_start_%d_%zu", rewriter->role, rewriter->calls->len);
    if (branch)
        cg_print_branch_macro (rewriter, rewriter->calls, "\n#ifdef", branch);
    g_string_append_printf (rewriter->calls, "%s (); %s", function, branch ? "\n#endif\n" : "");
    rewriter->marks_branches |= branch != NULL;
    return function;
}

static void
start_with (void *closure, cg_token_t *semicolon, const char *statements)
{
    cg_rewriter_t *rewriter = closure;
    g_autofree char *function = add_call (rewriter, semicolon->branch);
    cg_tokens_append (&rewriter->tokens, semicolon, " void %s () {%s }", function, statements);
}

/* WebGL 1 lets a global start from a uniform, so each gets a function that sets it. */
static void
defer_initializer (cg_rewriter_t *rewriter, cg_initializer_t initializer)
{
    bool has_more = cg_token_is (initializer.last, ",");
    if (has_more && !cg_can_copy_type (initializer.type))
        return;
    g_autofree char *function = add_call (rewriter, initializer.first->branch);
    if (initializer.open_size)
        cg_tokens_append (&rewriter->tokens, initializer.open_size, "%d", initializer.n_elements);
    replace_token (rewriter, initializer.first,
                   g_strdup_printf ("; void %s () { %s =", function,
                                    cg_name_for (rewriter, initializer.name)));
    replace_token (
        rewriter, initializer.last,
        g_strdup_printf ("; } %s ", has_more ? cg_name_for (rewriter, initializer.type) : ""));
}

/* A compute shader cannot discard, so the function sets a flag and returns. Where it cannot, as in
 * a macro, the flag alone is set, and loops end on seeing it. */
static void
replace_discard (cg_rewriter_t *rewriter, cg_discard_t discard)
{
    cg_token_t *semicolon = discard.token + 1;
    if (!cg_can_copy_type (discard.type) || !cg_token_is (semicolon, ";"))
        return;

    char *text =
        g_str_equal (discard.type, "void")
            ? g_strdup ("{ cgrad_discarded = true; return; }")
            : g_strdup_printf ("{ cgrad_discarded = true; %s cgrad_none; return cgrad_none; }",
                               cg_name_for (rewriter, discard.type));
    replace_token (rewriter, discard.token, text);
    semicolon->text = "";
}

/* Shadertoy's shaders often add to their output, which WebGL has cleared. */
static void
keep_cleared_output (cg_rewriter_t *rewriter)
{
    cg_token_t *end = cg_tokens_end (&rewriter->tokens);
    for (cg_token_t *token = cg_tokens_first (&rewriter->tokens); token + 2 < end; token++)
        if (cg_token_is (token, "mainImage") && cg_token_is (token + 1, "(") &&
            cg_token_is (token + 2, "out"))
            token[2].text = "inout";
}

static bool
has_main (const cg_rewriter_t *rewriter)
{
    return uses (rewriter, "main") || uses (rewriter, "mainImage");
}

/* Whether it has `vec4 shade (vec4 name)`: a whole shader may have a `shade` of another kind. */
static bool
defines_shade (const cg_rewriter_t *rewriter)
{
    static const char *const head[] = { "vec4", "shade", "(", "vec4", NULL, ")" };
    size_t n = 0;
    for (const cg_token_t *token = cg_tokens_first (&rewriter->tokens);
         token < cg_tokens_end (&rewriter->tokens) && n < G_N_ELEMENTS (head); token++) {
        if (token->kind != CG_TOKEN_NEWLINE &&
            !cg_token_is_among (token, " const in highp mediump lowp "))
            n = !head[n] || cg_token_is (token, head[n]) ? n + 1 : 0;
    }
    return n == G_N_ELEMENTS (head);
}

/* Where triangles or markers overlap, it runs several times for one pixel. */
static void
write_main_call (cg_rewriter_t *rewriter)
{
    const char *output =
        uses (rewriter, "gl_FragData") ? "cgrad_as_gl_FragData[0]" : CG_GLSL_OUTPUT;
    g_string_append_printf (rewriter->code, "%s = vec4 (0.0); ", output);
    if (uses (rewriter, "mainImage") && !declares (rewriter, "main"))
        g_string_append_printf (rewriter->code,
                                "%s (%s, cgrad_frag_xy ()); return cgrad_opaque (%s); }\n",
                                cg_name_for (rewriter, "mainImage"), output, output);
    else
        g_string_append_printf (rewriter->code, "%s (); return %s; }\n",
                                cg_name_for (rewriter, "main"), output);
}

static bool
write_entry (cg_rewriter_t *rewriter, cg_glsl_role_t role, cg_error_t *error)
{
    if (rewriter->has_shade && !uses (rewriter, "shade"))
        return cg_error_set (error, CGRAD_STATUS_COMPILE_ERROR,
                             "the GLSL does not define vec4 shade (vec4 color), main or mainImage");
    if (role == CG_GLSL_SHADER && !has_main (rewriter))
        return cg_error_set (error, CGRAD_STATUS_COMPILE_ERROR,
                             "the shader defines neither main nor mainImage");

    g_string_append_printf (rewriter->code, "vec4 cgrad_run_%s %s",
                            role == CG_GLSL_SHADE
                                ? "shade (vec4 cgrad_color) { cgrad_vertex_color = cgrad_color;"
                                : "shader () {",
                            rewriter->calls->str);
    if (rewriter->has_shade)
        g_string_append_printf (rewriter->code, "return %s (cgrad_color); }\n",
                                cg_name_for (rewriter, "shade"));
    else
        write_main_call (rewriter);
    return true;
}

static bool
rewrite (cg_rewriter_t *rewriter, cg_glsl_role_t role, const cg_glsl_t *earlier, cg_glsl_t *glsl,
         cg_error_t *error)
{
    const cg_outline_t *outline = &rewriter->outline;
    GHashTableIter iter;
    g_hash_table_iter_init (&iter, outline->globals);
    for (void *word; g_hash_table_iter_next (&iter, &word, NULL);)
        g_hash_table_add (glsl->globals, g_strdup (word));

    rewriter->has_shade =
        role == CG_GLSL_SHADE && (defines_shade (rewriter) || !has_main (rewriter));
    choose_names (rewriter, earlier);
    declare_givens (rewriter, earlier, glsl->globals);
    cg_replace_ports (rewriter, start_with);
    cg_zero_variables (&rewriter->tokens, outline->macros, rewriter->renames, start_with, rewriter);
    cg_part_overloads (&rewriter->tokens, outline->macros,
                       role == CG_GLSL_SHADE ? "cgrad_shade_" : "cgrad_user_", rewriter->code);
    cg_favor_float_overloads (&rewriter->tokens, outline->macros, outline->globals);
    for (guint i = 0; i < outline->discards->len; i++)
        replace_discard (rewriter, g_array_index (outline->discards, cg_discard_t, i));
    if (uses (rewriter, "discard"))
        cg_end_loops_on_discard (&rewriter->tokens);
    for (guint i = 0; i < outline->initializers->len; i++)
        defer_initializer (rewriter, g_array_index (outline->initializers, cg_initializer_t, i));
    keep_cleared_output (rewriter);

    /* A fault that shows only in what follows, such as an open brace, is put on the last line. */
    g_string_append_printf (rewriter->code, "#line 1 %d\n", role);
    cg_print_tokens (rewriter);
    g_string_append_printf (rewriter->code, "#line %d %d\n", rewriter->tokens.n_lines, role);
    if (!write_entry (rewriter, role, error))
        return false;
    cg_print_undefs (rewriter);

    if (!rewriter->is_es)
        g_string_append (rewriter->extensions,
                         "#ifdef " CONVERSIONS "\n#extension " CONVERSIONS " : enable\n#endif\n");
    glsl->code = g_strdup (rewriter->code->str);
    glsl->extensions = g_strdup (rewriter->extensions->str);
    glsl->has_derivatives =
        uses (rewriter, "dFdx") || uses (rewriter, "dFdy") || uses (rewriter, "fwidth");
    return true;
}

cg_glsl_t *
cg_glsl_create (const char *text, cg_glsl_role_t role, cg_glsl_supplies_t supplies,
                const cg_glsl_t *earlier, cg_error_t *error)
{
    size_t length = strnlen (text, CG_GLSL_MAX_BYTES + 1);
    if (length > CG_GLSL_MAX_BYTES) {
        cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "the GLSL is past the limit of %d bytes",
                      CG_GLSL_MAX_BYTES);
        return NULL;
    }
    if (!cg_has_room (MEMORY_PER_BYTE * length)) {
        cg_error_set_no_memory (error, length, "bytes of GLSL");
        return NULL;
    }
    cg_rewriter_t rewriter = { .role = role, .supplies = supplies };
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
    cg_rewriter_t rewriter = { 0 };
    cg_error_t error = { 0 };
    if (!begin (&rewriter, text, &error))
        g_error ("a built-in program is malformed: %s", error.message);

    GHashTableIter iter;
    g_hash_table_iter_init (&iter, rewriter.outline.globals);
    for (void *word; g_hash_table_iter_next (&iter, &word, NULL);)
        if (!g_str_equal (word, "main") && !g_str_has_prefix (word, "cgrad_"))
            cg_rename (&rewriter, word, CG_GLSL_OWN_PREFIX, word);
    cg_print_tokens (&rewriter);
    cg_print_undefs (&rewriter);

    char *isolated = g_strdup (rewriter.code->str);
    end (&rewriter);
    return isolated;
}
