#include "glsl/overloads.h"

/* The result, then the parameters. T is float or any vector, F is float and V is vec3. */
static const struct {
    const char *form, *names;
} built_ins[] = {
    { "TT", " abs acos asin atan ceil cos degrees exp exp2 floor fract inversesqrt log log2 "
            "normalize radians sign sin sqrt tan " },
    { "TTT", " atan max min mod pow reflect step " },
    { "TTF", " max min mod " },
    { "TFT", " step " },
    { "TTTT", " clamp faceforward mix smoothstep " },
    { "TTFF", " clamp " },
    { "TTTF", " mix refract " },
    { "TFFT", " smoothstep " },
    { "FT", " length " },
    { "FTT", " distance dot " },
    { "VVV", " cross " },
};

static const char *const types[] = { "float", "vec2", "vec3", "vec4" };

/* Longer parameter lists than this, in tokens, are no built-in function's. */
#define MAX_HEAD_TOKENS 32

static bool
is_built_in (const cg_token_t *token)
{
    for (size_t i = 0; i < G_N_ELEMENTS (built_ins); i++)
        if (cg_token_is_among (token, built_ins[i].names))
            return true;
    return false;
}

/* As "pow vec2 float": the first word of each parameter that is no qualifier. */
static char *
read_signature (const cg_token_t *name, const cg_token_t *end)
{
    GString *signature = g_string_new (name->text);
    bool wants_type = true;
    for (const cg_token_t *token = name + 2;
         token < end && token - name < MAX_HEAD_TOKENS && !cg_token_is (token, ")"); token++) {
        if (wants_type && token->kind == CG_TOKEN_WORD &&
            !cg_token_is_among (token, " const in out inout highp mediump lowp ")) {
            g_string_append_printf (signature, " %s", token->text);
            wants_type = false;
        }
        wants_type |= cg_token_is (token, ",");
    }
    return g_string_free (signature, FALSE);
}

static const char *
type_for (char letter, const char *type)
{
    if (letter == 'T')
        return type;
    return letter == 'F' ? "float" : "vec3";
}

static void
write_forwarder (const char *name, const char *form, const char *type, const char *prefix,
                 GHashTable *signatures, GString *code)
{
    GString *signature = g_string_new (name);
    g_autoptr (GString) parameters = g_string_new (NULL);
    g_autoptr (GString) arguments = g_string_new (NULL);
    for (int i = 1; form[i]; i++) {
        const char *comma = i > 1 ? ", " : "";
        g_string_append_printf (signature, " %s", type_for (form[i], type));
        g_string_append_printf (parameters, "%s%s p%d", comma, type_for (form[i], type), i);
        g_string_append_printf (arguments, "%sp%d", comma, i);
    }
    if (g_hash_table_add (signatures, g_string_free (signature, FALSE)))
        g_string_append_printf (code, "%s %s%s (%s) { return %s (%s); }\n",
                                type_for (form[0], type), prefix, name, parameters->str, name,
                                arguments->str);
}

static void
write_forwarders (const cg_token_t *name, const char *prefix, GHashTable *signatures, GString *code)
{
    for (size_t i = 0; i < G_N_ELEMENTS (built_ins); i++)
        if (cg_token_is_among (name, built_ins[i].names))
            for (size_t j = 0; j < G_N_ELEMENTS (types); j++)
                write_forwarder (name->text, built_ins[i].form, types[j], prefix, signatures, code);
}

/* A constant can call only built-in functions, so it keeps their names. */
static void
rename_calls (cg_tokens_t *tokens, GHashTable *names, const char *prefix)
{
    bool in_constant = false;
    const cg_token_t *previous = NULL;
    for (cg_token_t *token = cg_tokens_first (tokens); token < cg_tokens_end (tokens);
         previous = token++) {
        in_constant = (in_constant || cg_token_is (token, "const")) &&
                      !cg_token_is_among (token, " ; { ") &&
                      !(previous && previous->in_directive && !token->in_directive);
        if (in_constant || !g_hash_table_contains (names, token->text) ||
            cg_token_is (previous, ".") || !cg_token_is (token + 1, "("))
            continue;
        g_autofree char *name = g_strconcat (prefix, token->text, NULL);
        token->text = g_string_chunk_insert_const (tokens->texts, name);
    }
}

void
cg_part_overloads (cg_tokens_t *tokens, GHashTable *macros, const char *prefix, GString *code)
{
    g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr (GHashTable) signatures =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    const cg_token_t *end = cg_tokens_end (tokens), *previous = NULL;
    for (const cg_token_t *token = cg_tokens_first (tokens); token < end; token++) {
        if (token->in_directive || token->kind == CG_TOKEN_NEWLINE)
            continue;
        if (token->is_global && previous && previous->kind == CG_TOKEN_WORD &&
            !cg_token_is (previous, "return") && cg_token_is (token + 1, "(") &&
            is_built_in (token) && !g_hash_table_contains (macros, token->text)) {
            g_hash_table_add (names, g_strdup (token->text));
            g_hash_table_add (signatures, read_signature (token, end));
        }
        previous = token;
    }
    if (g_hash_table_size (names) == 0)
        return;

    GHashTableIter iter;
    g_hash_table_iter_init (&iter, names);
    for (void *name; g_hash_table_iter_next (&iter, &name, NULL);)
        write_forwarders (&(cg_token_t){ .text = name }, prefix, signatures, code);
    rename_calls (tokens, names, prefix);
}

/* Longer arguments, in tokens, are left as they are, which keeps deep nests quick to read. */
#define MAX_ARGUMENT_TOKENS 256

/* Returns the symbol that ends the argument after `open`, or NULL if a macro may hide it. */
static cg_token_t *
find_argument_end (cg_token_t *open, const cg_token_t *end)
{
    int depth = 0;
    for (cg_token_t *token = open + 1; token < end && token - open < MAX_ARGUMENT_TOKENS; token++) {
        if (token->in_directive != open->in_directive ||
            (open->in_directive && token->kind == CG_TOKEN_NEWLINE))
            return NULL;
        if (depth == 0 && cg_token_is_among (token, " , ) "))
            return token;
        depth += cg_token_is (token, "(") - cg_token_is (token, ")");
    }
    return NULL;
}

/* The functions that desktop GLSL has for doubles but not for integers, by number of parameters. */
static const char *const fractional[] = {
    " ceil floor fract inversesqrt length normalize round roundEven sqrt trunc ",
    " cross distance dot mod reflect step ",
    " faceforward refract smoothstep ",
};

static void
make_arguments_float (cg_tokens_t *tokens, cg_token_t *open, size_t n)
{
    cg_token_t *stops[1 + G_N_ELEMENTS (fractional)] = { open };
    for (size_t i = 1; i <= n; i++) {
        stops[i] = find_argument_end (stops[i - 1], cg_tokens_end (tokens));
        if (!cg_token_is (stops[i], i < n ? "," : ")") || stops[i] == stops[i - 1] + 1)
            return;
    }
    for (size_t i = 1; i <= n; i++) {
        cg_tokens_append (tokens, stops[i - 1], "1.0 * (");
        cg_tokens_append (tokens, stops[i] - 1, ")");
    }
}

void
cg_favor_float_overloads (cg_tokens_t *tokens, GHashTable *macros, GHashTable *globals)
{
    for (cg_token_t *name = cg_tokens_first (tokens); name + 1 < cg_tokens_end (tokens); name++) {
        if (name->kind != CG_TOKEN_WORD || !cg_token_is (name + 1, "(") ||
            g_hash_table_contains (macros, name->text) ||
            g_hash_table_contains (globals, name->text))
            continue;
        for (size_t i = 0; i < G_N_ELEMENTS (fractional); i++)
            if (cg_token_is_among (name, fractional[i]))
                make_arguments_float (tokens, name + 1, i + 1);
    }
}
