/* Restating the driver's errors as a compiler does. */
#include "cli/glsl.h"

/* Turns each "line 3: cause" in `log` into "FILE:3: cause", which editors can follow. */
static char *
restate (const char *log, const cg_shader_text_t *shader)
{
    g_autoptr (GRegex) regex =
        g_regex_new ("^(?:shade function, )?line ([0-9]{1,9}): ", G_REGEX_RAW, 0, NULL);
    g_auto (GStrv) lines = g_strsplit (log, "\n", 0);
    GString *text = g_string_new (NULL);
    for (char **line = lines; *line; line++) {
        g_auto (GStrv) parts = g_regex_split (regex, *line, 0);
        if (g_strv_length (parts) != 3) {
            g_string_append_printf (text, "%s: %s\n", cg_shader_text_locate (shader, 1).name,
                                    *line);
            continue;
        }
        cg_origin_t origin =
            cg_shader_text_locate (shader, (int) g_ascii_strtoll (parts[1], NULL, 10));
        g_string_append_printf (text, "%s:%d: %s\n", origin.name, origin.line,
                                origin.fault ? origin.fault : parts[2]);
        /* What follows comes of the missing text. */
        if (origin.fault)
            break;
    }
    return g_strchomp (g_string_free (text, FALSE));
}

bool
cg_glsl_compile (cgrad_source_t *source, const cg_shader_text_t *shader, GError **error)
{
    cgrad_status_t status = cgrad_source_prepare (source);
    if (status == CGRAD_STATUS_SUCCESS)
        return true;
    if (status == CGRAD_STATUS_NO_DEVICE || status == CGRAD_STATUS_DEVICE_ERROR)
        return cg_fail (error, CG_FAILURE_RUN, "%s", cgrad_source_get_message (source));

    g_autofree char *message = restate (cgrad_source_get_message (source), shader);
    return cg_fail (error, CG_FAILURE_USAGE, "%s", message);
}
