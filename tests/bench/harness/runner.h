/* Running the frames of one entrant. */
#pragma once

#include "bench/harness/suite.h"

typedef struct {
    const cg_entrant_t *entrant;
    cg_stage_t stage;
} cg_runner_t;

bool cg_entrant_is_available (const cg_entrant_t *entrant);

/* Returns an image for the scene that shows its background, with every page touched. */
cairo_surface_t *cg_scene_create_target (const cg_bench_scene_t *scene);
void cg_scene_clear_target (const cg_bench_scene_t *scene, cairo_surface_t *target);

void cg_runner_init (cg_runner_t *runner, const cg_entrant_t *entrant,
                     const cg_bench_scene_t *scene, cairo_surface_t *target);
void cg_runner_clear (cg_runner_t *runner);

/* Applies the entrant's process-wide settings. Call it whenever another entrant has run. */
void cg_runner_take_turn (const cg_runner_t *runner);

/* Draws a frame and returns a reference to its picture. A failure ends the program. */
cairo_surface_t *cg_runner_draw (cg_runner_t *runner);
