/* Reading a shader, and restating the driver's errors as a compiler does. */
#include "cli/glsl.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Far past any real shader. It stops at a video or a device that was named by mistake. */
#define MAX_MEBIBYTES 4
#define MAX_BYTES (MAX_MEBIBYTES << 20)

static const char *
name_of (const char *path)
{
    return g_str_equal (path, "-") ? "<stdin>" : path;
}

static bool
read_bytes (const char *path, GString *bytes, GError **error)
{
    FILE *stream = g_str_equal (path, "-") ? stdin : fopen (path, "rb");
    g_string_set_size (bytes, MAX_BYTES + 1);
    g_string_truncate (bytes, stream ? fread (bytes->str, 1, bytes->len, stream) : 0);
    bool done = (stream && !ferror (stream)) ||
                cg_fail (error, CG_FAILURE_USAGE, "cannot read '%s': %s", path, g_strerror (errno));
    if (stream && stream != stdin)
        fclose (stream);
    return done && (bytes->len <= MAX_BYTES ||
                    cg_fail (error, CG_FAILURE_USAGE, "%s: a shader has at most %d MiB",
                             name_of (path), MAX_MEBIBYTES));
}

char *
cg_glsl_read (const char *path, GError **error)
{
    g_autoptr (GString) bytes = g_string_new (NULL);
    if (!read_bytes (path, bytes, error))
        return NULL;

    /* PowerShell and Notepad's "Unicode" save UTF-16, with a byte-order mark. */
    char *text = NULL;
    if (g_str_has_prefix (bytes->str, "\xff\xfe") || g_str_has_prefix (bytes->str, "\xfe\xff"))
        text = g_convert (bytes->str, (gssize) bytes->len, "UTF-8", "UTF-16", NULL, NULL, NULL);
    else if (strlen (bytes->str) == bytes->len)
        text = g_strdup (bytes->str);
    if (!text)
        cg_fail (error, CG_FAILURE_USAGE, "%s: this is not text; save the shader as UTF-8",
                 name_of (path));
    return text;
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

    g_autofree char *message = restate (cgrad_source_get_message (source), name_of (path));
    return cg_fail (error, CG_FAILURE_USAGE, "%s", message);
}
