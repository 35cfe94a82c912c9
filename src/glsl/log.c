#include "glsl/log.h"

#include "glsl/rewrite.h"

#include <string.h>

/* After the first few errors come mostly their consequences. */
#define MAX_LOG_LINES 20

/* "1:12(5): " from Mesa, "1(12) : " from NVIDIA, and "ERROR: 1:12: " from most others. */
#define PLACE_PATTERN "^(ERROR: |WARNING: )?(\\d+)(?|:(\\d+)(?:\\(\\d+\\))?|\\((\\d+)\\)) ?: *"

/* Drivers call the name undeclared, undefined, or not declared, before it or after. */
#define ABSENT_PATTERN                                                                             \
    "^((?:shade function, )?line \\d+: )(?=.*(?:declared|undefined)).*?" CG_GLSL_ABSENT_PREFIX     \
    "(\\w+)"

#define SUPPLIED                                                                                   \
    "a vec2 varying gets the pixel's place; with cgrad_source_set_shade, triangles, markers and "  \
    "polylines also give their colour to a vec3 or vec4 such as v_color, and markers give "        \
    "gl_PointCoord"

char *
cg_glsl_restore_names (const char *text)
{
    static const char *const prefixes[] = { "cgrad_user_", "cgrad_shade_", "cgrad_as_",
                                            CG_GLSL_ABSENT_PREFIX };
    GString *restored = g_string_new (text);
    for (size_t i = 0; i < G_N_ELEMENTS (prefixes); i++)
        g_string_replace (restored, prefixes[i], "", 0);
    return g_string_free (restored, FALSE);
}

static gboolean
write_place (const GMatchInfo *match, GString *result, G_GNUC_UNUSED void *unused)
{
    g_autofree char *severity = g_match_info_fetch (match, 1);
    g_autofree char *part = g_match_info_fetch (match, 2);
    g_autofree char *line = g_match_info_fetch (match, 3);
    bool is_shade = g_ascii_strtoll (part, NULL, 10) == CG_GLSL_SHADE;
    g_string_append_printf (result, "%sline %s: %s", is_shade ? "shade function, " : "", line,
                            severity);
    return FALSE;
}

/* The one error for an input that is not supplied, or NULL. The others follow from it. */
static char *
explain_absence (const char *log)
{
    g_autoptr (GRegex) absent = g_regex_new (ABSENT_PATTERN, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr (GMatchInfo) match = NULL;
    return g_regex_match (absent, log, 0, &match)
               ? g_match_info_expand_references (
                     match, "\\1error: the input \\2 is not supplied here: " SUPPLIED, NULL)
               : NULL;
}

char *
cg_glsl_restore_log (const char *log)
{
    g_autofree char *valid = g_utf8_make_valid (log, -1);
    g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);
    g_autoptr (GString) kept = g_string_new (NULL);
    int n_kept = 0;
    for (char **line = lines; *line && n_kept < MAX_LOG_LINES; line++)
        if (**line && !strstr (*line, ": warning") && !g_str_has_prefix (*line, "WARNING"))
            g_string_append_printf (kept, "%s%s", n_kept++ ? "\n" : "", *line);

    g_autoptr (GRegex) place = g_regex_new (PLACE_PATTERN, G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *placed =
        g_regex_replace_eval (place, n_kept ? kept->str : valid, -1, 0, 0, write_place, NULL, NULL);
    char *absence = explain_absence (placed);
    return absence ? absence : cg_glsl_restore_names (placed);
}
