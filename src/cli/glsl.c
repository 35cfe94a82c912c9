/* Reading a shader, and restating the driver's errors as a compiler does. */
#include "cli/glsl.h"

#include "cli/input.h"

/* Far past any real shader. */
#define MAX_MEBIBYTES 4

char *
cg_glsl_read (const char *path, GError **error)
{
    return cg_input_read (path, "shader", MAX_MEBIBYTES, error);
}

/* Turns each "line 3: cause" in `log` into "FILE:3: cause", which editors can follow. */
static char *
restate (const char *log, const char *name)
{
    g_autoptr (GRegex) regex =
        g_regex_new ("^(?:shade function, )?line ([0-9]+): ", G_REGEX_RAW, 0, NULL);
    g_auto (GStrv) lines = g_strsplit (log, "\n", 0);
    GString *text = g_string_new (NULL);
    for (char **line = lines; *line; line++) {
        g_auto (GStrv) parts = g_regex_split (regex, *line, 0);
        if (g_strv_length (parts) == 3)
            g_string_append_printf (text, "%s:%s: %s\n", name, parts[1], parts[2]);
        else
            g_string_append_printf (text, "%s: %s\n", name, *line);
    }
    return g_strchomp (g_string_free (text, FALSE));
}

bool
cg_glsl_compile (cgrad_source_t *source, const char *path, GError **error)
{
    cgrad_status_t status = cgrad_source_prepare (source);
    if (status == CGRAD_STATUS_SUCCESS)
        return true;
    if (status == CGRAD_STATUS_NO_DEVICE || status == CGRAD_STATUS_DEVICE_ERROR)
        return cg_fail (error, CG_FAILURE_RUN, "%s", cgrad_source_get_message (source));

    g_autofree char *message = restate (cgrad_source_get_message (source), cg_input_name (path));
    return cg_fail (error, CG_FAILURE_USAGE, "%s", message);
}
