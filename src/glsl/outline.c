#include "glsl/outline.h"

typedef struct {
    int braces, brackets;
    cg_token_t *first; /* Of the top-level declaration. */
    cg_token_t *previous,
        *name;        /* The last token outside brackets, and that if it may be a name. */
    const char *type; /* The word before the name. */
    cg_initializer_t initializer;
    bool is_function, is_input, is_output;
    bool is_fixed; /* It is a constant or an array, or the preprocessor has a say in it. */
} state_t;

static void
add_word (GHashTable *set, const cg_token_t *token)
{
    g_hash_table_add (set, GSIZE_TO_POINTER (GPOINTER_TO_SIZE (token->text)));
}

/* Each branch of an #if starts from the same state, as when each opens the same function. */
static void
read_directive (cg_outline_t *outline, const cg_token_t *word, state_t *state, GArray *saved)
{
    if (cg_token_is (word, "define") && word[1].kind == CG_TOKEN_WORD)
        add_word (outline->macros, word + 1);
    else if (cg_token_is_among (word, " if ifdef ifndef "))
        g_array_append_val (saved, *state);
    else if (saved->len > 0 && cg_token_is_among (word, " else elif "))
        *state = g_array_index (saved, state_t, saved->len - 1);
    else if (saved->len > 0 && cg_token_is (word, "endif"))
        g_array_set_size (saved, saved->len - 1);
}

static void
read_top_word (const cg_outline_t *outline, state_t *state, cg_token_t *token)
{
    bool follows_word = state->previous && state->previous->kind == CG_TOKEN_WORD;
    state->is_input |= cg_token_is_among (token, " in varying ");
    state->is_output |= cg_token_is (token, "out");
    if (state->initializer.first)
        return;
    state->is_fixed |= cg_token_is_among (token, " const uniform ") ||
                       g_hash_table_contains (outline->macros, token->text);
    if (!cg_token_is (state->previous, ","))
        state->type = follows_word ? state->previous->text : NULL;

    bool may_be_name = !cg_token_is (state->first, "precision") &&
                       !cg_token_is_among (token, " layout in ") &&
                       (follows_word || cg_token_is_among (state->previous, " , } ] "));
    state->name = may_be_name ? token : NULL;
}

/* A word before `[` may be a type, so it is known for a name only by what follows the `]`. */
static void
read_top_symbol (cg_outline_t *outline, state_t *state, cg_token_t *token)
{
    char symbol = token->text[0];
    if (state->name && cg_token_is_among (token, " ( = ; , { ")) {
        add_word (outline->globals, state->name);
        state->is_function |= symbol == '(';
    }
    cg_initializer_t *initializer = &state->initializer;
    if (symbol == '=' && !initializer->first) {
        *initializer =
            (cg_initializer_t){ state->type, state->name ? state->name->text : NULL, token, NULL };
    } else if (initializer->first && (symbol == ',' || symbol == ';')) {
        initializer->last = token;
        if (!state->is_fixed && initializer->type && initializer->name)
            g_array_append_val (outline->initializers, *initializer);
        initializer->first = NULL;
    }
    state->is_fixed |= symbol == '[' && !initializer->first;
    state->name = symbol == '[' ? state->name : NULL;

    if (symbol == ';' && (state->is_input || state->is_output)) {
        cg_port_t port = { state->first, token, state->is_output };
        g_array_append_val (outline->ports, port);
    }
}

static void
read_code (cg_outline_t *outline, state_t *state, cg_token_t *token)
{
    state->first = state->first ? state->first : token;
    if (state->braces == 0 && state->brackets == 0) {
        if (token->kind == CG_TOKEN_WORD)
            read_top_word (outline, state, token);
        else
            read_top_symbol (outline, state, token);
    } else if (cg_token_is (token, "discard")) {
        cg_discard_t discard = { token, state->is_function ? state->type : NULL };
        g_array_append_val (outline->discards, discard);
    }

    char symbol = token->text[0];
    state->braces += (symbol == '{') - (symbol == '}' && state->braces > 0);
    state->brackets += symbol == '(' || symbol == '[';
    state->brackets -= (symbol == ')' || symbol == ']') && state->brackets > 0;
    if (state->braces > 0 || state->brackets > 0)
        return;
    state->previous = token;
    if (symbol == ';' || (symbol == '}' && state->is_function))
        *state = (state_t){ 0 };
}

void
cg_outline_init (cg_outline_t *outline, const cg_tokens_t *tokens)
{
    *outline = (cg_outline_t){
        .words = g_hash_table_new (g_str_hash, g_str_equal),
        .globals = g_hash_table_new (g_str_hash, g_str_equal),
        .macros = g_hash_table_new (g_str_hash, g_str_equal),
        .discards = g_array_new (FALSE, FALSE, sizeof (cg_discard_t)),
        .ports = g_array_new (FALSE, FALSE, sizeof (cg_port_t)),
        .initializers = g_array_new (FALSE, FALSE, sizeof (cg_initializer_t)),
    };
    g_autoptr (GArray) saved = g_array_new (FALSE, FALSE, sizeof (state_t));
    state_t state = { 0 };
    bool was_in_directive = false;

    for (cg_token_t *token = cg_tokens_first (tokens); token < cg_tokens_end (tokens); token++) {
        if (token->kind == CG_TOKEN_WORD)
            add_word (outline->words, token);
        state.is_fixed |= state.first && (token->in_directive || saved->len > 0);
        if (token->in_directive && !was_in_directive)
            read_directive (outline, token + 1, &state, saved);
        else if (!token->in_directive && token->kind != CG_TOKEN_NEWLINE)
            read_code (outline, &state, token);
        was_in_directive = token->in_directive;
    }
}

void
cg_outline_clear (cg_outline_t *outline)
{
    g_hash_table_unref (outline->words);
    g_hash_table_unref (outline->globals);
    g_hash_table_unref (outline->macros);
    g_array_unref (outline->discards);
    g_array_unref (outline->ports);
    g_array_unref (outline->initializers);
}
