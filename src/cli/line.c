/* Whatever reads as path data is a path. The patterns here only choose the error for the rest. */
#include "cli/line.h"

#include "cli/input.h"
#include "cli/path.h"

/* The table reader's own limit. */
#define MAX_MEBIBYTES 64

/* A word with a slash, or a name with an extension. */
#define FILE_NAME "^[^\\s<]*/\\S*$|\\.[a-z][a-z0-9]{1,4}$"

/* Markup, a wrapper such as d="...", or a move with two numbers: "M25 by night" is a title. */
#define PATH_START                                                                                 \
    "^(?:\\xef\\xbb\\xbf)?\\s*(?:<|d\\s*[=:]|path\\(|[\"']?m\\s*[-+]?[.0-9]++[\\s,]*[-+.0-9])"

static bool
matches (const char *pattern, const char *text)
{
    return g_regex_match_simple (pattern, text, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

static bool
read_file (cg_stroke_line_t *line, const char *path, GError **error)
{
    g_autofree char *text = cg_input_read (path, "path or table", MAX_MEBIBYTES, error);
    if (!text)
        return false;

    g_autoptr (GError) cause = NULL;
    line->path = cg_path_parse (text, &cause);
    if (line->path && line->path->len > 0)
        return true;
    if (cause && matches (PATH_START, text) && !cg_track_is_asked_for ())
        return cg_fail (error, CG_FAILURE_USAGE, "%s: %s", cg_input_name (path), cause->message);

    g_clear_pointer (&line->path, g_array_unref);
    return cg_track_read (&line->track, text, cg_input_name (path), error);
}

bool
cg_stroke_line_read (cg_stroke_line_t *line, const char *argument, GError **error)
{
    g_autoptr (GError) cause = NULL;
    line->path = cg_path_parse (argument, &cause);
    if (!line->path) {
        if (!g_str_equal (argument, "-") && !g_file_test (argument, G_FILE_TEST_EXISTS) &&
            !matches (FILE_NAME, argument))
            return cg_fail (error, CG_FAILURE_USAGE, "%s", cause->message);
        if (!read_file (line, argument, error))
            return false;
    }
    return !line->path || !cg_track_is_asked_for () ||
           cg_fail (error, CG_FAILURE_USAGE,
                    "columns, --value-range and --fit are for a table, and this is a path");
}

void
cg_stroke_line_clear (cg_stroke_line_t *line)
{
    g_clear_pointer (&line->path, g_array_unref);
    cg_track_clear (&line->track);
}
