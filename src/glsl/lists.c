#include "glsl/lists.h"

#include <string.h>

/* Each list gets a pair of brackets for each, so this bounds how the text grows. */
#define MAX_DIMENSIONS 2

typedef struct {
    const char *element; /* NULL if it is not known. */
    int n_dimensions;
} type_t;

static bool
is_code (const cg_token_t *token)
{
    return !token->in_directive && token->kind != CG_TOKEN_NEWLINE;
}

/* The token of code before `token`, or NULL. */
static cg_token_t *
before (const GArray *array, cg_token_t *token)
{
    while (token && token > &g_array_index (array, cg_token_t, 0)) {
        if (is_code (--token))
            return token;
    }
    return NULL;
}

/* Goes back over the sizes of arrays, and counts them. */
static cg_token_t *
pass_sizes (const GArray *array, cg_token_t *token, int *n)
{
    for (; cg_token_is (token, "]"); token = before (array, token), ++*n) {
        while (token && !cg_token_is_among (token, " [ = "))
            token = before (array, token);
        if (!cg_token_is (token, "["))
            return NULL;
    }
    return token;
}

/* The type of the variable that is named before `equals`. `declared` is that of its declaration,
 * which carries over a comma. */
static type_t
find_type (const GArray *array, cg_token_t *equals, type_t *declared)
{
    int n_own = 0, n_shared = 0;
    cg_token_t *name = pass_sizes (array, before (array, equals), &n_own);
    if (!name || name->kind != CG_TOKEN_WORD)
        return (type_t){ 0 };

    cg_token_t *word = pass_sizes (array, before (array, name), &n_shared);
    if (word && word->kind == CG_TOKEN_WORD)
        *declared = (type_t){ word->text, n_shared };
    else if (!cg_token_is (word, ","))
        return (type_t){ 0 };

    type_t type = { declared->element, declared->n_dimensions + n_own };
    return cg_can_copy_type (type.element) && type.n_dimensions <= MAX_DIMENSIONS ? type
                                                                                  : (type_t){ 0 };
}

/* The type of a list that lies `depth` lists within one of `type`. */
static type_t
find_part (type_t type, int depth)
{
    static const char *const columns[] = { "vec2", "vec3", "vec4" };
    if (depth <= type.n_dimensions)
        return (type_t){ type.element, type.n_dimensions - depth };

    /* The last digit of mat3 or mat2x3 counts the rows. */
    int rows = type.element[strlen (type.element) - 1] - '0';
    bool is_column = depth == type.n_dimensions + 1 && g_str_has_prefix (type.element, "mat") &&
                     rows >= 2 && rows <= 4;
    return (type_t){ is_column ? columns[rows - 2] : NULL, 0 };
}

static void
add (GArray *array, cg_token_kind_t kind, const char *text)
{
    cg_token_t token = { .text = text, .kind = kind, .is_spaced = kind == CG_TOKEN_WORD };
    g_array_append_val (array, token);
}

static void
open_constructor (GArray *array, type_t type)
{
    add (array, CG_TOKEN_WORD, type.element);
    for (int i = 0; i < type.n_dimensions; i++) {
        add (array, CG_TOKEN_SYMBOL, "[");
        add (array, CG_TOKEN_SYMBOL, "]");
    }
    add (array, CG_TOKEN_SYMBOL, "(");
}

/* A list may end with a comma, which a constructor may not. */
static void
close_constructor (GArray *array, guint last_code)
{
    if (cg_token_is (&g_array_index (array, cg_token_t, last_code), ","))
        g_array_remove_index (array, last_code);
    add (array, CG_TOKEN_SYMBOL, ")");
}

void
cg_replace_lists (cg_tokens_t *tokens)
{
    GArray *array = g_array_sized_new (FALSE, FALSE, sizeof (cg_token_t), tokens->array->len);
    type_t declared = { 0 }, type = { 0 };
    guint last_code = 0;
    int depth = 0;

    for (cg_token_t *token = cg_tokens_first (tokens); token < cg_tokens_end (tokens); token++) {
        if (!is_code (token)) {
            g_array_append_val (array, *token);
            continue;
        }
        bool opens = cg_token_is (token, "{"), closes = cg_token_is (token, "}");
        bool starts = opens && type.element &&
                      cg_token_is (&g_array_index (array, cg_token_t, last_code), "=");
        type_t part = { 0 };
        if (starts || (opens && depth > 0))
            part = find_part (type, depth++);
        else if (closes && depth > 0)
            part = find_part (type, --depth);
        else if (cg_token_is (token, "=") && depth == 0)
            type = find_type (tokens->array, token, &declared);
        else if (cg_token_is (token, ";"))
            declared.element = NULL;

        if (!part.element)
            g_array_append_val (array, *token);
        else if (opens)
            open_constructor (array, part);
        else
            close_constructor (array, last_code);
        last_code = array->len - 1;
    }
    g_array_unref (tokens->array);
    tokens->array = array;
}
