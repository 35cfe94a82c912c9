/* Rewritten tokens as text, under their new names and on the user's own line numbers. */
#pragma once

#include "glsl/outline.h"
#include "glsl/rewrite.h"

#define CG_GLSL_OUTPUT "cgrad_as_gl_FragColor"

typedef struct {
    cg_tokens_t tokens;
    cg_outline_t outline;
    GHashTable *renames;
    GString *code, *extensions;
    GString *calls; /* Those that set the globals. */
    cg_glsl_role_t role;
    cg_glsl_supplies_t supplies;
    bool has_shade;      /* It is run by its shade function, and not by main or mainImage. */
    bool is_es;          /* Its #version is one of GLSL ES. */
    bool marks_branches; /* Each branch of an #if defines a macro, by which a call knows of it. */
} cg_rewriter_t;

static inline void
cg_rename (cg_rewriter_t *rewriter, const char *word, const char *prefix, const char *name)
{
    g_hash_table_replace (rewriter->renames, g_strdup (word), g_strconcat (prefix, name, NULL));
}

static inline const char *
cg_name_for (const cg_rewriter_t *rewriter, const char *word)
{
    const char *name = g_hash_table_lookup (rewriter->renames, word);
    return name ? name : word;
}

/* Writes the code, and sets its extensions apart. */
void cg_print_tokens (cg_rewriter_t *rewriter);

/* Undefines the text's macros, so that they cannot touch what follows it. */
void cg_print_undefs (cg_rewriter_t *rewriter);

/* Writes `directive` with the name of the macro that is defined if `branch` is compiled. */
void cg_print_branch_macro (const cg_rewriter_t *rewriter, GString *code, const char *directive,
                            const cg_token_t *branch);
