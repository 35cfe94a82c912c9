#include "glsl/ports.h"

/* Only its name says what the vertex shader put in a varying. The first of these to match counts.
 */
#define COLOR_NAME "col|tint|rgb"
#define ALPHA_NAME "alpha|opacity"
#define PLACE_NAME "uv|tex_?coord"
#define GEOMETRY_NAME "^gl_|norm|pos|coord|tang|dir|eye|view|light|world|vert|ray|bary"

/* One name of a declaration. */
typedef struct {
    const char *type, *name; /* An array or a block has the type "". */
    cg_port_t port;
    const char *value; /* What it starts from, if it is an input that is supplied. */
} variable_t;

static bool
is_called (const variable_t *variable, const char *pattern)
{
    return g_regex_match_simple (pattern, variable->name, G_REGEX_CASELESS, 0);
}

/* Lists the port's variables, and leaves its tokens empty. */
static void
take_port (cg_port_t port, GArray *variables)
{
    const char *type = "";
    cg_token_t previous = { .text = "", .kind = CG_TOKEN_SYMBOL }, earlier = previous;
    int depth = 0;
    for (cg_token_t *token = port.first; token <= port.last; token++) {
        if (token->in_directive || token->kind == CG_TOKEN_NEWLINE)
            continue;
        if (depth == 0 && previous.kind == CG_TOKEN_WORD && cg_token_is_among (token, " , ; [ ")) {
            type = earlier.kind == CG_TOKEN_WORD ? earlier.text : type;
            bool is_array = cg_token_is (token, "[");
            variable_t variable = { is_array ? "" : type, previous.text, port, NULL };
            g_array_append_val (variables, variable);
        }
        depth += cg_token_is_among (token, " ( [ { ") - cg_token_is_among (token, " ) ] } ");
        earlier = previous;
        previous = *token;
        token->text = "";
    }
}

static bool
is_long_vector (const variable_t *variable)
{
    return g_str_equal (variable->type, "vec3") || g_str_equal (variable->type, "vec4");
}

/* What an input starts from, or NULL. `is_alone` says that no other is a vec3 or a vec4. */
static const char *
find_value (const cg_rewriter_t *rewriter, const variable_t *input, bool is_alone)
{
    /* A whole shader on markers was written for a square with coordinates of its own. */
    bool is_on_square = rewriter->supplies & CG_GLSL_POINT_COORD && !rewriter->has_shade;
    bool has_color = rewriter->supplies & CG_GLSL_VERTEX_COLOR;
    if (g_str_equal (input->type, "vec2"))
        return is_on_square ? "cgrad_point_coord" : "cgrad_box_coord";
    if (g_str_equal (input->type, "float"))
        return has_color && is_called (input, ALPHA_NAME) ? "cgrad_vertex_color[3]" : NULL;
    if (!is_long_vector (input))
        return NULL;

    bool is_color = is_called (input, COLOR_NAME);
    if (!is_color && is_called (input, PLACE_NAME))
        return is_on_square ? "vec4 (cgrad_point_coord, 0, 1)" : "vec4 (cgrad_box_coord, 0, 1)";
    is_color = is_color || (is_alone && !is_called (input, GEOMETRY_NAME));
    return has_color && is_color ? "cgrad_vertex_color" : NULL;
}

/* The branches of an #if may each declare the same name. */
static size_t
count_long_vectors (const GArray *variables)
{
    g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < variables->len; i++) {
        const variable_t *variable = &g_array_index (variables, variable_t, i);
        if (!variable->port.is_output && is_long_vector (variable))
            g_hash_table_add (names, g_strdup (variable->name));
    }
    return g_hash_table_size (names);
}

static void
supply_built_in (cg_rewriter_t *rewriter, const char *word, cg_glsl_supplies_t need,
                 const char *variable)
{
    if (rewriter->supplies & need)
        cg_rename (rewriter, word, "", variable);
    else
        cg_rename (rewriter, word, CG_GLSL_ABSENT_PREFIX, word);
}

void
cg_replace_ports (cg_rewriter_t *rewriter, cg_start_func_t start)
{
    supply_built_in (rewriter, "gl_PointCoord", CG_GLSL_POINT_COORD, "cgrad_point_coord");
    supply_built_in (rewriter, "gl_Color", CG_GLSL_VERTEX_COLOR, "cgrad_vertex_color");

    g_autoptr (GArray) variables = g_array_new (FALSE, FALSE, sizeof (variable_t));
    const cg_token_t *taken = NULL;
    for (guint i = 0; i < rewriter->outline.ports->len; i++) {
        cg_port_t port = g_array_index (rewriter->outline.ports, cg_port_t, i);
        if (!taken || port.first > taken)
            take_port (port, variables);
        taken = port.last;
    }

    /* All are renamed before any is written, since two declarations may share a name. */
    bool is_alone = count_long_vectors (variables) == 1;
    for (guint i = 0; i < variables->len; i++) {
        variable_t *variable = &g_array_index (variables, variable_t, i);
        if (!variable->port.is_output) {
            variable->value = find_value (rewriter, variable, is_alone);
            if (!variable->value)
                cg_rename (rewriter, variable->name, CG_GLSL_ABSENT_PREFIX, variable->name);
        } else if (g_str_equal (variable->type, "vec4")) {
            cg_rename (rewriter, variable->name, "", CG_GLSL_OUTPUT);
        }
    }
    for (guint i = 0; i < variables->len; i++) {
        const variable_t *input = &g_array_index (variables, variable_t, i);
        if (!input->value)
            continue;
        const char *name = cg_name_for (rewriter, input->name);
        g_autofree char *statement =
            g_strdup_printf (" %s = %s (%s);", name, input->type, input->value);
        cg_tokens_append (&rewriter->tokens, input->port.last, " %s %s;", input->type, name);
        start (rewriter, input->port.last, statement);
    }
}
