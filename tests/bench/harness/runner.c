/* Setting the stage for an entrant, and checking that its frames succeed. */
#include "bench/harness/runner.h"

#include "base/pool.h"
#include "simd/isa.h"

#include <stdio.h>
#include <stdlib.h>

/* Returns -1 if the entrant names none, or this processor has none better. */
static int
find_lesser_isa (const cg_entrant_t *entrant)
{
    for (int isa = 0; isa < cg_isa_count () - 1; isa++)
        if (g_strcmp0 (cg_isa_name (isa), entrant->lesser_isa) == 0)
            return isa;
    return -1;
}

bool
cg_entrant_is_available (const cg_entrant_t *entrant)
{
    if (entrant->lesser_isa && find_lesser_isa (entrant) < 0)
        return false;
    if (entrant->start && !entrant->start ())
        return false;
    return entrant->frame && (entrant->backend != CGRAD_BACKEND_GPU ||
                              cgrad_backend_start (CGRAD_BACKEND_GPU) == CGRAD_STATUS_SUCCESS);
}

static void
paint_over_all (cairo_surface_t *target, cgrad_color_t color)
{
    cairo_t *cr = cairo_create (target);
    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
    cairo_paint (cr);
    cairo_destroy (cr);
}

void
cg_scene_clear_target (const cg_bench_scene_t *scene, cairo_surface_t *target)
{
    paint_over_all (target, scene->background);
}

cairo_surface_t *
cg_scene_create_target (const cg_bench_scene_t *scene)
{
    cairo_surface_t *target =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, scene->width, scene->height);

    /* cairo would skip clearing a new surface, and leave its pages unmapped. */
    paint_over_all (target, (cgrad_color_t){ 1, 1, 1, 1 });
    cg_scene_clear_target (scene, target);
    return target;
}

void
cg_runner_init (cg_runner_t *runner, const cg_entrant_t *entrant, const cg_bench_scene_t *scene,
                cairo_surface_t *target)
{
    if (scene->prepare)
        scene->prepare (scene);
    *runner = (cg_runner_t){
        .entrant = entrant,
        .stage = { .scene = scene,
                   .cr = cairo_create (target),
                   .options = cgrad_options_create () },
    };
    cgrad_options_set_backend (runner->stage.options, entrant->backend);
    cgrad_options_set_lazy (runner->stage.options, entrant->lazy);
    if (cgrad_set_options (runner->stage.cr, runner->stage.options) != CGRAD_STATUS_SUCCESS) {
        fprintf (stderr, "cgrad-bench: %s\n", cgrad_options_get_message (runner->stage.options));
        exit (EXIT_FAILURE);
    }
}

void
cg_runner_clear (cg_runner_t *runner)
{
    cairo_destroy (runner->stage.cr);
    cgrad_options_destroy (runner->stage.options);
}

void
cg_runner_take_turn (const cg_runner_t *runner)
{
    cg_pool_set_threads (runner->entrant->all_threads ? 0 : 1);
    cg_isa_force (find_lesser_isa (runner->entrant));
}

cairo_surface_t *
cg_runner_draw (cg_runner_t *runner)
{
    cg_stage_t *stage = &runner->stage;
    runner->entrant->frame (stage);

    cairo_t *reporter = stage->rendered ? NULL : stage->cr;
    if (cgrad_get_last_status (reporter) || cairo_status (stage->cr)) {
        fprintf (stderr, "cgrad-bench: %s, %s: %s\n", stage->scene->name, runner->entrant->name,
                 cairo_status (stage->cr) ? cairo_status_to_string (cairo_status (stage->cr))
                                          : cgrad_get_last_message (reporter));
        exit (EXIT_FAILURE);
    }
    return stage->rendered ? g_steal_pointer (&stage->rendered)
                           : cairo_surface_reference (cairo_get_target (stage->cr));
}
