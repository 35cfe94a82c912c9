#include "cli/input.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

const char *
cg_input_name (const char *path)
{
    return g_str_equal (path, "-") ? "<stdin>" : path;
}

static bool
read_bytes (const char *path, size_t max, GString *bytes, GError **error)
{
    FILE *stream = g_str_equal (path, "-") ? stdin : g_fopen (path, "rb");
    g_string_set_size (bytes, max);
    g_string_truncate (bytes, stream ? fread (bytes->str, 1, bytes->len, stream) : 0);
    bool done = (stream && !ferror (stream)) ||
                cg_fail (error, CG_FAILURE_USAGE, "cannot read '%s': %s", path, g_strerror (errno));
    if (stream && stream != stdin)
        fclose (stream);
    return done;
}

char *
cg_input_read (const char *path, const char *kind, size_t max_mebibytes, GError **error)
{
    size_t max = max_mebibytes << 20;
    g_autoptr (GString) bytes = g_string_new (NULL);
    if (!read_bytes (path, max + 1, bytes, error))
        return NULL;
    if (bytes->len > max) {
        cg_fail (error, CG_FAILURE_USAGE, "%s: a %s has at most %zu MiB", cg_input_name (path),
                 kind, max_mebibytes);
        return NULL;
    }

    /* PowerShell and Notepad's "Unicode" save UTF-16, with a byte-order mark. */
    char *text = NULL;
    if (g_str_has_prefix (bytes->str, "\xff\xfe") || g_str_has_prefix (bytes->str, "\xfe\xff"))
        text = g_convert (bytes->str, (gssize) bytes->len, "UTF-8", "UTF-16", NULL, NULL, NULL);
    else if (strlen (bytes->str) == bytes->len)
        text = g_strdup (bytes->str);
    if (!text)
        cg_fail (error, CG_FAILURE_USAGE, "%s: this is not text; save the %s as UTF-8",
                 cg_input_name (path), kind);
    return text;
}
