/* The table of peak memory. */
#include "bench/harness/runner.h"
#include "bench/harness/tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* More than one, so that buffers that pile up between frames show. */
#define FRAMES 4

/* Returns a size from /proc/self/status in bytes. */
static double
read_status (const char *field)
{
    g_autofree char *status = NULL;
    const char *line = NULL;
    if (g_file_get_contents ("/proc/self/status", &status, NULL, NULL))
        line = strstr (status, field);
    if (!line) {
        fprintf (stderr, "cgrad-bench: /proc/self/status has no %s\n", field);
        exit (EXIT_FAILURE);
    }
    return 1024 * g_ascii_strtod (line + strlen (field), NULL);
}

void
cg_memory_probe (const cg_bench_scene_t *scene, const cg_entrant_t *entrant)
{
    cairo_surface_t *target = cg_scene_create_target (scene);
    cg_runner_t runner;
    cg_runner_init (&runner, entrant, scene, target);

    double before = read_status ("VmRSS:");
    cg_runner_take_turn (&runner);
    for (int i = 0; i < FRAMES; i++)
        cairo_surface_destroy (cg_runner_draw (&runner));
    printf ("%.0f\n", read_status ("VmHWM:") - before);

    cg_runner_clear (&runner);
    cairo_surface_destroy (target);
}

static double
run_probe (const cg_suite_t *suite, const cg_bench_scene_t *scene, int entrant)
{
    return cg_probe_run ("memory", suite, scene - suite->weighed, entrant);
}

void
cg_memory_print_head (const cg_suite_t *suite)
{
    printf ("Memory is the rise in a new process's peak resident size, the target aside.\n\n"
            "| Work | Drawn by | Peak extra MB | 32-bit area, MB | Ratio |%s\n"
            "|---|---|--:|--:|--:|%s\n",
            suite->baseline ? " Own MB |" : "", suite->baseline ? "--:|" : "");
}

void
cg_memory_print_scene (const cg_suite_t *suite, const cg_bench_scene_t *scene)
{
    double area = 4.0 * scene->width * scene->height, baseline = 0;
    for (int i = 0; i < CG_MAX_ENTRANTS && scene->entrants[i]; i++)
        if (scene->entrants[i] == suite->baseline)
            baseline = run_probe (suite, scene, i);

    for (int i = 0; i < CG_MAX_ENTRANTS && scene->entrants[i]; i++) {
        if (!cg_entrant_is_available (scene->entrants[i]))
            continue;
        double peak =
            scene->entrants[i] == suite->baseline ? baseline : run_probe (suite, scene, i);
        printf ("| %s | %s | %.1f | %.1f | %.2f |", i ? "" : scene->name, scene->entrants[i]->name,
                peak / 1e6, area / 1e6, peak / area);
        if (suite->baseline && scene->entrants[i]->role == CG_ROLE_CGRAD)
            printf (" %.1f |", (peak - baseline) / 1e6);
        else if (suite->baseline)
            printf (" |");
        printf ("\n");
    }
}
