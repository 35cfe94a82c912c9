/* The table of auto's time beside the two back ends'. A scene's one entrant draws on all three. */
#include "bench/harness/tables.h"
#include "gpu/device.h"

#include <math.h>
#include <stdio.h>

/* Auto learns from its frames. It gets MAX_SETTLING_FRAMES, or if those would take longer than
 * SETTLING_SECONDS then fewer, but enough to have tried each back end twice. */
#define MIN_SETTLING_FRAMES 4
#define MAX_SETTLING_FRAMES 64
#define SETTLING_SECONDS 0.1

/* The GPU is last, so that it can be left out. */
enum {
    LANE_AUTO,
    LANE_CPU,
    LANE_GPU,
    N_LANES
};

static const cgrad_backend_t backends[N_LANES] = { CGRAD_BACKEND_AUTO, CGRAD_BACKEND_CPU,
                                                   CGRAD_BACKEND_GPU };

static bool
has_gpu (void)
{
    return cgrad_backend_start (CGRAD_BACKEND_GPU) == CGRAD_STATUS_SUCCESS &&
           (!cg_gpu_traits ()->is_software ||
            g_strcmp0 (g_getenv (CG_SOFTWARE_GPU_VARIABLE), "1") == 0);
}

static void
warm_up (cg_runner_t *runners, int n)
{
    for (int i = LANE_CPU; i < n; i++) {
        cg_runner_take_turn (&runners[i]);
        cairo_surface_destroy (cg_runner_draw (&runners[i]));
    }

    cg_runner_take_turn (&runners[LANE_AUTO]);
    double end = cg_timing_now () + SETTLING_SECONDS;
    for (int i = 0; i < MIN_SETTLING_FRAMES || (i < MAX_SETTLING_FRAMES && cg_timing_now () < end);
         i++)
        cairo_surface_destroy (cg_runner_draw (&runners[LANE_AUTO]));
}

void
cg_choice_print_head (G_GNUC_UNUSED const cg_suite_t *suite)
{
    printf ("Times are medians, with all threads. Auto has had %d to %d frames to settle, in a "
            "process where both\nback ends have drawn. The ratio is its time over the better back "
            "end's, so 1 is a right choice.\n",
            MIN_SETTLING_FRAMES, MAX_SETTLING_FRAMES);
    if (!has_gpu ())
        printf ("There is no hardware GPU, so auto is compared with the CPU alone.\n");
    else if (cg_gpu_traits ()->is_software)
        printf ("The GPU is a software renderer, so its times are no GPU figures.\n");
    printf ("\n| Work | CPU ms | GPU ms | Auto ms | Auto's last choice | Auto over the better |\n"
            "|---|--:|--:|--:|---|--:|\n");
}

void
cg_choice_print_scene (G_GNUC_UNUSED const cg_suite_t *suite, const cg_bench_scene_t *scene)
{
    cairo_surface_t *target = cg_scene_create_target (scene);
    cg_entrant_t entrants[N_LANES];
    cg_runner_t runners[N_LANES];
    int n = has_gpu () ? N_LANES : LANE_GPU;
    for (int i = 0; i < n; i++) {
        entrants[i] = *scene->entrants[0];
        entrants[i].backend = backends[i];
        cg_runner_init (&runners[i], &entrants[i], scene, target);
    }

    double medians[N_LANES] = { [LANE_GPU] = INFINITY };
    warm_up (runners, n);
    cg_timing_race (runners, n, medians);

    printf ("| %s |", scene->name);
    cg_timing_print_figure (1e3 * medians[LANE_CPU], "");
    if (n > LANE_GPU)
        cg_timing_print_figure (1e3 * medians[LANE_GPU], "");
    else
        printf (" |");
    cg_timing_print_figure (1e3 * medians[LANE_AUTO], "");
    printf (" %s | %.2f |\n",
            cgrad_get_last_backend (runners[LANE_AUTO].stage.cr) == CGRAD_BACKEND_GPU ? "GPU"
                                                                                      : "CPU",
            medians[LANE_AUTO] / fmin (medians[LANE_CPU], medians[LANE_GPU]));

    for (int i = 0; i < n; i++)
        cg_runner_clear (&runners[i]);
    cairo_surface_destroy (target);
}
