/* The table of the times of a process's first drawing. */
#include "bench/harness/tables.h"

#include <stdio.h>

#define PROCESSES 11

void
cg_start_probe (const cg_bench_scene_t *scene, const cg_entrant_t *entrant)
{
    cairo_surface_t *target = cg_scene_create_target (scene);

    double start = cg_timing_now ();
    cg_runner_t runner;
    cg_runner_init (&runner, entrant, scene, target);
    cg_runner_take_turn (&runner);
    cairo_surface_destroy (cg_runner_draw (&runner));
    printf ("%.0f\n", 1e9 * (cg_timing_now () - start));

    cg_runner_clear (&runner);
    cairo_surface_destroy (target);
}

void
cg_start_print_head (G_GNUC_UNUSED const cg_suite_t *suite)
{
    printf (
        "Times run from before the first call to cgrad to the end of the drawing, in each of %d "
        "new processes.\nLoading the program and making the cairo image come before.\n\n"
        "| Work | Drawn by | Median ms | Least ms | Most ms |\n|---|---|--:|--:|--:|\n",
        PROCESSES);
}

void
cg_start_print_scene (const cg_suite_t *suite, const cg_bench_scene_t *scene)
{
    for (int i = 0; i < CG_MAX_ENTRANTS && scene->entrants[i]; i++) {
        if (!cg_entrant_is_available (scene->entrants[i]))
            continue;
        g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
        while (times->len < PROCESSES) {
            double ms = cg_probe_run ("first", suite, scene - suite->started, i) / 1e6;
            g_array_append_val (times, ms);
        }
        printf ("| %s | %s |", i ? "" : scene->name, scene->entrants[i]->name);
        cg_timing_print_figure (cg_timing_median (times), "");
        cg_timing_print_figure (g_array_index (times, double, 0), "");
        cg_timing_print_figure (g_array_index (times, double, PROCESSES - 1), "");
        printf ("\n");
    }
}
