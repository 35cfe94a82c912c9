#include "glsl/outline.h"

typedef struct {
    int braces, brackets;
    cg_token_t *first; /* Of the top-level declaration. */
    cg_token_t *previous,
        *name;        /* The last token outside brackets, and that if it may be a name. */
    const char *type; /* The word before the name. */
    cg_initializer_t initializer;
    bool is_function, is_input, is_output;
    bool is_fixed; /* It is a constant, or the preprocessor has a say in it. */
    bool has_array_type;
    bool is_uncounted; /* The preprocessor has a say in how many elements the initializer has. */
    cg_token_t *open_size;
} state_t;

/* An #if that is not yet closed. */
typedef struct {
    state_t before;
    const cg_token_t *branch;
} choice_t;

typedef struct {
    GArray *choices;
    bool has_list_macro;
} preprocessor_t;

static const cg_token_t *
current_branch (const preprocessor_t *preprocessor)
{
    const GArray *choices = preprocessor->choices;
    return choices->len > 0 ? g_array_index (choices, choice_t, choices->len - 1).branch : NULL;
}

static bool
has_bare_comma (const cg_token_t *token)
{
    for (int depth = 0; token->in_directive; token++) {
        depth += cg_token_is (token, "(") - cg_token_is (token, ")");
        if (depth <= 0 && cg_token_is (token, ","))
            return true;
    }
    return false;
}

static void
add_word (GHashTable *set, const cg_token_t *token)
{
    g_hash_table_add (set, GSIZE_TO_POINTER (GPOINTER_TO_SIZE (token->text)));
}

/* Each branch of an #if starts from the same state, as when each opens the same function. */
static void
read_directive (cg_outline_t *outline, const cg_token_t *word, state_t *state,
                preprocessor_t *preprocessor)
{
    GArray *choices = preprocessor->choices;
    if (cg_token_is (word, "define") && word[1].kind == CG_TOKEN_WORD) {
        add_word (outline->macros, word + 1);
        preprocessor->has_list_macro |= has_bare_comma (word);
    } else if (cg_token_is_among (word, " if ifdef ifndef ")) {
        choice_t choice = { *state, word };
        g_array_append_val (choices, choice);
    } else if (choices->len > 0 && cg_token_is_among (word, " else elif ")) {
        choice_t *choice = &g_array_index (choices, choice_t, choices->len - 1);
        *state = choice->before;
        choice->branch = word;
    } else if (choices->len > 0 && cg_token_is (word, "endif")) {
        g_array_set_size (choices, choices->len - 1);
    }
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
    state->has_array_type |= cg_token_is (state->previous, "]");
    if (!cg_token_is (state->previous, ","))
        state->type = follows_word ? state->previous->text : NULL;

    bool may_be_name = !cg_token_is (state->first, "precision") &&
                       !cg_token_is_among (token, " layout in ") &&
                       (follows_word || cg_token_is_among (state->previous, " , } ] "));
    state->name = may_be_name ? token : NULL;
}

static bool
can_part (const state_t *state)
{
    const cg_initializer_t *initializer = &state->initializer;
    if (state->is_fixed || !initializer->name ||
        initializer->first->branch != initializer->last->branch)
        return false;
    if (initializer->open_size && (state->is_uncounted || initializer->n_elements == 0))
        return false;
    return cg_token_is (initializer->last, ";") || (initializer->type && !state->has_array_type);
}

/* Counts the arguments of the constructor in `float[] (a, b)`. */
static void
count_element (const cg_outline_t *outline, state_t *state, const cg_token_t *token,
               const preprocessor_t *preprocessor)
{
    int *n = &state->initializer.n_elements;
    if (state->brackets == 0 && cg_token_is (token, "(") && cg_token_is (state->previous, "]"))
        *n = 1;
    else if (state->brackets == 0 && *n > 0)
        state->is_uncounted |= !cg_token_is_among (token, " , ; ");
    else if (*n > 0 && state->brackets == 1 && cg_token_is (token, ","))
        ++*n;
    else if (state->brackets == 1 && preprocessor->has_list_macro)
        state->is_uncounted |= g_hash_table_contains (outline->macros, token->text);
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
        *initializer = (cg_initializer_t){ .type = state->type,
                                           .name = state->name ? state->name->text : NULL,
                                           .first = token,
                                           .open_size = state->open_size };
    } else if (initializer->first && (symbol == ',' || symbol == ';')) {
        initializer->last = token;
        if (can_part (state))
            g_array_append_val (outline->initializers, *initializer);
        initializer->first = NULL;
    }
    if (symbol == '[' && !initializer->first && cg_token_is (token + 1, "]")) {
        state->is_fixed |= state->open_size || cg_token_is (state->previous, "]");
        state->open_size = token;
    } else if (symbol == ',' && !state->has_array_type) {
        state->open_size = NULL;
    }
    state->name = symbol == '[' ? state->name : NULL;

    if (symbol == ';' && (state->is_input || state->is_output)) {
        cg_port_t port = { state->first, token, state->is_output };
        g_array_append_val (outline->ports, port);
    }
}

static void
read_code (cg_outline_t *outline, state_t *state, cg_token_t *token,
           const preprocessor_t *preprocessor)
{
    state->first = state->first ? state->first : token;
    token->is_global = state->braces == 0;
    token->branch = current_branch (preprocessor);
    if (state->initializer.first)
        count_element (outline, state, token, preprocessor);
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
    g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (choice_t));
    preprocessor_t preprocessor = { .choices = choices };
    state_t state = { 0 };
    bool was_in_directive = false;

    for (cg_token_t *token = cg_tokens_first (tokens); token < cg_tokens_end (tokens); token++) {
        if (token->kind == CG_TOKEN_WORD)
            add_word (outline->words, token);
        state.is_fixed |= token->in_directive && state.first && !state.initializer.first;
        state.is_uncounted |= token->in_directive && state.first;
        if (token->in_directive && !was_in_directive)
            read_directive (outline, token + 1, &state, &preprocessor);
        else if (!token->in_directive && token->kind != CG_TOKEN_NEWLINE)
            read_code (outline, &state, token, &preprocessor);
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
