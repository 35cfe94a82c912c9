#include "sources/gradient/gpu.h"

#include "gpu/scene.h"
#include "sources/gradient/gradient.h"
#include "sources/gradient/steps.h"

#include <string.h>

#define STEP_LENGTH CG_SCENE_LENGTH_OF (cg_gpu_step_t)
#define CELL_LENGTH CG_SCENE_LENGTH_OF (cg_gpu_cell_t)

/* Writes a list, and returns its end. */
static cg_gpu_step_t *
write_list (cg_gpu_step_t *to, const float base[CG_CHANNELS], const cg_step_t *steps, int n)
{
    *to = (cg_gpu_step_t){ 0 };
    memcpy (to->before, base, sizeof to->before);
    for (int i = 0; i < n; i++, to++) {
        to[1] = (cg_gpu_step_t){ .start = steps[i].start, .extent = steps[i].scale };
        for (int channel = 0; channel < CG_CHANNELS; channel++) {
            to[1].before[channel] = to->before[channel] + to->change[channel];
            to[1].change[channel] = steps[i].change[channel];
        }
    }
    return to + 1;
}

static void
write_steps (cg_scene_t *scene, const cg_steps_t *steps, cg_gpu_cell_t *cell)
{
    static const float nothing[CG_CHANNELS];
    cell->slopes = cg_scene_length (scene);
    cell->edges = cell->slopes + STEP_LENGTH * (1 + steps->n_slopes);
    cell->doubts = cell->edges + STEP_LENGTH * (1 + steps->n_edges);
    cell->end = cell->doubts + STEP_LENGTH * (1 + steps->n_doubts);

    cg_gpu_step_t *to = cg_scene_grow (scene, cell->end - cell->slopes);
    if (!to)
        return;
    to = write_list (to, steps->base, steps->slopes, steps->n_slopes);
    to = write_list (to, nothing, steps->edges, steps->n_edges);
    to = write_list (to, nothing, NULL, 0);
    for (int i = 0; i < steps->n_doubts; i++)
        to[i] = (cg_gpu_step_t){ .start = steps->doubts[i].low, .extent = steps->doubts[i].high };
}

void
cg_gradient_pack (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene)
{
    const cg_field_t *field = (const cg_field_t *) job;
    cg_scene_header_t *header = cg_scene_begin (scene, job, &area, CG_GPU_CELL_SIZE);
    header->parameters[0] = cg_steps_min_sharpness (field);
    int32_t next_cell = cg_scene_length (scene);
    if (!cg_scene_grow (scene,
                        CELL_LENGTH * header->columns * (cg_rect_height (area) / CG_GPU_CELL_SIZE)))
        return;

    for (int y = area.y0; y < area.y1; y += CG_GPU_CELL_SIZE)
        for (int x = area.x0; x < area.x1; x += CG_GPU_CELL_SIZE, next_cell += CELL_LENGTH) {
            cg_frame_t frame;
            cg_steps_t steps;
            field->class->frame (
                field, (cg_rect_t){ x, y, x + CG_GPU_CELL_SIZE, y + CG_GPU_CELL_SIZE }, &frame);

            /* A cell with no lists is left to the CPU. */
            cg_gpu_cell_t cell = { .origin = { frame.x - area.x0, frame.y - area.y0 } };
            memcpy (cell.terms, frame.terms, sizeof cell.terms);
            if (cg_steps_collect (&steps, field, &frame, CG_MAX_STEPS))
                write_steps (scene, &steps, &cell);
            memcpy (cg_scene_at (scene, next_cell), &cell, sizeof cell);
        }
}
