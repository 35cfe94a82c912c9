/* cgrad info: the versions in use and the devices found. */
#include "cli/command.h"

#include <cgrad.h>
#include <stdio.h>

static void
print_backend (const char *title, cgrad_backend_t backend)
{
    g_auto (GStrv) lines = g_strsplit (cgrad_backend_describe (backend), "\n", -1);
    printf ("\n%s back end\n", title);
    for (char **line = lines; *line; line++)
        if (**line)
            printf ("  %s\n", *line);
}

static bool
run (G_GNUC_UNUSED GError **error)
{
    printf ("cgrad %s, cairo %s\n", CGRAD_VERSION_STRING, cairo_version_string ());
    print_backend ("CPU", CGRAD_BACKEND_CPU);
    print_backend ("GPU", CGRAD_BACKEND_GPU);
    return true;
}

const cg_command_t cg_command_info = {
    .name = "info",
    .summary = "Show the versions in use and the devices found",
    .run = run,
};
