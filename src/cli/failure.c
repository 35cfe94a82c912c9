/* Carrying failures in a GError. */
#include "cli/failure.h"

#include <stdio.h>

static GQuark
domain (void)
{
    return g_quark_from_static_string ("cgrad-command");
}

bool
cg_fail (GError **error, cg_failure_t failure, const char *format, ...)
{
    va_list arguments;
    va_start (arguments, format);
    g_propagate_error (error, g_error_new_valist (domain (), failure, format, arguments));
    va_end (arguments);
    return false;
}

int
cg_failure_report (const GError *error)
{
    g_auto (GStrv) lines = g_strsplit (error->message, "\n", 0);
    for (char **line = lines; *line; line++)
        fprintf (stderr, "cgrad: %s\n", *line);
    return error->domain == domain () ? error->code : CG_FAILURE_RUN;
}
