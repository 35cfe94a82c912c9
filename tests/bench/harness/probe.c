/* Measuring in a new process. */
#include "bench/harness/tables.h"

#include <stdio.h>
#include <stdlib.h>

double
cg_probe_run (const char *table, const cg_suite_t *suite, ptrdiff_t scene, int entrant)
{
    g_autofree char *command = g_strdup_printf ("/proc/self/exe " CG_PROBE_FLAG " %s %s %td %d",
                                                table, suite->name, scene, entrant);
    g_autofree char *output = NULL;
    int status = 0;
    if (!g_spawn_command_line_sync (command, &output, NULL, &status, NULL) || status != 0) {
        fprintf (stderr, "cgrad-bench: '%s' failed\n", command);
        exit (EXIT_FAILURE);
    }
    return g_ascii_strtod (output, NULL);
}
