#include "glsl/loops.h"

/* The head of a loop, which cannot hold another. */
typedef struct {
    bool is_open, is_for;
    int depth;
    cg_token_t *before; /* The token before the condition, once that is reached. */
} head_t;

static bool
has_discard (const cg_tokens_t *tokens)
{
    for (const cg_token_t *token = cg_tokens_first (tokens); token < cg_tokens_end (tokens);
         token++)
        if (cg_token_is (token, "discard"))
            return true;
    return false;
}

/* The condition lies between the two tokens. One that declares a variable cannot be bracketed. */
static void
guard (cg_tokens_t *tokens, cg_token_t *before, cg_token_t *after)
{
    const cg_token_t *first = before + 1;
    while (first->kind == CG_TOKEN_NEWLINE)
        first++;
    if (first == after) {
        cg_tokens_append (tokens, before, "!cgrad_discarded");
    } else if (!cg_token_is (first, "bool") || first[1].kind != CG_TOKEN_WORD) {
        cg_tokens_append (tokens, before, "!cgrad_discarded && (");
        cg_tokens_append (tokens, after - 1, ")");
    }
}

static void
read_head (cg_tokens_t *tokens, head_t *head, cg_token_t *token)
{
    head->depth += cg_token_is (token, "(") - cg_token_is (token, ")");
    bool is_divider = head->is_for && head->depth == 1 && cg_token_is (token, ";");
    if (!head->before && (is_divider || (!head->is_for && cg_token_is (token, "(")))) {
        head->before = token;
    } else if (head->before && (head->is_for ? is_divider : head->depth == 0)) {
        guard (tokens, head->before, token);
        head->is_open = false;
    } else if (head->depth <= 0 && token->kind != CG_TOKEN_NEWLINE) {
        head->is_open = false;
    }
}

void
cg_end_loops_on_discard (cg_tokens_t *tokens)
{
    if (!has_discard (tokens))
        return;
    head_t head = { 0 };
    for (cg_token_t *token = cg_tokens_first (tokens); token < cg_tokens_end (tokens); token++) {
        if (head.is_open && token->in_directive != token[-1].in_directive)
            head.is_open = false;
        if (cg_token_is_among (token, " for while "))
            head = (head_t){ .is_open = true, .is_for = cg_token_is (token, "for") };
        else if (head.is_open)
            read_head (tokens, &head, token);
    }
}
