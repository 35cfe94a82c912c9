#include "glsl/zeros.h"

#include <string.h>

static const char plain_types[] =
    " float int uint bool vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4 "
    "mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 ";

typedef struct {
    cg_tokens_t *tokens;
    GHashTable *macros, *renames;
    GHashTable *other_macros; /* Those with a definition that is not just a plain type. */
    bool hides_structs;       /* A macro may open one, so that members look like variables. */
    GString *outputs;         /* Statements that clear the `out` parameters just read. */
    bool hides_braces;        /* A macro may open a function, so that locals look like globals. */
    GHashTable *structs, *other_structs; /* Those with a cgrad_clear, and those that may lack it. */
    GString *clears, *member_clears; /* Statements for the open declaration, and the open struct. */
    cg_start_func_t start;
    void *closure;
} zeroer_t;

/* The code is read as one stream, and each directive as another. */
typedef struct {
    cg_token_t *recent[3];   /* The latest first, without precision qualifiers. */
    const cg_token_t *type;  /* Of the declaration that is open. */
    int brackets;            /* Those opened since that type. */
    const cg_token_t *array; /* The name before the declarator's only pair of brackets. */
    bool in_for, in_struct;
    bool in_main_macro; /* Among the parameters of a macro that stands for mainImage. */
    int braces;
    const cg_token_t *struct_name; /* While the open struct is one that we can clear. */
} stream_t;

static void
survey_macros (zeroer_t *zeroer)
{
    const cg_token_t *end = cg_tokens_end (zeroer->tokens);
    int braces = 0;
    for (const cg_token_t *token = cg_tokens_first (zeroer->tokens); token < end; token++) {
        if (!token->in_directive) {
            zeroer->hides_braces |= braces != 0;
            continue;
        }
        braces += cg_token_is (token, "{") - cg_token_is (token, "}");
        zeroer->hides_structs |= cg_token_is (token, "struct");
        if (cg_token_is (token, "define") && token[1].kind == CG_TOKEN_WORD &&
            (!cg_token_is_among (token + 2, plain_types) || token[3].in_directive))
            g_hash_table_add (zeroer->other_macros, g_strdup (token[1].text));
    }
}

static bool
is_type (const zeroer_t *zeroer, const cg_token_t *token)
{
    if (!token || token->kind != CG_TOKEN_WORD || !cg_can_copy_type (token->text) ||
        g_hash_table_contains (zeroer->other_macros, token->text))
        return false;
    return g_hash_table_contains (zeroer->macros, token->text) ||
           cg_token_is_among (token, plain_types);
}

static bool
is_struct (const zeroer_t *zeroer, const cg_token_t *token)
{
    return token && g_hash_table_contains (zeroer->structs, token->text) &&
           !g_hash_table_contains (zeroer->other_structs, token->text);
}

static bool
is_name (const zeroer_t *zeroer, const cg_token_t *token)
{
    return token && token->kind == CG_TOKEN_WORD &&
           !g_hash_table_contains (zeroer->macros, token->text);
}

static const char *
written (const zeroer_t *zeroer, const cg_token_t *token)
{
    const char *name = g_hash_table_lookup (zeroer->renames, token->text);
    return name ? name : token->text;
}

/* Whether the latest token begins a statement. A macro's may be members or parameters, unless it
 * has a block of its own. */
static bool
begins_statement (const zeroer_t *zeroer, const stream_t *stream)
{
    const cg_token_t *before = stream->recent[1];
    if (cg_token_is (before, "("))
        return cg_token_is (stream->recent[2], "for");
    if (zeroer->hides_structs || (stream->recent[0]->in_directive && stream->braces <= 0))
        return false;
    return !before || cg_token_is_among (before, " { } ; : ");
}

static void
clear_variable (zeroer_t *zeroer, const stream_t *stream, const cg_token_t *name, bool is_array)
{
    GString *code = stream->in_struct ? zeroer->member_clears : zeroer->clears;
    const char *owner = stream->in_struct ? "cgrad_struct." : "";
    const char *word =
        stream->in_struct && cg_token_may_swizzle (name) ? name->text : written (zeroer, name);
    const char *index = is_array ? "[cgrad_i]" : "";
    if (is_array)
        g_string_append_printf (code, " for (int cgrad_i = 0; cgrad_i < %s%s.length (); cgrad_i++)",
                                owner, word);
    if (is_struct (zeroer, stream->type))
        g_string_append_printf (code, " cgrad_clear (%s%s%s);", owner, word, index);
    else
        g_string_append_printf (code, " %s%s%s = %s (0);", owner, word, index,
                                written (zeroer, stream->type));
}

/* Arrays and structs have no short zero, so statements after their declaration clear them. */
static void
end_declaration (zeroer_t *zeroer, const stream_t *stream, cg_token_t *semicolon)
{
    if (zeroer->clears->len == 0 || stream->in_for)
        return;
    if (!semicolon->is_global)
        cg_tokens_append (zeroer->tokens, semicolon, "%s", zeroer->clears->str);
    else if (!zeroer->hides_braces)
        zeroer->start (zeroer->closure, semicolon, zeroer->clears->str);
}

static void
read_declaration (zeroer_t *zeroer, stream_t *stream, cg_token_t *token)
{
    cg_token_t *name = stream->recent[0], *before = stream->recent[1];
    bool is_named = is_name (zeroer, name) && (before == stream->type || cg_token_is (before, ","));
    if (stream->brackets == 0 && cg_token_is_among (token, " , ; ")) {
        if (is_named && !stream->in_struct && !is_struct (zeroer, stream->type))
            cg_tokens_append (zeroer->tokens, name, " = %s (0)", written (zeroer, stream->type));
        else if (is_named || stream->array)
            clear_variable (zeroer, stream, is_named ? name : stream->array, !is_named);
        if (cg_token_is (token, ";"))
            end_declaration (zeroer, stream, token);
    }
    if (stream->brackets == 0)
        stream->array = is_named && cg_token_is (token, "[") ? name : NULL;
    stream->brackets += cg_token_is_among (token, " ( [ ") - cg_token_is_among (token, " ) ] ");
    if (stream->brackets < 0 || cg_token_is_among (token, " ; { } "))
        stream->type = NULL;
}

/* Code's braces follow a symbol, `else`, `do` or a macro. Any other word names a struct. */
static void
open_braces (zeroer_t *zeroer, stream_t *stream, const cg_token_t *brace)
{
    const cg_token_t *name = stream->recent[0], *keyword = stream->recent[1];
    stream->in_struct = cg_token_is_among (keyword, " struct uniform ") ||
                        (is_name (zeroer, name) && !cg_token_is_among (name, " else do "));
    stream->struct_name = NULL;
    g_string_truncate (zeroer->member_clears, 0);
    if (!cg_token_is (keyword, "struct"))
        return;
    if (brace->is_global && !zeroer->hides_braces && is_name (zeroer, name))
        stream->struct_name = name;
    else
        g_hash_table_add (zeroer->other_structs, g_strdup (name->text));
}

static void
give_up_struct (zeroer_t *zeroer, stream_t *stream)
{
    if (stream->struct_name)
        g_hash_table_add (zeroer->other_structs, g_strdup (stream->struct_name->text));
    stream->struct_name = NULL;
}

static void
close_braces (zeroer_t *zeroer, stream_t *stream, cg_token_t *brace)
{
    const cg_token_t *name = stream->struct_name;
    if (name && cg_token_is (brace + 1, ";")) {
        cg_tokens_append (zeroer->tokens, brace + 1,
                          " void cgrad_clear (out %s cgrad_struct) {%s }", written (zeroer, name),
                          zeroer->member_clears->str);
        g_hash_table_add (zeroer->structs, g_strdup (name->text));
        stream->struct_name = NULL;
    }
    give_up_struct (zeroer, stream);
    stream->in_struct = false;
}

static void
read_outputs (zeroer_t *zeroer, const stream_t *stream, cg_token_t *token)
{
    cg_token_t *const *recent = stream->recent;
    if (cg_token_is_among (token, " , ) ") && cg_token_is (recent[2], "out") &&
        is_type (zeroer, recent[1]) && is_name (zeroer, recent[0]))
        g_string_append_printf (zeroer->outputs, " %s = %s (0);", written (zeroer, recent[0]),
                                written (zeroer, recent[1]));
    if (zeroer->outputs->len > 0 && cg_token_is (token, "{") && cg_token_is (recent[0], ")"))
        cg_tokens_append (zeroer->tokens, token, "%s", zeroer->outputs->str);
    if (cg_token_is_among (token, " ; { "))
        g_string_truncate (zeroer->outputs, 0);
}

static void
read_token (zeroer_t *zeroer, stream_t *stream, cg_token_t *token)
{
    cg_token_t **recent = stream->recent;
    if (stream->type) {
        read_declaration (zeroer, stream, token);
    } else if (token->kind == CG_TOKEN_WORD &&
               (is_type (zeroer, recent[0]) || is_struct (zeroer, recent[0])) &&
               begins_statement (zeroer, stream)) {
        stream->type = recent[0];
        stream->array = NULL;
        stream->brackets = 0;
        stream->in_for = cg_token_is (recent[1], "(");
        g_string_truncate (zeroer->clears, 0);
    } else if (cg_token_is (token, ";")) {
        give_up_struct (zeroer, stream);
    }
    read_outputs (zeroer, stream, token);

    if (cg_token_is (token, "{"))
        open_braces (zeroer, stream, token);
    else if (cg_token_is (token, "}"))
        close_braces (zeroer, stream, token);
    stream->braces += cg_token_is (token, "{") - cg_token_is (token, "}");
    recent[2] = recent[1];
    recent[1] = recent[0];
    recent[0] = token;

    /* That macro's body is statements, as if it had a block. */
    stream->in_main_macro |= cg_token_is (token, "mainImage") && cg_token_is (recent[1], "define");
    if (stream->in_main_macro && cg_token_is (token, ")"))
        *stream = (stream_t){ .braces = 1 };
}

static GHashTable *
create_set (void)
{
    return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

void
cg_zero_variables (cg_tokens_t *tokens, GHashTable *macros, GHashTable *renames,
                   cg_start_func_t start, void *closure)
{
    g_autoptr (GHashTable) other_macros = create_set ();
    g_autoptr (GHashTable) structs = create_set ();
    g_autoptr (GHashTable) other_structs = create_set ();
    g_autoptr (GString) outputs = g_string_new (NULL);
    g_autoptr (GString) clears = g_string_new (NULL);
    g_autoptr (GString) member_clears = g_string_new (NULL);
    zeroer_t zeroer = { .tokens = tokens,
                        .macros = macros,
                        .renames = renames,
                        .other_macros = other_macros,
                        .outputs = outputs,
                        .structs = structs,
                        .other_structs = other_structs,
                        .clears = clears,
                        .member_clears = member_clears,
                        .start = start,
                        .closure = closure };
    survey_macros (&zeroer);

    stream_t code = { 0 }, directive = { 0 };
    bool was_in_directive = false;
    for (cg_token_t *token = cg_tokens_first (tokens); token < cg_tokens_end (tokens); token++) {
        /* What a directive interrupts may differ between its branches, and is left alone. */
        if (token->in_directive != was_in_directive) {
            directive = (stream_t){ 0 };
            code.type = NULL;
            give_up_struct (&zeroer, &code);
            if (code.recent[0] && code.recent[0]->kind == CG_TOKEN_WORD)
                code.recent[1] = code.recent[0];
            g_string_truncate (outputs, 0);
        }
        was_in_directive = token->in_directive;
        if (token->kind != CG_TOKEN_NEWLINE && token->text[0] &&
            !cg_token_is_among (token, " highp mediump lowp "))
            read_token (&zeroer, token->in_directive ? &directive : &code, token);
    }
}
