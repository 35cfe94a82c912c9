#include "glsl/print.h"

#include <string.h>

/* Extensions of WebGL 1 that are now part of the language. */
static const char core_extensions[] = " GL_OES_standard_derivatives GL_EXT_shader_texture_lod ";

void
cg_print_branch_macro (const cg_rewriter_t *rewriter, GString *code, const char *directive,
                       const cg_token_t *branch)
{
    g_string_append_printf (code, "%s cgrad_branch_%d_%td\n", directive, rewriter->role,
                            branch - cg_tokens_first (&rewriter->tokens));
}

/* Returns whether the directive that begins with `word` is to be left out of the code. */
static bool
take_directive (cg_rewriter_t *rewriter, const cg_token_t *word)
{
    if (cg_token_is (word, "extension") && word[1].kind == CG_TOKEN_WORD &&
        !cg_token_is (word + 1, "all") && !cg_token_is_among (word + 1, core_extensions))
        g_string_append_printf (rewriter->extensions, "#ifdef %s\n#extension %s : enable\n#endif\n",
                                word[1].text, word[1].text);

    rewriter->is_es |= cg_token_is (word, "version") && word[1].kind == CG_TOKEN_NUMBER &&
                       (cg_token_is (word + 1, "100") || cg_token_is (word + 2, "es"));
    return cg_token_is_among (word, " version extension ");
}

/* Lines that we add count even in a branch that is skipped, so each directive sets the number. */
static void
mark_branch (cg_rewriter_t *rewriter, const cg_token_t *word, int next_line)
{
    if (!cg_token_is_among (word, " if ifdef ifndef elif else endif "))
        return;
    if (!cg_token_is (word, "endif"))
        cg_print_branch_macro (rewriter, rewriter->code, "#define", word);
    g_string_append_printf (rewriter->code, "#line %d %d\n", next_line, rewriter->role);
}

void
cg_print_tokens (cg_rewriter_t *rewriter)
{
    const cg_token_t *end = cg_tokens_end (&rewriter->tokens), *previous = NULL, *directive = NULL;
    int line = 1;
    bool in_struct = false;
    for (const cg_token_t *token = cg_tokens_first (&rewriter->tokens); token < end; token++) {
        bool begins_directive = token->in_directive && !(previous && previous->in_directive);
        directive = begins_directive ? token + 1 : directive;
        if (begins_directive && take_directive (rewriter, token + 1))
            while (token->in_directive)
                token++;

        const char *text =
            token->kind == CG_TOKEN_WORD ? cg_name_for (rewriter, token->text) : token->text;
        in_struct = cg_token_is (token, "struct") || (in_struct && !cg_token_is (token, "}"));
        if (cg_token_may_swizzle (token) &&
            (cg_token_is (previous, ".") ||
             (in_struct && cg_token_is_among (token + 1, " , ; [ "))))
            text = token->text;
        if (token->is_spaced && token->kind != CG_TOKEN_NEWLINE)
            g_string_append_c (rewriter->code, ' ');
        g_string_append (rewriter->code, text);
        g_string_append (rewriter->code, token->after ? token->after : "");
        previous = token;
        if (token->kind != CG_TOKEN_NEWLINE)
            continue;
        line++;
        if (rewriter->marks_branches)
            mark_branch (rewriter, directive, line);
        directive = NULL;
    }
}

void
cg_print_undefs (cg_rewriter_t *rewriter)
{
    GHashTableIter iter;
    g_hash_table_iter_init (&iter, rewriter->outline.macros);
    for (void *word; g_hash_table_iter_next (&iter, &word, NULL);) {
        const char *name = cg_name_for (rewriter, word);
        if (!g_str_has_prefix (name, "GL_") && !g_str_has_prefix (name, "__") &&
            !strchr (name, ' '))
            g_string_append_printf (rewriter->code, "#undef %s\n", name);
    }
}
