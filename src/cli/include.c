/* Only the driver knows which branches of an #if count. So an #include within one is always
 * expanded, and leaves its decisions to directives: whether the file came before, and whether a
 * fault matters. */
#include "cli/include.h"

#include "cli/input.h"
#include "cli/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* In all of its files: far past any real shader. */
#define MAX_MEBIBYTES 4
#define MAX_DEPTH 64

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define GUARD "\\A\\s*#\\s*ifndef\\s+(\\w+)\\s*#\\s*define\\s+\\1[ \\t]*\\n"
#define ONCE "^[ \\t]*#[ \\t]*pragma[ \\t]+once\\b"

/* The branch of all that is outside any #if, and that of a file that is not yet included. */
#define TOP 0
#define NOWHERE (-1)

typedef struct {
    int first; /* In the joined text. */
    cg_origin_t origin;
} run_t;

/* An #if that is not yet closed. */
typedef struct {
    int branch; /* A number for the branch that is being read. */
    int braces; /* Those open before it. */
} choice_t;

typedef struct {
    guint number;
    int branch; /* In which it was last included. */
    bool is_open, is_guarded;
} file_t;

typedef struct {
    cg_shader_text_t *shader;
    GHashTable *files; /* By their real paths. */
    GArray *choices;
    int n_lines, n_branches, braces, depth;
    size_t n_bytes;
} joiner_t;

/* The text of one file ------------------------------------------------------------------------- */

static void
unify_line_ends (char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (from[0] != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
}

static const char *
end_of_line (const char *at)
{
    while (*at && *at != '\n')
        at += at[0] == '\\' && at[1] == '\n' ? 2 : 1;
    return at;
}

/* Puts spaces over comments, so that all else keeps its place. Returns a comment that is never
 * closed, or NULL. */
static const char *
blank_comments (char *text)
{
    for (char *at = text; *at;) {
        const char *end = at;
        if (at[0] == '/' && at[1] == '*') {
            end = strstr (at + 2, "*/");
            if (!end)
                return at;
            end += 2;
        } else if (at[0] == '/' && at[1] == '/') {
            end = end_of_line (at);
        } else if (strncmp (at, BYTE_ORDER_MARK, 3) == 0) {
            end += 3;
        } else {
            /* A file's name may hold two slashes. */
            size_t quoted = *at == '"' ? strcspn (at + 1, "\"\n") + 1 : 0;
            at += at[quoted] == '"' ? quoted + 1 : 1;
        }
        for (; at < end; at++)
            *at = *at == '\n' ? '\n' : ' ';
    }
    return NULL;
}

static int
count_lines (const char *start, const char *end)
{
    int n = 0;
    for (; start < end; start++)
        n += *start == '\n';
    return n;
}

/* Writing -------------------------------------------------------------------------------------- */

/* Writes whole lines, of which the first came from `origin`. */
static void
write_lines (joiner_t *joiner, cg_origin_t origin, const char *text, size_t length)
{
    GString *joined = joiner->shader->text;
    run_t run = { joiner->n_lines + 1, origin };
    g_array_append_val (joiner->shader->runs, run);

    size_t start = joined->len;
    g_string_append_len (joined, text, (gssize) length);
    if (length == 0 || text[length - 1] != '\n')
        g_string_append_c (joined, '\n');
    joiner->n_lines += count_lines (joined->str + start, joined->str + joined->len);
}

static void
write_directives (joiner_t *joiner, cg_origin_t origin, const char *text)
{
    write_lines (joiner, origin, text, strlen (text));
}

/* Branches ------------------------------------------------------------------------------------- */

static int
current_branch (const joiner_t *joiner)
{
    const GArray *choices = joiner->choices;
    return choices->len > 0 ? g_array_index (choices, choice_t, choices->len - 1).branch : TOP;
}

static bool
is_within (const joiner_t *joiner, int branch)
{
    for (guint i = 0; i < joiner->choices->len; i++) {
        if (g_array_index (joiner->choices, choice_t, i).branch == branch)
            return true;
    }
    return branch == TOP;
}

/* A file's guard is always passed the first time, so it starts no branch. */
static void
follow_directive (joiner_t *joiner, const char *word, bool is_guard)
{
    GArray *choices = joiner->choices;
    if (g_str_has_prefix (word, "if")) {
        choice_t choice = { is_guard ? current_branch (joiner) : ++joiner->n_branches,
                            joiner->braces };
        g_array_append_val (choices, choice);
    } else if (choices->len > 0 && (g_str_equal (word, "else") || g_str_equal (word, "elif"))) {
        choice_t *choice = &g_array_index (choices, choice_t, choices->len - 1);
        choice->branch = ++joiner->n_branches;
        joiner->braces = choice->braces;
    } else if (choices->len > 0 && g_str_equal (word, "endif")) {
        g_array_set_size (choices, choices->len - 1);
    }
}

/* Including ------------------------------------------------------------------------------------ */

static bool join (joiner_t *joiner, const char *path, file_t *file, GError **error);

static bool
fail_at (cg_origin_t origin, const char *cause, GError **error)
{
    return cg_fail (error, CG_FAILURE_USAGE, "%s:%d: %s", origin.name, origin.line, cause);
}

/* Fails now, or else if the driver comes to this line. */
static bool
refuse (joiner_t *joiner, cg_origin_t origin, const char *path, const char *cause, GError **error)
{
    g_autofree char *fault = g_strdup_printf ("cannot include '%s': %s", path, cause);
    if (current_branch (joiner) == TOP)
        return fail_at (origin, fault, error);
    origin.fault = g_string_chunk_insert (joiner->shader->strings, fault);
    write_directives (joiner, origin, "#error");
    return true;
}

/* Returns NULL, with errno set, if there is no such file. */
static file_t *
find_file (joiner_t *joiner, const char *path)
{
    g_autofree char *real = cg_os_identify_file (path);
    if (!real)
        return NULL;

    file_t *file = g_hash_table_lookup (joiner->files, real);
    if (!file) {
        file = g_new (file_t, 1);
        *file = (file_t){ .number = g_hash_table_size (joiner->files), .branch = NOWHERE };
        g_hash_table_insert (joiner->files, g_strdup (real), file);
    }
    return file;
}

/* Declarations come once. Statements, within braces, come as often as they are asked for. */
static bool
include (joiner_t *joiner, const char *path, cg_origin_t origin, GError **error)
{
    file_t *file = find_file (joiner, path);
    if (!file)
        return refuse (joiner, origin, path, g_strerror (errno), error);
    if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return refuse (joiner, origin, path, "it is not a file", error);
    if (file->is_open)
        return file->is_guarded ||
               refuse (joiner, origin, path, "the files include each other in a cycle", error);
    if (joiner->depth > MAX_DEPTH)
        return fail_at (origin, "includes are nested past the limit of " G_STRINGIFY (MAX_DEPTH),
                        error);
    if (joiner->braces > 0)
        return join (joiner, path, file, error);
    if (is_within (joiner, file->branch))
        return true;

    bool is_sure = file->branch == NOWHERE && current_branch (joiner) == TOP;
    file->branch = current_branch (joiner);
    if (is_sure)
        return join (joiner, path, file, error);

    g_autofree char *guard = g_strdup_printf ("#ifndef cgrad_file_%u\n#define cgrad_file_%u",
                                              file->number, file->number);
    write_directives (joiner, origin, guard);
    if (!join (joiner, path, file, error))
        return false;
    write_directives (joiner, origin, "#endif");
    return true;
}

/* Follows the "name" or <name> at `*at`, from the folder of `path`, and passes it. */
static bool
read_include (joiner_t *joiner, const char *path, const char **at, cg_origin_t origin,
              GError **error)
{
    const char *start = *at + strspn (*at, " \t");
    bool opens = *start == '"' || *start == '<';
    size_t length = opens ? strcspn (start + 1, *start == '"' ? "\"\n" : ">\n") : 0;
    if (length == 0 || start[length + 1] == '\n' || start[length + 1] == '\0') {
        g_autofree char *rest = g_strndup (start, strcspn (start, "\n"));
        return refuse (joiner, origin, g_strchomp (rest), "write #include \"NAME\"", error);
    }
    *at = start + length + 2;

    g_autofree char *name = g_strndup (start + 1, length);
    g_autofree char *folder = g_path_get_dirname (path);
    bool stands_alone =
        g_path_is_absolute (name) || (g_str_equal (folder, ".") && !g_str_equal (name, "-"));
    g_autofree char *whole = stands_alone ? g_strdup (name) : g_build_filename (folder, name, NULL);
    return include (joiner, whole, origin, error);
}

/* `code` is `text` without its comments. */
static bool
join_lines (joiner_t *joiner, const char *path, cg_origin_t origin, const char *text,
            const char *code, bool has_guard, GError **error)
{
    const char *unwritten = code;
    for (const char *at = code + strspn (code, " \t\n"); *at; at += strspn (at, " \t\n")) {
        const char *end = end_of_line (at);
        if (*at != '#') {
            for (; at < end; at++)
                joiner->braces += (*at == '{') - (*at == '}' && joiner->braces > 0);
            continue;
        }

        const char *start = at + 1 + strspn (at + 1, " \t");
        g_autofree char *word = g_strndup (start, strspn (start, G_CSET_a_2_z "_"));
        follow_directive (joiner, word, has_guard);
        has_guard = false;
        if (g_str_equal (word, "include")) {
            write_lines (joiner, origin, text + (unwritten - code), at - unwritten);
            origin.line += count_lines (unwritten, at);
            unwritten = start + strlen (word);
            if (!read_include (joiner, path, &unwritten, origin, error))
                return false;
        }
        at = end;
    }
    write_lines (joiner, origin, text + (unwritten - code), strlen (unwritten));
    return true;
}

static bool
join (joiner_t *joiner, const char *path, file_t *file, GError **error)
{
    g_autofree char *text = cg_input_read (path, "shader", MAX_MEBIBYTES, error);
    if (!text)
        return false;
    joiner->n_bytes += strlen (text);
    if (joiner->n_bytes > MAX_MEBIBYTES << 20)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "%s: a shader has at most %d MiB, with all that it includes", path,
                        MAX_MEBIBYTES);

    unify_line_ends (text);
    g_autofree char *code = g_strdup (text);
    const char *unclosed = blank_comments (code);
    cg_origin_t origin = { g_string_chunk_insert (joiner->shader->strings, cg_input_name (path)),
                           .line = 1 };
    if (unclosed) {
        origin.line += count_lines (code, unclosed);
        return fail_at (origin, "the comment is never closed", error);
    }

    bool has_guard = g_regex_match_simple (GUARD, code, G_REGEX_RAW, 0);
    file->is_guarded =
        has_guard || g_regex_match_simple (ONCE, code, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
    file->is_open = true;
    joiner->depth++;
    bool joined = join_lines (joiner, path, origin, text, code, has_guard, error);
    joiner->depth--;
    file->is_open = false;
    return joined;
}

bool
cg_shader_text_read (cg_shader_text_t *shader, const char *path, GError **error)
{
    *shader = (cg_shader_text_t){ .text = g_string_new (NULL),
                                  .runs = g_array_new (FALSE, FALSE, sizeof (run_t)),
                                  .strings = g_string_chunk_new (1024) };
    g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (choice_t));
    joiner_t joiner = { .shader = shader, .files = files, .choices = choices };
    file_t *file = g_str_equal (path, "-") ? NULL : find_file (&joiner, path);
    return join (&joiner, path, file ? file : &(file_t){ 0 }, error);
}

void
cg_shader_text_clear (cg_shader_text_t *shader)
{
    if (!shader->text)
        return;
    g_string_free (g_steal_pointer (&shader->text), TRUE);
    g_array_unref (shader->runs);
    g_string_chunk_free (shader->strings);
}

cg_origin_t
cg_shader_text_locate (const cg_shader_text_t *shader, int line)
{
    const run_t *run = &g_array_index (shader->runs, run_t, shader->runs->len - 1);
    while (run->first > MAX (line, 1))
        run--;
    return (cg_origin_t){ run->origin.name, run->origin.line + line - run->first,
                          run->origin.fault };
}
